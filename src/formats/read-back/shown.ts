import type { Span } from "../../core/marks.ts";
import { blocksIn, type Content, isRich } from "../content/content.ts";
import type { Cell } from "../table.ts";

/** What a reader found in an Office file, also off its slide: overflow has a check of its own. A cell that holds a number or a date is among the `values` too. */
export type Shown = { spans: Span[]; values: { value: Cell; span: Span }[] };

export function shownIn({ divisions }: Content): Shown {
  const shown: Shown = { spans: [], values: [] };
  const add = (text: string) => {
    const span: Span = { type: "text", text: `${text}\n` };
    shown.spans.push(span);
    return span;
  };
  for (const block of blocksIn(divisions.flatMap(({ blocks }) => blocks))) {
    if (block.type === "chart") add(block.title);
    if (block.type === "paragraph") {
      for (const inline of block.inlines) {
        if (inline.type === "text") shown.spans.push(inline);
        else add("");
      }
      add("");
    }
    for (const cell of block.type === "grid" ? block.rows.flat() : []) {
      const [text, value] = isRich(cell) ? [cell.shown, cell.stored] : [cell, typeof cell === "string" ? null : cell];
      if (text === null || Array.isArray(text)) continue;
      const span = add(String(text));
      if (value !== null && value !== undefined) shown.values.push({ value, span });
    }
  }
  return shown;
}
