import { listOfFirst } from "../../../../core/words.ts";
import { child, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { addressOf, areaAt, covers, type Point, type Span } from "../../addresses/sheets/areas.ts";
import { pointOf } from "../../addresses/sheets/layout.ts";
import { isFilled } from "../../addresses/sheets/sheet-data.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";
import type { Worksheet } from "../../addresses/sheets/worksheet.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { addCopy, addElement } from "./elements.ts";

/** Widths are in characters. */
const WIDTH = { usual: 9, most: 60, margin: 2 };

/** Widens the columns that the changes added to fit what was written. Those of the original stay, and get a note. */
export function fitColumns(workbook: EditedWorkbook): string[] {
  const cramped: string[] = [];
  for (const sheet of workbook.sheets) {
    const { layout, written, isBlank } = workbook.stateOf(sheet);
    if (written.size === 0) continue;
    const worksheet = workbook.worksheet(sheet);
    const merges = worksheet.merges();
    const longest = new Map<number, { at: Point; length: number }>();
    for (const id of written) {
      const at = pointOf(layout, id);
      const length = at ? lengthAt(workbook, sheet, at) : 0;
      if (!at || length <= (longest.get(at.columns)?.length ?? 0)) continue;
      if (!merges.some((merge) => covers(merge, areaAt(at)))) longest.set(at.columns, { at, length });
    }
    for (const [column, { at, length }] of longest) {
      const usual = numberAttribute(child(worksheet.root, "sheetFormatPr"), "defaultColWidth") ?? WIDTH.usual;
      const width = numberAttribute(worksheet.columnAt(column), "width") ?? usual;
      const isNew = isBlank || layout.columns.idAt(column).by !== "";
      if (isNew && length >= width) setWidth(worksheet, column, Math.min(length + WIDTH.margin, WIDTH.most));
      else if (length > width && typeof workbook.valueOf(worksheet.cellAt(at)) === "number")
        cramped.push(addressOf(sheet.name, areaAt(at)));
    }
  }
  return cramped.length > 0 ? [`${listOfFirst(cramped, 5)} may show as ####, since the column is narrow.`] : [];
}

/** Text runs on into an empty neighbour, and a number without a format is rounded to fit. */
function lengthAt(workbook: EditedWorkbook, sheet: Sheet, at: Point): number {
  const worksheet = workbook.worksheet(sheet);
  const cell = worksheet.cellAt(at);
  const value = workbook.valueOf(cell);
  const adapts =
    typeof value === "number"
      ? !workbook.styleOf(cell?.style)?.format
      : !isFilled(worksheet.cellAt({ ...at, columns: at.columns + 1 }));
  return adapts ? 0 : workbook.shown(value, cell?.style).length;
}

function setWidth(worksheet: Worksheet, column: number, width: number): void {
  const { root } = worksheet;
  const columns = worksheet.columns();
  const next = columns.find(({ span }) => span[1] >= column);
  const list = child(root, "cols") ?? addElement(root, "cols", {}, child(root, "sheetData"));
  const shared = next && next.span[0] <= column ? next : undefined;
  const own = shared?.element ?? addElement(list, "col", {}, next?.element);
  const [first, last] = shared?.span ?? [column, column];
  if (first < column) placeColumns(addCopy(own, own), [first, column - 1]);
  if (last > column) placeColumns(addCopy(own), [column + 1, last]);
  placeColumns(own, [column, column]);
  own.setAttribute("width", String(width));
  own.setAttribute("customWidth", "1");
}

export function placeColumns(element: Element, [first, last]: Span): void {
  element.setAttribute("min", String(first + 1));
  element.setAttribute("max", String(last + 1));
}
