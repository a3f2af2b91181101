import type { Accounting } from "../accounting.ts";
import { provableContent } from "../content-clauses.ts";
import type { DeckContract } from "./spec/contract.ts";

export const accounting: Accounting<DeckContract> = {
  provable: {
    slides: {
      check: "deck.slides",
      usage: `{"min":8,"max":8}, cover included. Only for a figure stated of the whole deck: not of a part or of its subject, and not in minutes. A bare N is exactly N, "about N" is N ± 10% (at least 1), "at most N" is {"max":N}, "under N" is {"max":N-1}, "at least N" is {"min":N}.`,
      stated: "figure",
    },
    ...provableContent("deck"),
  },
  show: async (context) => (await import("./show.ts")).showDeck(context),
};
