import type { DecimalMark } from "../../core/amounts.ts";
import { groupBy } from "../../core/group-by.ts";
import { listOfFirst } from "../../core/words.ts";
import { columnLetters } from "../column-letters.ts";
import { cellOf } from "../content/text.ts";
import type { Cell, Column, TableHead } from "../table.ts";
import type { Block } from "./blocks.ts";
import type { Convention } from "./columns.ts";
import { headingsOf } from "./header.ts";
import { joined } from "./joined-header.ts";
import { ColumnSurvey, isError, type Measure } from "./measures.ts";
import { locatorOf } from "./range.ts";
import { filled, isFigure, type Row, usedColumns } from "./rows.ts";
import { Some, someOf } from "./some.ts";
import { countsGroupsToo, subtotalsIn } from "./totals.ts";

/** Sums are sought among the rows of tables that people lay out, and not of long lists. */
const LONGEST_ACCOUNT = 500;
const MOST_TITLES = 12;

/** A column of a table. `place` is its column in the grid. */
export type PlacedColumn = Measure & { name: string; place: number };

/** Takes a table's rows, in one block or in several, and then says what its columns are. */
export class TableSurvey {
  readonly #sheet: string;
  readonly #header: Row[];
  readonly #titles: string[];
  #remarks: string[] = [];
  readonly #top: number;
  #bottom = 0;
  readonly #columns: ColumnSurvey[] = [];
  /** Columns with a value in any row; with one in the body; and with anything in the body, if only hidden. */
  readonly #used: Set<number>;
  readonly #seen = new Set<number>();
  readonly #written = new Set<number>();
  readonly #totals = new Some();
  readonly #subtotals = new Some();
  #countsGroupsToo = false;
  readonly #errors = new Some();
  /** By column, the first row of the body that has a value in it. */
  readonly #firstRows: number[] = [];

  constructor(sheet: string, { lead, sharedTitles = [], header, rows, body, totals }: Block) {
    this.#sheet = sheet;
    this.#header = header;
    this.#titles = wordsIn([...sharedTitles, ...lead].slice(0, MOST_TITLES));
    this.#top = rows[0]?.index ?? 0;
    this.#used = new Set(usedColumns(header, "values"));
    if (body.length > LONGEST_ACCOUNT) return;
    for (const { index } of subtotalsIn(body)) this.#subtotals.add(String(index + 1));
    this.#countsGroupsToo = totals.length === 1 && totals.some((total) => countsGroupsToo(total, body));
  }

  add({ rows, body, totals }: Block): void {
    this.#bottom = rows.at(-1)?.index ?? this.#bottom;
    const foot = rows.slice(rows.lastIndexOf(body.at(-1) as Row) + 1);
    this.#remarks = [...(body.length > 0 ? [] : this.#remarks), ...wordsIn(foot)].slice(0, MOST_TITLES);
    for (const column of usedColumns(body, "cells")) this.#written.add(column);
    for (const { index, values, cells } of body) {
      for (let column = 0; column < values.length; column++) {
        const value = values[column] ?? null;
        if (value === null) continue;
        this.#firstRows[column] ??= index;
        if (isError(value)) this.#errors.add(`${value} in ${columnLetters(column)}${index + 1}`);
        this.#column(column).add(value, cells[column] ?? null);
      }
    }
    for (const row of totals) {
      this.#totals.add(String(row.index + 1));
      for (const [column, value] of withoutLabel(row).entries())
        this.#column(column).add(value, row.cells[column] ?? null);
    }
    for (const column of usedColumns(body, "values")) this.#seen.add(column);
    for (const column of [...this.#seen, ...usedColumns(totals, "values")]) this.#used.add(column);
  }

  #column(place: number): ColumnSurvey {
    this.#columns[place] ??= new ColumnSurvey();
    return this.#columns[place];
  }

  /** The decimal marks that its numbers prove. */
  get marks(): DecimalMark[] {
    return this.#columns.flatMap(({ marks }) => [...marks]);
  }

  columns(convention: Convention): PlacedColumn[] {
    const taken = new Set<string>();
    return this.#headings().map(({ place, heading }) => {
      let name = heading || `column ${columnLetters(place)}`;
      while (taken.has(name.toLowerCase())) name += ` ${columnLetters(place)}`;
      taken.add(name.toLowerCase());
      return { ...this.#column(place).measure(name, convention), name, place };
    });
  }

