import type { Cell } from "../table.ts";
import { parseDate } from "./dates.ts";
import { columnSpanOf, filled, isFigure, isNumber, type Row, usedColumns } from "./rows.ts";

const MOST_ROWS = 4;
const ROWS_SAMPLED = 10;

/** The header of the table whose first full row is `rows[full]`, as places in `rows`. `end` is not included. */
export function headerAround(rows: Row[], full: number, earliest: number): { start: number; end: number } {
  const sample = rows.slice(full, full + ROWS_SAMPLED);
  const columns = usedColumns(sample, "values");
  const [left = 0] = columns;
  const adjoining = (at: number) =>
    at >= earliest && rows[at + 1]?.line === (rows[at]?.line ?? 0) + 1 ? rows[at] : undefined;
  const heads = (at: number) => isHeader(rows[at]?.values ?? [], rows[at + 1]?.values ?? [], left);
  const isOwnHeader = heads(full);
  let end = isOwnHeader ? full + 1 : full;
  let start = end - 1;
  const lowest = isOwnHeader ? rows[start] : adjoining(start);
  if (!lowest || !heads(start)) return { start: full, end: full };
  for (; end - start < MOST_ROWS; start--) {
    const above = adjoining(start - 1);
    if (!above || !headsGroups(above, rows.slice(start, end), columns)) break;
  }
  // No row is full where each level names only some columns, as "Shop" beside "2024" over "H1".
  const named = [...headingsOf(rows.slice(start, end)).keys()].filter((column) => columns.includes(column));
  // What lies beyond an empty column may be a remark beside the table.
  const joined = columns.filter((column, at) => column === left + at);
  const needed = joined.every((column) => named.includes(column)) ? 2 : Math.max(2, columns.length * 0.7);
  if (!isOwnHeader && named.length < needed) return { start: full, end: full };
  while (isOwnHeader && end - start < MOST_ROWS && continuesHeader(rows.slice(end - 1, end + ROWS_SAMPLED), left))
    end++;
  return { start, end };
}

/** Where one of a column's headings stands. */
export type Heading = { row: Row; column: number };

/** Each column's headings, from the top. One that is merged, or has empty cells beside it, holds for all beneath it. */
export function headingsOf(header: Row[]): Map<number, Heading[]> {
  const headings = new Map<number, Heading[]>();
  const starts = new Set<number>();
  const width = header.reduce((widest, { values }) => Math.max(widest, values.length), 0);
  for (const [level, row] of header.entries()) {
    const isAbove = (column: number) => header.slice(level + 1).some(({ values }) => (values[column] ?? null) !== null);
    const isMerged = row.cells.some((_, column) => columnSpanOf(row, column) > 1);
    const labels = [...row.values.keys()].filter((column) => row.values[column] !== null);
    let widestGroup = 0;
    for (const [at, column] of labels.entries()) {
      // The last group is no wider than the others: a column of totals may follow it.
      const limit = labels[at + 1] ?? (widestGroup > 1 ? column + widestGroup : width);
      let end = column + columnSpanOf(row, column);
      while (!isMerged && end < limit && isAbove(column) && isAbove(end) && !starts.has(end)) end++;
      widestGroup = Math.max(widestGroup, end - column);
      const isRepeat = row.own[column] == null;
      for (let under = column; under < end && !isRepeat; under++)
        headings.set(under, [...(headings.get(under) ?? []), { row, column }]);
    }
    for (const column of labels) starts.add(column);
  }
  return headings;
}

/** Months 1 to 12 or dates may head columns too, unless the next row has the same. A header does not start with a value. */
function isHeader(values: Cell[], next: Cell[], left: number): boolean {
  const [first] = filled(values);
  if (values[left] !== null && (isFigure(first) || isDate(first))) return false;
  if (values.some((value, column) => isDate(value) && isDate(next[column]))) return false;
  return !values.some(isFigure) || (countsUp(values) && !countsUp(next));
}

function countsUp(values: Cell[]): boolean {
  const figures = values.filter(isFigure).map(Number);
  return figures.length > 2 && figures.every((figure, at) => figure === (figures[0] ?? 0) + at);
}

function isDate(value: Cell | undefined): boolean {
  return typeof value === "string" && parseDate(value, "day-first") !== null;
}

/** Whether a row names groups of the columns beneath it, and is neither a title nor a key with its value. */
function headsGroups(row: Row, beneath: Row[], columns: number[]): boolean {
  // A merged heading may start in a hidden column.
  const covers = (start: number) =>
    columns.some((column) => column >= start && column < start + columnSpanOf(row, start));
  const labels = [...row.values.keys()].filter((column) => row.values[column] !== null && covers(column));
  const [left = 0] = columns;
  const [first = left] = labels;
  if (row.values.some(isFigure) || labels.length < filled(row.values).length) return false;
  if (labels.length === 1 && first === left) return false;
  if (labels.some((column) => columnSpanOf(row, column) > 1)) return true;
  const lower = beneath[0]?.values ?? [];
  const namesAnother = labels.some((column) => beneath.every(({ values }) => (values[column] ?? null) === null));
  const leavesRoom = labels.some((column) => (row.values[column + 1] ?? null) === null && lower[column + 1] != null);
  const repeats = new Set(filled(lower)).size < filled(lower).length;
  if (labels.length === 1) return beneath.length > 1 && first === lower.findIndex((value) => value !== null);
  return repeats || (leavesRoom && (namesAnother || first !== left));
}

/** Words under a merged heading, or over columns of numbers with no label of their own or with units in brackets. */
function continuesHeader([above, row, ...beneath]: Row[], left: number): boolean {
  if (!above || !row || beneath.length === 0 || row.values.some(isFigure)) return false;
  const own = [...row.values.keys()].filter((column) => row.values[column] !== null && row.own[column] != null);
  const overNumbers = own.filter((column) => beneath.some(({ values }) => isNumber(values[column])));
  const isUnderGap = (column: number) => (above.values[column] ?? null) === null;
  const isInGroup = (column: number) => isUnderGap(column) || columnSpanOf(above, column) > 1;
  const isUnderMerged = own.some((column) => columnSpanOf(above, column) > 1 && own.includes(column + 1));
  if (isUnderMerged && own.every(isInGroup) && !own.includes(left)) return true;
  if (row.values.some(isNumber) && !overNumbers.some(isUnderGap)) return false;
  const unlabelled = !own.includes(left) || /^([-([]|units?$)/i.test(String(row.values[left]));
  const areUnits = overNumbers.every((column) => /^[([].*[)\]]$/.test(String(row.values[column])));
  const repeats = new Set(overNumbers.map((column) => row.values[column])).size < overNumbers.length;
  const areParts =
    (isUnderMerged || repeats) &&
    overNumbers.some(isInGroup) &&
    overNumbers.every((column) => /[\p{L}\d]/u.test(String(row.values[column])));
  return overNumbers.length > 0 && (unlabelled || areUnits || areParts);
}
