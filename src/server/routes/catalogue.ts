import { z } from "zod";
import { GeneratorSchema } from "../../core/library.ts";
import { UploadSchema } from "../../core/requests.ts";
import { DemoSchema } from "../../core/settings-view.ts";
import { THEMES, ThemeSchema } from "../../core/themes.ts";
import { listDemos, startDemo } from "../../studio/demo.ts";
import { TemplateShelf } from "../../studio/template-shelf.ts";
import type { Routes } from "../context.ts";
import { disconnection } from "../disconnection.ts";
import { receiveFile } from "../multipart.ts";
import { IdParams } from "../parsing.ts";
import { created } from "./projects.ts";

const listing = <Item extends z.ZodType>(summary: string, item: Item) => ({
  schema: { summary, response: { 200: z.array(item) } },
});

/** What a project can start from. */
export const catalogueRoutes: Routes = (app, { studio, settings }) => {
  const { home } = settings.current();
  const templates = new TemplateShelf(studio, home);

  app.get("/api/studio/generators", listing("List generators", GeneratorSchema), () => studio.library.generators());

  app.get("/api/studio/themes", listing("List the built-in deck themes", ThemeSchema), async () => [...THEMES]);

  app.get("/api/studio/templates", listing("List uploaded templates", UploadSchema), () => templates.list());

  app.post(
    "/api/studio/templates",
    {
      schema: { summary: "Upload a PowerPoint or Word template, as a multipart form", response: { 201: UploadSchema } },
    },
    async (request, reply) => reply.code(201).send(await templates.add(await receiveFile(request, studio.uploads))),
  );

  app.get(
    "/api/studio/templates/:id/preview",
    { schema: { summary: "A sample cover or page in a theme or template, as PNG", params: IdParams } },
    async ({ params }, reply) => {
      const picture = await templates.preview(params.id, disconnection(reply));
      return reply.type("image/png").header("cache-control", "private, max-age=3600").send(Buffer.from(picture));
    },
  );

  app.get("/api/demos", listing("List the recorded examples", DemoSchema), async () =>
    (await listDemos()).map((demo) => DemoSchema.parse(demo)),
  );

  app.post(
    "/api/demos/:id",
    { schema: { summary: "Replay a recorded example", params: IdParams, response: created } },
    async ({ params }, reply) => reply.code(201).send(await startDemo(studio, params.id)),
  );
};
