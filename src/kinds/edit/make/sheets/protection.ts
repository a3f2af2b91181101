import { attribute, child, children, type Element, flagAttribute } from "../../../../formats/ooxml/xml.ts";
import { areaAt, cellName, covers, linesArea, type Point, parseAreas } from "../../addresses/sheets/areas.ts";
import { cellsIn } from "../../addresses/sheets/sheet-data.ts";
import type { Sheet, Workbook } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import type { Shift } from "./shift.ts";

const UNPROTECT = "Leave it, or have its owner unprotect the sheet in Excel (Review, Unprotect Sheet).";

export function refuseLocked(workbook: Workbook, sheet: Sheet, points: Iterable<Point>): void {
  const worksheet = workbook.worksheet(sheet);
  if (!protectionOf(workbook, sheet)) return;
  const [part] = workbook.related(workbook.main, "styles");
  const styles = children(child(part ? workbook.xml(part) : undefined, "cellXfs"), "xf");
  const open = children(child(worksheet.root, "protectedRanges"))
    .filter((range) => !["password", "hashValue", "securityDescriptor"].some((name) => range.hasAttribute(name)))
    .flatMap((range) => parseAreas(attribute(range, "sqref")));
  for (const point of points) {
    const isLocked = flagAttribute(child(styles[Number(worksheet.styleAt(point))], "protection"), "locked") ?? true;
    if (isLocked && !open.some((area) => covers(area, areaAt(point))))
      throw refusal(`${sheet.name}!${cellName(point)} is locked, and its sheet is protected.`, UNPROTECT);
  }
}

export function refuseProtectedLines(workbook: Workbook, { sheet, axis, span, insertion }: Shift): void {
  const action = insertion ? "insert" : "delete";
  refuseForbidden(workbook, sheet, action + (axis === "rows" ? "Rows" : "Columns"), `${action} ${axis}`);
  if (insertion || !protectionOf(workbook, sheet)) return;
  const cells = [...cellsIn(workbook.worksheet(sheet).rows, linesArea(axis, span))];
  refuseLocked(
    workbook,
    sheet,
    cells.map(([, at]) => at),
  );
}

/** A protected sheet forbids each of these unless its flag is off. */
export function refuseForbidden(workbook: Workbook, sheet: Sheet, flag: string, action: string): void {
  const protection = protectionOf(workbook, sheet);
  if (protection && (flagAttribute(protection, flag) ?? true))
    throw refusal(`The sheet "${sheet.name}" is protected, and lets no one ${action}.`, UNPROTECT);
}

export function refuseLockedStructure({ root }: Workbook): void {
  if (!flagAttribute(child(root, "workbookProtection"), "lockStructure")) return;
  throw refusal(
    "The workbook's structure is protected, so that no sheet can be added, renamed, moved or removed.",
    "Leave its sheets, or have its owner unprotect it in Excel (Review, Protect Workbook).",
  );
}

export function protectionOf(workbook: Workbook, sheet: Sheet): Element | undefined {
  const protection = child(workbook.worksheet(sheet).root, "sheetProtection");
  return flagAttribute(protection, "sheet") ? protection : undefined;
}
