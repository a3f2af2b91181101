import { refuseOver } from "../limits.ts";
import type { Package } from "../ooxml/package.ts";
import { attribute, child, children, type Element, flagAttribute, numberAttribute } from "../ooxml/xml.ts";
import { parseRange } from "../tables/range.ts";
import { Archive } from "../xlsx/archive.ts";
import { unescapedExactly } from "../xlsx/escapes.ts";
import { stylesOf } from "../xlsx/styles.ts";
import { isHidden, workbookPartOf } from "../xlsx/workbook-part.ts";
import type { Book, DefinedName, Sheet, Table } from "./book.ts";
import { CellGatherer } from "./cell-gatherer.ts";
import { exactStrings } from "./exact-text.ts";
import { CALC_LIMITS } from "./limits.ts";

/** Reads what a workbook calculates with. Run it in a thread for a user's file. */
export async function readBook(name: string, bytes: Uint8Array): Promise<Book> {
  const archive = await Archive.open(name, bytes);
  const { file } = archive;
  const { root, sheets: entries, date1904, stringsPart, styleSheet } = workbookPartOf(file);
  const lookups = {
    file: name,
    date1904,
    strings: await exactStrings(archive, stringsPart),
    formats: stylesOf(styleSheet(), { date1904 }).map(({ code }) => code),
  };
  const sheets: Sheet[] = [];
  const tables: Table[] = [];
  let cells = 0;
  for (const entry of entries) {
    const { name: title, part } = entry;
    const gatherer = new CellGatherer(title, isHidden(entry), lookups);
    sheets.push(gatherer.sheet);
    if (!part) continue;
    for await (const _ of archive.parse(part, gatherer))
      refuseOver(name, cells + gatherer.sheet.cells.size, CALC_LIMITS.cells, "cells or more to recompute");
    cells += gatherer.sheet.cells.size;
    tables.push(...tablesOf(file, part, title));
  }
  const settings = child(root, "calcPr");
  return {
    sheets,
    tables,
    names: children(child(root, "definedNames"), "definedName").map((entry) => nameOf(entry, sheets)),
    date1904,
    iterates: flagAttribute(settings, "iterate"),
    roundsAsShown: ["0", "false"].includes(attribute(settings, "fullPrecision") ?? ""),
  };
}

function nameOf(entry: Element, sheets: Sheet[]): DefinedName {
  const sheet = sheets[numberAttribute(entry, "localSheetId") ?? -1]?.name;
  const formula = (entry.textContent ?? "").trim().replace(/^=/, "");
  return { name: attribute(entry, "name") ?? "", formula, ...(sheet !== undefined && { sheet }) };
}

function tablesOf(file: Package, part: string, sheet: string): Table[] {
  return file.related(part, "table").flatMap((table) => {
    const root = file.has(table) ? file.xml(table) : undefined;
    const range = parseRange(attribute(root, "ref") ?? "");
    if (!range) return [];
    return {
      name: attribute(root, "displayName") ?? attribute(root, "name") ?? "",
      range: { ...range, sheet },
      columns: children(child(root, "tableColumns"), "tableColumn").map((column) =>
        unescapedExactly(attribute(column, "name") ?? ""),
      ),
      headerRows: numberAttribute(root, "headerRowCount") ?? 1,
      totalsRows: numberAttribute(root, "totalsRowCount") ?? 0,
    };
  });
}
