import { columnLetters } from "../column-letters.ts";
import { parseRange, type Range } from "../tables/range.ts";

export type ErrorValue = { error: string };
/** A date is the number that the file stores for it. */
export type Value = number | string | boolean | ErrorValue;

/** Rows and columns count from 0. */
export type Position = { sheet: string; row: number; column: number };

export type Cell = {
  row: number;
  column: number;
  /** What was typed, or a formula's stored result. Null where the file holds no result. */
  value: Value | null;
  /** As the file spells it, without "=". A shared formula is written out for this cell. */
  formula?: string;
  /** On the first cell of an array formula: the cells that it fills. A dynamic one finds its own size. */
  array?: Range & { dynamic?: boolean };
  /** The code of its number format. */
  format?: string;
};

export type Sheet = {
  name: string;
  hidden?: boolean;
  /** The cells that hold something, by address: "C7". */
  cells: Map<string, Cell>;
  hiddenRows?: Set<number>;
};

/** `sheet` is set for a name that only one sheet knows. */
export type DefinedName = { name: string; formula: string; sheet?: string };

/** `range` includes the rows of headings and totals. */
export type Table = { name: string; range: Range; columns: string[]; headerRows: number; totalsRows: number };

/** All that a workbook's results depend on, as plain data. */
export type Book = {
  sheets: Sheet[];
  names: DefinedName[];
  tables: Table[];
  date1904?: boolean;
  /** Circular references are meant, and are solved by iteration. */
  iterates?: boolean;
  /** Each result is rounded to what its format shows. */
  roundsAsShown?: boolean;
};

export function isErrorValue(value: Value | null | undefined): value is ErrorValue {
  return typeof value === "object" && value !== null;
}

export function addressOf({ row, column }: Pick<Position, "row" | "column">): string {
  return `${columnLetters(column)}${row + 1}`;
}

/** Names a cell within its book, as "Cash flow!C7". The sheet is never in quotes. */
export function keyOf(position: Position): string {
  return `${position.sheet}!${addressOf(position)}`;
}

/** Names of sheets are matched without regard to case. */
export function sheetNamed({ sheets }: Book, name: string): Sheet | undefined {
  return (
    sheets.find((sheet) => sheet.name === name) ??
    sheets.find((sheet) => sheet.name.toLowerCase() === name.toLowerCase())
  );
}

export function cellAt(book: Book, position: Position): Cell | undefined {
  return sheetNamed(book, position.sheet)?.cells.get(addressOf(position));
}

export function rangeAt({ sheet, row, column }: Position): Range {
  return { sheet, top: row, bottom: row, left: column, right: column };
}

export function positionOf(key: string): Position {
  const split = key.lastIndexOf("!");
  const { top = 0, left = 0 } = parseRange(key.slice(split + 1)) ?? {};
  return { sheet: key.slice(0, split), row: top, column: left };
}

export function sizeOf({ top, left, bottom, right }: Range): number {
  return (bottom - top + 1) * (right - left + 1);
}

export function* positionsIn({ sheet, top, left, bottom, right }: Range): Generator<Position> {
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) yield { sheet, row, column };
}
