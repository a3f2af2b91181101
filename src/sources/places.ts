import type { SourcePart } from "../core/source.ts";
import { columnLetters } from "../formats/column-letters.ts";
import { cellsAt, locatorOf, parseRange, type Range } from "../formats/tables/range.ts";
import { citationAddress, fragmentOf } from "./address.ts";
import { isDate } from "./figures/figure.ts";
import type { Span } from "./sentences.ts";
import { type Focus, SourceText, statementsAround } from "./source-text.ts";
import { isLabel, type Statement, statementsOf } from "./statements.ts";
import { directivesOf, findFragment, fragmentFor } from "./text-fragments.ts";

const NUMBERED = /^(page|slide|section)s?=(\d+)(?:[-–](\d+))?(?:&|$)/i;
const IN_COLUMN = /^(.*?)(?:(?:^|&)column=(\d+))?$/s;

/** What an address names of a source. Null when the source has no such page, cells or words. */
export function placeAt(whole: SourceText, address: string): SourceText | null {
  const [, fragment = "", column] = IN_COLUMN.exec(fragmentOf(address)) ?? [];
  const { parts, cells } = partsAt(whole, fragment);
  const directives = directivesOf(address);
  if (parts.length === 0) return null;
  if (!cells && directives.length === 0)
    return parts === whole.parts ? whole : new SourceText(whole.source, parts, whole);
  const found = cells ? focusOnCells(whole, parts, cells) : focusOnWords(parts, directives);
  const focus = found && column && !cells ? narrowedTo(Number(column) - 1, found) : found;
  if (!focus) return null;
  const holding = [...new Set(focus.statements.map(({ part }) => part))];
  return new SourceText(whole.source, holding.length ? holding : parts, whole, focus);
}

/** The address of a sentence or row, or of one cell of it. */
export function addressOf({ whole }: SourceText, statement: Statement, column?: number): string {
  const { part, row } = statement;
  const cells = sheetRowOf(whole, statement);
  if (cells && column === undefined) return citationAddress(whole.source, locatorOf(cells));
  if (cells && column !== undefined) {
    const sheet = cells.sheet && `${cells.sheet}!`;
    return citationAddress(whole.source, `${sheet}${columnLetters(cells.left + column)}${cells.top + 1}`);
  }
  const cell = row?.cells[column ?? -1];
  // A cell without words cannot be named by them.
  const { start, end } = cell && /[\p{L}\p{N}]/u.test(cell.text) ? cell : statement;
  const directive = fragmentFor(partsAt(whole, part.locator).parts, { part, start, end });
  const address = citationAddress(whole.source, part.locator);
  if (!directive) return address;
  // Words without a figure would stand for the whole row, which only its label may.
  const isBare = column && cell && !statement.figures.some((figure) => figure.column === column);
  const fragment = `${part.locator ? "" : "#"}${isBare ? `${part.locator && "&"}column=${column + 1}` : ""}`;
  return `${address}${fragment}:~:text=${directive}`;
}

/** Where a row lies in its sheet. A part ends with one line for each row of its range; lines above those are repeats. */
export function sheetRowOf({ source }: SourceText, { part, row, end }: Statement): Range | null {
  const linesFrom = (offset: number) => part.text.slice(offset).split("\n").length - 1;
  // A result's rows count from its header, whatever stands above that.
  const ofResult = () => ({ sheet: "", top: 0, left: 0, bottom: linesFrom(Math.max(0, part.text.search(/^\|/m))) });
  const range = row && (source.kind === "query" ? ofResult() : parseRange(part.locator));
  if (!range) return null;
  const top = range.bottom - linesFrom(end);
  return top < range.top ? null : { ...range, top, bottom: top, right: range.left + row.cells.length - 1 };
}

