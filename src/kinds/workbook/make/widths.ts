import { sum } from "../../../core/sum.ts";
import { charactersOf } from "../../../formats/ooxml/spreadsheet/measure.ts";
import { type Grid, type GridRow, type Slot, shownOf } from "./layout/grid.ts";

/** In characters. `growth` lets a figure gain two digits when an input changes. */
const WIDTHS = { firstColumn: 24, figure: 12, growth: 3, words: 44, remark: 52, line: 100 };

/** Each column's width, in characters. */
export function widthsOf({ rows, evenColumns }: Grid): number[] {
  const tabular = rows.filter(({ kind }) => kind === "header" || kind === "item");
  if (tabular.length === 0) return [WIDTHS.line];
  const needed: number[] = [tabular[0]?.slots[0]?.role === "label" ? WIDTHS.firstColumn : 0];
  for (const row of tabular) {
    for (const [column, slot] of row.slots.entries())
      needed[column] = Math.max(needed[column] ?? 0, slot.role === "remark" ? 0 : widthFor(slot, row));
  }
  const figures = Math.max(...needed.filter((width, column) => evenColumns.has(column) && width <= WIDTHS.firstColumn));
  const widths = needed.map((width, column) => (evenColumns.has(column) ? Math.max(width, figures) : width));
  // A remark runs on over the columns of wider tables, and the last column makes up what it still lacks.
  const lacking = tabular.map((row) => {
    const last = row.slots.at(-1);
    return last?.role === "remark" ? widthFor(last, row) - sum(widths.slice(row.slots.length - 1)) : 0;
  });
  const more = lacking.reduce((most, each) => Math.max(most, each), 0);
  const end = widths.at(-1) === 0 ? widths.length - 1 : widths.length;
  if (more > 0 || end < widths.length) widths[end] = Math.max(more, WIDTHS.growth);
  return widths;
}

/** The last of the columns that running text takes, to make a good line. */
export function lastOfSpan(widths: number[], first: number): number {
  let last = first;
  while (last + 1 < widths.length && sum(widths.slice(first, last + 2)) <= WIDTHS.line) last++;
  return last;
}

function widthFor(slot: Slot, { kind, emphasis }: GridRow): number {
  const lines = shownOf(slot).split("\n");
  const own = Math.ceil(
    Math.max(...lines.map((line) => charactersOf(line, kind === "header" || emphasis === "total"))),
  );
  if (slot.role === "remark") return Math.min(WIDTHS.remark, own + 3);
  if (slot.role === "label" || slot.role === "unit") return Math.min(WIDTHS.words, own + 2);
  return Math.min(WIDTHS.words, Math.max(WIDTHS.figure, own + WIDTHS.growth));
}
