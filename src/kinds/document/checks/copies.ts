import { tokensOf, weightOf } from "../../../evidence/flaws/tokens.ts";
import type { Passage } from "./passages.ts";

/** A sentence, or a line of verse, that has stood before. `time` is 2 for its first return. */
export type Copy = { passage: Passage; text: string; words: number; time: number; isExact: boolean };
type Said = { tokens: string[]; times: number };

const SENTENCE_END = /(?<=[.!?؟।]["”’)]?)\s+|(?<=[。！？])/;
/** Two sentences are alike when they share this much of their words. */
const ALIKE_SHARE = 0.85;
/** With less of this, a paragraph says something new, as an answer does that closes like the others. */
const COPIED_SHARE = 2 / 3;
/** A sentence is compared only with the latest few that start or end as it does, which keeps the time linear. */
const [EDGE_TOKENS, MOST_CANDIDATES] = [3, 8];

/** The copies in those paragraphs and stanzas that consist mostly of copies. */
export function copiesIn(passages: Passage[]): Copy[] {
  const sentences = new Sentences();
  return passages.flatMap((passage) => {
    if (passage.form !== "prose" && passage.form !== "verse") return [];
    const isProse = passage.form === "prose";
    const copies = passage.text.split(isProse ? SENTENCE_END : "\n").flatMap((text) => {
      const tokens = tokensOf(text);
      const { time, isExact } = sentences.add(tokens, isProse);
      return time > 1 ? { passage, text, words: weightOf(tokens), time, isExact } : [];
    });
    return wordsIn(copies) >= weightOf(passage.tokens) * COPIED_SHARE ? copies : [];
  });
}

export function wordsIn(copies: Copy[]): number {
  return copies.reduce((sum, { words }) => sum + words, 0);
}

class Sentences {
  readonly #byWords = new Map<string, Said>();
  readonly #byEdge = new Map<string, Said[]>();

  /** Counts one more saying of a sentence or, if `loosely`, of one that is like it. */
  add(tokens: string[], loosely: boolean): { time: number; isExact: boolean } {
    const key = tokens.join(" ");
    const same = this.#byWords.get(key);
    if (same) return { time: ++same.times, isExact: true };
    const edges = [`^${tokens.slice(0, EDGE_TOKENS)}`, `${tokens.slice(-EDGE_TOKENS)}$`];
    const candidates = loosely ? edges.flatMap((edge) => this.#byEdge.get(edge) ?? []) : [];
    const said = candidates.find((other) => areAlike(tokens, other.tokens)) ?? { tokens, times: 0 };
    this.#byWords.set(key, said);
    for (const edge of edges)
      this.#byEdge.set(edge, [said, ...(this.#byEdge.get(edge) ?? [])].slice(0, MOST_CANDIDATES));
    return { time: ++said.times, isExact: false };
  }
}

/** A short sentence that differs by one number alone is alike too. Several numbers that differ are data. */
function areAlike(tokens: string[], earlier: string[]): boolean {
  const longest = Math.max(tokens.length, earlier.length);
  if (Math.min(tokens.length, earlier.length) < longest * ALIKE_SHARE) return false;
  const known = new Set(earlier);
  const fresh = tokens.filter((token) => !known.has(token));
  const numbers = fresh.filter((token) => /^\d+$/.test(token)).length;
  if (numbers > 1) return false;
  return fresh.length === numbers ? longest > EDGE_TOKENS : fresh.length <= longest * (1 - ALIKE_SHARE);
}
