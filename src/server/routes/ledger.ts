import mime from "mime";
import { ProjectLedgerSchema } from "../../core/ledger.ts";
import { ProjectPathSchema } from "../../core/paths.ts";
import type { Routes } from "../context.ts";
import { IdParams, RevisionQuery } from "../parsing.ts";
import { saveAs } from "../send-file.ts";
import { PROJECT } from "./projects.ts";

const ofFile = { params: IdParams, querystring: RevisionQuery.extend({ path: ProjectPathSchema.optional() }) };

export const ledgerRoutes: Routes = (app, { studio: { ledgers } }) => {
  app.get(
    `${PROJECT}/ledger`,
    {
      schema: {
        summary: "Every figure of a document or deck, with its origin",
        ...ofFile,
        response: { 200: ProjectLedgerSchema },
      },
    },
    ({ params, query }) => ledgers.get(params.id, query),
  );

  app.get(
    `${PROJECT}/ledger.xlsx`,
    { schema: { summary: "The ledger as a workbook", ...ofFile } },
    async ({ params, query }, reply) => {
      const { name, bytes } = await ledgers.workbook(params.id, query);
      return saveAs(reply, name)
        .type(mime.getType(name) ?? "application/octet-stream")
        .send(Buffer.from(bytes));
    },
  );
};
