import { yearsIn } from "../labels.ts";
import type { Cell, Column, TableSummary } from "../table.ts";

const SAMPLE_ROWS = 3;
const FEW_VALUES = 12;

/** What is told of a table without opening it, gathered as its rows go by. */
export class Summary {
  #size = 0;
  readonly #sample: Cell[][] = [];
  readonly #values: Set<Cell>[];
  readonly #types: Column["type"][];
  readonly #years = new Set<number>();
  #lastYear = "none";

  constructor(columns: Column[]) {
    this.#types = columns.map(({ type }) => type);
    this.#values = columns.map(() => new Set());
  }

  add(row: Cell[]): void {
    if (this.#size++ < SAMPLE_ROWS) this.#sample.push(row);
    for (let column = 0; column < row.length; column++) {
      const cell = row[column];
      const values = this.#values[column];
      if (!cell || !values) continue;
      if (typeof cell === "number") this.#addYear(Math.abs(cell));
      else if (this.#types[column] === "date") this.#addDate(cell);
      else if (values.size > FEW_VALUES || !values.has(cell)) {
        if (values.size <= FEW_VALUES) values.add(cell);
        if (/(?:^|\D)(?:19|20)\d\d(?!\d)/.test(cell)) for (const year of yearsIn([cell])) this.#addYear(Number(year));
      }
    }
  }

  #addDate(date: string): void {
    if (date.startsWith(this.#lastYear)) return;
    this.#lastYear = date.slice(0, 5);
    this.#addYear(Number.parseInt(date, 10));
  }

  #addYear(value: number): void {
    if (value >= 1900 && value < 2100 && Number.isInteger(value)) this.#years.add(value);
  }

  get result(): TableSummary {
    const few = this.#values.map((values) => (values.size <= FEW_VALUES ? [...values].map(String) : []));
    return { size: this.#size, sample: this.#sample, few, years: [...this.#years] };
  }
}
