import type { AppContract } from "../../core/contract.ts";
import type { Kind } from "../kind.ts";

export const appKind: Kind<AppContract> = {
  id: "app",
  skills: [],
  planning: "",
  skillsNeeded: () => [],
  guidance: () => "",
  check: async () => [],
};
