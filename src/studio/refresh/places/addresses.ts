import { locatorOf, parseRange } from "../../../formats/tables/range.ts";
import { citationAddress, fragmentOf } from "../../../sources/address.ts";
import { addressOf, sheetRowOf } from "../../../sources/places.ts";
import type { Span } from "../../../sources/sentences.ts";
import type { SourceText } from "../../../sources/source-text.ts";
import type { Statement } from "../../../sources/statements.ts";
import type { GridPair } from "./grid-pair.ts";
import { isLost, type Lost } from "./lost.ts";
import { renamed } from "./names.ts";
import type { Successors } from "./successors.ts";

/** What a citation of `place` becomes in `after`, the new version of its source. */
export function newAddress(address: string, place: SourceText, after: SourceText, next: Successors): string | Lost {
  if (place === place.whole) return citationAddress(after.source);
  if (place.isExact) return exactAddress(place, after, next);
  const isSheet = place.parts.some(({ locator }) => parseRange(locator)?.sheet === fragmentOf(address));
  if (isSheet) return citationAddress(after.source, renamed(fragmentOf(address), next.renames));
  const rows = place.statements.filter((each) => !each.isHeader && sheetRowOf(place, each));
  return citationAddress(after.source, rows.length > 0 ? rangeOf(rows, place, after, next) : pagesOf(place, next));
}

function exactAddress(place: SourceText, after: SourceText, next: Successors): string | Lost {
  const addresses: string[] = [];
  for (const span of place.focus?.spans ?? []) {
    const touches = ({ start, end }: Span) => start <= span.end && end >= span.start;
    for (const old of place.statements.filter((each) => each.part === span.part && touches(each))) {
      const cell = citedCell(old, touches, next.pair(place, old));
      if (cell && isLost(cell)) return cell;
      const found = next.statement(place, old);
      if (isLost(found)) return found;
      addresses.push(addressOf(after, found.statement, cell?.column));
    }
  }
  const [first = citationAddress(after.source), ...others] = addresses;
  const [page] = first.split(":~:");
  if (others.some((each) => !each.startsWith(`${page}:~:`))) return citationAddress(after.source);
  return [first, ...others.map((each) => each.split(":~:")[1])].join("&");
}

/** The new column of a citation that names one cell. Undefined where it names a sentence or a row. */
function citedCell({ row }: Statement, isCited: (cell: Span) => boolean, pair: GridPair | Lost | undefined) {
  const [only, other] = (row?.cells ?? []).flatMap((cell, column) => (isCited(cell) ? [column] : []));
  if (!pair || isLost(pair) || only === undefined || other !== undefined) return undefined;
  return pair.column(only);
}

/** The range that holds the same rows. One that held a whole table holds its new rows too. */
function rangeOf(rows: Statement[], place: SourceText, after: SourceText, next: Successors): string {
  const pairs = new Set(rows.map((row) => next.pair(place, row)));
  const cited = new Set(rows);
  const wholes = [...pairs].filter((pair): pair is GridPair =>
    Boolean(pair && !isLost(pair) && pair.before.rows.every((row) => cited.has(row))),
  );
  const ranges = [...wholes.flatMap(({ after }) => [after.head, ...after.rows]), ...foundAgain(rows, place, next)]
    .flatMap((row) => sheetRowOf(after, row) ?? [])
    .sort((one, other) => one.top - other.top);
  const [first, last] = [ranges[0], ranges.at(-1)];
  if (!first || !last) return "";
  const right = ranges.reduce((most, range) => Math.max(most, range.right), 0);
  return locatorOf({ ...first, bottom: last.bottom, right });
}

/** The pages to which its figures have gone, or its words where it had none. */
function pagesOf(place: SourceText, next: Successors): string {
  const telling = place.statements.filter(({ figures }) => figures.length > 0);
  const found = foundAgain(telling.length > 0 ? telling : place.statements, place, next);
  const pages = found.map(({ part }) => part.locator.split("=")).filter(([, number]) => Number(number) > 0);
  const numbers = pages.map(([, number]) => Number(number)).sort((one, other) => one - other);
  return pages[0] ? `${pages[0][0]}=${[...new Set([numbers[0], numbers.at(-1)])].join("-")}` : "";
}

function foundAgain(statements: Statement[], place: SourceText, next: Successors): Statement[] {
  return statements.map((each) => next.statement(place, each)).flatMap((each) => (isLost(each) ? [] : each.statement));
}
