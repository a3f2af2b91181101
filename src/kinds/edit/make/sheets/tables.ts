import { parseStructRef, stringifyStructRef } from "@borgar/fx/xlsx";
import { child, numberAttribute, remove } from "../../../../formats/ooxml/xml.ts";
import {
  type Area,
  holds,
  isSameName,
  lengthOf,
  linesIn,
  meets,
  type Point,
  rangeName,
} from "../../addresses/sheets/areas.ts";
import { mapReferences, type Reference, referencesOf } from "../../addresses/sheets/formula.ts";
import { columnNameOf, type Sheet, type Table } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import { settleBreakage } from "./breakage.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { addElement, escapedExactly, removeEntry } from "./elements.ts";
import type { Shift } from "./shift.ts";
import { shiftEntries, shiftFilter } from "./shift-ranges.ts";
import { sitesOf } from "./sites.ts";

const LONGEST_HEADING = 255;

export const headingRowOf = ({ area, data }: Table) => (area.rows[0] < data.rows[0] ? area.rows[0] : undefined);
const totalsRowOf = ({ area, data }: Table) => (area.rows[1] > data.rows[1] ? area.rows[1] : undefined);

/** Moves and resizes a sheet's tables. Returns the headings of their new columns, which the cells must show too. */
export function shiftTables(workbook: EditedWorkbook, shift: Shift): [Point, string][] {
  return workbook.tablesOn(shift.sheet).flatMap((table) => {
    const area = areaAfter(workbook, table, shift);
    const filter = child(table.root, "autoFilter");
    const totals = table.area.rows[1] - table.data.rows[1];
    if (filter) shiftFilter(filter, shift, { ...area, rows: [area.rows[0], area.rows[1] - totals] });
    shiftEntries(table.root, shift);
    table.root.setAttribute("ref", rangeName(area));
    if (lengthOf(area.columns) === lengthOf(table.area.columns)) return [];
    if (table.root.getAttribute("tableType") === "queryTable")
      throw refusal(
        `The columns of the table ${table.name} come from a query.`,
        "Work beside the table, or change the query in Excel.",
      );
    return shift.insertion ? addColumns(workbook, table, shift) : deleteColumns(workbook, table, shift);
  });
}

function areaAfter(workbook: EditedWorkbook, table: Table, shift: Shift): Area {
  const { axis, insertion, span } = shift;
  const isClosed = axis === "rows" && totalsRowOf(table) !== undefined;
  const area = shift.area(table.area, insertion?.grows && !isClosed ? "end" : "neither");
  const data = shift.moved(table.data[axis]);
  const ownRows = axis === "rows" ? [headingRowOf(table), totalsRowOf(table)] : [];
  if (!area || !data || ownRows.some((row) => row !== undefined && shift.deletes(row)))
    throw refusal(
      `The table ${table.name} (${rangeName(table.area)}) would lose its headings, its row of totals or all of its data.`,
      "Delete only some of its data, or clear the cells.",
    );
  const makers = workbook.stateOf(shift.sheet).layout[axis].makersOf(data);
  if (!insertion && meets(span, table.data[axis]) && makers.every(Boolean)) workbook.need(...makers);
  if (shift.touchedEdge(table.area[axis]) === 1 && !isClosed) {
    const grew = lengthOf(area[axis]) > lengthOf(table.area[axis]);
    workbook.notes.add(
      `The table ${table.name} ${grew ? "grew to" : "did not grow, and is still"} ${rangeName(area)}.`,
    );
  }
  return area;
}

function addColumns(workbook: EditedWorkbook, table: Table, { sheet, span }: Shift): [Point, string][] {
  const list = child(table.root, "tableColumns");
  const names = table.columns.map(columnNameOf);
  const next = table.columns[span[0] - table.area.columns[0]];
  const rows = headingRowOf(table);
  let id = Math.max(...table.columns.map((column) => numberAttribute(column, "id") ?? 0));
  let number = 0;
  return linesIn(span).flatMap((columns): [Point, string][] => {
    do number++;
    while (names.some((name) => isSameName(name, `Column${number}`)));
    workbook.enable(`column ${table.name}[Column${number}]`, sheet);
    if (list) addElement(list, "tableColumn", { id: ++id, name: `Column${number}` }, next);
    return rows === undefined ? [] : [[{ rows, columns }, `Column${number}`]];
  });
}

