import { z } from "zod";
import { type Grants, GrantsSchema } from "../../core/requests.ts";
import type { Routes } from "../context.ts";
import { IdParams } from "../parsing.ts";
import { PROJECT } from "./projects.ts";

const response = { 200: z.object({ hosts: z.array(z.string()), secrets: z.array(z.string()) }) };

const ChangeSchema = GrantsSchema.extend({
  secrets: z
    .record(GrantsSchema.shape.secrets.keyType, z.string().nullable())
    .describe("Null keeps the saved value; a name that is left out is removed."),
});

const withoutValues = ({ hosts, secrets }: Grants) => ({ hosts, secrets: Object.keys(secrets) });

export const grantRoutes: Routes = (app, { studio: { projects } }) => {
  app.get(
    `${PROJECT}/grants`,
    { schema: { summary: "The hosts and the names of the secrets that its app may use", params: IdParams, response } },
    async ({ params }) => withoutValues(await projects.grants(params.id)),
  );

  app.put(
    `${PROJECT}/grants`,
    { schema: { summary: "Grant its app hosts and secrets", params: IdParams, body: ChangeSchema, response } },
    async ({ params, body }) => {
      const saved = await projects.grants(params.id);
      const secrets: Grants["secrets"] = {};
      for (const [name, given] of Object.entries(body.secrets)) {
        const value = given ?? saved.secrets[name];
        if (value !== undefined) secrets[name] = value;
      }
      await projects.setGrants(params.id, { hosts: body.hosts, secrets });
      return withoutValues(await projects.grants(params.id));
    },
  );
};
