import { listOfFirst } from "../../../../core/words.ts";
import { columnLetters } from "../../../../formats/column-letters.ts";
import { sheetPrefix } from "../../../../formats/ooxml/spreadsheet/model.ts";
import { fault } from "../../source/faults.ts";
import type { List, Periods } from "../../source/model.ts";

const MOST_OFFERED = 60;

/** What a range has one cell for: each period, across, or each record of a list, down. */
export type Along = Periods | List;

/** Cells in one line, from this row and column, which count from 0. Without `along`, one cell. */
export type Range = { sheet: string; row: number; column: number; along?: Along };

/** `line` is where the Markdown defines it. */
export type NamedRange = Range & { name: string; label: string; unit: string; line: number };

export const isList = (along: Along | undefined): along is List => along !== undefined && "rows" in along;

export const lengthOf = ({ along }: Pick<Range, "along">) => (isList(along) ? along.rows : along?.labels)?.length ?? 1;

export function cellOf({ sheet, row, column, along }: Range, index: number): Range {
  return isList(along) ? { sheet, row: row + index, column } : { sheet, row, column: column + index };
}

/** "C7", "C$7" or "Inputs!$C$7", as a formula on the sheet `from` writes it. */
export function reference(
  { sheet, row, column }: Range,
  from?: string,
  fixed: "none" | "row" | "both" = "both",
): string {
  const address = `${fixed === "both" ? "$" : ""}${columnLetters(column)}${fixed === "none" ? "" : "$"}${row + 1}`;
  return sheet === from ? address : sheetPrefix(sheet) + address;
}

/** All of a range, by its address. */
export function extent(range: Range, from?: string, last = cellOf(range, lengthOf(range) - 1)): string {
  const isOne = last.row === range.row && last.column === range.column;
  return isOne ? reference(range, from) : `${reference(range, from)}:${reference(last, last.sheet)}`;
}

/** The name of the row that tells in which of the `longer` periods each of the `shorter` lies. */
export const groupingName = (shorter: Periods, longer: Periods) => `${shorter.name}_${longer.name}`;

/** A workbook's named ranges. As in Excel, case makes no difference. */
export class Ranges {
  readonly #named = new Map<string, NamedRange>();
  /** The rows that count each set of periods from 1. */
  readonly counters = new Map<Periods, Range>();

  get all(): NamedRange[] {
    return [...this.#named.values()];
  }

  define(range: NamedRange): void {
    const other = this.#named.get(range.name.toLowerCase());
    if (other)
      throw fault(
        `The name ${range.name} is also used on line ${other.line}.`,
        "Give each thing a name of its own, also across sheets and periods.",
      );
    this.#named.set(range.name.toLowerCase(), range);
  }

  find(name: string): NamedRange | undefined {
    return this.#named.get(name.toLowerCase());
  }

  get(name: string): NamedRange {
    const found = this.find(name);
    if (found) return found;
    const names = this.all.map((range) => range.name);
    throw fault(
      `There is no name ${name}.`,
      names.length > 0 ? `The names are ${listOfFirst(names, MOST_OFFERED)}.` : "Give its row or column that name.",
    );
  }
}
