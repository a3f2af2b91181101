import { around, centreOf, overlapAcross, type Stretch } from "../text/geometry.ts";
import { least } from "../text/lists.ts";
import type { Row } from "../text/rows.ts";
import { isValue } from "../text/scripts.ts";
import { lineOf } from "./columns.ts";
import { cellsOfLines, DOUBTS, type Table, type TableCell, textOf } from "./table.ts";

/** `next`, which opens a page, as the rest of the table that ended the page before. It gets that one's header if it has none. */
export function continuation(before: Table, next: Table | Row): Table | null {
  const header = headerOf(before);
  const table = "phrases" in next ? loneRow(next, before.columns) : next;
  if (!table) return null;
  const keyOf = (rows: TableCell[][]) =>
    JSON.stringify(rows.map((row) => row.map((cell) => [cell.from, textOf(cell)])));
  if (header.length > 0 && keyOf(table.rows.slice(0, header.length)) === keyOf(header))
    return { ...table, repeatedRows: header.length };

  const isHeaded = before.rows.some(hasValue) ? headerOf(table).some((row) => row.length > 1) : isBold(table.rows[0]);
  const places = table.columns.map((column) => placeOf(column, before.columns));
  if (isHeaded || places.some((place, index) => place <= (places[index - 1] ?? -1))) return null;
  if (!before.rows.some(hasValue) && places.length !== before.columns.length) return null;
  const rows = table.rows.map((row) =>
    row.map((cell) => ({ ...cell, from: places[cell.from] ?? 0, to: places[cell.to] ?? 0 })),
  );
  const doubt = table.doubt === DOUBTS.unheaded ? undefined : table.doubt;
  return { ...table, doubt, columns: before.columns, rows: [...header, ...rows], repeatedRows: header.length };
}

function hasValue(row: TableCell[]): boolean {
  return row.some((cell) => isValue(textOf(cell)));
}

function isBold(row: TableCell[] = []): boolean {
  return row.every(({ words }) => words.every(({ bold }) => bold));
}

function headerOf({ rows }: Table): TableCell[][] {
  const [first = []] = rows;
  if (hasValue(first)) return [];
  const isGrouped = first.some(({ from, to }) => to > from) && !hasValue(rows[1] ?? []);
  return rows.slice(
    0,
    first.reduce((most, { rowSpan = 1 }) => Math.max(most, rowSpan), isGrouped ? 2 : 1),
  );
}

/** -1 where it lies in no one column. */
function placeOf(column: Stretch, columns: Stretch[]): number {
  const touched = [...columns.entries()].filter(([, other]) => overlapAcross(column, other) > 3);
  const [place = -1] = least(touched, ([, other]) => Math.abs(centreOf(other) - centreOf(column))) ?? [];
  return touched.length > 1 ? -1 : place;
}

/** One row alone is no table, unless it is the last of one. */
function loneRow(row: Row, columns: Stretch[]): Table | null {
  const line = lineOf(row, columns);
  const cells = cellsOfLines([line]);
  const fits = line.cells.every(
    ({ from, to, phrase }) => from === to && overlapAcross(phrase, columns[from] ?? phrase) > 0,
  );
  return fits && cells.length > 1 && hasValue(cells) ? { ...around([row]), columns, rows: [cells] } : null;
}
