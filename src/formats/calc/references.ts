import { parseA1Ref, parseStructRef, type RangeA1, type ReferenceStructXlsx } from "@borgar/fx/xlsx";
import type { Range } from "../tables/range.ts";
import { MOST } from "../xlsx/outline.ts";
import { type Book, type DefinedName, type Position, sheetNamed, type Table } from "./book.ts";

/** `anchors` says which of its edges have a "$". */
export type Reference = Range & { anchors?: RangeA1 };

/** What a reference in a formula stands for. There are several ranges where it spans sheets. */
export type Referent = { ranges: Reference[] } | { name: DefinedName } | { error: string } | { unknown: string };

const BROKEN = { error: "#REF!" };
const EXTERNAL = { unknown: "reads another workbook" };

/** `inName` is for a reference in a defined name, which the file writes as it would read from A1. */
export function resolve(book: Book, written: string, from: Position, inName = false): Referent {
  const parsed = written.endsWith("]") ? parseStructRef(written) : parseA1Ref(written);
  if (!parsed) return { unknown: `has a reference that cannot be read, ${written}` };
  if (parsed.workbookName && parsed.workbookName !== "0") return EXTERNAL;
  if ("name" in parsed) return resolveName(book, parsed.name, parsed.sheetName || from.sheet, from);
  if (!("range" in parsed)) return resolveInTable(book, parsed, from);
  if (parsed.range.trim) return { unknown: `trims the range ${written}` };
  const [first, last = first] = (parsed.sheetName || from.sheet).split(":").map((name) => sheetNamed(book, name));
  if (!first || !last) return BROKEN;
  const ends = [first, last].map((sheet) => book.sheets.indexOf(sheet));
  const edges = edgesOf(parsed.range, inName ? from : { row: 0, column: 0 });
  const sheets = book.sheets.slice(Math.min(...ends), Math.max(...ends) + 1);
  return { ranges: sheets.map(({ name }) => ({ sheet: name, ...edges, anchors: parsed.range })) };
}

/** A sheet's own name hides the workbook's. */
export function definedName({ names }: Book, name: string, sheet?: string): DefinedName | undefined {
  const same = names.filter((other) => other.name.toLowerCase() === name.toLowerCase());
  return same.find((other) => other.sheet === sheet) ?? same.find((other) => other.sheet === undefined);
}

/** The one range that a name stands for, if it is that simple. */
export function rangeOfName(book: Book, { formula, sheet = "" }: DefinedName): Range | undefined {
  const referent = resolve(book, formula, { sheet, row: 0, column: 0 });
  return "ranges" in referent && referent.ranges.length === 1 ? referent.ranges[0] : undefined;
}

function resolveName(book: Book, name: string, sheet: string, from: Position): Referent {
  const defined = definedName(book, name, sheetNamed(book, sheet)?.name);
  if (defined) return { name: defined };
  if (tableNamed(book, name)) return resolveInTable(book, { table: name }, from);
  return /^_xl/i.test(name) ? { unknown: `uses ${name}` } : { error: "#NAME?" };
}

function edgesOf(range: RangeA1, shift: Pick<Position, "row" | "column">): Omit<Range, "sheet"> {
  const edge = (at: number, anchored: boolean | null | undefined, by: number, most: number) =>
    anchored ? at : (at + by) % most;
  const rows =
    range.top === null
      ? [0, MOST.rows - 1]
      : [
          edge(range.top, range.$top, shift.row, MOST.rows),
          edge(range.bottom ?? range.top, range.$bottom, shift.row, MOST.rows),
        ];
  const columns =
    range.left === null
      ? [0, MOST.columns - 1]
      : [
          edge(range.left, range.$left, shift.column, MOST.columns),
          edge(range.right ?? range.left, range.$right, shift.column, MOST.columns),
        ];
  return { top: Math.min(...rows), bottom: Math.max(...rows), left: Math.min(...columns), right: Math.max(...columns) };
}

function tableNamed({ tables }: Book, name: string): Table | undefined {
  return tables.find((table) => table.name.toLowerCase() === name.toLowerCase());
}

function resolveInTable(
  book: Book,
  { table: name, columns = [], sections = [] }: ReferenceStructXlsx,
  from: Position,
): Referent {
  const table = name ? tableNamed(book, name) : book.tables.find(({ range }) => contains(range, from));
  if (!table) return BROKEN;
  const { sheet, top, bottom, left, right } = table.range;
  const places = columns.map((column) => table.columns.findIndex((own) => own.toLowerCase() === column.toLowerCase()));
  if (places.includes(-1)) return BROKEN;
  const [first, last] = [top + table.headerRows, bottom - table.totalsRows];
  if (sections.includes("this row") && (from.row < first || from.row > last)) return { error: "#VALUE!" };
  const spans: Record<string, [number, number]> = {
    all: [top, bottom],
    headers: [top, first - 1],
    data: [first, last],
    totals: [last + 1, bottom],
    "this row": [from.row, from.row],
  };
  const chosen = (sections.length > 0 ? sections : ["data"]).flatMap((section) => {
    const span = spans[section];
    return span && span[0] <= span[1] ? span : [];
  });
  if (chosen.length === 0) return BROKEN;
  const across = places.length > 0 ? places.map((place) => left + place) : [left, right];
  const range = {
    sheet,
    top: Math.min(...chosen),
    bottom: Math.max(...chosen),
    left: Math.min(...across),
    right: Math.max(...across),
  };
  const isAnchored = !sections.includes("this row");
  return {
    ranges: [{ ...range, anchors: { ...range, $top: isAnchored, $bottom: isAnchored, $left: true, $right: true } }],
  };
}

export function contains({ sheet, top, left, bottom, right }: Range, at: Position): boolean {
  return sheet === at.sheet && top <= at.row && at.row <= bottom && left <= at.column && at.column <= right;
}
