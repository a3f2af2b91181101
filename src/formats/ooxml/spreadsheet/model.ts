import type { Package } from "../package.ts";

export const NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** Colours are in hex, without "#". `above`, `below` and `around` are those of a thin line. */
export type Style = {
  bold?: boolean;
  italic?: boolean;
  size?: number;
  font?: string;
  ink?: string;
  fill?: string;
  above?: string;
  below?: string;
  around?: string;
  /** Excel's code for how a number is shown. */
  format?: string;
  align?: "left" | "right";
  vertical?: "top" | "center";
  indent?: number;
  wrap?: boolean;
};

export type Runs = { spans: { text: string; struck?: boolean }[] };

/** Text never becomes a formula. With a `formula`, `value` is its result. */
export type Cell = { value?: number | string | boolean | Runs; formula?: string; style?: Style };

/** `height` is in points. */
export type Row = { cells: (Cell | undefined)[]; height?: number };

/** `add` writes the chart into the file and returns its part. Sizes are in points, from the row's first cell. */
export type PlacedChart = { row: number; width: number; height: number; title: string; add(file: Package): string };

/** Rows count from 0, and `cells` are addresses, such as "A1:C1". */
export type Sheet = {
  name: string;
  rows: Row[];
  /** In characters. */
  widths: number[];
  frozen?: { rows: number; columns: number };
  hidesGrid?: boolean;
  merged?: string[];
  /** A cell that takes only what stands in the range `from`. */
  choices?: { cells: string; from: string }[];
  /** The look of those cells for which `when` holds. It is written for the first of them. */
  alerts?: { cells: string; when: string; ink: string; fill: string }[];
  /** By default a sheet is printed upright and one page wide. What is frozen is repeated if it has a `footer`. */
  print?: { landscape: boolean; pagesWide: number; pagesTall?: number; footer: string };
  charts?: PlacedChart[];
};

export type Spreadsheet = {
  sheets: Sheet[];
  /** Named ranges, with the absolute references that they stand for. */
  names?: { name: string; formula: string }[];
  font?: string;
};

/** What opens a reference to a cell of this sheet. Quotes are always allowed, and left out only where that is safe. */
export function sheetPrefix(name: string): string {
  return /^[a-z]{2,}$/i.test(name) && !/^(rc|true|false)$/i.test(name)
    ? `${name}!`
    : `'${name.replaceAll("'", "''")}'!`;
}

/** At most 31 characters, without those that Excel forbids, and unlike any other. */
export function allowedSheetName(wanted: string, taken: Set<string>): string {
  const plain = wanted.replace(/[\\/?*[\]:'\s]+/g, " ").trim();
  const base = (plain.length > 28 ? plain.slice(0, 28).replace(/ \S*$|[\ud800-\udbff]$/, "") : plain) || "Table";
  let name = base;
  for (let count = 2; taken.has(name.toLowerCase()) || /^history$/i.test(name); count++) name = `${base} ${count}`;
  taken.add(name.toLowerCase());
  return name;
}
