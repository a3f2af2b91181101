import { isDateFormat } from "numfmt";
import { formatNumber, plural } from "../../../../core/words.ts";
import { serialOf } from "../../../../formats/calc/cell-gatherer.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";
import {
  type Area,
  AXES,
  addressOf,
  areaAt,
  cellName,
  cornerOf,
  covers,
  lengthOf,
  overlaps,
  type Point,
  pointsIn,
  rangeName,
  sizeOf,
} from "../../addresses/sheets/areas.ts";
import { filled, termsOf } from "../../addresses/sheets/formula.ts";
import { cellId } from "../../addresses/sheets/layout.ts";
import { MOST_CELLS } from "../../addresses/sheets/told.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import { type Content, putCell } from "./cells.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { contentsOf, type Told, toldOfCells } from "./effects.ts";
import { styleWithFormat } from "./number-formats.ts";
import type { GivenValue, OperationOf } from "./operations.ts";
import { refuseForbidden, refuseLocked } from "./protection.ts";
import type { Sight } from "./sight.ts";
import { spelledForFile } from "./spelling.ts";
import { followCells } from "./tables.ts";
import { noteSurprises } from "./write-notes.ts";

/** `format` is the number format that it needs. */
type Entry = Content & { format?: string };

/** Excel counts a 29 February 1900, so that earlier days are out by one. */
const FIRST_SOUND_DAY = 61;

export function setValues(workbook: EditedWorkbook, sight: Sight, operation: OperationOf<"set">): Told {
  const { value, values, format } = operation;
  if ((value === undefined) === (values === undefined))
    throw refusal("It takes either `value` or `values`.", "Give one of the two. To empty cells, use clear.");
  const { view, area: named } = sight.address(operation.at);
  const area = sight.area(view, values ? blockAt(named, values) : named);
  const worksheet = workbook.worksheet(view.sheet);
  const style = styleLike(workbook, sight, operation.like);
  return write(workbook, view.sheet, area, (at) => {
    const given = values ? values[at.rows - area.rows[0]]?.[at.columns - area.columns[0]] : value;
    if (given === undefined || given === null) return undefined;
    if (typeof given !== "object") return { value: given === "" ? undefined : given, format, style };
    const showsDates = isDateFormat(workbook.styleOf(style ?? worksheet.styleAt(at))?.code ?? "General");
    const serial = serialOfDate(given.date, workbook.date1904);
    return {
      value: serial,
      style,
      format: format ?? (showsDates ? undefined : Number.isInteger(serial) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm"),
    };
  });
}

export function setFormula(workbook: EditedWorkbook, sight: Sight, operation: OperationOf<"formula">): Told {
  const { array, format } = operation;
  const { view, area: seen } = sight.address(operation.at);
  refuseTooMany(seen);
  const { sheet } = view;
  const area = sight.area(view, seen);
  const spelled = spelledForFile(workbook, operation, sheet, area);
  const formula = sight.formula(spelled, view, array ? areaAt(cornerOf(seen)) : seen);
  const style = styleLike(workbook, sight, operation.like);
  const [terms, corner] = [termsOf(formula), cornerOf(area)];
  if (array && sizeOf(area) > 1 && workbook.tablesOn(sheet).some((table) => overlaps(table.area, area)))
    throw refusal("An array formula cannot fill several cells of a table.", "Put it outside the table.");
  if (array) refuseMerged(workbook, sheet, area, () => true);
  return write(workbook, sheet, area, (at) => {
    const by = { rows: at.rows - corner.rows, columns: at.columns - corner.columns };
    if (!array) return { formula: filled(terms, by), format, style };
    return by.rows + by.columns > 0
      ? { format, style }
      : { formula, attributes: { t: "array", ref: rangeName(area) }, format, style };
  });
}

export function clearCells(workbook: EditedWorkbook, sight: Sight, { at }: OperationOf<"clear">): Told {
  const { view, area: seen } = sight.address(at);
  const named = sight.area(view, seen);
  const area = sizeOf(named) > MOST_CELLS ? workbook.worksheet(view.sheet).used(named) : named;
  return write(workbook, view.sheet, area ?? areaAt(cornerOf(named)), () => ({}));
}

/** A cell for which there is no entry stays as it is. */
function write(workbook: EditedWorkbook, sheet: Sheet, area: Area, entryAt: (at: Point) => Entry | undefined): Told {
  refuseTooMany(area);
  const worksheet = workbook.worksheet(sheet);
  const entries = new Map<string, Entry & { at: Point }>();
  for (const at of pointsIn(area)) {
    const entry = entryAt(at);
    if (entry) entries.set(cellName(at), { ...entry, at });
  }
  const isWritten = (at: Point) => entries.has(cellName(at));
  refuseLocked(
    workbook,
    sheet,
    [...entries.values()].map(({ at }) => at),
  );
  refuseMerged(
    workbook,
    sheet,
    area,
    (at) => (entries.get(cellName(at))?.value ?? entries.get(cellName(at))?.formula) !== undefined,
  );
  refusePartsOfWholes(workbook, sheet, area, isWritten);
  const before = contentsOf(workbook, sheet, area);
  const styles = new Map<string, string>();
  for (const { at, format, ...content } of entries.values()) {
    const own = content.style ?? worksheet.styleAt(at);
    const key = `${own} ${format}`;
    if ((format ?? content.style) !== undefined && !styles.has(key)) {
      refuseForbidden(workbook, sheet, "formatCells", "change a cell's format");
      styles.set(key, format === undefined ? own : styleWithFormat(workbook, own, format));
    }
    workbook.relyOn(`merged ${cellId(workbook.stateOf(sheet).layout, at)}`);
    putCell(workbook, sheet, at, { ...content, style: styles.get(key) });
  }
  followCells(workbook, sheet, area, isWritten);
  noteSurprises(workbook, sheet, area, [...entries.values()], before);
  return toldOfCells(workbook, sheet, area, before);
}

function styleLike(workbook: EditedWorkbook, sight: Sight, address: string | undefined): string | undefined {
  if (address === undefined) return undefined;
  const { view, area } = sight.address(address);
  return workbook.worksheet(view.sheet).styleAt(cornerOf(sight.area(view, areaAt(cornerOf(area)))));
}

function blockAt(named: Area, values: (GivenValue | null)[][]): Area {
  const { rows, columns } = cornerOf(named);
  const width = values.reduce((most, row) => Math.max(most, row.length), 0);
  const block: Area = { rows: [rows, rows + values.length - 1], columns: [columns, columns + width - 1] };
  if (AXES.some((axis) => block[axis][1] >= MOST[axis]))
    throw refusal("The values run past the edge of the sheet.", "Start at an earlier cell.");
  if (sizeOf(named) === 1 || rangeName(named) === rangeName(block)) return block;
  const shape = (area: Area) => `${plural(lengthOf(area.rows), "row")} of ${formatNumber(lengthOf(area.columns))}`;
  throw refusal(
    `${rangeName(named)} is ${shape(named)}, and the values are ${shape(block)}.`,
    "Give one list for each row, or name only the first cell.",
  );
}

function serialOfDate(date: string, date1904: boolean): number {
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?))?$/.exec(date.trim()) ?? [];
  const serial = day && new Date(day).toJSON()?.startsWith(day) ? serialOf(`${day}T${time}`, date1904) : undefined;
  if (serial !== undefined && serial >= (date1904 ? 0 : FIRST_SOUND_DAY)) return serial;
  throw refusal(
    `"${date}" is not a date that the workbook can hold.`,
    'Give one such as "2026-03-31" or "2026-03-31T14:30".',
  );
}

