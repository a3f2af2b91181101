import { plural } from "../../../../core/words.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  localAttribute,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";
import {
  type Area,
  cellName,
  cornerOf,
  lengthOf,
  linesIn,
  parseArea,
  parseAreas,
  rangeName,
  type Span,
  sizeOf,
} from "../../addresses/sheets/areas.ts";
import { cellId } from "../../addresses/sheets/layout.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { addCopy, parentOf, removeEntry } from "./elements.ts";
import type { Growth, Shift } from "./shift.ts";
import { placeColumns } from "./widths.ts";

/** The attribute in which each element has its cells, and how those take in new neighbours. */
const RANGES: Record<string, [attribute: string, growth: Growth]> = {
  conditionalFormatting: ["sqref", "both"],
  dataValidation: ["sqref", "both"],
  ignoredError: ["sqref", "both"],
  protectedRange: ["sqref", "both"],
  hyperlink: ["ref", "neither"],
  sortState: ["ref", "neither"],
  sortCondition: ["ref", "neither"],
  comment: ["ref", "neither"],
  threadedComment: ["ref", "neither"],
  cellWatch: ["r", "neither"],
  inputCells: ["r", "neither"],
};

/** Moves all that a sheet pins to its own cells: widths, merges, rules, links, filters, breaks, panes and comments. */
export function shiftRanges(workbook: EditedWorkbook, shift: Shift): void {
  const { sheet, axis } = shift;
  const { root } = workbook.worksheet(sheet);
  if (axis === "columns") shiftColumns(workbook, shift);
  for (const merge of children(child(root, "mergeCells"))) shiftMerge(workbook, merge, shift);
  for (const pane of descendants(root, "pane")) shiftPane(pane, shift);
  for (const list of descendants(root, axis === "rows" ? "rowBreaks" : "colBreaks")) shiftBreaks(list, shift);
  for (const filter of descendants(root, "autoFilter")) {
    const area = parseArea(attribute(filter, "ref") ?? "");
    if (area) shiftFilter(filter, shift, shift.area(area, shift.insertion?.grows ? "end" : "neither"));
  }
  const linked = () => descendants(root, "hyperlink").map((link) => localAttribute(link, "id"));
  const links = new Set(linked());
  shiftEntries(root, shift);
  for (const id of linked()) links.delete(id);
  workbook.file.unrelate(sheet.part ?? "", ({ id }) => links.has(id));
  for (const { location, area } of workbook.pivotsOn(sheet))
    location.setAttribute("ref", rangeName(shift.area(area) ?? area));
  shiftComments(workbook, shift);
}

export function shiftEntries(root: Element, shift: Shift): void {
  const moved = (text: string | null, growth: Growth) =>
    parseAreas(text).flatMap((area) => shift.area(area, growth) ?? []);
  for (const element of descendants(root)) {
    const isList = element.localName === "sqref";
    const entry = (isList && parentOf(element)) || element;
    const [name, growth] = RANGES[entry.localName ?? ""] ?? ["", "neither"];
    const text = isList ? element.textContent : name && element.getAttribute(name);
    const [before, after] = [parseAreas(text), moved(text, growth)];
    if (spelled(before) === spelled(after)) continue;
    if (after.length === 0) removeEntry(entry);
    else if (isList) element.textContent = spelled(after);
    else element.setAttribute(name, spelled(after));
  }
}

/** A filter counts its columns from its own first one. */
export function shiftFilter(filter: Element, shift: Shift, now: Area | undefined): void {
  const before = parseArea(attribute(filter, "ref") ?? "");
  if (!now) removeEntry(filter);
  if (!now || !before || rangeName(before) === rangeName(now)) return;
  filter.setAttribute("ref", rangeName(now));
  for (const column of shift.axis === "columns" ? children(filter, "filterColumn") : []) {
    const line = before.columns[0] + (numberAttribute(column, "colId") ?? 0);
    if (shift.deletes(line)) removeEntry(column);
    else column.setAttribute("colId", String(shift.line(line) - now.columns[0]));
  }
}

function spelled(areas: Area[]): string {
  return areas.map(rangeName).join(" ");
}

function shiftColumns(workbook: EditedWorkbook, shift: Shift): void {
  const worksheet = workbook.worksheet(shift.sheet);

  const model = shift.insertion && worksheet.columnAt(shift.insertion.model);
  for (const { element, span } of worksheet.columns()) {
    const moved = shift.insertion && span[0] + lengthOf(shift.span) >= MOST.columns ? undefined : shift.moved(span);
    if (!moved) removeEntry(element);
    else if (element !== model) placeColumns(element, moved);
    else {
      // The new columns are shown even where their model is hidden, so they get an element of their own.
      const [before, after]: Span[] = [
        [moved[0], shift.span[0] - 1],
        [shift.span[1] + 1, moved[1]],
      ];
      for (const part of [before, shift.span, after]) {
        if (!part || lengthOf(part) < 1) continue;
        const copy = addCopy(element, element);
        placeColumns(copy, part);
        if (part === shift.span) for (const name of ["hidden", "collapsed"]) copy.removeAttribute(name);
      }
      removeEntry(element);
    }
  }
}

function shiftMerge(workbook: EditedWorkbook, merge: Element, shift: Shift): void {
  const area = parseArea(attribute(merge, "ref") ?? "");
  if (!area) return;
  const { axis, insertion, sheet } = shift;
  const moved = shift.area(area);
  if (moved && shift.deletes(area[axis][0]))
    workbook.enable(`merged ${cellId(workbook.stateOf(sheet).layout, cornerOf(moved))}`, sheet);
  if (lengthOf(area[axis]) === 1 && area[axis][0] === insertion?.model)
    for (const line of linesIn(shift.span))
      addCopy(merge).setAttribute("ref", rangeName({ ...area, [axis]: [line, line] }));
  if (moved && (sizeOf(moved) > 1 || sizeOf(area) === 1)) merge.setAttribute("ref", rangeName(moved));
  else removeEntry(merge);
}

function shiftPane(pane: Element, shift: Shift): void {
  const name = shift.axis === "rows" ? "ySplit" : "xSplit";
  const frozen = numberAttribute(pane, name);
  if (!frozen || !attribute(pane, "state")?.startsWith("frozen")) return;
  const now = (shift.moved([0, frozen - 1])?.[1] ?? -1) + 1;
  pane.setAttribute(name, String(now));
  const corner = parseArea(attribute(pane, "topLeftCell") ?? "");
  if (!corner) return;
  const line = Math.min(Math.max(corner[shift.axis][0] + now - frozen, 0), MOST[shift.axis] - 1);
  pane.setAttribute("topLeftCell", cellName({ ...cornerOf(corner), [shift.axis]: line }));
}

/** A break's `id` is the first line of the next page. */
function shiftBreaks(list: Element, shift: Shift): void {
  const taken = new Set([0]);
  for (const entry of children(list)) {
    const line = shift.line(numberAttribute(entry, "id") ?? 0);
    if (taken.has(line)) removeEntry(entry);
    else entry.setAttribute("id", String(line));
    taken.add(line);
  }
}

function shiftComments(workbook: EditedWorkbook, shift: Shift): void {
  const { sheet } = shift;
  const trees = (kind: string) => workbook.related(sheet.part, kind).map((part) => workbook.xml(part));
  const count = () => trees("comments").flatMap((root) => descendants(root, "comment")).length;
  const before = count();
  for (const root of [...trees("comments"), ...trees("threadedComment")]) shiftEntries(root, shift);
  if (count() < before)
    workbook.notes.add(`${plural(before - count(), "comment")} on ${sheet.name} went with the deleted cells.`);
}
