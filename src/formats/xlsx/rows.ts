import { columnIndex } from "../column-letters.ts";
import type { GridCell } from "../content/content.ts";
import { damaged } from "../ooxml/package.ts";
import type { XmlListener } from "./archive.ts";
import { cellOfWritten, type WrittenCell, withMore } from "./cells.ts";
import { MOST } from "./outline.ts";
import { type RichText, TextGatherer } from "./strings.ts";
import type { Style } from "./styles.ts";

/** A row that holds something. `index` counts from 0, and `cells` start at column A. */
export type SheetRow = { index: number; cells: GridCell[] };

export type Book = { name: string; strings: RichText[]; styles: Style[] };

const ADDRESS = /^\$?([a-z]+)\$?(\d+)$/i;

/** Gathers a sheet's rows from its XML. */
export class RowGatherer implements XmlListener {
  /** Formulas whose result the file does not hold. */
  uncalculated = 0;
  /** Cells that show a picture or a linked record, which the file keeps elsewhere. */
  richValues = 0;
  readonly #book: Book;
  readonly #inline = new TextGatherer();
  readonly #columns = new Map<string, number>();
  #rows: SheetRow[] = [];
  #row: SheetRow = { index: -1, cells: [] };
  #isRowHidden = false;
  #column = -1;
  #cell: WrittenCell | null = null;
  #hasFormula = false;
  #within: "v" | "is" | null = null;

  constructor(book: Book) {
    this.#book = book;
  }

  open(name: string, attributes: Record<string, string>): void {
    if (this.#within === "is") this.#inline.open(name, attributes);
    else if (name === "c") this.#openCell(attributes);
    else if (name === "v" || name === "is") this.#within = name;
    else if (name === "f") this.#hasFormula = true;
    else if (name === "row" && !this.#cell) this.#openRow(attributes);
  }

  text(text: string): void {
    if (this.#within === "is") this.#inline.text(text);
    else if (this.#within === "v" && this.#cell) this.#cell.value += text;
  }

  close(name: string): void {
    if (name === this.#within) {
      if (name === "is" && this.#cell) this.#cell.inline = this.#inline.take();
      this.#within = null;
    } else if (this.#within === "is") this.#inline.close(name);
    else if (name === "c" && this.#cell) this.#closeCell(this.#cell);
    else if (name === "row") this.#moveTo(this.#row.index);
  }

  /** The rows that have ended since the last call. */
  take(): SheetRow[] {
    return this.#rows.splice(0);
  }

  #moveTo(index: number): void {
    if (this.#row.cells.length > 0) this.#rows.push(this.#row);
    this.#row = { index, cells: [] };
  }

  #openRow({ r, hidden, ht }: Record<string, string>): void {
    this.#moveTo(r ? Number(r) - 1 : this.#row.index + 1);
    this.#isRowHidden = hidden === "1" || hidden === "true" || (ht !== undefined && Number(ht) === 0);
    this.#column = -1;
  }

  #openCell({ r, t = "n", s, vm }: Record<string, string>): void {
    const [, letters, row] = ADDRESS.exec(r ?? "") ?? [];
    if (letters && !this.#columns.has(letters)) this.#columns.set(letters, columnIndex(letters));
    this.#column = this.#columns.get(letters ?? "") ?? this.#column + 1;
    if (row && Number(row) - 1 !== this.#row.index) this.#moveTo(Number(row) - 1);
    this.#cell = { type: t, style: this.#book.styles[Number(s ?? 0)], value: "", inline: "" };
    this.#hasFormula = false;
    if (vm) this.richValues++;
  }

  #closeCell(written: WrittenCell): void {
    this.#cell = null;
    written.value = written.value.trim();
    if (this.#hasFormula && written.value === "" && written.type !== "str" && !written.inline) this.uncalculated++;
    if (written.type === "s" && written.value && this.#book.strings[Number(written.value)] === undefined)
      throw damaged(this.#book.name, `row ${this.#row.index + 1} refers to a text that the file does not hold`);
    const cell = cellOfWritten(written, this.#book.strings);
    if (cell === null) return;
    const { index, cells } = this.#row;
    if (
      !(Number.isInteger(index) && index >= 0 && index < MOST.rows && this.#column >= 0 && this.#column < MOST.columns)
    )
      throw damaged(this.#book.name, "a cell lies outside its sheet");
    while (cells.length < this.#column) cells.push(null);
    cells[this.#column] = this.#isRowHidden ? withMore(cell, { hidden: true }) : cell;
  }
}
