import { elementPattern } from "./markup.ts";
import { cellsIn } from "./sheet-data.ts";
import type { Workbook } from "./workbook.ts";

export const SHARED_STRING = elementPattern("si", "g");

/** The places in the list of shared strings that some cell shows. */
export function shownStringsOf(workbook: Workbook): Set<number> {
  const shown = new Set<number>();
  for (const [, { rows }] of workbook.worksheets())
    for (const [cell] of cellsIn(rows)) if (cell.type === "s") shown.add(Number(cell.stored));
  return shown;
}