  head(columns: PlacedColumn[]): TableHead {
    const [sheet, left, right] = [this.#sheet, columns[0]?.place ?? 0, columns.at(-1)?.place ?? 0];
    const lastHeaded = this.#headings().findLast(({ heading }) => heading)?.place ?? Infinity;
    const overlong = this.#firstRows.slice(lastHeaded + 1).reduce((first, row) => Math.min(first, row), Infinity);
    const notes = [
      ...[...groupBy(columns, ({ note }) => note)].map(([note, alike]) => note && `${columnsInWords(alike)} ${note}.`),
      this.#totals.count > 0 &&
        `Rows of totals (${someOf(this.#totals)}) are left out of queries, so that sums do not count them twice.`,
      this.#subtotals.count > 0 &&
        `Some rows (${someOf(this.#subtotals)}) add up those above them, so a sum of all rows counts figures twice.`,
      this.#countsGroupsToo &&
        "The rows add up to a multiple of their total. Some may be sums of others, which a sum of all rows counts twice.",
      this.#errors.count > 0 && `Errors are NULL in queries: ${someOf(this.#errors)}.`,
      overlong < Infinity &&
        `Row ${overlong + 1} has more cells than the header, so its values may stand in the wrong columns.`,
    ];
    const title = [...this.#titles, ...this.#remarks].join("\n");
    return {
      sheet,
      ...(title && { title }),
      range: locatorOf({ sheet, top: this.#top, bottom: this.#bottom, left, right }),
      columns: columns.map(
        ({ name, type, unit, isShownScaled }): Column => ({
          name,
          type,
          ...(unit && { unit }),
          ...(isShownScaled && { isShownScaled }),
        }),
      ),
      notes: notes.flatMap((note) => note || []),
    };
  }

  /** A merged heading may show over a column whose own cells are all hidden. */
  #headings(): { place: number; heading: string }[] {
    const headings = headingsOf(this.#header);
    return [...this.#used]
      .filter((place) => this.#seen.has(place) || !this.#written.has(place))
      .sort((one, other) => one - other)
      .map((place) => ({ place, heading: joined(headings.get(place), "values") }));
  }
}

/** The lines of the rows that have no figure. */
function wordsIn(rows: Row[]): string[] {
  return rows.flatMap(({ values }) => (values.some(isFigure) ? [] : filled(values).join(" ") || []));
}

/** The word "Total" under a column of dates or years says nothing of its type. */
function withoutLabel({ values }: Row): Cell[] {
  return values.with(
    values.findIndex((value) => value !== null),
    null,
  );
}

/** A block's body as queries get it, and its cells as they are read and cited. */
export function typedRows(
  { body, totals }: Block,
  columns: PlacedColumn[],
): { rows: Cell[][]; texts: Map<Row, Cell[]> } {
  const texts = new Map<Row, Cell[]>();
  const typed = (row: Row, values: Cell[]) => {
    const text = row.cells.map(cellOf);
    texts.set(row, text);
    return columns.map(({ place, read, show }) => {
      const written = values[place] ?? null;
      const value = read(written, row.cells[place] ?? null);
      if (text[place] === written) text[place] = show(written, value);
      return value;
    });
  };
  for (const row of totals) typed(row, withoutLabel(row));
  return { rows: body.map((row) => typed(row, row.values)), texts };
}

/** Where rows are line items, every column has the same note. */
function columnsInWords(columns: PlacedColumn[]): string {
  const names = columns.map(({ name }) => `"${name}"`);
  return names.length > 1 ? `Each of the columns ${listOfFirst(names, 6)}` : `The column ${names[0]}`;
}
