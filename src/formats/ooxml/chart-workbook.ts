import type { Chart } from "../../core/chart.ts";
import { Package, RELATIONSHIPS, ROOT } from "./package.ts";
import { xml } from "./xml.ts";

const SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
export const WORKBOOK_TYPE = `${TYPE}.sheet`;
export const SHEET_NAME = "Sheet1";

export function columnName(index: number): string {
  return String.fromCharCode(65 + index);
}

/** The workbook that "Edit Data" opens: categories in column A, and a series in each column after it. */
export function chartWorkbook({ rows, categories, series }: Chart): Uint8Array {
  const table = [
    [rows[0]?.[0] ?? "", ...series.map(({ name }) => name)],
    ...categories.map((category, row) => [category, ...series.map(({ values }) => values[row] ?? null)]),
  ];
  const cell = (value: string | number | null, name: string) =>
    typeof value === "string"
      ? xml`<c r="${name}" t="inlineStr"><is><t>${value}</t></is></c>`
      : value !== null && xml`<c r="${name}"><v>${value}</v></c>`;
  const data = table.map(
    (cells, row) =>
      xml`<row r="${row + 1}">${cells.map((value, column) => cell(value, `${columnName(column)}${row + 1}`))}</row>`,
  );
  const [main, sheet] = ["xl/workbook.xml", "xl/worksheets/sheet1.xml"];
  const workbook = new Package("chart data");
  workbook.write(
    sheet,
    xml`<worksheet xmlns="${SPREADSHEET}"><sheetData>${data}</sheetData></worksheet>`,
    `${TYPE}.worksheet+xml`,
  );
  const entry = xml`<sheet name="${SHEET_NAME}" sheetId="1" r:id="${workbook.relate(main, "worksheet", sheet)}"/>`;
  workbook.write(
    main,
    xml`<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}"><sheets>${entry}</sheets></workbook>`,
    `${WORKBOOK_TYPE}.main+xml`,
  );
  workbook.relate(ROOT, "officeDocument", main);
  return workbook.toBytes();
}
