import { groupBy } from "../../../core/group-by.ts";
import { around, centreOf, overlapAcross, type Stretch } from "../text/geometry.ts";
import { least } from "../text/lists.ts";
import type { Row } from "../text/rows.ts";
import { isValue, startsLow } from "../text/scripts.ts";
import { lineOf } from "./columns.ts";
import { cellsOfLines, DOUBTS, type Table, type TableCell, textOf } from "./table.ts";

/** `next`, which opens a page, as the rest of the table that ended the page before. It gets that one's header if it has none. */
export function continuation(before: Table, next: Table | Row): Table | null {
  const header = headerOf(before);
  const table = "phrases" in next ? loneRow(next, before.columns) : next;
  const rest = table && (underSameHeader(table, header) ?? underNoHeader(table, header, before));
  if (!rest) return table && withLabelsOf(before, table);
  const [entries, body] = [before.rows.slice(header.length), rest.rows.slice(header.length)];
  const end = body.findIndex((row) => !isRestOf(entries, row));
  const tail = body.splice(0, end < 0 ? body.length : end).flat();
  if (tail.length === 0) return { ...rest, repeatedRows: header.length };
  const cells = [...groupBy(tail, ({ from }) => from)].map(([from, own]) => ({
    from,
    to: from,
    words: own.flatMap(({ words }) => words),
  }));
  return { ...rest, rows: [...header, cells, ...body], repeatedRows: header.length, opensMidRow: true };
}

/** A sheet that is too wide goes on overleaf, with the same rows under further headings, and only figures in them. */
function withLabelsOf(before: Table, table: Table): Table | null {
  const baseOf = (row: TableCell[] = []) => row.at(-1)?.words.at(-1)?.base ?? Number.NaN;
  const isLevel = table.rows.every((row, at) => Math.abs(baseOf(row) - baseOf(before.rows[at])) < 1);
  const labels = before.rows.map((row) => row.filter(({ to }) => to === 0));
  const isBare = table.rows
    .slice(1)
    .every((row) => row.every((cell) => !/\p{L}/u.test(textOf(cell))) && hasValue(row.slice(0, 1)));
  if (!isLevel || !isBare || labels.length !== table.rows.length || labels.length < 3 || labels.some(hasValue))
    return null;
  const rows = table.rows.map((row, at) => [
    ...(labels[at] ?? []),
    ...row.map((cell) => ({ ...cell, from: cell.from + 1, to: cell.to + 1 })),
  ]);
  const columns = [{ left: table.left, right: table.left }, ...table.columns];
  return { ...table, columns, rows, doubt: table.doubt ?? DOUBTS.borrowed };
}

/** Whether a row is what a page break cut off the last of `entries`: it has no label of its own, and no second figure. */
function isRestOf(entries: TableCell[][], row: TableCell[]): boolean {
  const last = entries.at(-1) ?? [];
  const over = (cell: TableCell) => last.find(({ from }) => from === cell.from);
  const isLow = (cell?: TableCell) => cell !== undefined && startsLow(textOf(cell));
  const readsOn = (cell: TableCell) => isLow(cell) && over(cell) !== undefined && !isLow(over(cell));
  const collides = (cell: TableCell) => over(cell) && hasValue([cell, over(cell) ?? cell]);
  const [first] = row;
  if (!first || last.length < 2 || row.some(collides)) return false;
  if (first.from === 0) return readsOn(first) && row.length < last.length;
  return row.some(readsOn) || (row.every(over) && entries.slice(1).every(([label]) => label?.from === 0));
}

/** Words that follow a repeated heading were taken for more of it, and are a row. */
function underSameHeader(table: Table, header: TableCell[][]): Table | null {
  const beyond: TableCell[] = [];
  const repeats = (cell: TableCell, own?: TableCell) => {
    if (own?.from !== cell.from || textOf({ ...own, words: own.words.slice(0, cell.words.length) }) !== textOf(cell))
      return false;
    const words = own.words.slice(cell.words.length);
    if (words.length > 0) beyond.push({ from: own.from, to: own.to, words });
    return words.every(({ top }) => top > (own.words[cell.words.length - 1]?.base ?? 0));
  };
  const isSame = header.every(
    (row, at) =>
      row.length === table.rows[at]?.length && row.every((cell, column) => repeats(cell, table.rows[at]?.[column])),
  );
  if (header.length === 0 || !isSame) return null;
  if (beyond.length === 0) return table;
  // "Amount" over "(restated)" heads another table.
  if (!beyond.every(({ words }) => /^\p{L}/u.test(words[0]?.text ?? "") && !words.some(({ bold }) => bold)))
    return null;
  return { ...table, rows: [...header, beyond, ...table.rows.slice(header.length)] };
}

function underNoHeader(table: Table, header: TableCell[][], before: Table): Table | null {
  const isTail = table.rows[0]?.every((cell) => startsLow(textOf(cell)));
  const isHeaded = before.rows.some(hasValue)
    ? !isTail && headerOf(table).some((row) => row.length > 1)
    : isBold(table.rows[0]);
  const places = table.columns.map((column) => placeOf(column, before.columns));
  if (isHeaded || places.some((place, index) => place <= (places[index - 1] ?? -1))) return null;
  if (!before.rows.some(hasValue) && places.length !== before.columns.length) return null;
  const rows = table.rows.map((row) =>
    row.map((cell) => ({ ...cell, from: places[cell.from] ?? 0, to: places[cell.to] ?? 0 })),
  );
  const doubt = table.doubt === DOUBTS.unheaded ? undefined : table.doubt;
  return { ...table, doubt, columns: before.columns, rows: [...header, ...rows] };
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
