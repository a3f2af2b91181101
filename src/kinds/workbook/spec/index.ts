import { contentInWords } from "../../../core/clause-words.ts";
import type { KindSpec } from "../../../core/kind-spec.ts";
import type { WorkbookContract } from "./contract.ts";

export const workbookSpec: KindSpec<WorkbookContract> = {
  id: "workbook",
  inWords: (contract) => [
    contract.path ? `A workbook that calculates, at ${contract.path}` : "A workbook that calculates",
    ...contentInWords({ ...contract, figures: contract.figures ?? "traced" }),
    ...(contract.scenarios === "auto"
      ? ["Passes scenarios written from the brief"]
      : (contract.scenarios ?? []).map(({ name }) => `Passes the scenario “${name}”`)),
  ],
  demands: ({ figures = "traced", scenarios, ...contract }) => ({
    ...contract,
    ...(figures === "traced" && { figures }),
    // An ask that loses its proof is judged instead, so `proves` is no demand on the workbook.
    scenarios: Array.isArray(scenarios)
      ? scenarios.map(({ name, change, expect }) => ({ name, change, expect }))
      : scenarios,
  }),
};
