import { cellAt } from "../../../../formats/calc/book.ts";
import { readBook } from "../../../../formats/calc/read.ts";
import { openPackage } from "../../../../formats/ooxml/open-package.ts";
import { type Package, relationshipsPartOf } from "../../../../formats/ooxml/package.ts";
import { attribute, child, children, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";
import { keyOfCell, sheetPartsOf, shownCells } from "../../addresses/slides/chart-cells.ts";
import { differingEntries } from "../scope.ts";
import { Describer } from "./canonical.ts";
import type { ChartFacts } from "./chart-facts.ts";

const NAME = "The chart's workbook";

/** The workbook of a chart whose data was set must hold what the chart shows, and be as it was outside those cells. */
export async function workbookFaults(expected: ChartFacts, found: ChartFacts): Promise<string[]> {
  if (!expected.workbook || !found.workbook) return expected.workbook === found.workbook ? [] : ["workbook"];
  const [oldBook, book] = [await readBook(NAME, expected.workbook), await readBook(NAME, found.workbook)];
  const [before, after] = [shownCells(expected.root), shownCells(found.root)];
  const shown = new Set(after.map(keyOfCell));
  const wrong = [
    ...after.filter(
      (cell) =>
        String(cellAt(book, cell)?.value ?? "") !==
        (cell.isNumber && cell.text ? String(Number(cell.text)) : cell.text),
    ),
    ...before.filter(
      (cell) =>
        !shown.has(keyOfCell(cell)) && cellAt(book, cell) && cellAt(book, cell)?.value !== cellAt(oldBook, cell)?.value,
    ),
  ];
  const [original, edited] = [openPackage(expected.workbook, NAME), openPackage(found.workbook, NAME)];
  const cells = new Set([...before, ...after].map(keyOfCell));
  const stray = differingEntries({ original, edited }).filter((entry) => {
    const rest = restOf(original, entry, cells);
    return rest === undefined || rest !== restOf(edited, entry, cells);
  });
  return [
    ...wrong.slice(0, 1).map((cell) => `workbook's cell ${keyOfCell(cell)}`),
    ...stray.map((entry) => `workbook's ${entry}`),
  ];
}

/** An entry without what follows from the chart's cells. Undefined for one that has nothing to do with them. */
function restOf(file: Package, entry: string, cells: Set<string>): string | undefined {
  const describer = new Describer(file, new Set(), new Set(file.parts()));
  const main = mainPartOf(file);
  const isNamed = (pattern: RegExp) => (element: Element) => pattern.test(element.localName ?? "");
  if (/calcChain\.xml$/.test(entry))
    return file.has(entry) && file.related(main, "calcChain").length === 0 ? undefined : "";
  if (!file.has(entry)) return undefined;
  if (entry === "[Content_Types].xml")
    return JSON.stringify(
      file
        .parts()
        .filter((part) => !/calcChain/.test(part))
        .sort()
        .map((part) => file.contentType(part)),
    );
  if (entry === relationshipsPartOf(main))
    return JSON.stringify(file.relationships(main).filter(({ kind }) => kind !== "calcChain"));
  if (entry === main) {
    const omit = (_: Element, name: string) => name === "fullCalcOnLoad";
    return (
      describer.markup(main, file.xml(main), { element: isNamed(/^calcPr$/) }) +
      describer.content(main, child(file.xml(main), "calcPr"), { attribute: omit })
    );
  }
  const sheets = [...sheetPartsOf(file)];
  const [sheet] = sheets.find(([, part]) => part === entry) ?? [];
  if (sheet !== undefined) {
    const isShown = (cell: Element) => cells.has(`${sheet}!${attribute(cell, "r")}`);
    const isBare = (row: Element) =>
      children(row).every(isShown) && [...row.attributes].every(({ name }) => /^(r|spans)$/.test(name));
    const apart = new Set([
      ...descendants(file.xml(entry), "c").filter(isShown),
      ...descendants(file.xml(entry), "row").filter(isBare),
    ]);
    return describer.markup(entry, file.xml(entry), {
      element: (one) => apart.has(one) || one.localName === "dimension",
      attribute: (_, name) => name === "spans",
    });
  }
  if (!sheets.some(([, part]) => part && file.related(part, "table").includes(entry))) return undefined;
  return describer.markup(entry, file.xml(entry), {
    element: isNamed(/^(tableColumns|sortState)$/),
    attribute: (_, name) => name === "ref",
  });
}
