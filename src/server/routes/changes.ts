import { z } from "zod";
import { ChangeSetSchema, ChoiceSchema } from "../../core/choice.ts";
import { ProjectPathSchema } from "../../core/paths.ts";
import { startingFor } from "../../studio/original.ts";
import type { Routes } from "../context.ts";
import { IdParams, RevisionQuery } from "../parsing.ts";
import { created, PROJECT } from "./projects.ts";

export const changeRoutes: Routes = (app, { studio: { projects, uploads } }) => {
  app.get(
    "/api/uploads/:id/changeable",
    {
      schema: {
        summary: "Try whether an upload can be changed",
        description: "One that cannot is refused with the cause, as a project that started from it would be.",
        params: IdParams,
        response: { 200: z.object({ name: z.string() }) },
      },
    },
    async ({ params }) => {
      const { name, location } = await uploads.locate(params.id);
      await startingFor(name).validate(location, name);
      return { name };
    },
  );

  app.get(
    `${PROJECT}/changes`,
    {
      schema: {
        summary: "List the changes to your own file",
        params: IdParams,
        querystring: RevisionQuery.extend({ path: ProjectPathSchema.optional() }),
        response: { 200: ChangeSetSchema },
      },
    },
    ({ params, query }) => projects.changes(params.id, query),
  );

  app.post(
    `${PROJECT}/changes`,
    {
      schema: {
        summary: "Take or drop changes, and check the result",
        description: "Builds the file again from the original, as a new revision. No model is called.",
        params: IdParams,
        body: ChoiceSchema,
        response: created,
      },
    },
    async ({ params, body }, reply) => reply.code(201).send(await projects.choose(params.id, body)),
  );
};
