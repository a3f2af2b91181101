import { tokensOf, weightOf } from "../../../evidence/flaws/tokens.ts";
import { sha256 } from "../../../store/hash.ts";

/** In words, with two Chinese or Japanese characters counting as one. */
const PASSAGE_WORDS = 6;

export type Line = {
  /** Stands for the whole line, whatever its case, spacing and punctuation. */
  key: string;
  words: number;
  /** Stand for every run of six words in it. */
  passages: string[];
};

/** A line as fingerprints, which can travel with a hand-over without giving the old text away. */
export function lineOf(text: string): Line {
  const tokens = tokensOf(text);
  const weights = tokens.map((token) => weightOf([token]));
  const passages: string[] = [];
  let [start, words] = [0, 0];
  for (const [end, weight] of weights.entries()) {
    words += weight;
    for (; words >= PASSAGE_WORDS; words -= weights[start++] ?? 0)
      passages.push(fingerprint(tokens.slice(start, end + 1).join(" ")));
  }
  return { key: fingerprint(tokens.join(" ")), words: weights.reduce((sum, weight) => sum + weight, 0), passages };
}

export function fingerprint(content: string | Uint8Array): string {
  return sha256(content).slice(0, 12);
}
