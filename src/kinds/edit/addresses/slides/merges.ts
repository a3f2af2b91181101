import { type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";

/** Cells that are shown as one, by the indexes of its first and last row and column. */
export type Merge = Record<"row" | "column", { first: number; last: number }>;

export function mergesOf(cells: (Element | undefined)[][]): Merge[] {
  const merges: Merge[] = [];
  for (const [row, line] of cells.entries()) {
    for (const [column, cell] of line.entries()) {
      const [down = 1, across = 1] = ["rowSpan", "gridSpan"].map((name) => numberAttribute(cell, name));
      if (down * across <= 1 || mergeAt(merges, row, column)) continue;
      merges.push({ row: { first: row, last: row + down - 1 }, column: { first: column, last: column + across - 1 } });
    }
  }
  return merges;
}

export function mergeAt(merges: Merge[], row: number, column: number): Merge | undefined {
  const holds = ({ first, last }: Merge["row"], index: number) => first <= index && index <= last;
  return merges.find((merge) => holds(merge.row, row) && holds(merge.column, column));
}
