import { translateFormulaToR1C1 } from "@borgar/fx/xlsx";
import { addressOf, type Cell } from "../../formats/calc/book.ts";

const known = new WeakMap<Cell, string>();

/** The same for a formula and all its copies. Undefined for a cell without one. */
export function patternOf(cell: Cell | undefined): string | undefined {
  if (cell?.formula === undefined) return undefined;
  const pattern =
    known.get(cell) ?? translateFormulaToR1C1(cell.formula, addressOf(cell)).replace(/\s+/g, "").toUpperCase();
  known.set(cell, pattern);
  return pattern;
}

export function isTypedNumber(cell: Cell | undefined): cell is Cell & { value: number } {
  return cell !== undefined && cell.formula === undefined && typeof cell.value === "number";
}
