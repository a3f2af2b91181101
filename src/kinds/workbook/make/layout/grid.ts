import { formatted } from "../../../../formats/ooxml/number-format.ts";
import type { ChartOrder, Constant, Input, Item, Measure } from "../../source/model.ts";
import { cellOf, lengthOf, type Range } from "../formula/ranges.ts";

/** What a cell is for, which decides its look. A `guide` numbers or groups the periods under a header. */
export type Role = "label" | "unit" | "input" | "result" | "guide" | "check" | "remark";

export type Slot = Partial<Constant> & {
  role: Role;
  /** Gives the formula, once every name has its place. */
  working?(): string;
  formula?: string;
  /** The cells that share this object are shown with the same decimals. */
  measure?: Measure;
  input?: Input;
  choosesCase?: true;
  /** Where the Markdown has its formula, if not in its row. */
  line?: number;
  /** The period or case that it is for, in messages. */
  at?: string;
};

export type GridRow = {
  kind: "title" | "subtitle" | "alarm" | "text" | "section" | "header" | "item" | "blank";
  slots: Slot[];
  emphasis?: Item["emphasis"];
  /** Where the Markdown has it. */
  line?: number;
};

/** A sheet with everything in its place, and no looks yet. */
export type Grid = {
  name: string;
  rows: GridRow[];
  /** The header that stays in view, if one holds for the sheet. */
  frozenRow?: number;
  /** Columns that are periods or cases of a table, and so have one width. */
  evenColumns: Set<number>;
  checks: Range[];
  choice?: { cell: Range; from: string };
  charts: { order: ChartOrder; row: number }[];
};

export const shownOf = ({ value = "", format = "General" }: Slot) =>
  typeof value === "number" ? formatted(value, format) : String(value);

export function slotsOf(grids: Grid[], range: Range): (Slot | undefined)[] {
  const rows = grids.find(({ name }) => name === range.sheet)?.rows;
  return Array.from({ length: lengthOf(range) }, (_, at) => cellOf(range, at)).map(
    ({ row, column }) => rows?.[row]?.slots[column],
  );
}

export function* slotsIn(grids: Grid[]) {
  for (const { name: sheet, rows } of grids)
    for (const [row, { slots, line = 1 }] of rows.entries())
      for (const [column, slot] of slots.entries()) yield { slot, sheet, row, column, line, label: slots[0]?.value };
}
