import { columnLetters } from "../column-letters.ts";
import type { Range } from "../tables/range.ts";
import { MOST } from "../xlsx/outline.ts";
import { type Book, type Cell, type Position, type Sheet, sheetNamed, sizeOf } from "./book.ts";
import { Grid } from "./grid.ts";
import type { Reference } from "./references.ts";

const lastRows = new WeakMap<Book, number>();
const grids = new WeakMap<Sheet, Grid<Cell>>();

/** The engine's sheets are numbered, so that no name needs quotes. */
export function engineSheet(index: number): string {
  return `S_${index}`;
}

/** Each "$" is kept, since the engine parses copies of a formula only once. */
export function engineRange(
  book: Book,
  { sheet, top, left, bottom, right, anchors }: Reference,
  asCell: boolean,
): string {
  const sign = (anchored?: boolean | null) => (anchored ? "$" : "");
  const first = `${sign(anchors?.$left)}${columnLetters(left)}${sign(anchors?.$top)}${top + 1}`;
  const last = `${sign(anchors?.$right)}${columnLetters(right)}${sign(anchors?.$bottom)}${bottom + 1}`;
  return `${engineSheet(book.sheets.findIndex(({ name }) => name === sheet))}!${first}${asCell ? "" : `:${last}`}`;
}

/** The cell of a range that lies in the formula's own row or column. */
export function intersected(range: Reference, at: Position): Reference | null {
  if (sizeOf(range) === 1) return range;
  const row = range.top === range.bottom ? range.top : at.row;
  const column = range.left === range.right ? range.left : at.column;
  if (row < range.top || row > range.bottom || column < range.left || column > range.right) return null;
  const cell = { top: row, bottom: row, left: column, right: column };
  return { sheet: range.sheet, ...cell, anchors: { ...cell, $top: row !== at.row, $left: column !== at.column } };
}

/** Whole columns down to the last row that any sheet uses, so that they stay of one size. The engine would go through all. */
export function usedPartOf(book: Book, range: Reference): Reference {
  if (range.bottom < MOST.rows - 1) return range;
  let last = lastRows.get(book) ?? 0;
  if (!lastRows.has(book))
    for (const { cells } of book.sheets)
      for (const { row, array } of cells.values()) last = Math.max(last, array?.bottom ?? row);
  lastRows.set(book, last);
  const bottom = Math.min(range.bottom, Math.max(range.top, last) + 1);
  return { ...range, bottom, anchors: { ...range, ...range.anchors, $top: true, $bottom: true } };
}

/** A search skips the empty cells at a range's end, which the engine takes for zeros. */
export function withoutEmptyEnd(book: Book, range: Reference, across: boolean): Reference {
  const searched = cellsIn(book, across ? { ...range, bottom: range.top } : { ...range, right: range.left });
  const edge = across ? "right" : "bottom";
  const reach = (cell: Cell) => cell.array?.[edge] ?? (across ? cell.column : cell.row);
  const last = searched.reduce((most, cell) => Math.max(most, reach(cell)), across ? range.left : range.top);
  const anchors = range.anchors?.top === null ? { ...range.anchors, $top: true, $bottom: true } : range.anchors;
  return { ...range, [edge]: Math.min(last, range[edge]), anchors };
}

/** What SUBTOTAL takes of a range: neither other subtotals, nor, if it is told so, hidden rows. */
export function subtotalled(book: Book, range: Reference, skipsHidden: boolean): Range[] {
  const hidden = skipsHidden ? sheetNamed(book, range.sheet)?.hiddenRows : undefined;
  const skipped = cellsIn(book, range).filter(
    ({ row, formula = "" }) => hidden?.has(row) || /\b(?:SUBTOTAL|AGGREGATE)\(/i.test(formula),
  );
  if (skipped.length === 0) return [range];
  const pieces: Range[] = [];
  for (let column = range.left; column <= range.right; column++) {
    let top = range.top;
    for (const row of [...skipped.filter((cell) => cell.column === column).map(({ row }) => row), range.bottom + 1]) {
      if (row > top) pieces.push({ sheet: range.sheet, top, bottom: row - 1, left: column, right: column });
      top = row + 1;
    }
  }
  return pieces;
}

export function hasHiddenRows(book: Book, { sheet, top, bottom }: Range): boolean {
  return [...(sheetNamed(book, sheet)?.hiddenRows ?? [])].some((row) => top <= row && row <= bottom);
}

function cellsIn(book: Book, range: Range): Cell[] {
  const sheet = sheetNamed(book, range.sheet);
  if (!sheet) return [];
  let grid = grids.get(sheet);
  if (!grid) {
    grid = new Grid();
    for (const cell of sheet.cells.values()) grid.set({ ...cell, sheet: sheet.name }, cell);
    grids.set(sheet, grid);
  }
  return grid.within(range);
}
