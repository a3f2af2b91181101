import { type Content, type Division, type GridCell, isRich } from "../content/content.ts";
import { FILE_LIMITS, refuseOver } from "../limits.ts";
import { openWorkbook } from "./workbook.ts";

export async function readXlsx(name: string, bytes: Uint8Array): Promise<Content> {
  const workbook = await openWorkbook(name, bytes);
  const divisions: Division[] = [];
  const notes = [workbook.notes];
  let earlierCells = 0;
  for (const sheet of workbook.sheets) {
    const rows: GridCell[][] = [];
    let width = 0;
    const read = await sheet.read(({ index, cells }) => {
      width = Math.max(width, cells.length);
      const size = earlierCells + width * Math.max(rows.length, index + 1);
      refuseOver(name, size, FILE_LIMITS.cells, "cells or more, counted from A1 to each sheet's last");
      while (rows.length < index) rows.push([]);
      rows[index] = rows[index]?.length ? overlaid(rows[index], cells) : cells;
    });
    earlierCells += width * rows.length;
    trimSpans(rows, width);
    divisions.push({
      place: { sheet: sheet.name },
      blocks: [{ type: "grid", rows }, ...read.beside],
      ...(sheet.hidden && { hidden: true }),
    });
    notes.push(read.notes);
  }
  return { divisions, notes: notes.flat() };
}

/** Some programs write one row in two pieces. */
function overlaid(earlier: GridCell[], later: GridCell[]): GridCell[] {
  return Array.from(
    { length: Math.max(earlier.length, later.length) },
    (_, column) => later[column] ?? earlier[column] ?? null,
  );
}

/** A merged cell may reach to the sheet's edge, far beyond the last cell that holds something. */
function trimSpans(rows: GridCell[][], width: number): void {
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (isRich(cell) && cell.rowSpan) cell.rowSpan = Math.min(cell.rowSpan, rows.length - row);
      if (isRich(cell) && cell.columnSpan) cell.columnSpan = Math.min(cell.columnSpan, width - column);
    }
  }
}
