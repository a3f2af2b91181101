import mime from "mime";
import { z } from "zod";
import { HandoverError } from "../../core/errors.ts";
import { CitedPageSchema } from "../../core/ledger.ts";
import { PassageSchema, SourceListSchema } from "../../core/source.ts";
import type { Routes } from "../context.ts";
import { IdParams, PathParams, RevisionQuery } from "../parsing.ts";
import { sendProjectBytes, sendProjectFile } from "../send-file.ts";
import { PROJECT } from "./projects.ts";

const PassageQuery = RevisionQuery.extend({ address: z.string(), claim: z.string().default("") });
const PictureQuery = RevisionQuery.extend({ address: z.string(), path: z.string().default("") });

export const evidenceRoutes: Routes = (app, { studio: { files, ledgers } }) => {
  async function passageIn(projectId: string, { address, claim, revision }: z.infer<typeof PassageQuery>) {
    const { passageFor } = await import("../../sources/search.ts");
    const passage = await passageFor(await ledgers.sources(projectId, revision), address, claim);
    if (passage) return passage;
    throw new HandoverError({
      code: "no-such-source",
      kind: "not-found",
      problem: `Nothing from ${address} is stored for this project.`,
      fix: "Treat the citation as unconfirmed, or ask for a revision that opens the source.",
    });
  }

  app.get(
    `${PROJECT}/records/*`,
    { schema: { summary: "A record: a screenshot, a slide's picture, a report", params: PathParams } },
    async ({ params: { id, "*": name } }, reply) => {
      const location = await (await files.records(id)).resolve(name);
      return sendProjectFile(reply, { location, mediaType: mime.getType(name) ?? "application/octet-stream" });
    },
  );

  app.get(
    `${PROJECT}/picture`,
    {
      schema: {
        summary: "A picture that a document names, upright and scaled",
        params: IdParams,
        querystring: PictureQuery,
      },
    },
    async ({ params, query }, reply) => {
      const { shownPicture } = await import("../../studio/shown-picture.ts");
      return sendProjectBytes(reply, await shownPicture(files, params.id, query));
    },
  );

  app.get(
    `${PROJECT}/sources`,
    { schema: { summary: "What it read, and failed to read", params: IdParams, response: { 200: SourceListSchema } } },
    async ({ params }) => {
      const store = await ledgers.sources(params.id);
      return { sources: await store.list(), failures: await store.failures() };
    },
  );

  app.get(
    `${PROJECT}/passage`,
    {
      schema: {
        summary: "The stored passage behind a citation",
        params: IdParams,
        querystring: PassageQuery,
        response: { 200: PassageSchema },
      },
    },
    ({ params, query }) => passageIn(params.id, query),
  );

  app.get(
    `${PROJECT}/passage/page`,
    {
      schema: {
        summary: "The page of an attached PDF that a passage stands on; null for any other source",
        params: IdParams,
        querystring: PassageQuery,
        response: { 200: CitedPageSchema.nullable() },
      },
    },
    async ({ params, query }) => {
      const { citedPage } = await import("../../studio/ledger/cited-page.ts");
      return citedPage(await passageIn(params.id, query), await files.records(params.id));
    },
  );
};
