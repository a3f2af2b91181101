import {
  placeOfPart,
  READOUT_PAGE,
  type Readout,
  type ReadoutTable,
  type ReadoutText,
  searchPattern,
  type TextQuery,
} from "../../core/readout.ts";
import type { SourcePart } from "../../core/source.ts";

/** All that agents get of a file, but for its tables' further rows. */
export type WholeReadout = { name: string; notes: string[]; parts: SourcePart[]; tables: ReadoutTable[] };

export function summaryOf({ name, notes, parts, tables }: WholeReadout): Readout {
  const places = parts.flatMap(({ locator }) => placeOfPart(locator) ?? []);
  const last = places.findLast((place) => "unit" in place);
  return {
    name,
    notes,
    characters: charactersIn(parts),
    abridged: parts.some(({ omitted }) => omitted),
    tables: tables.length,
    numbered: last ? { unit: last.unit, last: last.number } : null,
    sheets: [...new Set(places.flatMap((place) => ("sheet" in place && place.sheet) || []))],
  };
}

/** As a source counts them, with an empty line between parts. */
export function charactersIn(parts: SourcePart[]): number {
  return parts.reduce((total, { text }) => total + text.length, 2 * Math.max(0, parts.length - 1));
}

export function textPage(parts: SourcePart[], { offset, place, search }: TextQuery): ReadoutText {
  const pattern = search?.trim() ? searchPattern(search) : null;
  const found = pattern ? parts.filter(({ text }) => pattern.test(text)) : parts;
  const page = pageOf(found, place === undefined ? offset : offsetOf(found, place));
  return { ...page, items: page.items.map(({ locator, text }) => ({ locator, text })) };
}

export function pageOf<Item>(all: Item[], offset: number): { items: Item[]; offset: number; total: number } {
  return { items: all.slice(offset, offset + READOUT_PAGE), offset, total: all.length };
}

/** A page without text has no part, so the next one that has text is taken, or else the last. */
function offsetOf(parts: SourcePart[], wanted: string): number {
  const at = parts.findIndex(({ locator }) => {
    const place = placeOfPart(locator);
    return place && ("unit" in place ? place.number >= Number(wanted) : place.sheet === wanted);
  });
  return at >= 0 ? at : Math.max(0, parts.length - 1);
}
