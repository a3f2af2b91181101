import mime from "mime";
import { z } from "zod";
import { HandoverError } from "../../core/errors.ts";
import { PassageSchema, SourceListSchema } from "../../core/source.ts";
import { SourceStore } from "../../sources/source-store.ts";
import type { Routes } from "../context.ts";
import { IdParams, PathParams } from "../parsing.ts";
import { sendProjectFile } from "../send-file.ts";
import { PROJECT } from "./projects.ts";

export const evidenceRoutes: Routes = (app, { studio: { files } }) => {
  const sourcesOf = async (projectId: string) => new SourceStore(await files.records(projectId));

  app.get(
    `${PROJECT}/records/*`,
    { schema: { summary: "A record: a screenshot, a slide's picture, a report", params: PathParams } },
    async ({ params: { id, "*": name } }, reply) => {
      const location = await (await files.records(id)).resolve(name);
      return sendProjectFile(reply, { location, mediaType: mime.getType(name) ?? "application/octet-stream" });
    },
  );

  app.get(
    `${PROJECT}/sources`,
    { schema: { summary: "What it read, and failed to read", params: IdParams, response: { 200: SourceListSchema } } },
    async ({ params }) => {
      const store = await sourcesOf(params.id);
      return { sources: await store.list(), failures: await store.failures() };
    },
  );

  app.get(
    `${PROJECT}/passage`,
    {
      schema: {
        summary: "The stored passage behind a citation",
        params: IdParams,
        querystring: z.object({ address: z.string(), claim: z.string().default("") }),
        response: { 200: PassageSchema },
      },
    },
    async ({ params, query }) => {
      const { passageFor } = await import("../../sources/search.ts");
      const passage = await passageFor(await sourcesOf(params.id), query.address, query.claim);
      if (passage) return passage;
      throw new HandoverError({
        code: "no-such-source",
        kind: "not-found",
        problem: `Nothing from ${query.address} is stored for this project.`,
        fix: "Treat the citation as unconfirmed, or ask for a revision that opens the source.",
      });
    },
  );
};