function deleteColumns(workbook: EditedWorkbook, table: Table, shift: Shift): [] {
  const gone = table.columns.filter((_, index) => shift.deletes(table.area.columns[0] + index));
  const names = gone.map(columnNameOf);
  for (const column of gone) removeEntry(column);
  for (const name of names) workbook.enable(`column ${table.name}[${name}]`, shift.sheet);
  const readsThem = (reference: Reference) =>
    columnsIn(reference, table)?.some((column) => names.some((name) => isSameName(name, column)));
  const sites = sitesOf(workbook).filter(
    ({ sheet, at }) => !(sheet === shift.sheet && at && shift.deletes(at.columns)),
  );
  const broken = sites.filter(({ text }) => text.includes("[") && referencesOf(text).some(readsThem));
  settleBreakage(workbook, `${table.name}[${names.join("], [")}]`, new Set(broken), sites);
  return [];
}

/** Makes the tables that `area` meets agree with the headings and totals that their cells now hold. */
export function followCells(workbook: EditedWorkbook, sheet: Sheet, area: Area, written: (at: Point) => boolean): void {
  const worksheet = workbook.worksheet(sheet);
  for (const table of workbook.tablesOn(sheet)) {
    const writtenIn = (rows: number | undefined) =>
      table.columns.flatMap((column, index) => {
        const at = { rows: rows ?? -1, columns: table.area.columns[0] + index };
        const cell = worksheet.cellAt(at);
        return holds(area.rows, at.rows) && written(at)
          ? { column, formula: cell?.formula, value: workbook.valueOf(cell) }
          : [];
      });
    const renamed = new Map<string, string>();
    for (const { column, formula, value } of writtenIn(headingRowOf(table))) {
      if (formula || typeof value !== "string" || !value.trim() || value.length > LONGEST_HEADING)
        throw refusal(
          `A heading of the table ${table.name} must be text, of up to ${LONGEST_HEADING} characters.`,
          'Set it to text, such as "2026".',
        );
      if (value !== columnNameOf(column)) renamed.set(columnNameOf(column).toLowerCase(), value);
      column.setAttribute("name", escapedExactly(value, true));
    }
    if (renamed.size > 0) renameColumns(workbook, sheet, table, renamed);
    for (const { column, formula, value } of writtenIn(totalsRowOf(table))) {
      if (!formula && value !== null && typeof value !== "string")
        throw refusal(`The row of totals of the table ${table.name} takes only text and formulas.`, "Give a formula.");
      for (const name of ["totalsRowLabel", "totalsRowFunction"]) column.removeAttribute(name);
      const former = child(column, "totalsRowFormula");
      if (former) workbook.retire(sheet, former.textContent ?? "");
      remove(former);
      if (typeof value === "string") column.setAttribute("totalsRowLabel", escapedExactly(value, true));
      if (!formula) continue;
      column.setAttribute("totalsRowFunction", "custom");
      addElement(column, "totalsRowFormula", {}, child(column, "xmlColumnPr") ?? child(column, "extLst")).textContent =
        formula.text;
    }
  }
}

function renameColumns(workbook: EditedWorkbook, sheet: Sheet, table: Table, renamed: Map<string, string>): void {
  const names = table.columns.map(columnNameOf);
  const twice = names.find((name, index) => names.findIndex((other) => isSameName(name, other)) < index);
  if (twice)
    throw refusal(`The table ${table.name} would have two columns called "${twice}".`, "Give each its own heading.");
  for (const name of renamed.values()) workbook.relyOn(`column ${table.name}[${name}]`);
  for (const [former, name] of renamed)
    for (const one of [former, name]) workbook.enable(`column ${table.name}[${one}]`, sheet);
  for (const site of sitesOf(workbook).filter(({ text }) => text.includes("["))) {
    const text = mapReferences(site.text, (reference) => {
      const columns = columnsIn(reference, table);
      if (!columns?.some((column) => renamed.has(column.toLowerCase()))) return reference;
      const changed = {
        ...parseStructRef(reference.body),
        columns: columns.map((column) => renamed.get(column.toLowerCase()) ?? column),
      };
      return { ...reference, body: stringifyStructRef(changed, { thisRow: true }) };
    });
    if (text !== site.text) site.set(text);
  }
}

/** The columns of this table that a reference names. */
function columnsIn({ sort, external, body }: Reference, table: Table): string[] | undefined {
  const parsed = sort === "table" && !external ? parseStructRef(body) : undefined;
  return isSameName(parsed?.table ?? "", table.name) ? parsed?.columns : undefined;
}
