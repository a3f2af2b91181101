import type { SourcePart } from "../../core/source.ts";
import { columnIndex, columnLetters } from "../column-letters.ts";

/** Rows and columns count from 0, and both ends are included. */
export type Range = { sheet: string; top: number; left: number; bottom: number; right: number };

export function locatorOf({ sheet, top, left, bottom, right }: Range): string {
  return `${sheet && `${sheet}!`}${columnLetters(left)}${top + 1}:${columnLetters(right)}${bottom + 1}`;
}

const BESIDE = /^(.*)!notes\d*$/;

/** Names a piece of what a sheet has beside its cells, such as comments and charts. */
export function locatorBeside(sheet: string, piece: number): string {
  return `${sheet}!notes${piece > 0 ? piece + 1 : ""}`;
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

/** The whole parts that hold any of the cells that a fragment names. `cells` is null where it names a sheet. */
export function cellsAt(parts: readonly SourcePart[], fragment: string): { parts: SourcePart[]; cells: Range | null } {
  const placed = parts.flatMap((part) => {
    const range = parseRange(part.locator);
    return range ? [{ part, range }] : [];
  });
  const wholeSheet = placed.filter(({ range }) => sameName(range.sheet, unquote(fragment)));
  const besides = parts.filter(({ locator }) => sameName(BESIDE.exec(locator)?.[1] ?? "!", unquote(fragment)));
  const cells = wholeSheet.length + besides.length > 0 ? null : parseRange(fragment);
  const sheet = cells?.sheet || (placed[0]?.range.sheet ?? "");
  const named = cells
    ? placed.filter(({ range }) => (range.sheet === "" || sameName(range.sheet, sheet)) && overlap(range, cells))
    : wholeSheet;
  return { parts: [...named.map(({ part }) => part), ...besides], cells };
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
