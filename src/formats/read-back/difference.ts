import type { Missing } from "../loss/tally.ts";

/** A figure or a word was lost or changed, a struck one is no longer struck, or something was moved or added. */
export type Difference = { kind: "figure" | "word" | "unstruck" | "moved" | "added"; text: string };

export const asKind = (kind: Difference["kind"], texts: string[]): Difference[] =>
  texts.map((text) => ({ kind, text }));

export const asLost = ({ numbers, words }: Missing) => [...asKind("figure", numbers), ...asKind("word", words)];

/** Whatever is lost has also left its neighbours, so only the first of `checks` that finds something is told. */
export function firstOf(...checks: (() => Difference[])[]): Difference[] {
  for (const check of checks) {
    const found = check();
    if (found.length > 0) return found;
  }
  return [];
}
