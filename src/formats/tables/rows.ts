import { parseAmount } from "../../core/amounts.ts";
import { type GridCell, isRich } from "../content/content.ts";
import { type Covered, coverFinder, labelFiller } from "../content/merged.ts";
import { cellOf } from "../content/text.ts";
import { valueOfCell } from "../content/values.ts";
import type { Cell } from "../table.ts";

/** A row that holds something. */
export type Row = {
  /** Its place in the grid, from 0. */
  index: number;
  /** Its place among the rows that show, so that a hidden row makes no gap. */
  line: number;
  /** As the file has them. */
  own: GridCell[];
  /** With the merged labels that cover it. */
  cells: GridCell[];
  /** Those as a query gets them. All are null in a row that is hidden or struck. */
  values: Cell[];
  covered?: Covered;
};

export function rowsOf(grid: GridCell[][]): Row[] {
  return grid.map(rowMaker()).filter((row) => row !== null);
}

/** Takes a grid's rows in order. Null for one that holds nothing. */
export function rowMaker(): (own: GridCell[], index: number) => Row | null {
  const [fill, coveredIn] = [labelFiller(cellOf), coverFinder(cellOf)];
  let unseen = 0;
  // Up to the first, nothing is merged, hidden or struck.
  let hasRichCells = false;
  return (own, index) => {
    hasRichCells ||= own.some(isRich);
    if (!hasRichCells)
      return own.some(isFilled) ? { index, line: index, own, cells: own, values: own as Cell[] } : null;
    const [cells, covered] = [fill(own, index), coveredIn(own, index)];
    if (cells.every((cell) => cellOf(cell) === null)) return null;
    const values = cells.some(isRich) ? cells.map(valueOfCell) : (cells as Cell[]);
    const stands = cells === own || own.some((cell) => valueOfCell(cell) !== null);
    const row = { index, line: index - unseen, own, cells, values: stands ? values : [], covered };
    if (!shows(row)) unseen++;
    return row;
  };
}

export function shows({ values }: Row): boolean {
  return values.some(isFilled);
}

const isFilled = (cell: GridCell) => cell !== null;

export function filled(values: Cell[]): Cell[] {
  return values.filter((value) => value !== null);
}

/** The columns in which any of these rows has something, and the `known` ones, in order. */
export function usedColumns(rows: Row[], of: "cells" | "values", known: number[] = []): number[] {
  const used: boolean[] = [];
  for (const column of known) used[column] = true;
  let firstUnused = 0;
  for (const row of rows) {
    const cells = of === "cells" ? row.cells : row.values;
    for (let column = firstUnused; column < cells.length; column++)
      used[column] ||= cellOf(cells[column] ?? null) !== null;
    while (used[firstUnused]) firstUnused++;
  }
  return used.flatMap((isUsed, column) => (isUsed ? column : []));
}

export function columnSpanOf({ cells }: Row, column: number): number {
  const cell = cells[column];
  return isRich(cell) ? (cell.columnSpan ?? 1) : 1;
}

export function isNumber(cell: Cell | undefined): boolean {
  return typeof cell === "string"
    ? Boolean(parseAmount(cell, ".") ?? parseAmount(cell, ","))
    : typeof cell === "number";
}

/** Years head columns, and other numbers rarely do. */
export function isFigure(cell: Cell | undefined): boolean {
  return isNumber(cell) && !/^(19|20)\d\d$/.test(String(cell));
}
