import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx/xlsx";
import { damaged } from "../ooxml/package.ts";
import { parseRange } from "../tables/range.ts";
import type { XmlListener } from "../xlsx/archive.ts";
import { unescapedExactly } from "../xlsx/escapes.ts";
import { MOST } from "../xlsx/outline.ts";
import { addressOf, type Cell, type Sheet, type Value } from "./book.ts";
import { ExactText } from "./exact-text.ts";

export type Lookups = { file: string; strings: string[]; formats: string[]; date1904: boolean };

type Attributes = Record<string, string>;
type Written = { attributes: Attributes; value?: string; formula?: string; formulaAttributes?: Attributes };

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = { from1900: 25_569, from1904: 24_107 };

/** Gathers a sheet's cells from its XML, with their formulas and their values exactly as they are stored. */
export class CellGatherer implements XmlListener {
  readonly sheet: Sheet & { hiddenRows: Set<number> };
  readonly #lookups: Lookups;
  readonly #inline = new ExactText();
  /** Shared formulas in R1C1, by their number. */
  readonly #shared = new Map<string, string>();
  readonly #sharing: [Cell, string][] = [];
  #row = -1;
  #column = -1;
  #written: Written | null = null;
  #within: "v" | "f" | "is" | null = null;

  constructor(name: string, hidden: boolean, lookups: Lookups) {
    this.sheet = { name, hidden, cells: new Map(), hiddenRows: new Set() };
    this.#lookups = lookups;
  }

  open(name: string, attributes: Attributes): void {
    if (this.#within === "is") this.#inline.open(name);
    else if (name === "c") this.#openCell(attributes);
    else if (!this.#written) {
      if (name === "row") this.#openRow(attributes);
    } else if (name === "v" || name === "is") this.#within = name;
    else if (name === "f") {
      this.#within = name;
      this.#written.formulaAttributes = attributes;
    }
    if (this.#written && name === "v") this.#written.value = "";
  }

  text(text: string): void {
    if (!this.#written) return;
    if (this.#within === "is") this.#inline.text(text);
    else if (this.#within === "v") this.#written.value += text;
    else if (this.#within === "f") this.#written.formula = (this.#written.formula ?? "") + text;
  }

  close(name: string): void {
    if (name === "sheetData") this.#writeOutShared();
    if (!this.#written) return;
    if (name === this.#within) {
      if (name === "is") this.#written.value = this.#inline.take();
      this.#within = null;
    } else if (this.#within === "is") this.#inline.close(name);
    else if (name === "c") this.#closeCell(this.#written);
  }

  #openRow({ r, hidden }: Attributes): void {
    this.#row = r ? Number(r) - 1 : this.#row + 1;
    this.#column = -1;
    if (hidden === "1" || hidden === "true") this.sheet.hiddenRows.add(this.#row);
  }

  #openCell(attributes: Attributes): void {
    const named = parseRange(attributes.r ?? "");
    this.#row = named?.top ?? this.#row;
    this.#column = named?.left ?? this.#column + 1;
    this.#written = { attributes };
  }

  #closeCell(written: Written): void {
    this.#written = null;
    const cell: Cell = { row: this.#row, column: this.#column, value: this.#valueOf(written) };
    if (cell.value === null && !written.formulaAttributes) return;
    if (!(Number.isInteger(cell.row) && cell.row >= 0 && cell.row < MOST.rows && cell.column < MOST.columns))
      throw damaged(this.#lookups.file, "a cell lies outside its sheet");
    cell.format = this.#lookups.formats[Number(written.attributes.s ?? 0)] ?? "General";
    if (written.formulaAttributes) this.#addFormula(cell, written);
    this.sheet.cells.set(addressOf(cell), cell);
  }

  #addFormula(cell: Cell, { attributes, formula = "", formulaAttributes = {} }: Written): void {
    const { t: type, si = "", ref = "", r1 = "", r2 = "" } = formulaAttributes;
    // A what-if table has no formula in the file. This is how Excel shows it.
    const text = type === "dataTable" ? `TABLE(${r1},${r2})` : unescapedExactly(formula).trim().replace(/^=/, "");
    if (text) cell.formula = text;
    if (type === "shared" && text) this.#shared.set(si, translateFormulaToR1C1(text, addressOf(cell)));
    else if (type === "shared") this.#sharing.push([cell, si]);
    else if (text && (type === "array" || type === "dataTable")) {
      const { row: top, column: left } = cell;
      const { bottom = top, right = left } = parseRange(ref) ?? {};
      const end = { bottom: Math.min(Math.max(top, bottom), MOST.rows - 1), right: Math.max(left, right) };
      cell.array = { sheet: this.sheet.name, top, left, ...end, dynamic: attributes.cm !== undefined };
    }
  }

  #writeOutShared(): void {
    for (const [cell, number] of this.#sharing.splice(0)) {
      const formula = this.#shared.get(number);
      if (formula === undefined)
        throw damaged(this.#lookups.file, `${this.sheet.name}!${addressOf(cell)} shares a formula that is missing`);
      cell.formula = translateFormulaToA1(formula, addressOf(cell));
    }
  }

  #valueOf({ attributes: { t: type, vm }, value }: Written): Value | null {
    if (value === undefined) return null;
    if (type === "inlineStr") return value;
    if (type === "str") return unescapedExactly(value);
    const text = value.trim();
    if (text === "") return null;
    switch (type) {
      case "s":
        return this.#sharedString(Number(text));
      case "b":
        return text === "1" || text === "true";
      case "e":
        // A picture or a linked record is stored as this error for programs that cannot show it.
        return vm && text === "#VALUE!" ? "" : { error: text };
      case "d":
        return serialOf(text, this.#lookups.date1904) ?? text;
      default:
        return Number.isFinite(Number(text)) ? Number(text) : text;
    }
  }

  #sharedString(index: number): string {
    const text = this.#lookups.strings[index];
    if (text !== undefined) return text;
    throw damaged(this.#lookups.file, `row ${this.#row + 1} refers to a text that the file does not hold`);
  }
}

export function serialOf(moment: string, date1904: boolean): number | undefined {
  const isTime = /^T?\d\d:/.test(moment);
  const whole = isTime ? `1970-01-01T${moment.replace("T", "")}` : moment;
  const days = Date.parse(whole.includes("T") ? whole.replace(/Z?$/, "Z") : whole) / DAY_MS;
  if (Number.isNaN(days)) return undefined;
  return isTime ? days : days + SERIAL_OF_1970[date1904 ? "from1904" : "from1900"];
}
