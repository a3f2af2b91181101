import type { Book, Cell, Sheet } from "../../../../formats/calc/book.ts";
import { attribute, child, flagAttribute } from "../../../../formats/ooxml/xml.ts";
import type { Range } from "../../../../formats/tables/range.ts";
import { type Area, cellName, parseArea } from "./areas.ts";
import { cellsIn, isArray, isFilled } from "./sheet-data.ts";
import { columnNameOf, type Sheet as Listed, type Workbook } from "./workbook.ts";

/** A workbook as it stands now, in the form that is calculated with. */
export function bookOf(workbook: Workbook): Book {
  const settings = child(workbook.root, "calcPr");
  return {
    sheets: workbook.sheets.map((sheet) => sheetOf(workbook, sheet)),
    names: workbook.definedNames().map(({ name, element, sheet }) => ({
      name,
      formula: (element.textContent ?? "").trim().replace(/^=/, ""),
      sheet: sheet?.name,
    })),
    tables: workbook.sheets.flatMap((sheet) =>
      workbook.tablesOn(sheet).map(({ name, area, data, columns }) => ({
        name,
        range: rangeOf(sheet.name, area),
        columns: columns.map(columnNameOf),
        headerRows: data.rows[0] - area.rows[0],
        totalsRows: area.rows[1] - data.rows[1],
      })),
    ),
    date1904: workbook.date1904,
    iterates: flagAttribute(settings, "iterate"),
    roundsAsShown: ["0", "false"].includes(attribute(settings, "fullPrecision") ?? ""),
  };
}

function rangeOf(sheet: string, { rows: [top, bottom], columns: [left, right] }: Area): Range {
  return { sheet, top, bottom, left, right };
}

function sheetOf(workbook: Workbook, sheet: Listed): Sheet {
  const rows = sheet.part ? workbook.worksheet(sheet).rows : [];
  const cells = new Map<string, Cell>();
  const hiddenRows = new Set<number>();
  for (const [written, at] of cellsIn(rows)) {
    if (!isFilled(written)) continue;
    const cell: Cell = { row: at.rows, column: at.columns, value: workbook.valueOf(written) };
    const { text, attributes: { t, ref = "", r1 = "", r2 = "" } = {} } = written.formula ?? {};
    const formula = t === "dataTable" ? `TABLE(${r1},${r2})` : text?.trim().replace(/^=/, "");
    const filled = isArray(written.formula) && parseArea(ref);
    if (formula) cell.formula = formula;
    if (filled) cell.array = { ...rangeOf(sheet.name, filled), dynamic: written.attributes?.cm !== undefined };
    if (/^(1|true)$/.test(rows[at.rows]?.attributes.hidden ?? "")) hiddenRows.add(at.rows);
    cells.set(cellName(at), cell);
  }
  return { name: sheet.name, cells, hiddenRows };
}
