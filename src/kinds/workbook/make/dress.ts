import { sum } from "../../../core/sum.ts";
import { addressOf } from "../../../formats/calc/book.ts";
import { formatted } from "../../../formats/ooxml/number-format.ts";
import { charactersOf, heightOf, LINE_HEIGHT } from "../../../formats/ooxml/spreadsheet/measure.ts";
import type { Row, Sheet } from "../../../formats/ooxml/spreadsheet/model.ts";
import { extent, type Range } from "./formula/ranges.ts";
import type { Grid, GridRow, Slot } from "./layout/grid.ts";
import { ALERTS, type Look } from "./look.ts";

/** In characters. A figure has room to gain two digits. */
const WIDTHS = { firstColumn: 24, figure: 12, growth: 3, words: 48, remark: 56, line: 110, upright: 105, page: 175 };
const HEIGHTS: Partial<Record<GridRow["kind"], number>> = { title: 26, header: 20, section: 18 };
/** A sheet of more columns than this is scrolled across, and keeps its labels in view. */
const MOST_UNFROZEN_COLUMNS = 7;
const TITLE_ROWS = 3;

export const shownOf = ({ value = "", format = "General" }: Slot) =>
  typeof value === "number" ? formatted(value, format) : String(value);

/** A laid-out sheet with its styles, sizes and print set-up. */
export function dress(grid: Grid, look: Look, footer: string): Sheet {
  const widths = widthsOf(grid);
  const merged: string[] = [];
  const rows = grid.rows.map((row, top): Row => {
    const cells = Array.from({ length: reachOf(row, grid, top) }, (_, column) => {
      const slot = row.slots[column];
      return { value: slot?.value, formula: slot?.formula, style: look.styleOf(row, slot) };
    });
    const heights = row.slots.flatMap((slot, column) => {
      if (!slot || typeof slot.value !== "string" || !cells[column]?.style.wrap) return [];
      const last =
        row.kind === "text" || (row.kind === "item" && slot.role === "remark") ? lastOfSpan(widths, column) : column;
      if (last > column) merged.push(`${addressOf({ row: top, column })}:${addressOf({ row: top, column: last })}`);
      return heightOf(slot.value, sum(widths.slice(column, last + 1)) - 1);
    });
    return { cells, height: Math.max(HEIGHTS[row.kind] ?? LINE_HEIGHT, ...heights) + 1.5 };
  });
  const across = sum(widths);
  const [labels = 0] = widths;
  const local = (range: Range) => extent(range, grid.name).replaceAll("$", "");
  return {
    name: grid.name,
    rows,
    widths,
    merged,
    hidesGrid: true,
    frozen: {
      rows: grid.frozenRow === undefined ? TITLE_ROWS : grid.frozenRow + 1,
      columns: Number(widths.length > MOST_UNFROZEN_COLUMNS),
    },
    choices: grid.choice ? [{ cells: local(grid.choice.cell), from: grid.choice.from }] : [],
    alerts: grid.checks.flatMap((range) => [
      { cells: local(range), when: `${addressOf(range)}="OK"`, ...ALERTS.holds },
      { cells: local(range), when: `${addressOf(range)}<>"OK"`, ...ALERTS.fails },
    ]),
    print: {
      landscape: across > WIDTHS.upright,
      pagesWide: Math.max(1, Math.ceil((across - labels) / WIDTHS.page)),
      footer,
    },
  };
}

/** How many columns a row's band or rule runs over: those of the table that it belongs to. */
function reachOf(row: GridRow, { rows }: Grid, top: number): number {
  if (row.kind !== "section" && row.emphasis !== "total") return row.slots.length;
  const next = rows[top + 1];
  const header =
    row.kind === "section" && next?.kind === "header"
      ? next
      : rows.slice(0, top).findLast(({ kind }) => kind === "header");
  return Math.max(row.slots.length, header?.slots.length ?? 0);
}

/** Running text takes as many columns as make a good line. */
function lastOfSpan(widths: number[], first: number): number {
  let last = first;
  while (last + 1 < widths.length && sum(widths.slice(first, last + 2)) <= WIDTHS.line) last++;
  return last;
}

function widthsOf({ rows, evenColumns }: Grid): number[] {
  const tabular = rows.filter(({ kind }) => kind === "header" || kind === "item");
  const count = Math.max(0, ...tabular.map(({ slots }) => slots.length));
  if (count === 0) return [WIDTHS.upright - 10];
  const widths = Array.from({ length: count }, (_, column) => {
    const needs = tabular.map((row) => {
      const slot = row.slots[column];
      // A remark among another table's figures runs on over the columns beside it.
      return slot && (slot.role !== "remark" || column === count - 1) ? widthFor(slot, row) : 0;
    });
    return Math.ceil(
      Math.max(column === 0 && tabular[0]?.slots[0]?.role === "label" ? WIDTHS.firstColumn : 0, ...needs),
    );
  });
  const figures = Math.max(
    ...[...evenColumns].map((column) => widths[column] ?? 0).filter((width) => width <= WIDTHS.firstColumn),
  );
  return widths.map((width, column) => (evenColumns.has(column) ? Math.max(width, figures) : width));
}

function widthFor(slot: Slot, { kind, emphasis }: GridRow): number {
  const own = Math.max(
    ...shownOf(slot)
      .split("\n")
      .map((line) => charactersOf(line, kind === "header" || emphasis === "total")),
  );
  if (slot.role === "remark") return Math.min(WIDTHS.remark, own + 3);
  if (slot.role === "label" || slot.role === "unit") return Math.min(WIDTHS.words, own + 2);
  return Math.min(WIDTHS.words, Math.max(WIDTHS.figure, own + WIDTHS.growth));
}