function partsAt(
  { source, parts }: SourceText,
  fragment: string,
): { parts: readonly SourcePart[]; cells?: Range | null } {
  if (source.kind === "query") return { parts, cells: parseRange(fragment) };
  const [, unit, first, last = first] = NUMBERED.exec(fragment) ?? [];
  // A web page's own anchors are not stored, and a source in one piece has nothing to narrow.
  if (!fragment || !parts.some(({ locator }) => locator) || (source.kind === "page" && !unit)) return { parts };
  const named = parts.filter(({ locator }) => {
    if (!unit) return locator === fragment;
    const [name, number] = locator.split("=");
    return name === unit.toLowerCase() && Number(number) >= Number(first) && Number(number) <= Number(last);
  });
  return named.length || unit ? { parts: named } : cellsAt(parts, fragment);
}

/** Cells come with their labels, which may hold numbers too: "Under 25s". */
function focusOnCells(whole: SourceText, parts: readonly SourcePart[], range: Range): Focus | null {
  const cited = new Map<Statement, { first: number; cells: Span[] }>();
  for (const statement of parts.flatMap(statementsOf)) {
    const place = sheetRowOf(whole, statement);
    if (!place || place.top < range.top || place.top > range.bottom) continue;
    const first = Math.max(0, range.left - place.left);
    const cells = statement.row?.cells.slice(first, Math.max(0, range.right - place.left + 1)) ?? [];
    if (cells.length > 0) cited.set(statement, { first, cells });
  }
  if (cited.size === 0 && whole.source.kind === "query") return null;
  const headers = [...cited.keys()].flatMap(({ row }) => row?.table.rows[0] ?? []);
  return {
    statements: [...new Set([...headers, ...cited.keys()])],
    spans: [...cited].map(([{ part }, { cells }]) => ({
      part,
      start: cells[0]?.start ?? 0,
      end: cells.at(-1)?.end ?? 0,
    })),
    isExact: range.top === range.bottom,
    isPartial: hasShutRows(parts, range),
    takes(statement, { column = 0 }) {
      const { first = 0, cells = [] } = cited.get(statement) ?? {};
      return (column >= first && column < first + cells.length) || isInLabel(statement, column);
    },
  };
}

function isInLabel({ row }: Statement, column: number): boolean {
  const text = row?.cells[column]?.text ?? "";
  return isLabel(text) && /\p{L}/u.test(text);
}

/** One cell of the rows that words have led to. */
function narrowedTo(column: number, focus: Focus): Focus | null {
  const spans = focus.statements.flatMap(({ part, row }) => {
    const cell = row?.cells[column];
    return cell ? { part, start: cell.start, end: cell.end } : [];
  });
  const takes: Focus["takes"] = (statement, figure) =>
    figure.column === column || isInLabel(statement, figure.column ?? 0);
  return spans.length > 0 ? { ...focus, spans, takes } : null;
}

function hasShutRows(parts: readonly SourcePart[], { top, bottom }: Range): boolean {
  const rowsIn = (some: SourcePart[]) =>
    some
      .flatMap(({ locator }) => parseRange(locator) ?? [])
      .reduce((sum, range) => sum + Math.min(bottom, range.bottom) - Math.max(top, range.top) + 1, 0);
  return rowsIn(parts.filter(({ omitted }) => omitted)) > rowsIn(parts.filter(({ number }) => number !== undefined));
}

/** Words that hold no figure stand for their whole sentence or row. */
function focusOnWords(parts: readonly SourcePart[], directives: string[]): Focus | null {
  const spans = directives.flatMap((directive) => findFragment(parts, directive) ?? []);
  if (spans.length < directives.length) return null;
  const statements = [...new Set(spans.flatMap((span) => statementsAround(span, 0)))];
  const isNamed: Focus["takes"] = ({ part }, { start, end }) =>
    spans.some((span) => span.part === part && start < span.end && end > span.start);
  const namesFigure = statements.some((each) =>
    each.figures.some((figure) => !isDate(figure) && !figure.incidental && isNamed(each, figure)),
  );
  return { statements, spans, isExact: true, takes: namesFigure ? isNamed : () => true };
}
