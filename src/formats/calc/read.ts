import { refuseOver } from "../limits.ts";
import { damaged, type Package, ROOT } from "../ooxml/package.ts";
import {
  attribute,
  child,
  children,
  type Element,
  flagAttribute,
  localAttribute,
  numberAttribute,
} from "../ooxml/xml.ts";
import { parseRange } from "../tables/range.ts";
import { Archive } from "../xlsx/archive.ts";
import { stylesOf } from "../xlsx/styles.ts";
import type { Book, DefinedName, Sheet, Table } from "./book.ts";
import { CellGatherer } from "./cell-gatherer.ts";
import { exactStrings, unescapedExactly } from "./exact-text.ts";
import { CALC_LIMITS } from "./limits.ts";

/** Reads what a workbook calculates with. Run it in a thread for a user's file. */
export async function readBook(name: string, bytes: Uint8Array): Promise<Book> {
  const archive = await Archive.open(name, bytes);
  const { file } = archive;
  const [main = ""] = file.related(ROOT, "officeDocument");
  const root = main.endsWith(".bin") ? undefined : file.xml(main);
  if (root?.localName !== "workbook") throw damaged(name, "it cannot be read as a workbook");
  const partOf = (kind: string) => file.related(main, kind).find((part) => file.has(part));
  const date1904 = flagAttribute(child(root, "workbookPr"), "date1904") ?? false;
  const styles = partOf("styles");
  const lookups = {
    file: name,
    date1904,
    strings: await exactStrings(archive, partOf("sharedStrings")),
    formats: stylesOf(styles ? file.xml(styles) : undefined, { date1904 }).map(({ code }) => code),
  };
  const sheets: Sheet[] = [];
  const tables: Table[] = [];
  let cells = 0;
  for (const entry of children(child(root, "sheets"), "sheet")) {
    const part = file.target(main, localAttribute(entry, "id"));
    const title = unescapedExactly(attribute(entry, "name") ?? "");
    const hidden = (attribute(entry, "state") ?? "visible") !== "visible";
    const gatherer = new CellGatherer(title, hidden, lookups);
    sheets.push(gatherer.sheet);
    // Old modules of macros are listed as hidden sheets with no part.
    if (!part && hidden) continue;
    if (!part) throw damaged(name, `its sheet "${title}" is missing`);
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