function refuseTooMany(area: Area): void {
  if (sizeOf(area) <= MOST_CELLS) return;
  const problem = `It names ${plural(sizeOf(area), "cell")}, and one change takes at most ${formatNumber(MOST_CELLS)}.`;
  throw refusal(problem, "Name only the cells that you mean, or make several changes.");
}

function refuseMerged(workbook: EditedWorkbook, sheet: Sheet, area: Area, isFilled: (at: Point) => boolean): void {
  for (const merge of workbook
    .worksheet(sheet)
    .merges()
    .filter((one) => overlaps(one, area))) {
    const first = cellName(cornerOf(merge));
    for (const at of pointsIn(area))
      if (covers(merge, areaAt(at)) && cellName(at) !== first && isFilled(at))
        throw refusal(
          `${sheet.name}!${cellName(at)} is part of the merged cells ${rangeName(merge)}, which show only ${first}.`,
          `Set ${first}.`,
        );
  }
}

function refusePartsOfWholes(
  workbook: EditedWorkbook,
  sheet: Sheet,
  area: Area,
  isWritten: (at: Point) => boolean,
): void {
  const pivot = workbook.pivotsOn(sheet).find((one) => overlaps(one.area, area));
  if (pivot)
    throw refusal(
      `${addressOf(sheet.name, pivot.area)} is the pivot table ${pivot.name}, which works out its own cells.`,
      "Change the cells that it draws on.",
    );
  for (const array of workbook
    .worksheet(sheet)
    .arrays()
    .filter((one) => overlaps(one, area))) {
    const written = [...pointsIn(array)].filter(isWritten).length;
    if (written > 0 && written < sizeOf(array))
      throw refusal(
        `One array formula fills ${addressOf(sheet.name, array)}, and no part of it can be changed alone.`,
        "Set or clear all of those cells.",
      );
    if (written > 0 && sizeOf(array) > 1) workbook.enable(`arrays ${workbook.stateOf(sheet).id}`, sheet);
  }
}
