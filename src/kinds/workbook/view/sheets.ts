import { addressOf, type Book, type Cell, type Sheet } from "../../../formats/calc/book.ts";
import { readBook } from "../../../formats/calc/read.ts";
import { formulaAsTyped, shownIn } from "../../../formats/calc/shown.ts";
import { columnLetters } from "../../../formats/column-letters.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import { attribute, descendants, type Element, numberAttribute } from "../../../formats/ooxml/xml.ts";
import { Archive } from "../../../formats/xlsx/archive.ts";
import { outlineOf } from "../../../formats/xlsx/outline.ts";
import { workbookPartOf } from "../../../formats/xlsx/workbook-part.ts";
import type { CellView, SheetView, WorkbookView } from "../spec/view.ts";
import { chartsOnSheet } from "./charts.ts";
import { looksOf } from "./looks.ts";

/** Every cell is an element of the page, so a wide sheet shows fewer rows. */
const SHOWN = { cells: 20_000, columns: 200 };
const DEFAULT_WIDTH = 9;

/** A workbook's cells with their formulas, as the file stores and styles them. */
export function viewWorkbook(name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<WorkbookView> {
  return ownInThread(import.meta.url, readView, [name, bytes], signal);
}

export async function readView(name: string, bytes: Uint8Array): Promise<WorkbookView> {
  const [book, archive] = [await readBook(name, bytes), await Archive.open(name, bytes)];
  const { sheets: entries, styleSheet } = workbookPartOf(archive.file);
  const sheets: SheetView[] = [];
  for (const [index, sheet] of book.sheets.entries()) {
    const part = entries[index]?.part;
    if (part) sheets.push(await viewSheet(book, sheet, archive, part));
  }
  return { sheets, looks: looksOf(styleSheet()) };
}

async function viewSheet(book: Book, sheet: Sheet, archive: Archive, part: string): Promise<SheetView> {
  const cells = [...sheet.cells.values()];
  const extent = (side: "row" | "column") => cells.reduce((most, cell) => Math.max(most, cell[side] + 1), 0);
  const [totalRows, width] = [extent("row"), Math.min(SHOWN.columns, extent("column"))];
  const [outline, styles] = [await outlineOf(archive, part), await stylesOfCells(archive, part)];
  const pane = descendants(outline, "pane").find((each) => attribute(each, "state")?.startsWith("frozen"));
  const columns = Array.from({ length: width }, (_, column) => ({
    letters: columnLetters(column),
    width: widthOf(outline, column + 1),
  }));
  const rows = Array.from({ length: Math.min(totalRows, Math.floor(SHOWN.cells / Math.max(1, width))) }, (_, row) =>
    columns.map((_, column) => {
      const address = addressOf({ row, column });
      return { ...viewCell(book, sheet.cells.get(address)), look: styles.get(address) ?? 0 };
    }),
  );
  return {
    name: sheet.name,
    hidden: sheet.hidden ?? false,
    rows,
    totalRows,
    columns,
    frozen: { rows: numberAttribute(pane, "ySplit") ?? 0, columns: numberAttribute(pane, "xSplit") ?? 0 },
    charts: chartsOnSheet(archive.file, part),
  };
}

function viewCell(book: Book, cell: Cell | undefined): Omit<CellView, "look"> {
  const { value = null, formula, format = "" } = cell ?? {};
  const text = shownIn({ value, format }, book);
  return {
    ...(formula && { formula: `=${formulaAsTyped(formula)}` }),
    ...(typeof value === "number" && { value }),
    text,
  };
}

/** Empty cells have styles too, as in a band across a heading's row. */
async function stylesOfCells(archive: Archive, part: string): Promise<Map<string, number>> {
  const styles = new Map<string, number>();
  const open = (name: string, { r, s }: Record<string, string>) => {
    if (name === "c" && r && s) styles.set(r, Number(s));
  };
  for await (const _ of archive.parse(part, { open, text() {}, close() {} }));
  return styles;
}

function widthOf(outline: Element, number: number): number {
  const own = descendants(outline, "col").find(
    (each) => (numberAttribute(each, "min") ?? 0) <= number && number <= (numberAttribute(each, "max") ?? 0),
  );
  return numberAttribute(own, "width") || DEFAULT_WIDTH;
}
