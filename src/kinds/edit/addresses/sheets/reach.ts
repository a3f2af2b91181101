import { type Book, type Cell, type Position, positionsIn, rangeAt } from "../../../../formats/calc/book.ts";
import { Grid } from "../../../../formats/calc/grid.ts";
import { contains, resolve } from "../../../../formats/calc/references.ts";
import { locatorOf, type Range } from "../../../../formats/tables/range.ts";
import { AXES, meets, type Span } from "./areas.ts";
import { termsOf } from "./formula.ts";
import { isReshaped, type Layout, pointOf } from "./layout.ts";

/** What the changes did to a sheet. `written` has the ids of its cells that were set or cleared. */
export type History = { layout: Layout; written: Iterable<string>; isRenamed: boolean };

/** By the sheets' present names. `isReordered` if one was added, removed or moved. */
export type Histories = { sheets: Map<string, History>; isReordered: boolean };

type Reader = { at: Position; cell: Cell };
type Readers = { range: Range; readers: Reader[] };
/** `isCell` is for a reference that is written as one cell, which cannot have been longer. */
type Read = Range & { isCell?: boolean };
type Reading = { ranges: Read[]; code: string; spansSheets: boolean };

const calling = (names: string) => new RegExp(`(?<![\\w.])(?:_xlfn\\.)?(?:${names})\\(`, "i");
const READS_ANYWHERE = calling("INDIRECT");
const READS_NEARBY = calling("OFFSET|TABLE");
const READS_PLACES = calling("ROW|COLUMN|CELL|FORMULATEXT");
const READS_TABS = calling("SHEETS?");
/** Ranges are found by column and by block of rows, unless they are wider or taller than this. */
const BLOCK = { rows: 256, columns: 8 };

/** All that the changes can have moved: the cells that were written, and each formula that reads one, however far on. */
export class Reach {
  readonly formulas = new Set<Cell>();
  readonly #book: Book;
  readonly #histories: Histories;
  readonly #moved = new Grid<true>();
  readonly #waiting: Position[] = [];
  readonly #touchedSheets = new Set<string>();
  readonly #byRange = new Map<string, Readers>();
  readonly #byBlock = new Map<string, Set<Readers>>();
  /** Formulas that may read any cell of these sheets. */
  readonly #roaming = new Map<Reader, string[]>();

  constructor(book: Book, histories: Histories) {
    this.#book = book;
    this.#histories = histories;
    for (const [sheet, { layout, written, isRenamed }] of histories.sheets) {
      if (isRenamed || isReshaped(layout)) this.#touchedSheets.add(sheet);
      for (const id of written) {
        const point = pointOf(layout, id);
        if (point) this.#mark({ sheet, row: point.rows, column: point.columns });
      }
    }
    for (const { name: sheet, cells } of book.sheets)
      for (const cell of cells.values())
        if (cell.formula) this.#enter({ at: { sheet, row: cell.row, column: cell.column }, cell }, cell.formula);
    this.#spread();
  }

  /** The cells that a chart's or a pivot table's reference stands for. */
  rangesOf(formula: string, sheet = ""): Range[] {
    return this.#readingOf(formula, { sheet, row: 0, column: 0 }).ranges;
  }

  touches(range: Range): boolean {
    return this.#isResized(range) || this.#moved.within(range).length > 0;
  }

  #enter(reader: Reader, formula: string): void {
    const { ranges, code, spansSheets } = this.#readingOf(formula, reader.at);
    const { sheets: histories, isReordered } = this.#histories;
    const sheets = [reader.at.sheet, ...ranges.map(({ sheet }) => sheet)];
    const hasMoved = (history?: History) => history && (history.isRenamed || isReshaped(history.layout));
    if (
      this.#moved.get(reader.at) ||
      ranges.some((range) => this.#isResized(range)) ||
      (isReordered && (spansSheets || READS_TABS.test(code))) ||
      (READS_PLACES.test(code) && sheets.some((sheet) => hasMoved(histories.get(sheet))))
    ) {
      this.#reach(reader);
      return;
    }
    if (READS_ANYWHERE.test(code)) this.#roaming.set(reader, [...histories.keys()]);
    else if (READS_NEARBY.test(code)) this.#roaming.set(reader, sheets);
    for (const range of ranges) this.#readersOf(range).push(reader);
  }

