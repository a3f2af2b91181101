import type { DeckContract } from "../../core/contract.ts";
import type { Kind } from "../kind.ts";

export const deckKind: Kind<DeckContract> = {
  id: "deck",
  skills: [],
  planning: "A slide deck (.pptx). Contract: { kind: deck, path, slides: { min, max }, terms }.",
  skillsNeeded: () => [],
  guidance: () => "",
  // With no required fact, no deck is accepted.
  check: async () => [],
};
