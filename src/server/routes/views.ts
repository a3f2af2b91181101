import { readFile } from "node:fs/promises";
import mime from "mime";
import { z } from "zod";
import { EXPORT_NOTES_HEADER, OfferedExportSchema } from "../../core/offered-export.ts";
import { fileNameOf, ProjectPathSchema } from "../../core/paths.ts";
import { FileViewSchema } from "../../core/view.ts";
import { truncate } from "../../core/words.ts";
import { inThread } from "../../formats/in-thread.ts";
import type { View } from "../../kinds/delivering.ts";
import { kinds } from "../../kinds/index.ts";
import { offeredExports } from "../../studio/convert.ts";
import { exportOutput } from "../../studio/export-output.ts";
import { fromSoleKind } from "../../studio/sole-kind.ts";
import type { Routes } from "../context.ts";
import { disconnection } from "../disconnection.ts";
import { flag, IdParams, RevisionQuery } from "../parsing.ts";
import { saveAs } from "../send-file.ts";
import { PROJECT } from "./projects.ts";

/** Proxies often allow 4 KB of headers, and an encoded character takes up to nine bytes. */
const NOTES_LENGTH = 360;

const FileQuery = RevisionQuery.extend({ path: ProjectPathSchema });
const ofFile = (summary: string) => ({ summary, params: IdParams, querystring: FileQuery });

/** Work of any kind may hold such files. */
const OFFICE_VIEW: View = {
  name: "view",
  summary: "A DOCX as Markdown, or a spreadsheet as rows",
  schema: FileViewSchema,
  render: (bytes, name, { signal }) => inThread("viewOf", [name, bytes], signal),
};

export const viewRoutes: Routes = (app, { studio }) => {
  for (const { name, summary, schema, render } of [OFFICE_VIEW, ...kinds.flatMap(({ views = [] }) => views)]) {
    app.get(
      `${PROJECT}/${name}`,
      { schema: { ...ofFile(summary), response: { 200: schema } } },
      async ({ params, query }, reply) => {
        const read = async (path: string) =>
          readFile((await studio.files.locate(params.id, path, query.revision)).location);
        const tools = {
          read,
          host: studio.host,
          records: await studio.files.records(params.id),
          signal: disconnection(reply),
        };
        return render(await read(query.path), fileNameOf(query.path), tools);
      },
    );
  }

  app.get(
    `${PROJECT}/accents`,
    {
      schema: {
        summary: "The colours of its documents, in hex",
        params: IdParams,
        response: { 200: z.array(z.string()) },
      },
    },
    async ({ params }) => fromSoleKind("accents")(await studio.projects.houseStyle(params.id)),
  );

  const offered = offeredExports();
  app.get(
    "/api/studio/exports",
    {
      schema: {
        summary: "List the formats that files can be saved in",
        response: { 200: z.array(OfferedExportSchema) },
      },
    },
    async () => offered,
  );

  app.get(
    `${PROJECT}/export`,
    {
      schema: {
        ...ofFile("A file in another format"),
        querystring: FileQuery.extend({ to: z.enum([...new Set(offered.map(({ to }) => to))]), draft: flag }),
      },
    },
    async ({ params, query }, reply) => {
      const { name, bytes, notes } = await exportOutput(studio, params.id, query, disconnection(reply));
      if (notes.length > 0)
        reply.header(EXPORT_NOTES_HEADER, encodeURIComponent(truncate(notes.join("\n"), NOTES_LENGTH)));
      return saveAs(reply, name)
        .type(mime.getType(query.to) ?? "application/octet-stream")
        .send(Buffer.from(bytes));
    },
  );
};
