import { columnLetters } from "../column-letters.ts";
import { type GridCell, isRich } from "../content/content.ts";
import { cellOf } from "../content/text.ts";
import { type Row, shows } from "./rows.ts";
import { Some, someOf } from "./some.ts";

const isHidden = (cell: GridCell | undefined) => isRich(cell) && cell.hidden === true && cellOf(cell) !== null;

/** Takes a sheet's rows one by one, and names what is hidden or struck in them. */
export class Unseen {
  readonly #hiddenRows = new Some();
  readonly #struckRows = new Some();
  /** By column: whether it shows anything, and the rows in which it is hidden. */
  readonly #shown: boolean[] = [];
  readonly #hidden = new Map<number, Some<number>>();

  add(row: Row): void {
    const { index, cells, values } = row;
    if (shows(row)) {
      for (let column = 0; column < cells.length; column++) {
        if (values[column] !== null) this.#shown[column] = true;
        else if (isHidden(cells[column])) this.#hiddenIn(column).add(index);
      }
    } else if (cells.every((cell) => isHidden(cell) || cellOf(cell) === null)) this.#hiddenRows.add(String(index + 1));
    else if (cells.some((cell) => `${cellOf(cell)}`.startsWith("~~"))) this.#struckRows.add(String(index + 1));
  }

  #hiddenIn(column: number): Some<number> {
    const rows = this.#hidden.get(column) ?? new Some<number>();
    this.#hidden.set(column, rows);
    return rows;
  }

  get notes(): string[] {
    const hidden = [...this.#hidden].sort(([one], [other]) => one - other);
    const columns = hidden.flatMap(([column]) => (this.#shown[column] ? [] : columnLetters(column)));
    const partly = hidden.filter(([column]) => this.#shown[column]);
    const cells = partly
      .flatMap(([column, { first }]) => first.map((row) => ({ row, name: `${columnLetters(column)}${row + 1}` })))
      .sort((one, other) => one.row - other.row);
    const hiddenCells = {
      first: cells.map(({ name }) => name),
      count: partly.reduce((sum, [, { count }]) => sum + count, 0),
    };
    return [
      noteOn("Row", this.#hiddenRows, "hidden"),
      noteOn("Column", { first: columns, count: columns.length }, "hidden"),
      noteOn("Cell", hiddenCells, "hidden"),
      noteOn("Row", this.#struckRows, "struck"),
    ].flat();
  }
}

function noteOn(noun: string, names: Parameters<typeof someOf>[0], state: string): string[] {
  if (names.count === 0) return [];
  const subject = names.count === 1 ? `${noun} ${someOf(names)} is` : `${noun}s ${someOf(names)} are`;
  return [`${subject} ${state}, and left out of queries.`];
}
