import { type GridCell, isRich } from "../content/content.ts";
import { labelFiller } from "../content/merged.ts";
import { cellOf } from "../content/text.ts";
import { valueOfCell } from "../content/values.ts";
import type { Cell } from "../table.ts";
import { parseAmount } from "./numbers.ts";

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
};

export function rowsOf(grid: GridCell[][]): Row[] {
  const fill = labelFiller(cellOf);
  const rows: Row[] = [];
  let unseen = 0;
  for (const [index, own] of grid.entries()) {
    const cells = fill(own, index);
    if (cells.every((cell) => cellOf(cell) === null)) continue;
    const values = cells.some(isRich) ? cells.map(valueOfCell) : (cells as Cell[]);
    const stands = cells === own || own.some((cell) => valueOfCell(cell) !== null);
    const row = { index, line: index - unseen, own, cells, values: stands ? values : [] };
    rows.push(row);
    if (!shows(row)) unseen++;
  }
  return rows;
}

export function shows({ values }: Row): boolean {
  return values.some((value) => value !== null);
}

export function filled(values: Cell[]): Cell[] {
  return values.filter((value) => value !== null);
}

/** The columns in which any of these rows has something, in order. */
export function usedColumns(rows: Row[], of: "cells" | "values"): number[] {
  const used = new Set<number>();
  for (const row of rows)
    for (const [column, cell] of row[of].entries()) if (!used.has(column) && cellOf(cell) !== null) used.add(column);
  return [...used].sort((a, b) => a - b);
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
