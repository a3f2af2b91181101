import { folded, spellingsOf } from "../quotations.ts";

export type Span = { start: number; end: number };

/** A letter of a script that parts its words with spaces. */
const LETTER = "[\\p{Script=Latin}\\p{Script=Greek}\\p{Script=Cyrillic}]";
const IS_LETTER = new RegExp(LETTER, "u");
const TOKEN = new RegExp(`\\d+(?:[.,]\\d+)*|(?:${LETTER}\\p{M}*)+|\\s+|.\\p{M}*`, "gsu");

/**
 * Finds words however their quotes, dashes and spaces were typed, and never within a longer word or number:
 * "12" is not in "2012" or "12.5".
 */
export function matcherOf(words: string, { anyCase = false } = {}): (text: string) => Span[] {
  const [wanted, spellings] = [folded(words), spellingsOf(words)];
  if (wanted.trim() === "" || spellings === "") return () => [];
  const [first, last] = [wanted.at(0) ?? "", wanted.at(-1) ?? ""];
  const before = /\d/.test(first) ? "(?<!\\d[.,]?)" : IS_LETTER.test(first) ? `(?<!${LETTER})` : "";
  const after = /\d/.test(last) ? "(?![.,]?\\d)" : IS_LETTER.test(last) ? `(?!${LETTER}|\\p{M})` : "";
  const pattern = new RegExp(before + spellings + after, anyCase ? "giu" : "gu");
  return (text) =>
    [...text.matchAll(pattern)].map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
}

/** Words, numbers, spaces and single marks. */
export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** A replacement without the words that it repeats at either end, which stay as they are. */
export function narrowed(text: string, { start, end }: Span, replacement: string): Span & { text: string } {
  const [before, after] = [tokensOf(text.slice(start, end)), tokensOf(replacement)];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    start: start + before.slice(0, head).join("").length,
    end: end - before.slice(before.length - tail).join("").length,
    text: after.slice(head, after.length - tail).join(""),
  };
}
