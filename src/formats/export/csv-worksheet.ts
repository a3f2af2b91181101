import { parseAmount } from "../../core/amounts.ts";
import type { SheetCell, Worksheet } from "../ooxml/workbook.ts";
import { emptyFile } from "../read.ts";
import type { Cell, Column } from "../table.ts";
import { parseCsv } from "../tables/csv.ts";
import { serialOfDate } from "../tables/dates.ts";
import { surveyed } from "../tables/read-sheets.ts";
import { rowsOf } from "../tables/rows.ts";
import { numberIn } from "./worksheets.ts";

const MOMENT = /^(\d{4}-\d\d-\d\d)(?: (\d\d):(\d\d):([\d.]+))?$/;

/** A CSV file as a sheet, whose cells are typed as an agent's tables are. `written` has them as they were, and `notes` name the columns kept as text. */
export function worksheetOfCsv(
  name: string,
  bytes: Uint8Array,
): { worksheet: Worksheet; written: string[][]; notes: string[] } {
  const { sheet, usualMark } = parseCsv(name, bytes);
  const used = rowsOf(sheet.rows);
  if (used.length === 0) throw emptyFile(name);
  const tables = surveyed({ name: "", usualMark }, used);
  const rows = sheet.rows.map((cells) => cells.map((cell): SheetCell => String(cell ?? "")));
  const notes: string[] = [];
  for (const { block, columns } of tables) {
    for (const column of columns) {
      if (column.type === "text" && column.note) notes.push(`The column "${column.name}" ${column.note}.`);
      for (const { index } of [...block.body, ...block.totals]) {
        const cells = rows[index] ?? [];
        const written = cells[column.place];
        if (typeof written === "string")
          cells[column.place] = typedCell(column, column.read(written, written), written) ?? written;
      }
    }
  }
  const written = sheet.rows.map((row) => row.map((cell) => String(cell ?? "")));
  const header = tables[0]?.block.header.at(-1)?.index ?? null;
  return { worksheet: { name: name.replace(/\.\w+$/, ""), rows, header, remarks: [] }, written, notes };
}

function typedCell({ type }: Column, value: Cell, written: string): SheetCell | null {
  if (type === "date" && typeof value === "string") return dateCell(value);
  if (typeof value !== "number") return null;
  if (written.includes(":")) {
    const format = written.split(":").length > 2 ? "[h]:mm:ss" : "[h]:mm";
    return value < 0 ? null : { value: value / 24, format, written };
  }
  return numberIn(written, parseAmount(written, ".")?.value === value ? "." : ",");
}

/** A workbook has no time zones, and no dates before 1900. */
function dateCell(moment: string): SheetCell | null {
  const [, day, hours, minutes, seconds] = MOMENT.exec(moment) ?? [];
  if (!day || day < "1900-03") return null;
  if (!hours) return { value: serialOfDate(day), format: "yyyy-mm-dd", written: day };
  const time = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) / 86_400;
  return { value: serialOfDate(day) + time, format: "yyyy-mm-dd hh:mm:ss", written: moment };
}
