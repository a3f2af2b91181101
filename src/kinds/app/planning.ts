import { isAppKind } from "../../core/output-kind.ts";
import type { Planning } from "../planning.ts";
import { asksForApp } from "./asked-for.ts";
import { PLANNING } from "./make/prompts.ts";
import { scaffoldSkill } from "./make/scaffold.ts";
import { preflight } from "./preflight.ts";
import { prepareScenarios } from "./prepare.ts";
import type { AppContract } from "./spec/contract.ts";

export const planning: Planning<AppContract> = {
  planning: PLANNING,
  askedFor: ({ brief }) => (asksForApp(brief) ? { kind: "app" } : null),
  impliedBy: ({ outputKind, skills }) =>
    isAppKind(outputKind) || skills.includes(scaffoldSkill.id) ? { kind: "app" } : null,
  usersClauses: ["scenarios"],
  adopt: (contract) => ({ ...contract, scenarios: "auto" }),
  preflight,
  prepare: prepareScenarios,
  reviser: "engineer",
  generalise: (contract) => ({ ...contract, scenarios: contract.scenarios && "auto" }),
};
