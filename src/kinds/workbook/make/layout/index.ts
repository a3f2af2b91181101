import { allowedSheetName } from "../../../../formats/ooxml/spreadsheet/model.ts";
import { type Faults, fault } from "../../source/faults.ts";
import type { Block, Lines, SheetSource, WorkbookSource } from "../../source/model.ts";
import { type Grid, type GridRow, slotsIn } from "./grid.ts";
import { CASE, LinesLayout } from "./lines.ts";
import { layOutList } from "./list.ts";
import { Plan, tablesIn } from "./plan.ts";

export const CHART_ROWS = 17;
/** The name of the overall check. Any name that starts so marks check cells. */
const CHECKS = "checks";
/** More frozen rows than this would fill a small screen. */
const LOWEST_FROZEN_ROW = 7;

/** Gives everything its cell, then writes each formula for the places that the names have. */
export function layOut(source: WorkbookSource, faults: Faults): Plan {
  const plan = new Plan(source, faults);
  const tables = source.sheets.flatMap(tablesIn);
  const lastTests = tables.findLast(({ items }) => items.some(({ role }) => role === "test"));
  const taken = new Set<string>();
  for (const sheet of source.sheets) {
    const grid: Grid = {
      name: allowedSheetName(sheet.title || "Sheet", taken),
      rows: [],
      evenColumns: new Set(),
      checks: [],
      charts: [],
    };
    plan.grids.push(grid);
    layOutSheet(sheet, grid, plan, lastTests);
  }
  nameChecks(plan);
  const slots = [...slotsIn(plan.grids)];
  for (const { slot, line } of slots) slot.formula = slot.working && faults.at(slot.line ?? line, slot.working);
  if (!slots.some(({ slot }) => slot.working && slot.measure))
    faults.add(
      1,
      fault("It calculates nothing.", "Add a table with a Formula column, or a column such as `amount = qty * price`."),
    );
  faults.throwIfAny();
  return plan;
}

function layOutSheet(sheet: SheetSource, grid: Grid, plan: Plan, lastTests: Lines | undefined): void {
  const { source, words } = plan;
  const { rows } = grid;
  const add = (kind: GridRow["kind"], value: string) => rows.push({ kind, slots: [{ role: "label", value }] });
  const space = () => {
    if (needsSpace(rows.at(-1))) rows.push({ kind: "blank", slots: [] });
  };
  add("title", sheet.title);
  add("subtitle", [source.title === sheet.title ? "" : source.title, source.subtitle].filter(Boolean).join(" · "));
  // A failed check shows on whichever sheet its input is changed.
  const working = () => `IF(${CHECKS}="OK","","${words.alarm}")`;
  rows.push({ kind: "alarm", slots: lastTests ? [{ role: "label", working }] : [] });

  const lines = new LinesLayout(plan, sheet, grid);
  const headers: { row: number; isWide: boolean }[] = [];
  const runs = runsOf(sheet.blocks);
  let heading = "";
  for (const block of sheet.blocks) {
    const run = block.type === "lines" && runs.find(([first]) => first === block);
    const isStillText = block.type === "text" && rows.at(-1)?.kind === "text";
    if (!isStillText) space();
    if (block.type === "lines" && hasOwnTitle(block, runs)) heading ||= block.title;
    if (run) {
      if (block.across === "cases" && !plan.ranges.find(CASE)) {
        lines.caseSwitch(block.line);
        space();
      }
      headers.push({ row: rows.length, isWide: block.across !== undefined });
      // A header over several tables leaves their headings to open a section each.
      const isShared = run.length > 1 && heading !== "";
      lines.header(isShared ? "" : heading || block.title, run);
      if (!isShared) heading = "";
    }
    if (heading) add("section", heading);
    heading = block.type === "heading" ? block.text : "";
    if (block.type === "text") add("text", block.text);
    if (block.type === "list") headers.push({ row: layOutList(block, grid, plan), isWide: true });
    if (block.type === "chart") {
      grid.charts.push({ order: block, row: rows.length });
      rows.push(...Array.from({ length: CHART_ROWS + 1 }, (): GridRow => ({ kind: "blank", slots: [] })));
    }
    if (block.type !== "lines") continue;
    for (const item of block.items) {
      if (item.role === "heading") space();
      lines.item(item, block);
    }
    if (block !== lastTests) continue;
    space();
    lines.overallCheck(CHECKS, block.line);
  }
  if (heading) add("section", heading);
  if (tablesIn(sheet).some(({ hasSources }) => hasSources)) {
    space();
    add("text", words.key);
  }
  const [first, ...others] = headers;
  const holdsForSheet = first && (others.length === 0 || (first.isWide && others.every(({ isWide }) => !isWide)));
  if (holdsForSheet && first.row <= LOWEST_FROZEN_ROW) grid.frozenRow = first.row;
}

/** Whether a blank row parts this one from a block that follows. A header's guides are part of it. */
function needsSpace(row: GridRow | undefined): boolean {
  return row?.kind === "text" || (row?.kind === "item" && row.slots.at(-1)?.role !== "guide");
}

/** Tables of lines that follow each other with the same columns, and so share one header. */
function runsOf(blocks: Block[]): [Lines, ...Lines[]][] {
  const runs: [Lines, ...Lines[]][] = [];
  const tables = blocks.filter(({ type }) => type !== "heading" && type !== "text");
  for (const [at, block] of tables.entries()) {
    const before = tables[at - 1];
    if (block.type !== "lines") continue;
    if (before?.type === "lines" && before.across === block.across) runs.at(-1)?.push(block);
    else runs.push([block]);
  }
  return runs;
}

/** Where tables under one header have different titles, each title says what its rows are, and must not be lost. */
function hasOwnTitle(table: Lines, runs: Lines[][]): boolean {
  return runs.some((run) => run.includes(table) && run.some(({ title }) => title !== table.title));
}

/** By these names, anyone's checker finds the check cells in any language. */
function nameChecks(plan: Plan): void {
  const overall = plan.ranges.find(CHECKS);
  const checks = plan.grids
    .flatMap((grid) => grid.checks)
    .filter(({ sheet, row }) => sheet !== overall?.sheet || row !== overall.row);
  for (const [at, range] of checks.entries())
    plan.define({ ...range, name: `check_${at + 1}`, label: "", unit: "", line: 1 });
}
