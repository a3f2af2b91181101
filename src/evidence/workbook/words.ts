import type { Finding } from "../../core/check.ts";
import { truncate } from "../../core/words.ts";
import {
  type Book,
  type Cell,
  cellAt,
  isErrorValue,
  type Position,
  positionOf,
  type Value,
} from "../../formats/calc/book.ts";

/** A finding about one cell. `item` is that cell too, by which advice is known once it has been given. */
export type CellFinding = Finding & { at: { cell: string }; item: string };

const LONGEST = { label: 60, formula: 120, text: 60 };
/** Labels stand at the start of their row. */
const LABEL_COLUMNS = 8;

export function findingAt(cell: string, problem: string, fix: string): CellFinding {
  return { at: { cell }, item: cell, problem, fix };
}

/** The first text in the cell's row, to its left. */
export function labelOf(book: Book, at: Position): string | undefined {
  for (let column = 0; column < Math.min(at.column, LABEL_COLUMNS); column++) {
    const value = cellAt(book, { ...at, column })?.value;
    if (typeof value === "string" && /\p{L}/u.test(value)) return value.replace(/\s+/g, " ").trim();
  }
  return undefined;
}

/** "Plan!C7 (Revenue)" */
export function cellInWords(book: Book, key: string): string {
  const label = labelOf(book, positionOf(key));
  return label ? `${key} (${truncate(label, LONGEST.label)})` : key;
}

export function formulaInWords({ formula = "" }: Cell): string {
  return truncate(`=${formula.replace(/_xl(?:fn|ws|pm)\./gi, "")}`, LONGEST.formula);
}

export function valueInWords(value: Value): string {
  if (isErrorValue(value)) return value.error;
  if (typeof value === "number") return value.toLocaleString("en", { maximumSignificantDigits: 12 });
  return typeof value === "string" ? `“${truncate(value, LONGEST.text)}”` : String(value).toUpperCase();
}
