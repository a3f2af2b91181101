import type { Range } from "../tables/range.ts";
import type { Position } from "./book.ts";

type Column<Item> = { items: Map<number, Item>; rows?: number[] };

/** Things by their cell. A range costs what it holds, so that a whole column is as quick as its used part. */
export class Grid<Item> {
  readonly #sheets = new Map<string, Map<number, Column<Item>>>();

  set({ sheet, row, column }: Position, item: Item): void {
    const columns = this.#sheets.get(sheet) ?? new Map<number, Column<Item>>();
    const found: Column<Item> = columns.get(column) ?? { items: new Map() };
    if (!found.items.has(row)) found.rows = undefined;
    found.items.set(row, item);
    this.#sheets.set(sheet, columns.set(column, found));
  }

  get({ sheet, row, column }: Position): Item | undefined {
    return this.#sheets.get(sheet)?.get(column)?.items.get(row);
  }

  within({ sheet, top, left, bottom, right }: Range): Item[] {
    const columns = this.#sheets.get(sheet);
    const found: Item[] = [];
    if (!columns) return found;
    for (const index of left === right ? [left] : columns.keys()) {
      const column = columns.get(index);
      if (!column || index < left || index > right) continue;
      column.rows ??= [...column.items.keys()].sort((one, other) => one - other);
      for (let at = firstFrom(column.rows, top); (column.rows[at] ?? Infinity) <= bottom; at++)
        found.push(column.items.get(column.rows[at] as number) as Item);
    }
    return found;
  }
}

function firstFrom(sorted: number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