  #readingOf(formula: string, from: Position, names = new Set<object>()): Reading {
    const reading: Reading = { ranges: [], code: "", spansSheets: false };
    for (const term of termsOf(formula)) {
      if (typeof term === "string") {
        reading.code += term.replace(/"[^"]*"/g, "");
        continue;
      }
      reading.spansSheets ||= term.sheets.length > 1;
      const referent = resolve(this.#book, term.prefix + term.body, from, names.size > 0);
      const isCell = term.cells?.joint === "";
      if ("ranges" in referent) reading.ranges.push(...referent.ranges.map((range) => ({ ...range, isCell })));
      if (!("name" in referent) || names.has(referent.name)) continue;
      const named = this.#readingOf(referent.name.formula, from, new Set([...names, referent.name]));
      reading.ranges.push(...named.ranges);
      reading.code += ` ${named.code}`;
      reading.spansSheets ||= named.spansSheets;
    }
    // The operator in A1:INDEX(…) reads all that lies between its two sides.
    if (reading.code.includes(":")) reading.ranges.push(...hullsOf(reading.ranges));
    return reading;
  }

  /** It has new lines, or may have lost some. */
  #isResized(range: Read): boolean {
    const layout = this.#histories.sheets.get(range.sheet)?.layout;
    if (!layout || !isReshaped(layout)) return false;
    return AXES.some((axis) => {
      const span: Span = axis === "rows" ? [range.top, range.bottom] : [range.left, range.right];
      const lostLines = !range.isCell && layout[axis].gaps.some(({ at, by }) => !by && meets(span, [at - 1, at]));
      return lostLines || layout[axis].makersOf(span).some(Boolean);
    });
  }

  #readersOf(range: Range): Reader[] {
    const known = this.#byRange.get(locatorOf(range));
    if (known) return known.readers;
    const entry = { range, readers: [] };
    this.#byRange.set(locatorOf(range), entry);
    const { sheet, top, bottom, left, right } = range;
    const blocks = bottom - top < BLOCK.rows ? [blockOf(top), blockOf(bottom)] : ["*"];
    const columns =
      right - left < BLOCK.columns ? Array.from({ length: right - left + 1 }, (_, at) => left + at) : ["*"];
    for (const key of blocks.flatMap((block) => columns.map((column) => `${block},${column},${sheet}`)))
      this.#byBlock.set(key, (this.#byBlock.get(key) ?? new Set()).add(entry));
    return entry.readers;
  }

  #spread(): void {
    do {
      for (let at = this.#waiting.pop(); at; at = this.#waiting.pop()) this.#reachReadersOf(at);
      for (const [reader, sheets] of this.#roaming)
        if (sheets.some((sheet) => this.#touchedSheets.has(sheet))) this.#reach(reader);
    } while (this.#waiting.length > 0);
  }

  #reachReadersOf(at: Position): void {
    for (const block of [blockOf(at.row), "*"])
      for (const column of [at.column, "*"]) {
        const entries = this.#byBlock.get(`${block},${column},${at.sheet}`);
        for (const entry of entries ?? []) {
          if (!contains(entry.range, at)) continue;
          entries?.delete(entry);
          for (const reader of entry.readers.splice(0)) this.#reach(reader);
        }
      }
  }

  #reach({ at, cell }: Reader): void {
    if (this.formulas.has(cell)) return;
    this.formulas.add(cell);
    for (const position of positionsIn(cell.array ?? rangeAt(at))) this.#mark(position);
  }

  #mark(position: Position): void {
    this.#moved.set(position, true);
    this.#waiting.push(position);
    this.#touchedSheets.add(position.sheet);
  }
}

function blockOf(row: number): number {
  return Math.floor(row / BLOCK.rows);
}

/** For each sheet, the least range that holds all of these. */
function hullsOf(ranges: Range[]): Range[] {
  const hulls = new Map<string, Range>();
  for (const range of ranges) {
    const { sheet, top, left, bottom, right } = hulls.get(range.sheet) ?? range;
    hulls.set(sheet, {
      sheet,
      top: Math.min(top, range.top),
      left: Math.min(left, range.left),
      bottom: Math.max(bottom, range.bottom),
      right: Math.max(right, range.right),
    });
  }
  return [...hulls.values()];
}
