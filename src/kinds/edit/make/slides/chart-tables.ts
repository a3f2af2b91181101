import { addressOf, type Position } from "../../../../formats/calc/book.ts";
import { columnIndex } from "../../../../formats/column-letters.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import {
  attribute,
  child,
  children,
  descendants,
  markupOf,
  numberAttribute,
  remove,
} from "../../../../formats/ooxml/xml.ts";
import type { ShownCell } from "../../addresses/slides/chart-cells.ts";
import { refusal } from "../refusal.ts";
import { addElement, escapedExactly } from "../sheets/elements.ts";

/**
 * PowerPoint keeps a chart's data in an Excel table, whose size and column names must agree with the cells.
 * Gives the addresses of the tables' headers, which must hold text.
 */
export function fitTables(file: Package, sheet: string, before: ShownCell[], after: ShownCell[]): Set<string> {
  const headers = new Set<string>();
  const [old, next] = [extentOf(before), extentOf(after)];
  for (const part of file.related(sheet, "table").filter((one) => file.has(one))) {
    const table = file.xml(part);
    const [, first = "", topRow, last = "", bottomRow] =
      /^([A-Z]+)(\d+):([A-Z]+)(\d+)/.exec(attribute(table, "ref") ?? "") ?? [];
    const [left, top, end, foot] = [columnIndex(first), Number(topRow) - 1, columnIndex(last), Number(bottomRow) - 1];
    if (!before.some(({ row, column }) => top <= row && row <= foot && left <= column && column <= end)) continue;
    if (numberAttribute(table, "totalsRowCount") && next.bottom >= foot && old.bottom < foot) {
      throw refusal(
        "New rows would overwrite the totals of the table in the chart's workbook.",
        "Keep the number of categories.",
      );
    }
    const right = Math.max(left, end === old.right ? next.right : end);
    const bottom = Math.max(top + 1, foot === old.bottom ? next.bottom : foot);
    const range = `${addressOf({ row: top, column: left })}:${addressOf({ row: bottom, column: right })}`;
    if (right !== end || bottom !== foot)
      for (const holder of [table, child(table, "autoFilter")]) holder?.setAttribute("ref", range);
    if (right !== end || bottom !== foot) for (const state of descendants(table, "sortState")) remove(state);
    const list = child(table, "tableColumns");
    for (const surplus of children(list).slice(right - left + 1)) remove(surplus);
    list?.setAttribute("count", String(right - left + 1));
    for (let column = left; list && column <= right; column++) {
      const id = Math.max(0, ...children(list).map((other) => numberAttribute(other, "id") ?? 0)) + 1;
      const entry =
        children(list)[column - left] ?? addElement(list, "tableColumn", { id, name: `Column${column + 1}` });
      if (numberAttribute(table, "headerRowCount") === 0) continue;
      headers.add(addressOf({ row: top, column }));
      const name = after.find((cell) => cell.row === top && cell.column === column)?.text;
      if (name !== undefined) entry.setAttribute("name", escapedExactly(name, true));
    }
    const names = children(list).map((entry) => attribute(entry, "name")?.toLowerCase());
    if (names.includes("") || new Set(names).size < names.length) {
      throw refusal(
        "The names that head the table in the chart's workbook must all differ, and none may be empty.",
        "Give each its own name.",
      );
    }
    file.write(part, markupOf(table));
  }
  return headers;
}

export function extentOf(cells: Omit<Position, "sheet">[]): { bottom: number; right: number } {
  return cells.reduce(
    ({ bottom, right }, { row, column }) => ({ bottom: Math.max(bottom, row), right: Math.max(right, column) }),
    { bottom: 0, right: 0 },
  );
}
