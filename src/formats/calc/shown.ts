import { formatted } from "../ooxml/number-format.ts";
import { type Book, type Cell, isErrorValue } from "./book.ts";

/** What a spreadsheet shows in a cell. */
export function shownIn({ value, format = "" }: Pick<Cell, "value" | "format">, book: Book): string {
  if (value === null) return "";
  if (isErrorValue(value)) return value.error;
  return typeof value === "boolean" ? `${value}`.toUpperCase() : formatted(value, format, book);
}

/** Files put a prefix before newer functions, which no spreadsheet shows. Quoted text is passed over. */
export const formulaAsTyped = (formula: string) => formula.replace(/("[^"]*")|_xl(?:fn|ws|pm)\./g, "$1");
