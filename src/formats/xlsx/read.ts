import { type Content, type Division, type GridCell, isRich } from "../content/content.ts";
import { bytesOf, type Input } from "../input.ts";
import { FILE_LIMITS, MEGABYTE, refuseOver } from "../limits.ts";
import { damaged } from "../ooxml/package.ts";
import type { SheetStream, SheetStreams } from "../tables/streams.ts";
import { Archive } from "./archive.ts";
import { openWorkbook, type SheetRow } from "./workbook.ts";

const LONG_BYTES = 4 * MEGABYTE;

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
      refuseOverCells(name, earlierCells + width * Math.max(rows.length, index + 1));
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

/** The sheets of a workbook that is too long to hold in memory. Null for a shorter one. */
export async function streamXlsx(name: string, input: Input): Promise<SheetStreams | null> {
  const bytes = await bytesOf(input);
  if ((await Archive.open(name, bytes)).longBytes < LONG_BYTES) return null;
  const workbook = await openWorkbook(name, bytes);
  const sizes: number[] = [];
  const sheets = workbook.sheets.map(
    (sheet, number): SheetStream => ({
      ...sheet,
      async read(onRow) {
        const earlierCells = sizes.slice(0, number).reduce((sum, size) => sum + size, 0);
        let [width, last]: [number, SheetRow] = [0, { index: -1, cells: [] }];
        const rest = await sheet.read(({ index, cells }) => {
          if (index < last.index) throw damaged(name, `row ${index + 1} of "${sheet.name}" is out of order`);
          width = Math.max(width, cells.length);
          sizes[number] = width * (index + 1);
          refuseOverCells(name, earlierCells + sizes[number]);
          if (index > last.index) onRow(last.cells, last.index);
          last = { index, cells: index > last.index ? cells : overlaid(last.cells, cells) };
        });
        onRow(last.cells, last.index);
        return rest;
      },
    }),
  );
  return { sheets, notes: workbook.notes };
}

function refuseOverCells(name: string, cells: number): void {
  refuseOver(name, cells, FILE_LIMITS.cells, "cells or more, counted from A1 to each sheet's last");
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
