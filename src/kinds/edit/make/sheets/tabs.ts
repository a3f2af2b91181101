import { RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import { child, children, descendants, numberAttribute, remove, xml } from "../../../../formats/ooxml/xml.ts";
import { isHidden } from "../../../../formats/xlsx/workbook-part.ts";
import { isSameName } from "../../addresses/sheets/areas.ts";
import { mapReferences, onSheets, referencesOf } from "../../addresses/sheets/formula.ts";
import type { Sheet } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import { settleBreakage } from "./breakage.ts";
import { copyContents } from "./copy-sheet.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import type { Told } from "./effects.ts";
import { addElement, escapedExactly, removeEntry } from "./elements.ts";
import type { OperationOf } from "./operations.ts";
import type { Sight } from "./sight.ts";
import { type Site, sitesOf } from "./sites.ts";

const WORKSHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
const LONGEST_NAME = 31;

export function addSheet(workbook: EditedWorkbook, sight: Sight, { name, after }: OperationOf<"add_sheet">): Told {
  const previous = after === undefined ? workbook.sheets.at(-1) : sight.view(after).sheet;
  const part = workbook.file.unusedName("xl/worksheets/sheet");
  workbook.file.write(
    part,
    xml`<worksheet xmlns="${workbook.root.namespaceURI}"><sheetData/></worksheet>`,
    WORKSHEET_TYPE,
  );
  const sheet = enter(workbook, name, part, "worksheet", previous);
  workbook.stateOf(sheet).isBlank = true;
  return { ...toldOf(workbook, sheet), action: "insert", before: "" };
}

export function copySheet(workbook: EditedWorkbook, sight: Sight, operation: OperationOf<"copy_sheet">): Told {
  const { sheet: source } = sight.view(operation.sheet);
  const previous = operation.after === undefined ? source : sight.view(operation.after).sheet;
  const sheet = copyContents(workbook, source, (part, kind) => enter(workbook, operation.name, part, kind, previous));
  const where = `Sheet ${sheet.name}, a copy of ${source.name}`;
  return { ...toldOf(workbook, sheet), action: "insert", before: "", where, address: source.name };
}

export function renameSheet(workbook: EditedWorkbook, sight: Sight, operation: OperationOf<"rename_sheet">): Told {
  const { sheet } = sight.view(operation.sheet);
  const [before, after] = [sheet.name, claimName(workbook, operation.name, sheet)];
  const renamed = (name: string) => (isSameName(name, before) ? after : name);
  for (const site of sitesOf(workbook).filter(({ text }) => text.includes("!"))) {
    const text = mapReferences(site.text, (reference) =>
      reference.external || !reference.sheets.some((name) => isSameName(name, before))
        ? reference
        : onSheets(reference, reference.sheets.map(renamed)),
    );
    if (text !== site.text) site.set(text);
  }
  for (const source of pivotChartSources(workbook))
    source.textContent = (source.textContent ?? "").replace(/(?<=^|\])[^[\]]*(?=![^!]*$)/, renamed);
  sheet.name = after;
  sheet.entry.setAttribute("name", escapedExactly(after, true));
  freeName(workbook, before);
  return { action: "replace", where: `Sheet ${before}`, address: before, before, after };
}

export function moveSheet(
  workbook: EditedWorkbook,
  sight: Sight,
  { sheet: name, after }: OperationOf<"move_sheet">,
): Told {
  const { sheet } = sight.view(name);
  const previous = after === undefined ? undefined : sight.view(after).sheet;
  if (previous === sheet) throw refusal("A sheet cannot come after itself.", "Name another sheet in `after`.");
  place(workbook, sheet, previous);
  return { ...toldOf(workbook, sheet), action: "move" };
}

export function removeSheet(workbook: EditedWorkbook, sight: Sight, operation: OperationOf<"remove_sheet">): Told {
  const { sheet } = sight.view(operation.sheet);
  const { file, main } = workbook;
  const told = toldOf(workbook, sheet);
  const shown = workbook.sheets
    .filter((other) => other !== sheet && !isHidden(other))
    .map((other) => workbook.stateOf(other).id);
  if (shown.length === 0) throw refusal(`"${sheet.name}" is the only sheet that is shown.`, "Add another first.");
  if (shown.every((id) => id.startsWith("c"))) workbook.need(...shown);
  refuseBoundSheet(workbook, sheet);
  const tables = workbook.tablesOn(sheet).map(({ name }) => name);
  const readsIt = ({ text }: Site) =>
    referencesOf(text).some(
      ({ sort, external, sheets, body }) =>
        !external &&
        (sheets.some((name) => isSameName(name, sheet.name)) ||
          (sort !== "cells" && tables.some((table) => isSameName(table, body.split("[")[0] ?? "")))),
    );
  const sites = sitesOf(workbook);
  const staying = sites.filter((site) => site.sheet !== sheet);
  settleBreakage(workbook, `the sheet ${sheet.name}`, new Set(staying.filter(readsIt)), staying);
  for (const { text } of sites.filter((site) => site.sheet === sheet)) workbook.retire(undefined, text);
  for (const { element } of workbook.definedNames().filter((name) => name.sheet === sheet)) removeEntry(element);
  reorder(
    workbook,
    workbook.sheets.filter((other) => other !== sheet),
  );
  remove(sheet.entry);
  const own = sheet.part ? file.reachable(sheet.part) : [];
  file.unrelate(main, ({ target }) => target === sheet.part);
  const used = file.reachable();
  for (const part of own) if (!used.has(part)) workbook.deletePart(part);
  workbook.hasMovedFormulas = true;
  freeName(workbook, sheet.name);
  return { ...told, action: "delete", after: "" };
}

