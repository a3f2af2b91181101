import { charactersOf, heightOf, LINE_HEIGHT } from "./spreadsheet/measure.ts";
import { allowedSheetName, type Cell, type Runs, type Sheet, type Style, TYPE } from "./spreadsheet/model.ts";
import { writeSpreadsheet } from "./spreadsheet/write.ts";

export const XLSX_TYPE = `${TYPE}.sheet`;
/** Columns are measured in characters. */
const WIDEST = 60;
const MARGIN = 4;
const HEADING: Style = { bold: true, ink: "FFFFFF", fill: "1F4E86", wrap: true };
const STYLES = {
  text: { align: "left", vertical: "top", wrap: true, indent: 1 },
  heading: { ...HEADING, align: "left", indent: 1 },
  numberHeading: { ...HEADING, align: "right" },
  remark: { ink: "5A6572" },
} satisfies Record<string, Style>;

/** Text, or a number with Excel's code for how it is shown, if any. Text never becomes a formula. */
export type SheetCell = NumberCell | (Runs & { written: string }) | string;
export type NumberCell = { value: number; format?: string; formula?: string; written: string };
export type Worksheet = { name: string; rows: SheetCell[][]; header: number | null; remarks: SheetCell[] };

/** A workbook of plain tables, one on each sheet. */
export function writeXlsx(worksheets: Worksheet[]): Uint8Array {
  const names = new Set<string>();
  return writeSpreadsheet({
    sheets: worksheets.map((sheet) => sheetOf({ ...sheet, name: allowedSheetName(sheet.name, names) })),
  });
}

function sheetOf({ name, rows, header, remarks }: Worksheet): Sheet {
  const widths: number[] = [];
  const numeric = new Set<number>();
  for (const cells of rows.slice(header ?? 0)) {
    for (const [column, cell] of cells.entries()) {
      const shown = typeof cell === "string" ? cell.slice(0, 70) : cell.written;
      widths[column] = Math.max(widths[column] ?? 10, Math.min(WIDEST, Math.ceil(charactersOf(shown)) + MARGIN));
      if (isNumber(cell)) numeric.add(column);
    }
  }
  const isRemark = (row: number) => row >= rows.length || row < (header ?? 0);
  const styleOf = (cell: SheetCell, row: number, column: number): Style => {
    if (isRemark(row)) return STYLES.remark;
    if (row === header) return numeric.has(column) ? STYLES.numberHeading : STYLES.heading;
    if (!isNumber(cell)) return STYLES.text;
    return cell.format ? { format: cell.format, vertical: "top" } : {};
  };
  const lines = [...rows, [], ...remarks.map((remark) => [remark])].map((cells, row) => {
    const texts = isRemark(row) ? [] : cells.map((cell) => (typeof cell === "string" ? cell : cell.written));
    const height = Math.max(0, ...texts.map((text) => heightOf(text, WIDEST - MARGIN)));
    return {
      cells: cells.map((cell, column): Cell => {
        const style = styleOf(cell, row, column);
        return isNumber(cell) ? { value: cell.value, formula: cell.formula, style } : { value: cell, style };
      }),
      height: height > LINE_HEIGHT ? height : undefined,
    };
  });
  return { name, rows: lines, widths, frozen: header === null ? undefined : { rows: header + 1, columns: 0 } };
}

const isNumber = (cell: SheetCell) => typeof cell !== "string" && "value" in cell;
