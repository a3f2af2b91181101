import { listOfFirst, plural } from "../../../../core/words.ts";
import type { Outcome, Outcomes } from "../../../../formats/calc/outcome.ts";
import { child, children, remove } from "../../../../formats/ooxml/xml.ts";
import { cornerOf, parseAddress } from "../../addresses/sheets/areas.ts";
import { type Cache, cachesIn, type Levels, levelsOf } from "../../addresses/sheets/chart-caches.ts";
import type { Reach } from "../../addresses/sheets/reach.ts";
import { isSameValue, valueOfOutcome } from "../../addresses/sheets/results.ts";
import { cellsOfRow, storeValue } from "./cells.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { addElement, escapedExactly } from "./elements.ts";
import { recalculateOnLoad } from "./recalculate-on-load.ts";
import { pivotSites } from "./sites.ts";
import { fitColumns } from "./widths.ts";

const MOST_LISTED = 12;

/** Brings up to date all that a workbook stores of its own results. Returns notes on what moved, and on what could not. */
export function refresh(workbook: EditedWorkbook, reach: Reach, results: Outcomes): string[] {
  const notes = [...storeResults(workbook, results), ...fitColumns(workbook)];
  for (const part of workbook.sheets.flatMap((sheet) => workbook.chartsOn(sheet)))
    for (const cache of cachesIn(workbook.xml(part))) {
      const ranges = reach.rangesOf(cache.formula);
      const levels = ranges.some((range) => reach.touches(range)) && levelsOf(workbook, cache, ranges);
      if (levels) fillCache(cache, levels);
    }
  for (const { element, text } of pivotSites(workbook)) {
    if (!reach.rangesOf(text).some((range) => reach.touches(range))) continue;
    element?.setAttribute("refreshOnLoad", "1");
    notes.push(`The pivot tables on ${text} show their old figures until Excel opens the file and refreshes them.`);
  }
  if (workbook.hasMovedFormulas) dropCalculationChain(workbook);
  return notes;
}

function storeResults(workbook: EditedWorkbook, results: Outcomes): string[] {
  const [moved, failed]: [string[], string[]] = [[], []];
  const unknown = new Map<string, string[]>();
  for (const [key, outcome] of results) {
    const address = parseAddress(key);
    const sheet = address && workbook.sheetNamed(address.sheet);
    if (!sheet) continue;
    const [at, worksheet] = [cornerOf(address.area), workbook.worksheet(sheet)];
    const cell = worksheet.cellAt(at) ?? { style: worksheet.styleAt(at) };
    const [before, after] = [workbook.valueOf(cell), valueOfOutcome(outcome)];
    if (after === null) {
      const cells = unknown.get(causeOf(outcome)) ?? [];
      unknown.set(causeOf(outcome), cells);
      cells.push(key);
    }
    if (isSameValue(before, after)) continue;
    storeValue(cell, after);
    cellsOfRow(workbook, sheet, at.rows)[at.columns] = cell;
    const [was, is] = [before, after].map((value) => workbook.shown(value, cell.style));
    if (outcome.state === "error") failed.push(`${key} (${outcome.error})`);
    else if (after !== null && was !== is) moved.push(`${key} ${was ? `${was} → ` : "= "}${is}`);
  }
  if (unknown.size > 0) recalculateOnLoad(workbook.root);
  return [
    ...(failed.length > 0 ? [`These now give an error: ${listOfFirst(failed, MOST_LISTED)}.`] : []),
    ...[...unknown]
      .slice(0, MOST_LISTED)
      .map(([cause, cells]) => `${listOfFirst(cells, 5)}: no result is stored until Excel calculates, since ${cause}.`),
    ...(moved.length > 0 ? [`${plural(moved.length, "result")} moved: ${listOfFirst(moved, MOST_LISTED)}.`] : []),
  ];
}

function causeOf(outcome: Outcome): string {
  if (outcome.state === "unknown") return `${outcome.root} ${outcome.reason}`;
  return outcome.state === "cycle" ? `${outcome.root} depends on itself` : "";
}

function fillCache({ element }: Cache, levels: Levels): void {
  for (const old of children(element)) if (/^(ptCount|pt|lvl)$/.test(old.localName ?? "")) remove(old);
  const end = child(element, "extLst");
  addElement(element, "ptCount", { val: levels[0]?.length ?? 0 }, end);
  for (const points of levels) {
    const list = element.localName === "multiLvlStrCache" ? addElement(element, "lvl", {}, end) : element;
    for (const [idx, point] of points.entries())
      if (point !== undefined)
        addElement(addElement(list, "pt", { idx }, list === element ? end : undefined), "v").textContent =
          escapedExactly(point);
  }
}

/** The chain only saves Excel some time. It makes a new one, and calls the file damaged if an entry is wrong. */
function dropCalculationChain(workbook: EditedWorkbook): void {
  for (const part of workbook.related(workbook.main, "calcChain")) workbook.deletePart(part);
  workbook.file.unrelate(workbook.main, ({ kind }) => kind === "calcChain");
}
