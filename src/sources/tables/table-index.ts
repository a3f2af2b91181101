import { isHeader, type Statement } from "../statements.ts";
import { type Heading, headingOf } from "./heading.ts";
import { type Name, nameOf, THE_TOTAL, withoutYears, yearsIn } from "./names.ts";

/** A column that tells rows apart, such as Region or Year. */
export type Key = {
  column: number;
  /** By the text of the cell. */
  values: Map<string, KeyValue>;
  /** By each term of their names. */
  byTerm: Map<string, KeyValue[]>;
};

export type KeyValue = { name: Name; years: number[] };

/** The rows that share a header, on whatever page they stand. */
export type Table = { size: number; keys: Key[]; measures: Map<number, Heading>; years: number[] };

const AMOUNT = /^[^\p{L}\d]*(?:[A-Z]{3} ?)?\d[\d\s.,'’]*(?:[kmb]n?|pp|[万亿]?元?)?[^\p{L}\d]*$/u;
const NUMBERED =
  /^(?:.*[ _])?(?:(?<month>month|月份?)|(?<quarter>quarter|qtr|季度)|year|yr|fy|week|id|code|年[份度]?|编号)$/i;
const TOTAL = /^(?:(?:grand |sub)?totals?|all(?: \p{L}+)?|overall|合计|总计|小计|全部|总体)$/iu;
const ROWS_SAMPLED = 50;

/** The tables of a source, read as rows that are named by their keys and columns that are named by their headings. */
export class TableIndex {
  readonly #tables = new Map<readonly string[], Table>();
  /** Whether the source is a query's result or a spreadsheet: tables, with a title or a note at most. */
  readonly isAll: boolean;
  readonly hasYears: boolean;

  constructor(statements: readonly Statement[]) {
    const groups = new Map<string, { headers: Set<readonly string[]>; rows: Statement[] }>();
    for (const statement of statements) {
      if (!statement.row || isHeader(statement)) continue;
      const signature = statement.row.header.map((cell) => cell.trim()).join("|");
      const group = groups.get(signature) ?? { headers: new Set(), rows: [] };
      group.headers.add(statement.row.header);
      group.rows.push(statement);
      groups.set(signature, group);
    }
    for (const { headers, rows } of groups.values()) {
      const table = tableOf(rows);
      for (const header of headers) this.#tables.set(header, table);
    }
    const hasAmounts = ({ figures }: Statement) =>
      figures.some(({ kind, incidental }) => !incidental && kind !== "year" && kind !== "date");
    this.isAll = groups.size > 0 && !statements.some((statement) => !statement.row && hasAmounts(statement));
    this.hasYears = [...this.#tables.values()].some(({ years }) => years.length > 0);
  }

  of(statement: Statement): Table | undefined {
    return statement.row && !isHeader(statement) ? this.#tables.get(statement.row.header) : undefined;
  }
}

function tableOf(rows: Statement[]): Table {
  const keys: Key[] = [];
  const measures = new Map<number, Heading>();
  const header = rows[0]?.row?.header ?? [];
  const headed = nameOf(header.join(" | ").replaceAll("_", " "));
  for (const [column, written] of header.entries()) {
    const cells = rows.map(({ row }) => row?.cells[column]?.trim() ?? "");
    if (isKey(written.trim(), cells, column)) keys.push(keyOf(written.trim(), cells, column, headed));
    else measures.set(column, { ...headingOf(written), ...kindWritten(cells) });
  }
  const dated = [...measures.values(), ...keys.flatMap(({ values }) => [...values.values()])];
  return { size: rows.length, keys, measures, years: [...new Set(dated.flatMap(({ years }) => years))].sort() };
}

function isKey(heading: string, cells: string[], column: number): boolean {
  const sample = cells.filter((cell) => /[\p{L}\d]/u.test(cell)).slice(0, ROWS_SAMPLED);
  const areYears = sample.every((cell) => /^(19|20)\d\d$/.test(cell));
  const areNumbered = sample.every((cell) => /^\d+$/.test(cell) || !AMOUNT.test(cell));
  if (NUMBERED.test(heading) && areNumbered && (column < 3 || areYears) && !/per|this|last|prev|prior/i.test(heading))
    return true;
  return (
    (column === 0 && areYears && sample.length > 1) ||
    sample.filter((cell) => AMOUNT.test(cell)).length * 2 < sample.length
  );
}

function keyOf(heading: string, cells: string[], column: number, headed: Name): Key {
  const { month, quarter } = NUMBERED.exec(heading)?.groups ?? {};
  const key: Key = { column, values: new Map(), byTerm: new Map() };
  for (const cell of new Set(cells)) {
    const unit = /^\d\d?$/.test(cell) && ((month && "month") || (quarter && "q"));
    const whole = nameOf(unit ? `${unit}${Number(cell)}` : cell);
    // Under the heading "Median gift", the word "gift" does not name the row "Major gifts".
    const terms = TOTAL.test(cell) ? [THE_TOTAL] : [...withoutYears(whole)].filter((term) => !headed.has(term));
    const value = { name: new Set(terms), years: yearsIn(whole) };
    key.values.set(cell, value);
    for (const term of terms) {
      const namesakes = key.byTerm.get(term);
      if (namesakes) namesakes.push(value);
      else key.byTerm.set(term, [value]);
    }
  }
  return key;
}

function kindWritten(cells: string[]): Partial<Heading> {
  if (cells.every((cell) => !/\d/.test(cell) || cell.includes("%"))) return { kind: "percent" };
  // Where each row is another measure, the cells say what they are and the heading does not.
  return cells.some((cell) => cell.includes("%")) ? { kind: "unknown" } : {};
}
