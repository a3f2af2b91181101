import { posix } from "node:path";
import { child, descendants, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { isSameName } from "../../addresses/sheets/areas.ts";
import { mapReferences, onSheets, type Reference } from "../../addresses/sheets/formula.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import { leadsTo } from "./breakage.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { addCopy } from "./elements.ts";
import { sitesOf } from "./sites.ts";

/** What a sheet can have that has an identity in the whole workbook, by the kind of its part. */
const UNCOPIED: Record<string, string> = {
  pivotTable: "a pivot table",
  slicer: "a slicer",
  timeline: "a timeline",
  queryTable: "a query",
  threadedComment: "threaded comments",
  control: "an ActiveX control",
  tableSingleCells: "cells mapped to XML",
};

/** Copies a sheet with its charts, tables, comments and names, which then lead to the copy. `enter` lists the new part. */
export function copyContents(
  workbook: EditedWorkbook,
  source: Sheet,
  enter: (part: string, type: string) => Sheet,
): Sheet {
  const { file, main } = workbook;
  const relationship = file.relationships(main).find(({ target }) => target === source.part);
  if (!relationship) throw refusal(`"${source.name}" is a module of macros.`, "Copy a sheet of cells.");
  workbook.flush();
  const copy = enter(copyPart(workbook, relationship.target, source), relationship.type);
  const from = workbook.stateOf(source);
  Object.assign(workbook.stateOf(copy), { layout: from.layout, isBlank: from.isBlank, written: new Set(from.written) });
  workbook.need(...from.enablers);
  const { root } = workbook.worksheet(copy);
  child(root, "sheetPr")?.removeAttribute("codeName");
  for (const view of descendants(root, "sheetView")) view.removeAttribute("tabSelected");
  for (const { element } of workbook.definedNames().filter(({ sheet }) => sheet === source))
    addCopy(element).setAttribute("localSheetId", String(workbook.sheets.indexOf(copy)));
  const tables = renameTables(workbook, copy);
  const redirected = (reference: Reference): Reference => {
    const [name = ""] = reference.body.split("[");
    const table = reference.sort === "cells" || reference.external ? undefined : tables.get(name.toLowerCase());
    if (table) return { ...reference, prefix: "", body: table + reference.body.slice(name.length) };
    return leadsTo(source.name, reference, { sheet: copy }) ? onSheets(reference, [copy.name]) : reference;
  };
  for (const site of sitesOf(workbook).filter(({ sheet }) => sheet === copy)) {
    const text = mapReferences(site.text, redirected);
    if (text !== site.text) site.set(text);
  }
  return copy;
}

/** Pictures are shared. All else that the part leads to is copied, under the same ids. */
function copyPart(workbook: EditedWorkbook, part: string, sheet: Sheet, copies = new Map<string, string>()): string {
  const { file } = workbook;
  const extension = posix.extname(part);
  const copy = file.unusedName(part.slice(0, part.length - extension.length).replace(/\d+$/, ""), extension.slice(1));
  copies.set(part, copy);
  file.write(copy, file.bytes(part), file.contentType(part));
  for (const relationship of file.relationships(part)) {
    const { kind, target, external } = relationship;
    if (UNCOPIED[kind])
      throw refusal(
        `"${sheet.name}" has ${UNCOPIED[kind]}, which only Excel can copy.`,
        "Add a sheet, and fill its cells.",
      );
    const isShared = external || kind === "image" || !file.has(target);
    file.relationships(copy).push({
      ...relationship,
      target: isShared ? target : (copies.get(target) ?? copyPart(workbook, target, sheet, copies)),
    });
  }
  return copy;
}

/** Returns the new names, by the old ones in small letters. */
function renameTables(workbook: EditedWorkbook, copy: Sheet): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const { name, root } of workbook.tablesOn(copy)) {
    const tables = workbook.sheets.flatMap((sheet) => workbook.tablesOn(sheet));
    // The change's own id keeps the name the same whichever other copies are dropped.
    let fresh = `${name}_${workbook.change.id.slice(1)}`;
    while ([...tables, ...workbook.definedNames()].some((other) => isSameName(other.name, fresh))) fresh += "_";
    root.setAttribute("id", String(Math.max(...tables.map((table) => numberAttribute(table.root, "id") ?? 0)) + 1));
    for (const key of ["name", "displayName"]) root.setAttribute(key, fresh);
    workbook.enable(`table ${fresh}`);
    workbook.notes.add(`On ${copy.name}, the table ${name} is called ${fresh}.`);
    renamed.set(name.toLowerCase(), fresh);
  }
  return renamed;
}
