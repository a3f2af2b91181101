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

/**
 * The merges once a row or column with these texts is inserted at an index. One grows if the line falls within it, or if it
 * follows with nothing of its own to say there, as a new quarter does under its year.
 */
export function withLine(merges: Merge[], direction: keyof Merge, index: number, texts: string[]): Merge[] {
  return merges.map((merge) => {
    const { first, last } = merge[direction];
    const across = merge[direction === "row" ? "column" : "row"];
    const isContinued =
      index === last + 1 && last > first && texts.slice(across.first, across.last + 1).join("") === "";
    return {
      ...merge,
      [direction]: { first: first + Number(index <= first), last: last + Number(index <= last || isContinued) },
    };
  });
}

export function withoutLine(merges: Merge[], direction: keyof Merge, index: number): Merge[] {
  return merges
    .map((merge): Merge => {
      const { first, last } = merge[direction];
      return { ...merge, [direction]: { first: first - Number(index < first), last: last - Number(index <= last) } };
    })
    .filter(({ row, column }) => (row.last - row.first + 1) * (column.last - column.first + 1) > 1);
}
