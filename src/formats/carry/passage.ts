import { diffArrays } from "diff";

/** Stands for a note's number, which an editor may change by itself. */
export const MARK = "\ufffc";
/** Opens each cell of a row. */
export const CELL = "\u001f";

/** A paragraph or table row of an exported file. */
export type Passage = {
  text: string;
  /** A "title" opens a slide and "notes" are spoken to it. What is "generated" or in the "contents" has no source. */
  role: "paragraph" | "item" | "heading" | "row" | "title" | "notes" | "footnote" | "contents" | "generated";
  /** Within one file, passages with the same look are written alike in Markdown. */
  look: string;
};

export const generated = (text: string): Passage => ({ text, role: "generated", look: "" });
export const rowOf = (cells: string[], look: string): Passage => ({ text: CELL + cells.join(CELL), role: "row", look });

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?![${UNSPACED}])[\p{L}\p{N}]\p{M}*`;
const TOKEN = new RegExp(String.raw`(?:${LETTER}|(?<=\d)[.,](?=\d)|(?<=\p{L})['’](?=${LETTER}))+|\s+|.\p{M}*`, "gsu");

/** Words, figures, spaces and signs. In a script without spaces, each character is a word. */
export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
export const isWord = (token: string) => /[\p{L}\p{N}]/u.test(token);
export const wordsOf = (text: string) => tokensOf(folded(text)).filter(isWord);

/** Without the differences that an export or an editor makes unasked. */
export function folded(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ");
}

/** Items `from` up to `to` of one list, and the stretch of another that took their place. */
export type Stretch = { from: number; to: number; newFrom: number; newTo: number };

/** Where two lists differ. Past the limit, all between their common start and end is one stretch. */
export function differences(a: string[], b: string[], limit: { maxEditLength: number } | { timeout: number }) {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const parts = diffArrays(a.slice(head, a.length - tail), b.slice(head, b.length - tail), limit);
  if (!parts) return [{ from: head, to: a.length - tail, newFrom: head, newTo: b.length - tail }];
  const stretches: Stretch[] = [];
  let [to, newTo] = [head, head];
  for (const { added, removed, count } of parts) {
    const last = stretches.at(-1);
    const start = last?.to === to && last.newTo === newTo ? last : { from: to, newFrom: newTo };
    if (!added) to += count;
    if (!removed) newTo += count;
    if (added || removed) stretches.splice(stretches.length - (start === last ? 1 : 0), 1, { ...start, to, newTo });
  }
  return stretches;
}

/** For each item of a list of this length, its index in the other list, unless it differs. */
export function counterparts(length: number, stretches: Stretch[]): (number | undefined)[] {
  let next = 0;
  return Array.from({ length }, (_, index) => {
    while ((stretches[next]?.to ?? Infinity) <= index) next++;
    const { to = 0, newTo = 0 } = stretches[next - 1] ?? {};
    return index >= (stretches[next]?.from ?? Infinity) ? undefined : index - to + newTo;
  });
}
