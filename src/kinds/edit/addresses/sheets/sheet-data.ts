import { columnIndex } from "../../../../formats/column-letters.ts";
import { unescapedExactly } from "../../../../formats/xlsx/escapes.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";
import { type Area, type Point, whole } from "./areas.ts";
import { filled, type Term, termsOf } from "./formula.ts";
import { type Attributes, attributesOf, elementPattern, textOf } from "./markup.ts";

export type Formula = {
  /** Without "=". A shared formula is written out for its own cell. */
  text: string;
  attributes: Attributes;
  /** Its element in the file, for as long as that is right. */
  written?: string;
};

export type Cell = {
  style?: string;
  type?: string;
  /** Any further attributes. */
  attributes?: Attributes;
  formula?: Formula;
  /** The content of its `v`, and then all its other children, as markup. */
  stored?: string;
  rest?: string;
  /** Those of its `v`, which keep the spaces around a formula's text. */
  storedAttributes?: Attributes;
};

/** Rows and cells stand at their own index, with gaps between them. */
export type Row = { attributes: Attributes; cells: (Cell | undefined)[]; rest?: string };
export type Rows = (Row | undefined)[];

const ROW = elementPattern("row", "g");
const CELL = elementPattern("c", "g");
const FORMULA = elementPattern("f");
const STORED = elementPattern("v");

/** Reads the content of `sheetData`, which is too long for a tree. Throws an Error with the reason if it is not sound. */
export function parseRows(markup: string): Rows {
  const rows: Rows = [];
  let index = -1;
  const leftOver = markup.replace(/<!--.*?-->/gs, "").replace(ROW, (_, written: string, content = "") => {
    // A row's `spans` only says which columns it has, and goes out of date.
    const { r, spans: _spans, ...attributes } = attributesOf(written);
    index = r ? Number(r) - 1 : index + 1;
    if (!(Number.isInteger(index) && index >= 0 && index < MOST.rows)) throw new Error("a row lies outside the sheet");
    if (rows[index]) throw new Error(`it has row ${index + 1} twice`);
    if (index < rows.length) throw new Error(`row ${index + 1} is out of order`);
    rows[index] = { attributes, ...parseCells(content, index) };
    return "";
  });
  if (leftOver.trim()) throw new Error("it has something other than rows among its rows");
  writeOutShared(rows);
  return rows;
}

function parseCells(markup: string, row: number): Pick<Row, "cells" | "rest"> {
  const cells: Row["cells"] = [];
  let index = -1;
  const rest = markup.replace(CELL, (_, written: string, content = "") => {
    const { r, s: style, t: type, ...attributes } = attributesOf(written);
    const [, letters, digits] = /^([a-z]+)(\d+)$/i.exec(r ?? "") ?? [];
    index = letters ? columnIndex(letters) : index + 1;
    if (index >= MOST.columns || (r && Number(digits) !== row + 1))
      throw new Error(`the cell ${r} is out of its place`);
    if (cells[index]) throw new Error(`it has the cell ${r} twice`);
    if (index < cells.length) throw new Error(`the cell ${r} is out of order`);
    const cell: Cell = { style, type, ...parseContent(content) };
    if (Object.keys(attributes).length > 0) cell.attributes = attributes;
    cells[index] = cell;
    return "";
  });
  if (/<(?:\w+:)?(?:c|row)[\s>]/.test(rest)) throw new Error(`row ${row + 1} is not well-formed XML`);
  return { cells, rest: rest.trim() || undefined };
}

function parseContent(markup: string): Cell {
  const [formula, stored] = [FORMULA.exec(markup), STORED.exec(markup)];
  const content: Cell = { stored: stored ? (stored[2] ?? "") : undefined };
  if (stored?.[1]) content.storedAttributes = attributesOf(stored[1]);
  if (formula && stored && stored.index < formula.index) throw new Error("a result stands before its formula");
  const rest = markup.replace(formula?.[0] ?? "", "").replace(stored?.[0] ?? "", "");
  if (rest.trim()) content.rest = rest;
  if (!formula) return content;
  const [written, attributes = "", text = ""] = formula;
  return {
    ...content,
    formula: { text: unescapedExactly(textOf(text)), attributes: attributesOf(attributes), written },
  };
}

function writeOutShared(rows: Rows): void {
  const firsts = new Map<string | undefined, { terms: Term[]; at: Point }>();
  const others: [Formula, Point][] = [];
  for (const [{ formula }, at] of cellsIn(rows)) {
    if (formula?.attributes.t !== "shared") continue;
    if (formula.text) firsts.set(formula.attributes.si, { terms: termsOf(formula.text), at });
    else others.push([formula, at]);
  }
  for (const [formula, at] of others) {
    const first = firsts.get(formula.attributes.si);
    if (!first) throw new Error(`row ${at.rows + 1} shares a formula that the file does not hold`);
    formula.text = filled(first.terms, { rows: at.rows - first.at.rows, columns: at.columns - first.at.columns });
  }
}

export function* cellsIn(rows: Rows, within?: Area): Generator<[Cell, Point]> {
  const [top, bottom] = within?.rows ?? whole("rows");
  const [left, right] = within?.columns ?? whole("columns");
  for (let row = top; row <= Math.min(bottom, rows.length - 1); row++) {
    const cells = rows[row]?.cells ?? [];
    for (let column = left; column <= Math.min(right, cells.length - 1); column++) {
      const cell = cells[column];
      if (cell) yield [cell, { rows: row, columns: column }];
    }
  }
}

export function isFilled(cell: Cell | undefined): boolean {
  return Boolean(cell && (cell.formula || cell.stored || (cell.type === "inlineStr" && cell.rest)));
}

/** An array formula or a what-if table, which fills the cells of its `ref`. */
export function isArray(formula: Formula | undefined): boolean {
  return formula?.attributes.t === "array" || formula?.attributes.t === "dataTable";
}

/** The least area with all the cells that count. */
export function extentOf(rows: Rows, within?: Area, counts = (_cell: Cell) => true): Area | undefined {
  let area: Area | undefined;
  for (const [cell, at] of cellsIn(rows, within)) {
    if (!counts(cell)) continue;
    area ??= { rows: [at.rows, at.rows], columns: [at.columns, at.columns] };
    area.rows[1] = at.rows;
    area.columns = [Math.min(area.columns[0], at.columns), Math.max(area.columns[1], at.columns)];
  }
  return area;
}
