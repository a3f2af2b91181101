import { isErrorValue, type Value } from "../../../../formats/calc/book.ts";
import { xml } from "../../../../formats/ooxml/xml.ts";
import type { Point } from "../../addresses/sheets/areas.ts";
import { cellId } from "../../addresses/sheets/layout.ts";
import type { Attributes } from "../../addresses/sheets/markup.ts";
import type { Cell } from "../../addresses/sheets/sheet-data.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { escapedExactly, prefixed } from "./elements.ts";

/** With neither a value nor a formula, the cell is emptied. `attributes` are the formula's. */
export type Content = { value?: number | string | boolean; formula?: string; attributes?: Attributes; style?: string };

/** Replaces what a cell holds. It keeps its style unless it is given another. */
export function putCell(workbook: EditedWorkbook, sheet: Sheet, at: Point, content: Content): void {
  const [worksheet, state] = [workbook.worksheet(sheet), workbook.stateOf(sheet)];
  const { value, formula, attributes = {}, style = worksheet.styleAt(at) } = content;
  const former = worksheet.cellAt(at);
  if (former?.formula) {
    workbook.release(sheet, former.formula);
    workbook.retire(sheet, former.formula.text);
    workbook.hasMovedFormulas = true;
  }
  const cell: Cell = { style: style === "0" ? undefined : style };
  if (formula !== undefined) cell.formula = { text: formula, attributes };
  else if (typeof value === "string") {
    // Text of its own leaves the strings that all sheets share as they are.
    const [is, t] = ["is", "t"].map((name) => prefixed(worksheet.root, name));
    cell.type = "inlineStr";
    cell.rest = xml`<${is}><${t} xml:space="preserve">${escapedExactly(value)}</${t}></${is}>`.source;
  } else storeValue(cell, value ?? null);
  state.written.add(cellId(state.layout, at));
  if (!former && formula === undefined && value === undefined && style === worksheet.styleAt(at)) return;
  cellsOfRow(workbook, sheet, at.rows)[at.columns] = cell;
}

/** A row's cells, to be changed. */
export function cellsOfRow(workbook: EditedWorkbook, sheet: Sheet, index: number): (Cell | undefined)[] {
  const { rows } = workbook.worksheet(sheet);
  workbook.stateOf(sheet).hasChangedCells = true;
  rows[index] ??= { attributes: {}, cells: [] };
  return rows[index].cells;
}

/** Stores a number or a truth, or any result of a formula. */
export function storeValue(cell: Cell, value: Value | null): void {
  if (cell.type === "inlineStr") cell.rest = undefined;
  cell.storedAttributes = typeof value === "string" && value !== value.trim() ? { "xml:space": "preserve" } : undefined;
  if (value === null) [cell.type, cell.stored] = [undefined, undefined];
  else if (typeof value === "number") [cell.type, cell.stored] = [undefined, String(value)];
  else if (typeof value === "boolean") [cell.type, cell.stored] = ["b", value ? "1" : "0"];
  else if (isErrorValue(value)) [cell.type, cell.stored] = ["e", xml`${value.error}`.source];
  else [cell.type, cell.stored] = ["str", xml`${escapedExactly(value)}`.source];
}
