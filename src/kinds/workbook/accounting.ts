import { proofsAmong } from "../../core/scenario-proofs.ts";
import type { Accounting } from "../accounting.ts";
import { provableContent } from "../content-clauses.ts";
import { scenariosOf, type WorkbookContract } from "./spec/contract.ts";

const { language, terms, avoid, charts } = provableContent("workbook");

export const accounting: Accounting<WorkbookContract> = {
  provable: { language, terms, avoid, charts },
  proofsOf: (ask, contract) => proofsAmong(scenariosOf(contract), "workbook.scenarios", ask),
  show: async (context) => (await import("./show.ts")).showWorkbook(context),
};
