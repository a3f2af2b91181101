import { z } from "zod";
import { EditSchema, SettlementSchema } from "../../core/changes.ts";
import { ComparisonSchema, ProjectSchema, RevisionSchema } from "../../core/project.ts";
import { RefreshRequestSchema } from "../../core/refresh.ts";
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
    `${PROJECT}/refresh`,
    {
      preValidation: formAsBody(uploads),
      schema: {
        ...aRevision("Bring it up to date with new versions of its attachments"),
        description:
          "Also takes a multipart form. Files that are unchanged make no revision, and are answered with 200.",
        body: RefreshRequestSchema,
        response: { ...created, 200: ProjectSchema },
      },
    },
    async ({ params, body }, reply) => {
      const project = await projects.refresh(params.id, body);
      return reply.code(project.unchanged ? 200 : 201).send(project);
    },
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
