import { z } from "zod";
import {
  ReadoutSchema,
  ReadoutTablesSchema,
  ReadoutTextSchema,
  TablesQuerySchema,
  TextQuerySchema,
} from "../../core/readout.ts";
import type { ReadoutOf } from "../../studio/readouts/index.ts";
import type { Routes } from "../context.ts";
import { IdParams } from "../parsing.ts";
import { PROJECT } from "./projects.ts";

const UPLOAD: z.ZodType<ReadoutOf> = IdParams.transform(({ id }) => ({ upload: id }));
const ATTACHMENT: z.ZodType<ReadoutOf> = IdParams.extend({ source: z.string() }).transform(({ id, source }) => ({
  project: id,
  source,
}));

const FILES = [
  { path: "/api/uploads/:id/readout", params: UPLOAD, file: "an upload" },
  { path: `${PROJECT}/sources/:source/readout`, params: ATTACHMENT, file: "an attachment" },
];

export const readoutRoutes: Routes = (app, { studio: { readouts } }) => {
  for (const { path, params, file } of FILES) {
    app.get(
      path,
      {
        schema: { summary: `What is read of ${file}: its notes and extent`, params, response: { 200: ReadoutSchema } },
      },
      (request) => readouts.summary(request.params),
    );

    app.get(
      `${path}/text`,
      {
        schema: {
          summary: `The text of ${file}, as agents read it`,
          params,
          querystring: TextQuerySchema,
          response: { 200: ReadoutTextSchema },
        },
      },
      (request) => readouts.text(request.params, request.query),
    );

    app.get(
      `${path}/tables`,
      {
        schema: {
          summary: `The tables of ${file}, as queries see them`,
          params,
          querystring: TablesQuerySchema,
          response: { 200: ReadoutTablesSchema },
        },
      },
      (request) => readouts.tables(request.params, request.query.offset),
    );
  }
};
