import { listOfFirst } from "../../../../core/words.ts";
import { addressOf, type Book, cellAt, type Position } from "../../../../formats/calc/book.ts";
import { readBook } from "../../../../formats/calc/read.ts";
import { openPackage } from "../../../../formats/ooxml/open-package.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { attribute, child, descendants, type Element, markupOf } from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";
import {
  formulaOf,
  keyOfCell,
  rangeOf,
  runsDown,
  type ShownCell,
  sheetPartsOf,
  shownCells,
} from "../../addresses/slides/chart-cells.ts";
import { categoriesIn, seriesOf, valuesIn } from "../../addresses/slides/chart-data.ts";
import { refusal } from "../refusal.ts";
import { recalculateOnLoad } from "../sheets/recalculate-on-load.ts";
import { extentOf, fitTables } from "./chart-tables.ts";
import { cellElementAt, writeCell } from "./sheet-cells.ts";

/** The workbook that "Edit Data" opens, as the original has it. `original` is the chart that reads from it. */
export async function openChartWorkbook(bytes: Uint8Array, original: Element, address: string) {
  const name = `The workbook of ${address}`;
  const [file, book] = [openPackage(bytes, name), await readBook(name, bytes)];
  const sheets = sheetPartsOf(file);
  const sources = seriesOf(original).flatMap((series) => [child(series, "tx"), categoriesIn(series), valuesIn(series)]);
  for (const source of sources.filter(formulaOf)) {
    const range = rangeOf(source);
    const depth = source?.localName === "tx" ? 1 : descendants(source, "lvl").length || 1;
    const breadth =
      range &&
      (source?.localName === "tx" ? range.rows * range.columns : runsDown(original) ? range.columns : range.rows);
    if (range && breadth === depth && sheets.get(range.sheet.toLowerCase())) continue;
    throw refusal(
      `${address} reads ${formulaOf(source)?.textContent}, which is not one row or column of its workbook, so the two could not be kept alike.`,
      "Leave it as it is, and tell the user the new figures.",
    );
  }
  return {
    isFree: (cell: Position) => cellAt(book, cell) === undefined,
    follow: (chart: Element) => follow(file, book, shownCells(original), shownCells(chart), runsDown(original)),
    toBytes: () => file.toBytes(),
  };
}

/** Makes the cells hold what the chart now shows, and gives what the user should know of it. */
function follow(file: Package, book: Book, before: ShownCell[], after: ShownCell[], down: boolean): string[] {
  const [had, has] = [new Set(before.map(keyOfCell)), new Set(after.map(keyOfCell))];
  const wanted = [
    ...after,
    ...before.filter((cell) => !has.has(keyOfCell(cell))).map((cell) => ({ ...cell, text: "" })),
  ];
  const differs = (cell: ShownCell) =>
    String(cellAt(book, cell)?.value ?? "") !== (cell.isNumber && cell.text ? String(Number(cell.text)) : cell.text);
  if (!wanted.some(differs)) return [];
  // A formula that was left would be worked out anew by Excel, and the chart would follow it.
  const formulas = wanted.filter((cell) => cellAt(book, cell)?.formula !== undefined);
  const written = new Set([...wanted.filter(differs), ...formulas]);
  const touched = new Set([...written].map(keyOfCell));
  for (const [sheet, part] of sheetPartsOf(file)) {
    const own = (cells: Iterable<ShownCell>) => [...cells].filter((cell) => cell.sheet.toLowerCase() === sheet);
    if (!part || own(written).length === 0) continue;
    const root = file.xml(part);
    refuseSharedFormulas(root, sheet, touched);
    const headers = fitTables(file, part, own(before), own(after));
    for (const cell of own(written).sort((one, other) => one.row - other.row || one.column - other.column)) {
      const isHeader = headers.has(addressOf(cell));
      if (isHeader && !has.has(keyOfCell(cell))) continue;
      const neighbours = [
        { ...cell, row: cell.row - 1 },
        { ...cell, column: cell.column - 1 },
      ];
      const isNewLane = !before.some((old) => (down ? old.column === cell.column : old.row === cell.row));
      const model = neighbours[down === isNewLane ? 1 : 0];
      writeCell(
        root,
        { ...cell, isNumber: cell.isNumber && !isHeader },
        had.has(keyOfCell(cell)) ? undefined : model && cellElementAt(root, model),
      );
    }
    const { bottom, right } = extentOf([
      ...own(after),
      ...(book.sheets.find(({ name }) => name.toLowerCase() === sheet)?.cells.values() ?? []),
    ]);
    child(root, "dimension")?.setAttribute("ref", `A1:${addressOf({ row: bottom, column: right })}`);
    file.write(part, markupOf(root));
  }
  if (book.sheets.some(({ cells }) => [...cells.values()].some(({ formula }) => formula !== undefined)))
    recalculateOnOpening(file);
  const lost = after.filter((cell) => !had.has(keyOfCell(cell)) && cellAt(book, cell) && written.has(cell));
  return [
    ...(formulas.length > 0
      ? [`In its workbook, the figures took the place of the formulas in ${listOfFirst(formulas.map(addressOf), 6)}.`]
      : []),
    ...(lost.length > 0
      ? [
          `In its workbook, the new data took the place of ${listOfFirst(
            lost.map((cell) => `“${cellAt(book, cell)?.value}” in ${addressOf(cell)}`),
            6,
          )}.`,
        ]
      : []),
  ];
}

/** The other cells of a shared or array formula are lost with its first. */
function refuseSharedFormulas(root: Element, sheet: string, touched: Set<string>): void {
  const isTouched = (address: string | undefined) => touched.has(`${sheet}!${address}`);
  const formulas = descendants(root, "f").map((formula) => ({
    formula,
    address: attribute(formula.parentNode as Element, "r"),
  }));
  for (const { formula, address } of formulas.filter(
    (one) => isTouched(one.address) && attribute(one.formula, "ref")?.includes(":"),
  )) {
    const isNeeded =
      attribute(formula, "t") === "array" ||
      formulas.some(
        (other) => attribute(other.formula, "si") === attribute(formula, "si") && !isTouched(other.address),
      );
    if (isNeeded)
      throw refusal(
        `The formula in ${address} of the chart's workbook also fills other cells.`,
        "Leave the chart as it is, and tell the user the new figures.",
      );
  }
}

function recalculateOnOpening(file: Package): void {
  const main = mainPartOf(file);
  for (const chain of file.related(main, "calcChain")) file.delete(chain);
  file.unrelate(main, ({ kind }) => kind === "calcChain");
  const root = file.xml(main);
  recalculateOnLoad(root);
  file.write(main, markupOf(root));
}
