import { z } from "zod";
import { EditSchema, SettlementSchema } from "../../core/changes.ts";
import { ComparisonSchema, RevisionSchema } from "../../core/project.ts";
import { FollowUpSchema } from "../../core/requests.ts";
import type { Routes } from "../context.ts";
import { formAsBody } from "../multipart.ts";
import { IdParams, revisionNumber } from "../parsing.ts";
import { created, PROJECT } from "./projects.ts";

const aRevision = (summary: string) => ({ summary, params: IdParams, response: created });

export const revisionRoutes: Routes = (app, { studio: { projects, uploads } }) => {
  app.get(
    `${PROJECT}/revisions`,
    { schema: { summary: "List its revisions", params: IdParams, response: { 200: z.array(RevisionSchema) } } },
    ({ params }) => projects.revisions(params.id),
  );

  app.post(
    `${PROJECT}/revisions`,
    { preValidation: formAsBody(uploads), schema: { ...aRevision("Ask for a change"), body: FollowUpSchema } },
    async ({ params, body }, reply) => reply.code(201).send(await projects.revise(params.id, body)),
  );

  app.post(
    `${PROJECT}/edits`,
    {
      schema: {
        ...aRevision("Save an edit of your own, and check it"),
        body: EditSchema,
      },
    },
    async ({ params, body }, reply) => reply.code(201).send(await projects.edit(params.id, body)),
  );

  app.post(
    `${PROJECT}/conflicts`,
    { schema: { ...aRevision("Settle a conflict, and check the result"), body: SettlementSchema } },
    async ({ params, body }, reply) => reply.code(201).send(await projects.settle(params.id, body)),
  );

  app.post(
    `${PROJECT}/restore`,
    { schema: { ...aRevision("Bring an earlier revision back"), body: z.object({ revision: z.int().positive() }) } },
    async ({ params, body }, reply) => reply.code(201).send(await projects.restore(params.id, body.revision)),
  );

  app.get(
    `${PROJECT}/compare`,
    {
      schema: {
        summary: "Compare two revisions",
        params: IdParams,
        querystring: z.object({ from: revisionNumber, to: revisionNumber }),
        response: { 200: ComparisonSchema },
      },
    },
    ({ params, query }) => projects.compare(params.id, query.from, query.to),
  );
};
