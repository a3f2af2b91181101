import type { Nodes } from "mdast";
import { proseOf } from "../../formats/markdown.ts";

/** Words, and for each of their characters its offset in the Markdown. */
export type Located = { text: string; offsets: number[] };

export function sliceOf({ text, offsets }: Located, start: number, end?: number): Located {
  return { text: text.slice(start, end), offsets: offsets.slice(start, end) };
}

/** The parser drops escapes, indents and marks but keeps the order, so each character is the next of its like. */
export function locate(text: string, markdown: string, from: number, to: number, hasTags = false): Located {
  const slice = markdown.slice(from, to);
  const written = hasTags ? slice.replace(/<[^<>]*>/g, (tag) => " ".repeat(tag.length)) : slice;
  let next = 0;
  const offsets = text.split("").map((character) => {
    const at = written.indexOf(character, next);
    if (at >= 0) next = at + 1;
    return from + Math.max(0, next - 1);
  });
  return { text, offsets };
}

export function locatedProse(node: Nodes, markdown: string): Located {
  return locate(
    proseOf(node),
    markdown,
    node.position?.start.offset ?? 0,
    node.position?.end.offset ?? 0,
    node.type === "html",
  );
}

/** The line of any offset, counted from 1. */
export function lineFinder(markdown: string): (offset: number) => number {
  const lines = new Uint32Array(markdown.length + 1);
  let [line, start] = [1, 0];
  for (const { length } of markdown.split("\n")) {
    lines.fill(line++, start, start + length + 1);
    start += length + 1;
  }
  return (offset) => lines[offset] ?? 1;
}
