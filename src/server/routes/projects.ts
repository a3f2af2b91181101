import { z } from "zod";
import { EditedAsksSchema } from "../../core/ask.ts";
import { ProjectSchema, ProjectSummarySchema } from "../../core/project.ts";
import { AgainSchema, RunOptionsSchema, WaiverSchema } from "../../core/requests.ts";
import { StrictNewProjectSchema, StrictStepsSchema } from "../../kinds/schemas.ts";
import type { Routes } from "../context.ts";
import { formAsBody } from "../multipart.ts";
import { IdParams, PageQuery, pageOf, RevisionQuery } from "../parsing.ts";

export const PROJECT = "/api/studio/projects/:id";

/** What every route that answers with one project has in its schema. */
export const aProject = (summary: string) => ({ summary, params: IdParams, response: { 200: ProjectSchema } });
export const created = { 201: ProjectSchema };

export const projectRoutes: Routes = (app, { studio: { projects, uploads } }) => {
  app.post(
    "/api/studio/projects",
    {
      preValidation: formAsBody(uploads),
      schema: {
        summary: "Start a project",
        description: "Also takes a multipart form: these fields, with files as `attachments`, `edit` and `template`.",
        body: StrictNewProjectSchema,
        response: created,
      },
    },
    async ({ body }, reply) => reply.code(201).send(await projects.create(body)),
  );

  app.get(
    "/api/studio/projects",
    { schema: { summary: "List projects", querystring: PageQuery, response: { 200: pageOf(ProjectSummarySchema) } } },
    ({ query }) => projects.list(query),
  );

  app.get(PROJECT, { schema: { ...aProject("Read a project"), querystring: RevisionQuery } }, ({ params, query }) =>
    projects.get(params.id, query.revision),
  );

  app.patch(
    PROJECT,
    { schema: { ...aProject("Rename it"), body: z.object({ title: z.string().trim().min(1).max(200) }) } },
    ({ params, body }) => projects.rename(params.id, body.title),
  );

  app.delete(PROJECT, { schema: { summary: "Delete it", params: IdParams } }, async ({ params }, reply) => {
    await projects.remove(params.id);
    return reply.code(204).send();
  });

  app.post(
    `${PROJECT}/start`,
    {
      schema: {
        ...aProject("Start a plan that waits"),
        body: z.object({ steps: StrictStepsSchema.optional(), asks: EditedAsksSchema.optional() }),
      },
    },
    ({ params, body }) => projects.start(params.id, body.steps, body.asks),
  );

  app.post(`${PROJECT}/pause`, { schema: aProject("Pause its run") }, ({ params }) => projects.pause(params.id));

  app.post(`${PROJECT}/stop`, { schema: aProject("Stop its run") }, ({ params }) => projects.stop(params.id));

  app.post(
    `${PROJECT}/resume`,
    { schema: { ...aProject("Run what had not finished"), body: RunOptionsSchema } },
    ({ params, body }) => projects.resume(params.id, body),
  );

  app.post(
    `${PROJECT}/recheck`,
    { schema: { ...aProject("Run the checks again, with no rewriting"), body: RunOptionsSchema } },
    ({ params, body }) => projects.recheck(params.id, body),
  );

  app.post(
    `${PROJECT}/waivers`,
    { schema: { ...aProject("Accept a check's findings"), body: WaiverSchema } },
    ({ params, body }) => projects.waive(params.id, body),
  );

  app.post(
    `${PROJECT}/again`,
    {
      schema: {
        summary: "Start a new project from the same request",
        params: IdParams,
        body: AgainSchema,
        response: created,
      },
    },
    async ({ params, body }, reply) => reply.code(201).send(await projects.runAgain(params.id, body)),
  );
};
