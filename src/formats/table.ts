export type Cell = string | number | null;

/** Cells as they lie in a file: row 0 is row 1, and empty rows keep their place. */
export type Sheet = {
  /** Empty for a CSV file. */
  name: string;
  rows: Cell[][];
  /** The decimal mark, where no number proves one. Null if it is in doubt. */
  usualMark?: "." | null;
};

export type Column = {
  name: string;
  type: "number" | "date" | "text";
  /** The percent or currency sign that its numbers were written with. */
  unit?: string;
  /** Its format shows thousands or millions, as a title may say, but queries get whole values. */
  isShownScaled?: boolean;
};

/** Typed rows under one header, ready for SQL. Dates are ISO strings. */
export type Table = {
  sheet: string;
  /** Where it lies, such as `Q3!A3:D40`. Empty for a table inside a document. */
  range: string;
  /** The lines above it and the remarks at its foot, which may say what its amounts are counted in. */
  title?: string;
  columns: Column[];
  rows: Cell[][];
  notes: string[];
};

export type TableHead = Omit<Table, "rows">;

export type TableSummary = {
  /** How many rows it has. */
  size: number;
  sample: Cell[][];
  /** For each column of text, its different values if they are few. */
  few: string[][];
  /** The years that stand in any cell. */
  years: number[];
};

/** A table whose rows lie in a database, under its `number`. */
export type KeptTable = TableHead & TableSummary & { number: number };

/** With the path of that database. */
export type StoredTable = KeptTable & { database: string };

/** A table with the name that queries and analyses know it by. */
export type NamedTable = StoredTable & { name: string };

/** The result of a query or an analysis. */
export type Rows = { columns: string[]; rows: Cell[][] };

/** A cell on one line, without the binary noise of floating point. */
export function textOfCell(cell: Cell | undefined): string {
  if (typeof cell !== "number") return (cell ?? "").replace(/\s+/g, spaceIn);
  const text = String(cell);
  return text.length <= 15 || Number.isInteger(cell) ? text : String(Number(cell.toPrecision(15)));
}

/** Numbers on two lines must not join into one, such as 12 500. */
function spaceIn(gap: string, at: number, text: string): string {
  return gap.includes("\n") && /^\d\d$/.test(text.charAt(at - 1) + text.charAt(at + gap.length)) ? "; " : " ";
}

export function lineOf(cells: readonly (Cell | undefined)[]): string {
  return lineBetween(cells, 0, cells.length - 1);
}

export function lineBetween(cells: readonly (Cell | undefined)[], left: number, right: number): string {
  let line = `| ${textInLine(cells[left])}`;
  for (let at = left + 1; at <= right; at++) line += ` | ${textInLine(cells[at])}`;
  return `${line} |`;
}

function textInLine(cell: Cell | undefined): string {
  if (typeof cell !== "string") return textOfCell(cell);
  return isOneWord(cell) ? cell : textOfCell(cell).replaceAll("|", "\\|");
}

/** In ASCII, and without a bar. For millions of short cells, a loop is far quicker than a pattern. */
function isOneWord(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 32 || code >= 124) return false;
  }
  return true;
}
