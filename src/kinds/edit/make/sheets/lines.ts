import { formatNumber } from "../../../../core/words.ts";
import { descendants, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";
import {
  type Area,
  AXES,
  type Axis,
  across,
  addressOf,
  isWhole,
  lengthOf,
  linesArea,
  type Point,
  rangeName,
  type Span,
} from "../../addresses/sheets/areas.ts";
import { cellsIn } from "../../addresses/sheets/sheet-data.ts";
import { MOST_TOLD, summaryOf, whereOf } from "../../addresses/sheets/told.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import { type Content, putCell } from "./cells.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { contentsOf, gridOf, type Told } from "./effects.ts";
import { formulasAround, formulasForNewLines } from "./fill.ts";
import type { OperationOf } from "./operations.ts";
import { refuseProtectedLines } from "./protection.ts";
import { NO_MODEL, Shift } from "./shift.ts";
import { shiftCells } from "./shift-cells.ts";
import { shiftDrawings } from "./shift-drawings.ts";
import { shiftFormulas } from "./shift-formulas.ts";
import { shiftRanges } from "./shift-ranges.ts";
import type { Sight } from "./sight.ts";
import { headingRowOf, shiftTables } from "./tables.ts";

const MOST_INSERTED = { rows: 10_000, columns: 200 };

export function insertLines(workbook: EditedWorkbook, sight: Sight, operation: OperationOf<"insert">): Told {
  const { view, area } = sight.address(operation.at);
  const { sheet } = view;
  const axis = axisOf(area, operation.at);
  const [first, count] = [area[axis][0], lengthOf(area[axis])];
  if (count > MOST_INSERTED[axis])
    throw refusal(
      `One change inserts at most ${formatNumber(MOST_INSERTED[axis])} ${axis}.`,
      "Insert only those that you will fill.",
    );
  const like = sight.settled("like", () => likeOf(workbook, sheet, axis, first, operation));
  const start = like === "previous" ? sight.line(view, axis, first - 1) + 1 : sight.line(view, axis, first);
  const model = like === "neither" ? NO_MODEL : like === "next" ? start : start - 1;
  const shift = new Shift(sheet, axis, [start, start + count - 1], { model, grows: operation.grow ?? true });
  const patterns = formulasAround(workbook, shift);
  const headings = apply(workbook, shift).map(([at, value]): [Point, Content] => [at, { value }]);
  const entries = [...headings, ...formulasForNewLines(workbook, shift, patterns, operation.formulas ?? false)];
  const told = {
    ...placeOf(shift),
    action: "insert",
    before: "",
    after: `New ${count === 1 ? axis.slice(0, -1) : axis}`,
  } as const;
  if (entries.length === 0) return told;
  const spanOf = (one: Axis): Span => {
    const lines = entries.map(([at]) => at[one]).sort((a, b) => a - b);
    return [lines[0] ?? 0, lines.at(-1) ?? 0];
  };
  // The grid starts where the new lines do, at the sheet's edge.
  const filled = { [axis]: [start, spanOf(axis)[1]], [across(axis)]: [0, spanOf(across(axis))[1]] } as Area;
  const grid = () => gridOf(workbook, sheet, filled, contentsOf(workbook, sheet, filled));
  const before = grid();
  for (const [at, content] of entries) putCell(workbook, sheet, at, content);
  return { ...told, grid: { before, after: grid() } };
}

export function deleteLines(workbook: EditedWorkbook, sight: Sight, { at }: OperationOf<"delete">): Told {
  const { view, area } = sight.address(at);
  const { sheet } = view;
  const axis = axisOf(area, at);
  const shift = new Shift(sheet, axis, sight.span(view, axis, area[axis]));
  const lines = linesArea(axis, shift.span);
  const used = workbook.worksheet(sheet).used(lines);
  const spanOf = (one: Axis): Span => [
    lines[one][0],
    Math.min(used?.[one][1] ?? 0, lines[one][0] + MOST_TOLD[one] - 1),
  ];
  const shown = { rows: spanOf("rows"), columns: spanOf("columns") };
  const contents = used ? contentsOf(workbook, sheet, shown) : [];
  const grid = used && { before: gridOf(workbook, sheet, shown, contents), after: [] };
  apply(workbook, shift);
  return { ...placeOf(shift), action: "delete", before: summaryOf(contents), after: "", ...(grid && { grid }) };
}

/** Returns the headings that tables' new columns need. */
function apply(workbook: EditedWorkbook, shift: Shift): [Point, string][] {
  const { sheet, axis, span, insertion } = shift;
  refuseProtectedLines(workbook, shift);
  refuseCuts(workbook, shift);
  const state = workbook.stateOf(sheet);
  const lines = state.layout[axis];
  state.layout = { ...state.layout, [axis]: lines[insertion ? "inserted" : "deleted"](span, workbook.change.id) };
  shiftFormulas(workbook, shift);
  const headings = shiftTables(workbook, shift);
  shiftRanges(workbook, shift);
  shiftDrawings(workbook, shift);
  shiftCells(workbook, shift);
  return headings;
}

function refuseCuts(workbook: EditedWorkbook, shift: Shift): void {
  const { sheet, axis, span, insertion } = shift;
  const worksheet = workbook.worksheet(sheet);
  const pivot = workbook.pivotsOn(sheet).find(({ area }) => shift.cuts(area[axis]) || !shift.area(area));
  if (pivot)
    throw refusal(
      `It cuts into the pivot table ${pivot.name} (${rangeName(pivot.area)}).`,
      `Choose ${axis} outside it.`,
    );
  for (const array of worksheet.arrays()) {
    if (shift.cuts(array[axis]))
      throw refusal(
        `It cuts into ${addressOf(sheet.name, array)}, which one array formula fills.`,
        `Choose ${axis} outside it, or clear it first.`,
      );
    if (!shift.area(array)) workbook.enable(`arrays ${workbook.stateOf(sheet).id}`, sheet);
  }
  const last = Math.max(worksheet.used()?.[axis][1] ?? 0, span[0] - 1);
  if (insertion && last + lengthOf(span) >= MOST[axis])
    throw refusal(`It would push cells off the end of ${sheet.name}.`, `Delete some ${axis} first.`);
}

function axisOf(area: Area, address: string): Axis {
  const axis = AXES.find((one) => isWhole(area, across(one)) && !isWhole(area, one));
  if (axis) return axis;
  throw refusal(`"${address}" is not whole rows or whole columns.`, 'Give them as "Sales!8:9" or "Sales!D:D".');
}

function placeOf({ sheet, axis, span }: Shift) {
  return { where: whereOf(sheet.name, linesArea(axis, span)), address: addressOf(sheet.name, linesArea(axis, span)) };
}

/** What is inserted at the very start, such as a title, is plain unless it is asked to be like the next line. */
function likeOf(
  workbook: EditedWorkbook,
  sheet: Sheet,
  axis: Axis,
  first: number,
  { like, formulas }: OperationOf<"insert">,
): string {
  if (first === 0) return like === "next" || formulas ? "next" : "neither";
  return like ?? (isHeading(workbook, sheet, axis, first - 1) ? "next" : "previous");
}

/** A table's headings, the last frozen line, or a line of words before one with figures. */
function isHeading(workbook: EditedWorkbook, sheet: Sheet, axis: Axis, line: number): boolean {
  const { root, rows } = workbook.worksheet(sheet);
  if (axis === "rows" && workbook.tablesOn(sheet).some((table) => headingRowOf(table) === line)) return true;
  if (
    descendants(root, "pane").some((pane) => numberAttribute(pane, axis === "rows" ? "ySplit" : "xSplit") === line + 1)
  )
    return true;
  const cellsOf = (at: number) => [...cellsIn(rows, linesArea(axis, [at, at]))].map(([cell]) => cell);
  const values = cellsOf(line)
    .map((cell) => workbook.valueOf(cell))
    .filter((value) => value !== null);
  const hasFigures = cellsOf(line + 1).some((cell) => !cell.formula && typeof workbook.valueOf(cell) === "number");
  return hasFigures && values.length > 0 && values.every((value) => typeof value === "string");
}
