import { addressOf, type Book, type Sheet, sheetNamed } from "../../../formats/calc/book.ts";
import { readBook } from "../../../formats/calc/read.ts";
import { formulaAsTyped, shownIn } from "../../../formats/calc/shown.ts";
import { type Axis, lineName } from "../addresses/sheets/areas.ts";
import { UNCHANGED } from "../addresses/sheets/layout.ts";
import type { Cell, CellPair, Line, SheetPair, SheetPairs } from "../spec/before-and-after.ts";
import { lineKey, type SheetTrace, tracesOf } from "./sheet-traces.ts";
import type { Versions } from "./versions.ts";

/** A sheet that has no more lines than `whole` is shown whole. Of another, its first hold the labels. */
const SHOWN = {
  rows: { whole: 24, first: 3, unasked: 120, most: 1500 },
  columns: { whole: 12, first: 2, unasked: 12, most: 40 },
};
const MOST_CELLS = 24_000;

type Side = { book: Book; sheet: Sheet | undefined };
/** A row or a column, with where it stands in each workbook. */
type Paired = { key: string; before?: number; after?: number };

/** The cells that were changed, and those whose results followed, with enough around them to tell what they are. */
export async function sheetPairsOf({ name, original, edited, list }: Versions): Promise<SheetPairs> {
  const [old, next] = [await readBook(name, original), await readBook(name, edited)];
  const sideOf = (book: Book, sheet?: string): Side => ({
    book,
    sheet: sheet === undefined ? undefined : sheetNamed(book, sheet),
  });
  const names = old.sheets.map((sheet) => sheet.name);
  const sheets = tracesOf(names, list.changes).map((trace) =>
    pairOf(trace, sideOf(old, trace.before), sideOf(next, trace.after)),
  );
  return { format: "sheets", sheets: sheets.filter(({ changes, rows }) => changes.length + rows.length > 0) };
}

function pairOf(trace: SheetTrace, before: Side, after: Side): SheetPair {
  const lines = { rows: aligned("rows", trace, before, after), columns: aligned("columns", trace, before, after) };
  const cellAt = (row: Paired, column: Paired): CellPair => {
    const [old, next] = [cellOf(before, row.before, column.before), cellOf(after, row.after, column.after)];
    const changes = trace.cells.get(`${row.key},${column.key}`);
    // A reference that only follows its cell down the sheet is no news.
    const isSame = !changes && old?.shown === next?.shown;
    return { before: isSame ? next : old, after: next, changes };
  };
  const differing = filledCells(lines, before, after).filter(([row, column]) => {
    const pair = cellAt(lines.rows[row] as Paired, lines.columns[column] as Paired);
    return pair.before !== pair.after;
  });
  const pick = (axis: Axis, most: number) => {
    const at = axis === "rows" ? 0 : 1;
    const written = new Set(
      [...trace.cells.keys()].map((id) =>
        id
          .split(",")
          .slice(at * 2, at * 2 + 2)
          .join(),
      ),
    );
    const asked = lines[axis].flatMap(({ key }, index) =>
      written.has(key) || trace.lines[axis].has(key) ? index : [],
    );
    return picked(
      axis,
      lines[axis].length,
      asked,
      differing.map((cell) => cell[at]),
      most,
    );
  };
  const isTouched = differing.length + trace.cells.size + trace.lines.rows.size + trace.lines.columns.size > 0;
  const columns = isTouched ? pick("columns", SHOWN.columns.most) : [];
  const rows = isTouched ? pick("rows", Math.min(SHOWN.rows.most, MOST_CELLS / columns.length)) : [];
  const told = (axis: Axis, shown: number[]): Line[] =>
    shown.map((index, at) => {
      const line = lines[axis][index] as Paired;
      const [old, next] = [line.before, line.after].map((each) =>
        each === undefined ? undefined : lineName(axis, each),
      );
      return {
        before: old,
        after: next,
        skipped: index - (shown[at - 1] ?? -1) - 1,
        changes: trace.lines[axis].get(line.key) ?? [],
      };
    });
  const [shownRows, shownColumns] = [new Set(rows), new Set(columns)];
  return {
    before: before.sheet?.name,
    after: after.sheet?.name,
    changes: trace.changes,
    columns: told("columns", columns),
    rows: told("rows", rows).map((line, at) => ({
      ...line,
      cells: columns.map((column) => cellAt(lines.rows[rows[at] as number] as Paired, lines.columns[column] as Paired)),
    })),
    unshown: differing.filter(([row, column]) => !shownRows.has(row) || !shownColumns.has(column)).length,
  };
}

/** All lines of both sheets in one order, with a deleted one where it stood. */
function aligned(axis: Axis, { layout }: SheetTrace, before: Side, after: Side): Paired[] {
  const extentOf = ({ sheet }: Side) =>
    [...(sheet?.cells.values() ?? [])].reduce(
      (most, cell) => Math.max(most, cell[axis === "rows" ? "row" : "column"] + 1),
      0,
    );
  const [old, next] = [extentOf(before), extentOf(after)];
  const paired: Paired[] = [];
  for (let [was, is] = [0, 0]; was < old || is < next; ) {
    const isDeleted = !after.sheet || (before.sheet && layout[axis].lineOf({ by: "", nth: was }) === undefined);
    if (isDeleted) paired.push({ key: lineKey(UNCHANGED[axis], was), before: was++ });
    else {
      const isKept = before.sheet && layout[axis].idAt(is).by === "";
      paired.push({ key: lineKey(layout[axis], is), after: is++, ...(isKept && { before: was++ }) });
    }
  }
  return paired;
}

/** Each cell that holds something in either sheet, by the places of its row and column among the aligned ones. */
function filledCells(lines: Record<Axis, Paired[]>, before: Side, after: Side): [number, number][] {
  const found = new Map<string, [number, number]>();
  for (const [side, { sheet }] of [
    ["before", before],
    ["after", after],
  ] as const) {
    const placesOf = (axis: Axis) => new Map(lines[axis].map((line, index) => [line[side], index]));
    const [rows, columns] = [placesOf("rows"), placesOf("columns")];
    for (const { row, column } of sheet?.cells.values() ?? []) {
      const place: [number, number] = [rows.get(row) ?? 0, columns.get(column) ?? 0];
      found.set(place.join(), place);
    }
  }
  return [...found.values()];
}

/** The labels come first, then lines that a change names, then lines that followed, then the neighbours of all. */
function picked(axis: Axis, count: number, asked: number[], differing: number[], most: number): number[] {
  const { whole, first, unasked } = SHOWN[axis];
  const leading = (length: number) => Array.from({ length: Math.min(length, count) }, (_, index) => index);
  if (count <= whole) return leading(count);
  const followed = [...new Set(differing)].sort((one, other) => one - other).slice(0, unasked);
  const beside = [...asked, ...followed]
    .flatMap((index) => [index - 1, index + 1])
    .filter((index) => index >= 0 && index < count);
  return [...new Set([...leading(first), ...asked, ...followed, ...beside])]
    .slice(0, most)
    .sort((one, other) => one - other);
}

function cellOf({ book, sheet }: Side, row: number | undefined, column: number | undefined): Cell | undefined {
  const cell = row === undefined || column === undefined ? undefined : sheet?.cells.get(addressOf({ row, column }));
  return (
    cell && {
      shown: shownIn(cell, book),
      formula: cell.formula && formulaAsTyped(cell.formula),
      isNumber: typeof cell.value === "number",
    }
  );
}
