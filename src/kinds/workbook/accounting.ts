import type { Accounting } from "../accounting.ts";
import { provableContent } from "../content-clauses.ts";
import type { WorkbookContract } from "./spec/contract.ts";

const { language, terms, avoid, charts } = provableContent("workbook");

export const accounting: Accounting<WorkbookContract> = {
  provable: { language, terms, avoid, charts },
  show: async (context) => (await import("./show.ts")).showWorkbook(context),
};
