import { z } from "zod";
import { common, content } from "../../../core/clauses.ts";
import type { Contract } from "../../../core/contract.ts";
import { ProjectPathSchema } from "../../../core/paths.ts";

const { terms, avoid, language, charts, figures } = content;

export const WorkbookContractSchema = z.strictObject({
  kind: z.literal("workbook"),
  path: ProjectPathSchema.optional(),
  terms,
  avoid,
  language,
  charts,
  figures,
  ...common,
});
export type WorkbookContract = z.infer<typeof WorkbookContractSchema>;

export const isWorkbookContract = (contract?: Contract): contract is WorkbookContract => contract?.kind === "workbook";
