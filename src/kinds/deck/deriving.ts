import type { Deriving } from "../deriving.ts";
import type { DeckContract } from "./spec/contract.ts";

export const deriving: Deriving<DeckContract> = {
  derive: async (context) => (await import("./make/build-in-project.ts")).rebuildIfStale(context),
};
