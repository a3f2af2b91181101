import { proofsAmong } from "../../core/scenario-proofs.ts";
import type { Accounting } from "../accounting.ts";
import { scenariosHold } from "./checks/scenarios/index.ts";
import { showApp } from "./show/index.ts";
import { type AppContract, scenariosOf } from "./spec/contract.ts";

export const accounting: Accounting<AppContract> = {
  show: showApp,
  proofsOf: (ask, contract) => proofsAmong(scenariosOf(contract), scenariosHold.id, ask),
};
