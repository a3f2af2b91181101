import { MOST } from "../../../../formats/xlsx/outline.ts";
import { cellName, lengthOf, linesIn, parseArea, rangeName } from "../../addresses/sheets/areas.ts";
import { type Cell, cellsIn, type Formula, isArray, type Row } from "../../addresses/sheets/sheet-data.ts";
import { refusal } from "../refusal.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import type { Shift } from "./shift.ts";

/** Moves a sheet's cells. New ones are empty, and have the styles of their model. */
export function shiftCells(workbook: EditedWorkbook, shift: Shift): void {
  const { sheet, axis } = shift;
  const worksheet = workbook.worksheet(sheet);
  for (const [{ formula }, at] of cellsIn(worksheet.rows)) {
    if (!formula) continue;
    if (at[axis] >= shift.span[0]) workbook.hasMovedFormulas = true;
    if (at[axis] >= shift.span[0] || formula.attributes.t === "dataTable") workbook.release(sheet, formula);
    if (isArray(formula) && !shift.deletes(at[axis])) shiftArray(formula, shift, `${sheet.name}!${cellName(at)}`);
  }
  if (axis === "rows") worksheet.rows = shifted(worksheet.rows, shift, emptyRow);
  else for (const row of worksheet.rows) if (row) row.cells = shifted(row.cells, shift, emptyCell);
  workbook.stateOf(sheet).hasChangedCells = true;
}

function shifted<Line>(lines: (Line | undefined)[], shift: Shift, emptied: (model: Line) => Line | undefined) {
  const { axis, span, insertion } = shift;
  const moved: (Line | undefined)[] = [];
  const model = insertion && lines[insertion.model];
  lines.forEach((line, index) => {
    const isPushedOff = insertion && index >= span[0] && index + lengthOf(span) >= MOST[axis];
    if (line && !shift.deletes(index) && !isPushedOff) moved[shift.line(index)] = line;
  });
  if (model) for (const index of linesIn(span)) moved[index] = emptied(model);
  return moved;
}

function emptyRow({ attributes: { hidden: _hidden, collapsed: _collapsed, ...attributes }, cells }: Row): Row {
  return { attributes, cells: cells.map((cell) => cell && emptyCell(cell)) };
}

function emptyCell({ style }: Cell): Cell {
  return { style };
}

/** A what-if table names its input cells in `r1` and `r2`. */
function shiftArray({ attributes }: Formula, shift: Shift, where: string): void {
  for (const name of ["ref", "r1", "r2"]) {
    const area = parseArea(attributes[name] ?? "");
    const moved = area && shift.area(area);
    if (moved) attributes[name] = rangeName(moved);
    else if (area)
      throw refusal(
        `The what-if table at ${where} would lose its input cell, ${rangeName(area)}.`,
        "Clear the table first.",
      );
  }
}
