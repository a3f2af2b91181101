import { truncate } from "../../../../core/words.ts";
import {
  type Area,
  type Axis,
  across,
  addressOf,
  areaAt,
  cornerOf,
  covers,
  lineName,
  linesIn,
  type Point,
  sizeOf,
} from "../../addresses/sheets/areas.ts";
import { isFilled } from "../../addresses/sheets/sheet-data.ts";
import { summaryOf, whereOf } from "../../addresses/sheets/told.ts";
import type { Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import type { Effect } from "../../spec/changes.ts";

/** An effect, before the draft adds what it needs and what was seen. */
export type Told = Omit<Effect, "needs" | "seen">;

const LONGEST_LABEL = 60;

export function contentsOf(workbook: Workbook, sheet: Sheet, area: Area): string[][] {
  const worksheet = workbook.worksheet(sheet);
  const columns = linesIn(area.columns);
  return linesIn(area.rows).map((rows) =>
    columns.map((at) => workbook.contentOf(worksheet.cellAt({ rows, columns: at }))),
  );
}

/** Tells of cells that held `before`, and hold what they do now. */
export function toldOfCells(workbook: Workbook, sheet: Sheet, area: Area, before: string[][]): Told {
  const after = contentsOf(workbook, sheet, area);
  const isEmpty = (contents: string[][]) => !contents.flat().some(Boolean);
  const action = isEmpty(before) === isEmpty(after) ? "replace" : isEmpty(before) ? "insert" : "delete";
  const place = { action, where: whereOf(sheet.name, area), address: addressOf(sheet.name, area) } as const;
  if (sizeOf(area) > 1) {
    const grid = { before: gridOf(workbook, sheet, area, before), after: gridOf(workbook, sheet, area, after) };
    return { ...place, before: summaryOf(before), after: summaryOf(after), grid };
  }
  const [lead, tail] = (["rows", "columns"] as const).map((axis) => labelOf(workbook, sheet, cornerOf(area), axis));
  return {
    ...place,
    before: before[0]?.[0] ?? "",
    after: after[0]?.[0] ?? "",
    ...(lead && { lead }),
    ...(tail && { tail }),
  };
}

/** Puts the labels of its columns above the contents of an area, and those of its rows before them. */
export function gridOf(workbook: Workbook, sheet: Sheet, area: Area, contents: string[][]): string[][] {
  const labelAt = (corner: Point, axis: Axis, line: number) =>
    labelOf(workbook, sheet, { ...corner, [axis]: line }, axis);
  // A new column brings its heading with it, which is found from its foot.
  const [top, foot] = [cornerOf(area), { ...cornerOf(area), rows: area.rows[1] }];
  const labels = (axis: Axis) =>
    linesIn(area[axis]).map((line) => labelAt(top, axis, line) || labelAt(foot, axis, line) || lineName(axis, line));
  const rows = labels("rows");
  return [["", ...labels("columns")], ...contents.map((row, index) => [rows[index] ?? "", ...row])];
}

/** What a cell's row or column is called: the first text of the row, or the heading above it. */
export function labelOf(workbook: Workbook, sheet: Sheet, at: Point, axis: Axis): string {
  const worksheet = workbook.worksheet(sheet);
  const line = axis === "rows" ? firstTextBefore(workbook, sheet, at) : headingRowAbove(workbook, sheet, at);
  const cell = line === undefined ? undefined : worksheet.cellAt({ ...at, [across(axis)]: line });
  return truncate(workbook.shown(workbook.valueOf(cell), cell?.style).replace(/\s+/g, " ").trim(), LONGEST_LABEL);
}

/** A row with no text before the cell goes by its first value, such as a date. */
function firstTextBefore(workbook: Workbook, sheet: Sheet, at: Point): number | undefined {
  const cells = workbook.worksheet(sheet).rows[at.rows]?.cells.slice(0, at.columns) ?? [];
  const values = Array.from(cells, (cell) => workbook.valueOf(cell));
  const text = values.findIndex((value) => typeof value === "string" && value.trim());
  const first = text >= 0 ? text : values.findIndex((value) => value !== null);
  return first >= 0 ? first : undefined;
}

/** The highest row with something in this column, of the block that the cell is in or just under. Titles are passed over. */
function headingRowAbove(workbook: Workbook, sheet: Sheet, at: Point): number | undefined {
  const table = workbook
    .tablesOn(sheet)
    .find(({ area, data }) => area.rows[0] < data.rows[0] && covers(data, areaAt(at)));
  if (table) return table.area.rows[0];
  const { rows } = workbook.worksheet(sheet);
  let heading: number | undefined;
  for (let row = at.rows - 1; row >= 0; row--) {
    const cells = rows[row]?.cells ?? [];
    const count = cells.filter(isFilled).length;
    if (count > 1 && isFilled(cells[at.columns])) heading = row;
    const isText = heading !== undefined && typeof workbook.valueOf(rows[heading]?.cells[at.columns]) === "string";
    if (count === 0 && isText) break;
  }
  return heading;
}
