import { MERGED, SET_ASIDE } from "../../core/stored-marks.ts";
import type { Cell } from "../table.ts";
import { type GridCell, isRich, type RichCell } from "./content.ts";

const AMOUNT =
  /^[^\p{L}\d]{0,4}(?:[A-Z]{1,3}\p{Sc}? ?)?\d[\d.,:'’\s]*(?:[^\p{L}\d]{0,3}|\p{L}{1,3}\.?)\)?(?: ?\[.*\])?$/u;
const ORDINAL = /^\d+(?:st|nd|rd|th|[年月])$/;

/**
 * Takes a grid's rows in order, and gives each with the labels of the merged cells above that cover it.
 * A row with nothing of its own stays empty.
 */
export function labelFiller(textOf: (cell: GridCell) => Cell): (cells: GridCell[], row: number) => GridCell[] {
  let open: { label: RichCell; column: number; end: number; isHidden: boolean }[] = [];
  return (cells, row) => {
    const isEmpty = (cell: GridCell | undefined) => textOf(cell ?? null) === null;
    const isRowHidden = () => cells.every((cell) => (isRich(cell) && cell.hidden) || isEmpty(cell));
    let filled = cells;
    if (open.length > 0) open = open.filter(({ end }) => end > row);
    if (open.length > 0 && !cells.every(isEmpty)) {
      const width = open.reduce((widest, { column }) => Math.max(widest, column + 1), cells.length);
      const hidden = isRowHidden();
      filled = Array.from({ length: width }, (_, column) => cells[column] ?? null);
      for (const { label, column, isHidden } of open) filled[column] ??= { ...label, hidden: hidden || isHidden };
    }
    for (const [column, cell] of cells.entries()) {
      if (!isRich(cell) || (cell.rowSpan ?? 1) < 2) continue;
      const { rowSpan = 1, hidden = false, ...label } = cell;
      if (!isLabel(textOf(label), column, filled, textOf)) continue;
      // A label that starts in a hidden row still shows in the others.
      open.push({ label, column, end: row + rowSpan, isHidden: hidden && !isRowHidden() });
    }
    return filled;
  };
}

/** By column, what to write in the cells of a row that a merged cell covers. */
export type Covered = string[];

/** Takes a grid's rows in order. A price that is merged over two cells holds for both, so the second must not look blank. */
export function coverFinder(textOf: (cell: GridCell) => Cell): (cells: GridCell[], row: number) => Covered {
  let open: { left: number; right: number; end: number }[] = [];
  return (cells, row) => {
    const covered: Covered = [];
    open = open.filter(({ end }) => end > row);
    for (const { left, right } of open)
      for (let column = left; column < right; column++) covered[column] = MERGED.above;
    for (const [left, cell] of cells.entries()) {
      if (!isRich(cell) || cell.hidden) continue;
      const { rowSpan = 1, columnSpan = 1 } = cell;
      if (rowSpan * columnSpan === 1 || textOf(cell) === null) continue;
      // What starts a row is its label, and leaves no doubt.
      const right = left + (cells.findIndex((other) => textOf(other) !== null) < left ? columnSpan : 1);
      for (let column = left + 1; column < right; column++) covered[column] = MERGED.left;
      if (rowSpan > 1) open.push({ left, right, end: row + rowSpan });
    }
    return covered;
  };
}

/** A row with nothing of its own stays empty. */
export function withCovered(cells: Cell[], covered: Covered = []): Cell[] {
  if (covered.length === 0 || cells.every((cell) => cell === null)) return cells;
  const width = Math.max(cells.length, covered.length);
  return Array.from({ length: width }, (_, column) => cells[column] ?? covered[column] ?? null);
}

/** Words and dates name their rows. So does a whole number that starts the row, and a year that words follow. */
function isLabel(cell: Cell, column: number, row: GridCell[], textOf: (cell: GridCell) => Cell): boolean {
  const text = String(cell ?? "");
  if (!/^\d+$/.test(text)) return isWords(text);
  if (row.findIndex((other) => textOf(other) !== null) === column) return true;
  return /^(19|20)\d\d$/.test(text) && isWords(String(textOf(row[column + 1] ?? null) ?? ""));
}

function isWords(text: string): boolean {
  const standing = text.replace(SET_ASIDE, "").trim() || text;
  return (
    standing !== "" &&
    (standing.length > 200 || !AMOUNT.test(standing.replace(/(?<=\d) (?=\D)/, "")) || ORDINAL.test(standing))
  );
}
