import type { Span } from "../../core/marks.ts";
import { type Block, type Content, type GridCell, isRich } from "../content/content.ts";
import { textOf } from "./passage.ts";
import { keyOf } from "./values.ts";

/** `value` is the key of the number or date that it holds. */
export type ShownCell = { text: string; value?: string; isPlotted?: boolean };

/** What a reader found in an Office file, also off its slide: overflow has a check of its own. */
export type Shown = { spans: Span[]; values: Map<Span, string>; grids: ShownCell[][][] };

/** A date that is shown as it is stored comes as bare text. */
const MOMENT = /^\d{4}-\d\d-\d\d(?:[ T][\d:.]+)?$/;

export function shownIn({ divisions }: Content): Shown {
  const shown: Shown = { spans: [], values: new Map(), grids: [] };
  for (const block of divisions.flatMap(({ blocks }) => blocks)) if (!isMargin(block)) read(block, shown);
  return shown;
}

/** Running titles and page numbers would make up for words and figures that the text has lost. */
const isMargin = (block: Block) => block.type === "aside" && block.role.startsWith("page");

const lineOf = (text: string): Span => ({ type: "text", text: `${text}\n` });

function read(block: Block, shown: Shown, isPlotted = false): void {
  if (block.type === "paragraph") {
    // A template may number its headings.
    if (block.heading && block.label) shown.spans.push({ type: "text", text: `${block.label} ` });
    for (const inline of block.inlines) shown.spans.push(inline.type === "text" ? inline : lineOf(""));
    shown.spans.push(lineOf(""));
  }
  if (block.type === "aside") for (const inner of block.blocks) read(inner, shown);
  if (block.type === "chart") {
    shown.spans.push(lineOf(block.title));
    read(block.data, shown, true);
  }
  if (block.type === "grid")
    shown.grids.push(block.rows.map((row) => row.map((cell) => ({ ...readCell(cell, shown), isPlotted }))));
}

function readCell(cell: GridCell, shown: Shown): ShownCell {
  const isText = typeof cell === "string" && !MOMENT.test(cell);
  const [content, stored] = isRich(cell) ? [cell.shown, cell.stored] : [cell, isText ? null : cell];
  if (Array.isArray(content)) {
    const own = content.flatMap((block) => {
      const start = shown.spans.length;
      read(block, shown);
      return block.type === "aside" ? [] : shown.spans.slice(start);
    });
    return { text: textOf(own) };
  }
  const span = lineOf(String(content ?? ""));
  shown.spans.push(span);
  if (stored !== null && stored !== undefined) shown.values.set(span, keyOf(stored));
  return { text: textOf([span]), value: shown.values.get(span) };
}