/** Slicers and pivot charts are tied to tables by ids that no formula shows. */
function refuseBoundSheet(workbook: EditedWorkbook, sheet: Sheet): void {
  const has = (source: string | undefined, ...kinds: string[]) =>
    kinds.some((kind) => workbook.related(source, kind).length > 0);
  const own = new Set(workbook.chartsOn(sheet).map((part) => workbook.xml(part).ownerDocument));
  const feedsChart = pivotChartSources(workbook).some(
    (source) =>
      !own.has(source.ownerDocument) && source.textContent?.replace(/^\[.*?\]/, "").startsWith(`${sheet.name}!`),
  );
  const hasSlicers =
    has(workbook.main, "slicerCache", "timelineCache") && has(sheet.part, "slicer", "timeline", "pivotTable", "table");
  if (feedsChart || hasSlicers)
    throw refusal(
      `${feedsChart ? "A pivot chart" : "A slicer"} may be tied to the sheet "${sheet.name}".`,
      "Leave the sheet, and say that it must be removed in Excel.",
    );
}

/** Each reads as "[Book.xlsx]Sheet!PivotTable1". */
function pivotChartSources(workbook: EditedWorkbook) {
  return workbook.sheets
    .flatMap((sheet) => workbook.chartsOn(sheet))
    .flatMap((part) => descendants(workbook.xml(part), "pivotSource").flatMap((source) => children(source, "name")));
}

function enter(
  workbook: EditedWorkbook,
  given: string,
  part: string,
  kind: string,
  previous: Sheet | undefined,
): Sheet {
  const { file, main, root, sheets } = workbook;
  const name = claimName(workbook, given);
  const sheetId = Math.max(...sheets.map(({ entry }) => numberAttribute(entry, "sheetId") ?? 0)) + 1;
  const entry = addElement(child(root, "sheets") ?? root, "sheet", { name: escapedExactly(name, true), sheetId });
  // A file of the strict standard has other addresses for the same things.
  const model = [...(sheets[0]?.entry.attributes ?? [])].find(({ localName }) => localName === "id");
  const namespace = model?.namespaceURI ?? RELATIONSHIPS;
  const type = kind.includes("/") ? kind : `${namespace}/${kind}`;
  entry.setAttributeNS(namespace, model?.name ?? "r:id", file.relate(main, type, part));
  const sheet = { name, entry, part };
  workbook.stateOf(sheet);
  place(workbook, sheet, previous);
  return sheet;
}

function place(workbook: EditedWorkbook, sheet: Sheet, previous: Sheet | undefined): void {
  const order = workbook.sheets.filter((other) => other !== sheet);
  reorder(workbook, order.toSpliced(previous ? order.indexOf(previous) + 1 : 0, 0, sheet));
}

/** Names and windows refer to sheets by their place. */
function reorder(workbook: EditedWorkbook, order: Sheet[]): void {
  const { root, sheets } = workbook;
  for (const { element, sheet } of workbook.definedNames())
    if (sheet) element.setAttribute("localSheetId", String(order.indexOf(sheet)));
  for (const view of children(child(root, "bookViews"))) {
    const before = numberAttribute(view, "activeTab") ?? 0;
    const kept = order.indexOf(sheets[before] as Sheet);
    const active = kept >= 0 ? kept : order.findIndex((sheet) => !isHidden(sheet));
    if (active !== before) view.setAttribute("activeTab", String(active));
    if ((numberAttribute(view, "firstSheet") ?? 0) > active) view.setAttribute("firstSheet", String(active));
  }
  for (const { entry } of order) child(root, "sheets")?.appendChild(entry);
  sheets.splice(0, sheets.length, ...order);
  workbook.isReordered = true;
}

function claimName(workbook: EditedWorkbook, given: string, owner?: Sheet): string {
  const name = given.trim();
  if (!name || name.length > LONGEST_NAME || /[\\/?*[\]:\p{Cc}]|^'|'$|^history$/iu.test(name))
    throw refusal(
      `A sheet cannot be called "${name}".`,
      `Give up to ${LONGEST_NAME} characters, with none of \\ / ? * [ ] : and no apostrophe at either end. "History" is Excel's own.`,
    );
  const taken = workbook.sheetNamed(name);
  if (taken && taken !== owner) throw refusal(`There is already a sheet "${taken.name}".`, "Choose another name.");
  workbook.relyOn(`sheet ${name}`);
  return name;
}

function freeName(workbook: EditedWorkbook, name: string): void {
  workbook.enable(`sheet ${name}`);
  const spelling = sitesOf(workbook).filter(({ kind, text }) => kind !== "former" && /INDIRECT\(/i.test(text));
  const users = [
    ...(workbook.related(workbook.main, "vbaProject").length > 0 ? ["The macros"] : []),
    ...spelling.slice(0, 1).map(({ what }) => `Formulas with INDIRECT, such as ${what},`),
  ];
  for (const user of users)
    workbook.notes.add(`${user} are as they were, and will fail if they call for a sheet "${name}".`);
}

/** Its neighbours say where it stands. */
function toldOf({ sheets }: EditedWorkbook, sheet: Sheet) {
  const [lead, tail] = [-1, 1].map((step) => sheets[sheets.indexOf(sheet) + step]?.name);
  const { name } = sheet;
  return {
    where: `Sheet ${name}`,
    address: name,
    before: name,
    after: name,
    ...(lead && { lead }),
    ...(tail && { tail }),
  };
}
