import readWorkbook from "read-excel-file/node";
import { messageOf } from "../../core/errors.ts";
import { plural } from "../../core/words.ts";
import { columnIndex } from "../column-letters.ts";
import { FILE_LIMITS, refuseOver, refuseOverBytes } from "../limits.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { damaged } from "../ooxml/package.ts";
import type { Reader } from "../reader.ts";
import type { Cell, Sheet } from "../table.ts";
import { tidyText } from "../text.ts";

export const readXlsx: Reader = async (name, bytes) => {
  const { sheets, notes } = await parseXlsx(name, bytes);
  return {
    divisions: sheets.map(({ name, rows }) => ({ place: { sheet: name }, blocks: [{ type: "grid", rows }] })),
    notes,
  };
};

export async function parseXlsx(name: string, bytes: Uint8Array): Promise<{ sheets: Sheet[]; notes: string[] }> {
  const notes = survey(name, bytes);
  const workbook = await readWorkbook(Buffer.from(bytes)).catch((error: unknown) => {
    throw damaged(name, `it cannot be read as a workbook (${messageOf(error)})`);
  });
  const sheets = workbook.map(({ sheet, data }) => ({
    name: tidyText(sheet),
    rows: data.map((row) => row.map(cellOf)),
  }));
  return { sheets, notes };
}

/** Refuses what is too large before it is parsed: one far-off cell makes the library fill all the cells up to it. */
function survey(name: string, bytes: Uint8Array): string[] {
  const file = openPackage(bytes, name);
  const sheets = file.parts().filter((part) => file.contentType(part)?.endsWith("worksheet+xml"));
  const size = sheets.reduce((sum, part) => sum + file.bytes(part).length, 0);
  refuseOverBytes(name, size, FILE_LIMITS.sheetXmlBytes, "sheets once unpacked");
  let cells = 0;
  let uncalculated = 0;
  for (const part of sheets) {
    const text = new TextDecoder().decode(file.bytes(part));
    let [width, height] = [0, 0];
    for (const [, letters = "", row] of text.matchAll(/<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g)) {
      [width, height] = [Math.max(width, columnIndex(letters) + 1), Math.max(height, Number(row))];
    }
    cells += width * height;
    uncalculated += text.match(/<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g)?.length ?? 0;
  }
  refuseOver(name, cells, FILE_LIMITS.cells, "cells, counted from A1 to each sheet's last");
  const problem = `No value is stored for ${plural(uncalculated, "formula")}, read as empty.`;
  return uncalculated > 0
    ? [`${problem} If values are missing, open the file in a spreadsheet program and save it.`]
    : [];
}

function cellOf(value: unknown): Cell {
  if (value === null || value === undefined) return null;
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!(value instanceof Date)) return tidyText(String(value)).trim() || null;
  if (Number.isNaN(value.getTime())) return null;
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19).replace("T", " ");
  // A time of day is stored as a moment on the day before the calendar starts.
  return moment.startsWith("1899-12-3") ? moment.slice(11) : moment.replace(" 00:00:00", "");
}
