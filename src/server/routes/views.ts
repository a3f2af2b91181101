import { readFile } from "node:fs/promises";
import mime from "mime";
import { z } from "zod";
import { fileNameOf, ProjectPathSchema } from "../../core/paths.ts";
import { FileViewSchema } from "../../core/view.ts";
import { DeckViewSchema } from "../../kinds/deck/spec/view.ts";
import { exportOutput } from "../../studio/export-output.ts";
import type { Routes } from "../context.ts";
import { disconnection } from "../disconnection.ts";
import { flag, IdParams, RevisionQuery } from "../parsing.ts";
import { saveAs } from "../send-file.ts";
import { PROJECT } from "./projects.ts";

const FileQuery = RevisionQuery.extend({ path: ProjectPathSchema });
const ofFile = (summary: string) => ({ summary, params: IdParams, querystring: FileQuery });

export const viewRoutes: Routes = (app, { studio }) => {
  const read = async (projectId: string, { path, revision }: z.infer<typeof FileQuery>) =>
    readFile((await studio.files.locate(projectId, path, revision)).location);

  app.get(
    `${PROJECT}/view`,
    { schema: { ...ofFile("A DOCX as Markdown, or a spreadsheet as rows"), response: { 200: FileViewSchema } } },
    async ({ params, query }) => {
      const { viewOf } = await import("../../formats/view.ts");
      return viewOf(fileNameOf(query.path), await read(params.id, query));
    },
  );

  app.get(
    `${PROJECT}/slides`,
    { schema: { ...ofFile("A deck's rendered slides and notes"), response: { 200: DeckViewSchema } } },
    async ({ params, query }, reply) => {
      const { viewDeck } = await import("../../kinds/deck/view.ts");
      const tools = { host: studio.host, records: await studio.files.records(params.id), signal: disconnection(reply) };
      return viewDeck(await read(params.id, query), fileNameOf(query.path), tools);
    },
  );

  app.get(
    `${PROJECT}/export`,
    {
      schema: {
        ...ofFile("A file in another format"),
        querystring: FileQuery.extend({ to: z.enum(["docx", "pdf", "xlsx"]), draft: flag }),
      },
    },
    async ({ params, query }, reply) => {
      const { name, bytes } = await exportOutput(studio, params.id, query, disconnection(reply));
      return saveAs(reply, name)
        .type(mime.getType(query.to) ?? "application/octet-stream")
        .send(Buffer.from(bytes));
    },
  );
};
