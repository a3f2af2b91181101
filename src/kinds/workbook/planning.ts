import { generalAvoid, generalTerms } from "../../core/terms.ts";
import { withContentOrdered } from "../../sources/brief/content.ts";
import { instructionsIn } from "../../sources/brief/instructions.ts";
import type { Planning } from "../planning.ts";
import { PLANNING } from "./prompts.ts";
import { prepareScenarios } from "./scenarios/prepare.ts";
import type { WorkbookContract } from "./spec/contract.ts";

/** The thing to make, and not the subject: "a post on financial models" asks for none. */
const ASKS_FOR_A_WORKBOOK =
  /(?:^|\b(?:build|make|create|prepare|need|want|give)(?: me| us)? )an? (?:(?!(?:on|about|of|for|to)\b)[\w-]+ ){0,3}(?:(?:financial|excel|spreadsheet) model\b|(?:spreadsheet|workbook) (?:that calculates|with (?:live )?formulas))/m;

export const planning: Planning<WorkbookContract> = {
  planning: PLANNING,
  askedFor: ({ brief }) =>
    ASKS_FOR_A_WORKBOOK.test(instructionsIn(brief).toLowerCase()) ? { kind: "workbook" } : null,
  // The outputKind "xlsx" implies nothing, since it is also that of a table which is only exported.
  impliedBy: ({ skills }) => (skills.includes("workbook.build") ? { kind: "workbook" } : null),
  usersClauses: ["figures", "scenarios"],
  adopt: (contract) => ({ ...contract, scenarios: "auto" }),
  prepare: prepareScenarios,
  reviser: "analyst",
  // A brief's charts are as often meant for a deck or report beside the workbook, which patterns cannot tell.
  readBrief(words, contract) {
    const { language } = withContentOrdered(words, contract);
    return language ? { ...contract, language } : contract;
  },
  generalise: ({ terms, avoid, ...contract }, general) => ({
    ...contract,
    terms: generalTerms(terms, general),
    avoid: generalAvoid(avoid, general),
    scenarios: contract.scenarios && "auto",
  }),
};
