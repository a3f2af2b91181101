import type { SheetCell, Worksheet } from "../ooxml/workbook.ts";
import { emptyFile } from "../read.ts";
import type { Cell } from "../table.ts";
import { blocksOf } from "../tables/blocks.ts";
import type { TypedColumn } from "../tables/columns.ts";
import { parseCsv } from "../tables/csv.ts";
import { serialOfDate } from "../tables/dates.ts";
import { parseAmount } from "../tables/numbers.ts";
import { readBlock } from "../tables/read-block.ts";
import { conventionOf } from "../tables/read-sheets.ts";
import { rowsOf } from "../tables/rows.ts";
import { numberIn } from "./worksheets.ts";

const MOMENT = /^(\d{4}-\d\d-\d\d)(?: (\d\d):(\d\d):([\d.]+))?$/;

/** A CSV file as a sheet, whose cells are typed as an agent's tables are. `notes` name the columns kept as text. */
export function worksheetOfCsv(name: string, bytes: Uint8Array): { worksheet: Worksheet; notes: string[] } {
  const { sheet, usualMark } = parseCsv(name, bytes);
  const used = rowsOf(sheet.rows);
  if (used.length === 0) throw emptyFile(name);
  const convention = conventionOf(used, usualMark);
  const blocks = blocksOf(used);
  const rows = sheet.rows.map((cells) => cells.map((cell): SheetCell => String(cell ?? "")));
  const notes: string[] = [];
  for (const block of blocks) {
    const typedRows = [...block.body, ...block.totals];
    for (const [place, column] of readBlock("", block, convention).columns) {
      if (column.type === "text" && column.note) notes.push(`The column "${column.name}" ${column.note}.`);
      for (const [at, { index }] of typedRows.entries()) {
        const cells = rows[index] ?? [];
        const written = cells[place];
        if (typeof written === "string")
          cells[place] = typedCell(column, column.values[at] ?? null, written) ?? written;
      }
    }
  }
  const header = blocks[0]?.header.at(-1)?.index ?? null;
  return { worksheet: { name: name.replace(/\.\w+$/, ""), rows, header, remarks: [] }, notes };
}

function typedCell({ type }: TypedColumn, value: Cell, written: string): SheetCell | null {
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
