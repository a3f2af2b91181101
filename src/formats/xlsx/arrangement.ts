import { groupBy } from "../../core/group-by.ts";
import type { GridCell } from "../content/content.ts";
import { cellOf } from "../content/text.ts";
import type { Element } from "../ooxml/xml.ts";
import type { Range } from "../tables/range.ts";
import { withMore } from "./cells.ts";
import { hiddenColumnsOf, MOST, mergesOf } from "./outline.ts";
import type { SheetRow } from "./rows.ts";

/** Applies a sheet's merged cells and hidden columns to its rows, which it takes in order. */
export class Arrangement {
  /** Cells that hold something else than the merged cell that covers them. */
  covered = 0;
  readonly #hiddenColumns: Uint8Array;
  readonly #merges: Map<number, Range[]>;
  /** For each column, the last row of the merged cell that lies on it, and what that shows. */
  readonly #lastCovered = new Int32Array(MOST.columns).fill(-1);
  readonly #covering: GridCell[] = Array(MOST.columns).fill(null);

  constructor(outline: Element) {
    this.#hiddenColumns = hiddenColumnsOf(outline);
    this.#merges = groupBy(mergesOf(outline), ({ top }) => top);
  }

  apply({ index, cells }: SheetRow): void {
    const starting = new Map(this.#merges.get(index)?.map((merge) => [merge.left, merge]));
    for (const [column, cell] of cells.entries()) {
      if (cell === null) continue;
      const merge = starting.get(column);
      if ((this.#lastCovered[column] ?? -1) >= index) {
        if (cellOf(cell) !== cellOf(this.#covering[column] ?? null)) this.covered++;
        cells[column] = null;
      } else if (merge) cells[column] = this.#merged(cell, merge);
      else if (this.#hiddenColumns[column]) cells[column] = withMore(cell, { hidden: true });
    }
  }

  #merged(cell: GridCell, { top, left, bottom, right }: Range): GridCell {
    this.#lastCovered.fill(bottom, left, right + 1);
    this.#covering.fill(cell, left, right + 1);
    return withMore(cell, {
      ...(bottom > top && { rowSpan: bottom - top + 1 }),
      ...(right > left && { columnSpan: Math.min(right + 1, MOST.columns) - left }),
      ...(!this.#hiddenColumns.subarray(left, right + 1).includes(0) && { hidden: true }),
    });
  }
}
