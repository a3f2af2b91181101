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

  constructor(columns: Column[]) {
    this.#types = columns.map(({ type }) => type);
    this.#values = columns.map(() => new Set());
  }

  add(row: Cell[]): void {
    if (this.#size++ < SAMPLE_ROWS) this.#sample.push(row);
    for (let column = 0; column < row.length; column++) {
      const [cell, values] = [row[column], this.#values[column]];
      if (!cell || !values) continue;
      if (typeof cell === "number") this.#addYear(Math.abs(cell));
      else if (this.#types[column] === "date") this.#addYear(Number.parseInt(cell, 10));
      else {
        if (values.size <= FEW_VALUES) values.add(cell);
        if (/(?:^|\D)(?:19|20)\d\d(?!\d)/.test(cell)) for (const year of yearsIn([cell])) this.#addYear(Number(year));
      }
    }
  }

  #addYear(value: number): void {
    if (value >= 1900 && value < 2100 && Number.isInteger(value)) this.#years.add(value);
  }

  get result(): TableSummary {
    const few = this.#values.map((values) => (values.size <= FEW_VALUES ? [...values].map(String) : []));
    return { size: this.#size, sample: this.#sample, few, years: [...this.#years] };
  }
}
