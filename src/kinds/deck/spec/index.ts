import { contentInWords, sizeInWords } from "../../../core/clause-words.ts";
import type { KindSpec } from "../../../core/kind-spec.ts";
import type { DeckContract } from "./contract.ts";

const size = ({ slides }: DeckContract) => slides && { ...slides, unit: "slides" };

export const deckSpec: KindSpec<DeckContract> = {
  id: "deck",
  inWords: (contract) => [
    contract.path ? `A slide deck at ${contract.path}` : "A slide deck",
    sizeInWords(size(contract)),
    ...contentInWords(contract),
    contract.visionReview === false ? "The vision review is waived" : "Passes a vision model's review",
  ],
  size,
  demands: ({ visionReview = true, ...contract }) => ({ ...contract, ...(visionReview && { visionReview }) }),
};
