import type { Accounting } from "../accounting.ts";
import { scenariosHold } from "./checks/scenarios/index.ts";
import { showApp } from "./show/index.ts";
import { type AppContract, scenariosOf } from "./spec/contract.ts";
import { takesIn } from "./spec/proves.ts";

export const accounting: Accounting<AppContract> = {
  show: showApp,
  proofsOf(ask, contract) {
    const proving = scenariosOf(contract).filter(({ proves = [] }) => proves.some((entry) => takesIn(entry, ask)));
    return proving.length > 0 ? [{ check: scenariosHold.id, items: proving.map(({ name }) => name) }] : [];
  },
};
