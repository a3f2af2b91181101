import type { Cell } from "../table.ts";
import { headerAround } from "./header.ts";
import { filled, isFigure, isNumber, type Row, shows, usedColumns } from "./rows.ts";
import { sideBySide } from "./side-by-side.ts";
import { totalsAmong } from "./totals.ts";

/** One table among a grid's rows. Every row is in the `lead` or the `rows` of a block. */
export type Block = {
  /** Titles, and keys with their values. */
  lead: Row[];
  /** Titles in the lead of an earlier block that hold for this one too. */
  sharedTitles?: Row[];
  /** From the header to the last remark, with those that are hidden. */
  rows: Row[];
  header: Row[];
  body: Row[];
  totals: Row[];
  /** Its rows go on from those of the block before, whose `lead` and `header` it has. */
  continues?: boolean;
  /** The columns that those earlier rows used. Its text keeps them, so that a table stays as wide as it has been. */
  used?: number[];
};

const REMARK = /^(?:[#*†]|```|(?:sources?|notes?|generated|exported|printed|page)\b|注|出典|来源)/i;
const PAGE = /\b(?:page|seite|continued|cont\.)/i;
const HEADING = /^[^#]*\p{L}{2}|^[A-Z]\d\b/u;
const ROWS_SEARCHED_FOR_HEADER = 40;

/** Finds the tables of a sheet, as people lay them out: under titles, with gaps, totals and remarks, stacked or side by side. */
export function blocksOf(rows: Row[]): Block[] {
  return sideBySide(rows).flatMap(stacked).flatMap(apart);
}

/** Tables may stand side by side beneath one that spans them all. */
export function apart(block: Block): Block[] {
  const strips = sideBySide([...block.lead, ...block.rows]);
  return strips.length > 1 ? strips.flatMap(stacked) : [block];
}

/** The tables of a grid whose columns all belong together. */
export function stacked(all: Row[]): Block[] {
  const rows = all.filter(shows);
  if (rows.length === 0) return all.length > 0 ? [{ lead: [], rows: all, header: [], body: [], totals: [] }] : [];
  const blocks: Block[] = [];
  let taken = 0;
  const takeUpTo = (row: Row | undefined) => {
    const from = taken;
    while (taken < all.length && all[taken] !== row) taken++;
    return all.slice(from, taken);
  };
  for (let top = 0; top < rows.length; ) {
    const full = top + firstFullRow(rows.slice(top, top + ROWS_SEARCHED_FOR_HEADER));
    const { start, end } = headerAround(rows, full, top);
    const bottom = endOf(rows, Math.max(full, end - 1));
    const header = rows.slice(start, end);
    blocks.push({
      lead: takeUpTo(rows[start]),
      rows: takeUpTo(rows[bottom]),
      header,
      sharedTitles: sharedTitles(blocks, header),
      ...sorted(header, rows.slice(end, bottom)),
    });
    top = bottom;
  }
  return blocks;
}

/** The first row about as wide as the rows beneath it. Narrower ones above it are titles, or a header's upper levels. */
function firstFullRow(rows: Row[]): number {
  const firstFigure = rows.findIndex(({ values }) => filled(values).length > 1 && values.some(isFigure));
  const near = firstFigure < 0 ? rows : rows.slice(0, endOf(rows, Math.max(0, firstFigure - 1), true));
  const [widest = 0, second = widest] = near.map(({ values }) => filled(values).length).sort((a, b) => b - a);
  const width = second > 1 ? second : widest;
  const wide = rows.filter(({ values }) => filled(values).length > 1);
  const [left = 0] = usedColumns(wide, "values");
  const found = rows.findIndex(({ index, values }) => {
    const count = filled(values).length;
    // The name of a section, such as "Assets", may stand between the header and the first figures.
    const [next, further] = wide.filter((row) => row.index > index);
    const headsNumbers = next?.values.some(isNumber) || !further?.values.some(isNumber);
    const emptyCorner = count === width - 1 && count > 1 && values[left] === null && headsNumbers;
    return count >= width || emptyCorner || (count >= 3 && count >= width * 0.7);
  });
  return Math.max(0, found);
}

/**
 * A table ends where, after a gap, words stand in a column that held its figures, or years head columns. Rows without
 * figures, such as an invoice's particulars, end at a wider row of words.
 */
export function endOf(rows: Row[], first: number, onlyNarrower = false): number {
  const header = rows[first]?.values ?? [];
  const figures = new Set<number>();
  let widest = filled(header).length;
  let gap: number | null = null;
  for (let at = first + 1; at < rows.length; at++) {
    const { line = 0, values = [] } = rows[at] ?? {};
    if (line - (rows[at - 1]?.line ?? 0) > 1) gap ??= at;
    if (filled(values).length < 2) continue;
    const isWord = (value: Cell, column: number) => figures.has(column) && HEADING.test(`${value ?? ""}`);
    const isWider = figures.size === 0 && at > first + 1 && filled(values).length > widest;
    const heads =
      gap !== null &&
      !values.some(isFigure) &&
      (values.some(isWord) || areYears(values) || isWider) &&
      (!same(values, header) || hasNewTitle(rows.slice(gap, at), rows.slice(0, first)));
    const hadRows = !onlyNarrower || (gap ?? 0) - first > 2;
    if (gap !== null && heads && hadRows && rows.slice(at + 1, at + 3).some((row) => row.values.some(isNumber)))
      return gap;
    gap = null;
    if (figures.size === 0) widest = Math.max(widest, filled(values).length);
    for (const [column, value] of values.entries()) if (!figures.has(column) && isNumber(value)) figures.add(column);
  }
  return rows.length;
}

/** Tells data from totals, remarks and repeats of the header. `earlier` are the labels of rows further up. */
export function sorted(header: Row[], beneath: Row[], earlier?: ReadonlySet<string>): Pick<Block, "body" | "totals"> {
  const rows = beneath.filter((row) => !header.some(({ values }) => same(row.values, values)));
  const wide = (header.length > 0 ? header : beneath.slice(0, 1)).some(({ values }) => filled(values).length > 1);
  const lastWide = wide ? rows.findLastIndex(({ values }) => filled(values).length > 1) : rows.length;
  const isRemark = ({ line, values }: Row, at: number) => {
    const detached = at > lastWide && line - (rows[lastWide]?.line ?? 0) > at - lastWide;
    const first = values.findIndex(isFilled);
    return wide && first === values.findLastIndex(isFilled) && (detached || REMARK.test(String(values[first])));
  };
  const totals = totalsAmong(rows, earlier);
  return { body: rows.filter((row, at) => !isRemark(row, at) && !totals.has(row)), totals: [...totals] };
}

const isFilled = (value: Cell) => value !== null;

/** A printed list repeats its header on every page, under the same title. "Costs" after "Revenue" is another table. */
function hasNewTitle(between: Row[], above: Row[]): boolean {
  return between.some(({ values }) => {
    const title = String(filled(values));
    return !REMARK.test(title) && !PAGE.test(title) && !above.some((row) => same(row.values, values));
  });
}

/** What stands apart above the first table's own title is meant for all that are laid out like it. */
function sharedTitles([first]: Block[], header: Row[]): Row[] {
  if (!first || !same(first.header.at(-1)?.values ?? [], header.at(-1)?.values ?? [null])) return [];
  const own = first.lead.findLastIndex(({ line }, at) => line - (first.lead[at - 1]?.line ?? line) > 1);
  return first.lead.slice(0, Math.max(0, own)).filter(({ values }) => !values.some(isFigure));
}

function areYears(values: Cell[]): boolean {
  const years = values.filter(isNumber).map(Number);
  return years.length > 1 && years.every((year, at) => at === 0 || Math.abs(year - (years[at - 1] ?? 0)) === 1);
}

function same(values: Cell[], other: Cell[]): boolean {
  return values.length === other.length && values.every((value, column) => value === other[column]);
}
