import type { SourcePart } from "../../core/source.ts";
import { cellsOfLine } from "../../core/source.ts";
import { columnIndex, columnLetters } from "../column-letters.ts";
import { lineOf } from "../table.ts";

/** Rows and columns count from 0, and both ends are included. */
export type Range = { sheet: string; top: number; left: number; bottom: number; right: number };

export function locatorOf({ sheet, top, left, bottom, right }: Range): string {
  return `${sheet && `${sheet}!`}${columnLetters(left)}${top + 1}:${columnLetters(right)}${bottom + 1}`;
}

/** Reads `Q3!B2:D9`, `'Q3 sales'!$B$2`, `B2:D9` and `Q3!B:D`. */
export function parseRange(locator: string): Range | null {
  const match = /^(?:(.*)!)?\$?([a-z]{1,3})\$?(\d*)(?::\$?([a-z]{1,3})\$?(\d*))?$/i.exec(locator);
  if (!match) return null;
  const [, sheet = "", from = "", first = "", to = from, last = first] = match;
  if (!first && !locator.includes(":")) return null;
  const columns = [columnIndex(from), columnIndex(to)];
  const rows = [Number(first || 1) - 1, Number(last || Infinity) - 1];
  const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
  return { sheet: unquote(sheet), top, bottom, left: Math.min(...columns), right: Math.max(...columns) };
}

/** A table part's rows, and the titles and header that stand above them. `firstRow` is the place of `rows[0]`. */
export function splitPart({ text }: SourcePart, range: Range): { heading: string[]; rows: string[]; firstRow: number } {
  const lines = text.split("\n");
  const repeated = lines.length - (range.bottom - range.top + 1);
  const body = repeated > 0 ? repeated : lines.findIndex((line) => line.startsWith("|")) + 1;
  return { heading: lines.slice(0, body), rows: lines.slice(body), firstRow: range.top + body - repeated };
}

/** The cells that a citation's fragment names, with their header and row labels. Null when it names none. */
export function cellsAt(parts: SourcePart[], fragment: string): SourcePart[] | null {
  const found = locate(parts, fragment).map(({ part, range, cited }) => (cited ? narrow(part, range, cited) : part));
  return found.length > 0 ? found : null;
}

/** The whole parts that hold any of the cells that a fragment names. */
export function partsHolding(parts: SourcePart[], fragment: string): SourcePart[] {
  return locate(parts, fragment).map(({ part }) => part);
}

function locate(parts: SourcePart[], fragment: string): { part: SourcePart; range: Range; cited?: Range }[] {
  const placed = parts.flatMap((part) => {
    const range = parseRange(part.locator);
    return range ? [{ part, range }] : [];
  });
  const wholeSheet = placed.filter(({ range }) => sameName(range.sheet, unquote(fragment)));
  const cited = parseRange(fragment);
  if (wholeSheet.length > 0 || !cited) return wholeSheet;
  const sheet = cited.sheet || (placed[0]?.range.sheet ?? "");
  return placed
    .filter(({ range }) => (range.sheet === "" || sameName(range.sheet, sheet)) && overlap(range, cited))
    .map((found) => ({ ...found, cited }));
}

function narrow(part: SourcePart, range: Range, cited: Range): SourcePart {
  const { heading, rows, firstRow } = splitPart(part, range);
  const shared = {
    sheet: range.sheet,
    top: Math.max(range.top, cited.top),
    bottom: Math.min(range.bottom, cited.bottom),
    left: Math.max(range.left, cited.left),
    right: Math.min(range.right, cited.right),
  };
  const isCited = (index: number) => range.left + index >= cited.left && range.left + index <= cited.right;
  const isLabel = (cell: string) => !/^-?\p{Sc}?[\d.]+%?$/u.test(cell) || /^(19|20)\d\d$/.test(cell);
  const kept = rows
    .filter((line, index) => line && firstRow + index >= shared.top && firstRow + index <= shared.bottom)
    .map((line) => lineOf(cellsOfLine(line).map((cell, index) => (isCited(index) || isLabel(cell) ? cell : ""))));
  return { locator: locatorOf(shared), text: [...heading.filter(Boolean), ...kept].join("\n") };
}

function overlap(one: Range, other: Range): boolean {
  return one.top <= other.bottom && other.top <= one.bottom && one.left <= other.right && other.left <= one.right;
}

function unquote(sheet: string): string {
  return sheet.replace(/^'(.*)'$/, (_, inner: string) => inner.replaceAll("''", "'"));
}

function sameName(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}
