import { type Book, cellAt } from "../../../../formats/calc/book.ts";
import { readBook } from "../../../../formats/calc/read.ts";
import { openPackage } from "../../../../formats/ooxml/open-package.ts";
import { CONTENT_TYPES, type Package, relationshipsPartOf } from "../../../../formats/ooxml/package.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";
import { lengthOf, parseArea } from "../../addresses/sheets/areas.ts";
import { columnNameOf } from "../../addresses/sheets/workbook.ts";
import { keyOfCell, sheetPartsOf, shownCells } from "../../addresses/slides/chart-cells.ts";
import { strayBookkeeping } from "../bookkeeping.ts";
import { type Forms, strayForms } from "../forms.ts";
import { type Comparison, differingEntries } from "../scope.ts";
import { FORMS as SHEET_FORMS } from "../sheets/forms.ts";
import { Describer } from "./canonical.ts";
import type { ChartFacts } from "./chart-facts.ts";

const NAME = "The chart's workbook";
const CELL_FORMS: Forms = {
  namespace: /spreadsheetml/,
  of: {
    sheetData: { children: "row*", key: "r" },
    row: { attributes: "…", children: "c*", key: "r" },
    c: { attributes: "r? s? t?", children: "f? v? is?" },
    v: {},
    is: { children: "t" },
    t: {},
    table: { attributes: "ref …", children: "autoFilter? sortState? tableColumns …" },
    tableColumns: { attributes: "count?", children: "tableColumn*", key: "id" },
  },
};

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
  const differing = differingEntries({ original, edited });
  const stray = differing.filter((entry) => {
    const rest = restOf(original, entry, cells);
    return rest === undefined || rest !== restOf(edited, entry, cells);
  });
  const inTables = [...sheetPartsOf(edited)].flatMap(([sheet, part]) =>
    (part ? edited.related(part, "table") : []).filter(
      (table) => differing.includes(table) && !isTableSound({ original, edited }, table, book, sheet),
    ),
  );
  const restyled = [...sheetPartsOf(original)].flatMap(([sheet, part]) => {
    if (!part || !differing.includes(part) || !edited.has(part)) return [];
    const now = new Map(descendants(edited.xml(part), "c").map((cell) => [attribute(cell, "r"), attribute(cell, "s")]));
    const had = new Set(before.map(keyOfCell));
    return descendants(original.xml(part), "c")
      .map((cell) => [attribute(cell, "r"), attribute(cell, "s")])
      .flatMap(([address, style]) => (had.has(`${sheet}!${address}`) && style !== now.get(address) ? part : []));
  });
  const odd = [
    ...strayForms({ original, edited }, [SHEET_FORMS, CELL_FORMS]),
    ...strayBookkeeping({ original, edited }),
  ].map(({ where }) => where);
  return [
    ...wrong.slice(0, 1).map((cell) => `workbook's cell ${keyOfCell(cell)}`),
    ...[...stray, ...inTables, ...restyled, ...odd].map((entry) => `workbook's ${entry}`),
  ];
}

/** It has a column for each of its cells' columns, each as it was but for the name, which is its heading's. */
function isTableSound(
  { original, edited }: Pick<Comparison, "original" | "edited">,
  part: string,
  book: Book,
  sheet: string,
): boolean {
  if (!original.has(part) || !edited.has(part)) return false;
  const [was, is] = [original.xml(part), edited.xml(part)];
  const [area, old] = [is, was].map((table) => parseArea(attribute(table, "ref") ?? ""));
  const [earlier, columns] = [children(child(was, "tableColumns")), children(child(is, "tableColumns"))];
  if (!area || area.rows[0] !== old?.rows[0] || area.columns[0] !== old.columns[0]) return false;
  const describe = (file: Package, column: Element | undefined) =>
    new Describer(file, new Set()).markup(part, column, { attribute: (_, name) => name === "name" });
  const isKept = (column: Element, at: number) => {
    const heading =
      numberAttribute(is, "headerRowCount") !== 0 &&
      cellAt(book, { sheet, row: area.rows[0], column: area.columns[0] + at });
    const names = heading ? [String(heading.value), columnNameOf(earlier[at])] : [columnNameOf(earlier[at] ?? column)];
    return (
      names.includes(columnNameOf(column)) &&
      (!earlier[at] || describe(original, earlier[at]) === describe(edited, column))
    );
  };
  const filter = attribute(child(is, "autoFilter"), "ref");
  return (
    columns.length === lengthOf(area.columns) &&
    (numberAttribute(child(is, "tableColumns"), "count") ?? columns.length) === columns.length &&
    [attribute(child(was, "autoFilter"), "ref"), attribute(is, "ref")].includes(filter) &&
    columns.every(isKept)
  );
}

/** An entry without what follows from the chart's cells. Undefined for one that has nothing to do with them. */
function restOf(file: Package, entry: string, cells: Set<string>): string | undefined {
  const describer = new Describer(file, new Set(), new Set(file.parts()));
  const main = mainPartOf(file);
  const isNamed = (pattern: RegExp) => (element: Element) => pattern.test(element.localName ?? "");
  if (/calcChain\.xml$/.test(entry))
    return file.has(entry) && file.related(main, "calcChain").length === 0 ? undefined : "";
  if (!file.has(entry)) return undefined;
  if (entry === CONTENT_TYPES)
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
