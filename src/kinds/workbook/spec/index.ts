import { contentInWords } from "../../../core/clause-words.ts";
import type { KindSpec } from "../../../core/kind-spec.ts";
import type { WorkbookContract } from "./contract.ts";

export const workbookSpec: KindSpec<WorkbookContract> = {
  id: "workbook",
  inWords: (contract) => [
    contract.path ? `A workbook that calculates, at ${contract.path}` : "A workbook that calculates",
    ...contentInWords({ ...contract, figures: contract.figures ?? "traced" }),
  ],
  demands: ({ figures = "traced", ...contract }) => ({ ...contract, ...(figures === "traced" && { figures }) }),
};
