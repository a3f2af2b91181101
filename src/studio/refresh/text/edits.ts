import { spellerFor } from "./in-maths.ts";

export type Edit = { start: number; end: number; text: string };

/** Of edits that overlap, the one that starts first is made. */
export function withEdits(text: string, edits: Edit[]): string {
  let [result, from] = ["", 0];
  const spelt = spellerFor(text);
  for (const { start, end, text: put } of edits.toSorted((one, other) => one.start - other.start)) {
    if (start < from) continue;
    result += text.slice(from, start) + spelt({ start, end, text: put });
    from = end;
  }
  return result + text.slice(from);
}

export function editsWhere(text: string, pattern: RegExp, replace: (found: string, index: number) => string): Edit[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: replace(found, index),
  }));
}
