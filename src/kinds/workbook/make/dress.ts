import { sum } from "../../../core/sum.ts";
import { addressOf } from "../../../formats/calc/book.ts";
import { heightOf, LINE_HEIGHT } from "../../../formats/ooxml/spreadsheet/measure.ts";
import type { Row, Sheet } from "../../../formats/ooxml/spreadsheet/model.ts";
import { extent, type Range } from "./formula/ranges.ts";
import type { Grid, GridRow } from "./layout/grid.ts";
import { ALERTS, type Look } from "./look.ts";
import { lastOfSpan, widthsOf } from "./widths.ts";

/** The characters that an upright page and a lying one hold legibly, and the rows that may be shrunk onto one. */
const PAGE = { upright: 115, lying: 175, rows: 90, rowsLying: 45 };
const HEIGHTS: Partial<Record<GridRow["kind"], number>> = { title: 26, header: 20, section: 18 };
/** A sheet of more columns than this is scrolled across, and keeps its labels in view. */
const MOST_UNFROZEN_COLUMNS = 7;
const TITLE_ROWS = 3;

/** A laid-out sheet with its styles, sizes and print set-up. */
export function dress(grid: Grid, look: Look, footer: string): Sheet {
  const widths = widthsOf(grid);
  const merged: string[] = [];
  const rows = grid.rows.map((row, top): Row => {
    const cells = Array.from({ length: reachOf(row, grid, top, widths) }, (_, column) => {
      const slot = row.slots[column];
      return { value: slot?.value, formula: slot?.formula, style: look.styleOf(row, slot) };
    });
    const heights = row.slots.flatMap((slot, column) => {
      if (typeof slot.value !== "string" || !cells[column]?.style.wrap) return [];
      const last = row.kind === "text" || slot.role === "remark" ? lastOfSpan(widths, column) : column;
      if (last > column) merged.push(`${addressOf({ row: top, column })}:${addressOf({ row: top, column: last })}`);
      return heightOf(slot.value, sum(widths.slice(column, last + 1)) - 1);
    });
    return { cells, height: Math.max(HEIGHTS[row.kind] ?? LINE_HEIGHT, ...heights) + 1.5 };
  });
  const across = sum(widths);
  // A page break would cut through a chart.
  const isOnePage = grid.charts.length > 0 && rows.length <= PAGE.rows && across <= PAGE.lying;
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
      landscape: across > PAGE.upright && !isOnePage,
      pagesTall: Number(isOnePage || rows.length <= PAGE.rowsLying),
      pagesWide: Math.max(1, Math.ceil((across - labels) / PAGE.lying)),
      footer,
    },
  };
}

/** How many columns a row runs over. A section's band is as long as the header of its table. */
function reachOf(row: GridRow, { rows }: Grid, top: number, widths: number[]): number {
  if (row.kind !== "section") return row.slots.length;
  const next = rows[top + 1];
  const header = next?.kind === "header" ? next : rows.slice(0, top).findLast(({ kind }) => kind === "header");
  const slots = header?.slots ?? [];
  const end = slots.at(-1)?.role === "remark" ? lastOfSpan(widths, slots.length - 1) + 1 : slots.length;
  return Math.max(row.slots.length, end);
}
