import type { Nodes } from "mdast";
import type { Maths } from "../../core/markdown/maths.ts";
import { LINE_LEAD, parseLine } from "../../core/markdown/parse.ts";
import { marksOf } from "../../core/markdown/spans.ts";
import { type Marks, shifted } from "../../core/marks.ts";
import { locatedMaths } from "./maths.ts";

/** Words, and for each of their characters its offset in the Markdown. */
export type Located = { text: string; offsets: number[] };

export function sliceOf({ text, offsets }: Located, start: number, end?: number): Located {
  return { text: text.slice(start, end), offsets: offsets.slice(start, end) };
}

/** The value of each `key: value` line of a chart or of front matter. */
export function settingsIn(body: Located, key: string): Located[] {
  const line = new RegExp(`^[ \\t]*${key}[ \\t]*[:：][ \\t]*(["']?)(.*?)\\1[ \\t]*$`, "dgim");
  return [...body.text.matchAll(line)].map(({ indices }) => sliceOf(body, ...(indices?.[2] ?? [0, 0])));
}

export const settingIn = (body: Located, key: string): Located => settingsIn(body, key)[0] ?? sliceOf(body, 0, 0);

/** The parser drops escapes, indents and marks but keeps the order, so each character is the next of its like. */
export function locate(text: string, markdown: string, from: number, to: number): Located {
  const written = markdown.slice(from, to);
  let next = 0;
  const offsets = text.split("").map((character) => {
    const at = written.indexOf(character, next);
    if (at >= 0) next = at + 1;
    return from + Math.max(0, next - 1);
  });
  return { text, offsets };
}

/** A node's words as they are claimed: 10⁶ is not 106, and struck words are a gap. */
export function locatedProse(node: Nodes, markdown: string, outer: Marks = {}): Located {
  const [from = 0, to = 0] = [node.position?.start.offset, node.position?.end.offset];
  const marks = { ...outer, ...marksOf(node) };
  if (marks.struck) return { text: " ", offsets: [from] };
  if (node.type === "break") return { text: "\n", offsets: [from] };
  if (node.type === "maths") return locatedMaths(node.tex, texOffsetsOf(node, markdown));
  if ("children" in node) return joined(node.children.map((child) => locatedProse(child, markdown, marks)));
  const { text, offsets } = locate(proseOfLeaf(node), markdown, from, to);
  // A raised [1] is the number of a reference.
  const shown = /^\s*[[【]/.test(text) ? text : shifted({ text, ...marks });
  return {
    text: shown,
    offsets: Array.from({ length: shown.length }, (_, at) => offsets[at] ?? offsets.at(-1) ?? from),
  };
}

/** The same for a title or a label that the document's parser left as it was. Its marks of notes stay. */
export function shownLine(line: Located): Located {
  if (!/[<~&$]|\\[([]/.test(line.text)) return line;
  const { text, offsets } = joined(parseLine(line.text).map((node) => locatedProse(node, LINE_LEAD + line.text)));
  return { text, offsets: offsets.map((offset) => line.offsets[offset - LINE_LEAD.length] ?? line.offsets[0] ?? 0) };
}

/** The TeX starts after the opening delimiter, or on the line after a fence. */
function texOffsetsOf({ tex, position }: Maths, markdown: string): number[] {
  const [from = 0, to = 0] = [position?.start.offset, position?.end.offset];
  const [opening = ""] = /^(?:\$+|\\.|.*\n)/.exec(markdown.slice(from, to)) ?? [];
  return locate(tex, markdown, from + opening.length, to).offsets;
}

function proseOfLeaf(node: Nodes): string {
  return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}

function joined(parts: Located[]): Located {
  return { text: parts.map(({ text }) => text).join(""), offsets: parts.flatMap(({ offsets }) => offsets) };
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
