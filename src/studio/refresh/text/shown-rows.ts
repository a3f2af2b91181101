import { groupBy } from "../../../core/group-by.ts";
import { isCell } from "../../../evidence/citations/claim.ts";
import type { Traced } from "../../../evidence/citations/trace.ts";
import type { Holder } from "../../../sources/source-text.ts";
import { cellsIn, type Statement } from "../../../sources/statements.ts";
import { isTotal } from "../places/grids.ts";
import { keyOf } from "../places/names.ts";

/** A line of a table or chart, with the source's row that its first figure comes from. */
export type Shown = { line: number; row: Statement; cells: { trace: Traced; holder: Holder }[] };

const CITATION = /\[\^[^\]]+\]|\(?\[[^\]]*\]\([^)]*\)\)?/g;

export function shownRows(traces: Traced[]): Shown[] {
  const placed = traces.flatMap((trace) =>
    isCell(trace.claim) && trace.origin?.kind === "place" ? [{ trace, holder: trace.origin.holder }] : [],
  );
  return [...groupBy(placed, ({ trace }) => trace.claim.line)].flatMap(([line, cells]) =>
    cells[0] ? [{ line, row: cells[0].holder.statement, cells }] : [],
  );
}

/** The runs of lines that stand together, without their totals. */
export function tablesAmong(rows: Shown[]): Shown[][] {
  const tables: Shown[][] = [];
  for (const shown of rows.filter(({ row }) => !isTotal(row))) {
    if (tables.at(-1)?.at(-1)?.line !== shown.line - 1) tables.push([]);
    tables.at(-1)?.push(shown);
  }
  return tables;
}

export const isOfOneRow = ({ row, cells }: Shown) => cells.every(({ holder }) => holder.statement === row);

/** The line's place in the Markdown. */
export function spanOf({ cells }: Shown, markdown: string): { start: number; end: number } {
  const at = cells[0]?.trace.figure.at.start ?? 0;
  const end = markdown.indexOf("\n", at);
  return { start: markdown.lastIndexOf("\n", at) + 1, end: end < 0 ? markdown.length : end };
}

/** Each cell of the line: its `words` without citations, and the source's `column` whose figure it `shows` or whose words it copies. */
export function cellsOf(shown: Shown, markdown: string) {
  return cellsIn(markdown, spanOf(shown, markdown)).map((cell) => {
    const shows = shown.cells.find(
      ({ trace: { figure } }) => cell.start <= figure.at.start && figure.at.start < cell.end,
    );
    const words = cell.text.replace(CITATION, "").trim();
    const plain = keyOf(words.replace(/[*\\]/g, ""));
    const copied =
      shown.row.row?.cells.findIndex(({ text }) => plain && keyOf(text.replace(/[*\\]/g, "")) === plain) ?? -1;
    return { ...cell, words, shows, column: shows?.holder.figure.column ?? (copied < 0 ? undefined : copied) };
  });
}

/** A label from the user's file stays text in the Markdown. */
export const asText = (label: string) => label.replace(/[`*[\]<>]/g, "\\$&");
