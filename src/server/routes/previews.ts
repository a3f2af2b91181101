import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { type Preview, PreviewSchema } from "../../core/preview.ts";
import type { PreviewState } from "../../kinds/previews.ts";
import type { Routes } from "../context.ts";
import { IdParams, RevisionQuery } from "../parsing.ts";
import { FRAME_PATH, previewUrlFor } from "../previews/addresses.ts";
import { PROJECT } from "./projects.ts";

const LIVE = `${PROJECT}/previews/live`;
const about = { params: IdParams, response: { 200: PreviewSchema } };
const body = z.object({ allow: z.boolean().optional().describe("Lets its server run where there is no sandbox.") });

export const previewRoutes: Routes = (app, { studio: { previews }, settings }) => {
  const located = (request: FastifyRequest, { label, ...state }: PreviewState): Preview => ({
    ...state,
    url: previewUrlFor(request, label, settings.current().previewDomain),
    frameUrl: label.startsWith("live-") ? null : `${FRAME_PATH}/${label}/`,
  });

  app.post(
    `${PROJECT}/previews/built`,
    { schema: { summary: "Run its built app, and tell where", ...about, querystring: RevisionQuery, body } },
    async (request) => located(request, await previews.built(request.params.id, { ...request.query, ...request.body })),
  );

  app.get(LIVE, { schema: { summary: "Its dev server's state and log", ...about } }, async (request) =>
    located(request, await previews.live(request.params.id)),
  );

  app.post(`${LIVE}/start`, { schema: { summary: "Start its dev server", ...about, body } }, async (request) =>
    located(request, await previews.start(request.params.id, request.body)),
  );

  app.post(`${LIVE}/restart`, { schema: { summary: "Restart its dev server", ...about, body } }, async (request) =>
    located(request, await previews.start(request.params.id, { ...request.body, restart: true })),
  );

  app.post(`${LIVE}/stop`, { schema: { summary: "Stop its dev server", ...about } }, async (request) =>
    located(request, await previews.stop(request.params.id)),
  );
};
