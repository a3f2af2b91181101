import { formatNumber, truncate } from "../../core/words.ts";
import type { Cell, Rows } from "../table.ts";
import { runaway } from "./sandbox.ts";
import { failed } from "./script.ts";

export type ResultLimits = { rows: number; columns: number };

const MAX_CELL_CHARACTERS = 2000;

/** What an analysis returned, as a table: a list of objects, or one object for one row. */
export function rowsOf(returned: unknown, limits: ResultLimits): Rows {
  const objects = Array.isArray(returned) ? returned : [returned];
  if (!objects.every(isRow)) {
    const stray = objects.find((object) => !isRow(object));
    throw failed(`it returned ${describe(stray)} where a row was expected, as an object with named columns`);
  }
  const keys = [...new Set(objects.flatMap(Object.keys))];
  // JavaScript puts keys such as 2025 first, wherever they were written, and a row's label belongs before them.
  const columns = keys.toSorted((a, b) => Number(/^\d+$/.test(a)) - Number(/^\d+$/.test(b)));
  for (const [count, limit, what] of [
    [objects.length, limits.rows, "rows"],
    [columns.length, limits.columns, "columns"],
  ] as const) {
    if (count > limit) throw runaway(`${limit} ${what}, with ${formatNumber(count)}`, "Group or filter the result.");
  }
  const rows = objects.map((object, index) =>
    columns.map((column) => (Object.hasOwn(object, column) ? cellOf(object[column], column, index + 1) : null)),
  );
  return { columns, rows };
}

function cellOf(value: unknown, column: string, row: number): Cell {
  if (value === null || typeof value === "number") return value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" && value.length <= MAX_CELL_CHARACTERS && !/^(NaN|-?Infinity)\W*$/.test(value))
    return value;
  throw failed(
    `"${column}" is ${describe(value)} in row ${row} of the result. A cell holds a number, a short text, or null where there is no value`,
  );
}

function isRow(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !Array.isArray(value) && Object.keys(value).length > 0 && lostIn(value) === null;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The sandbox's word for a value that JSON cannot carry. */
function lostIn(value: unknown): string | null {
  return isObject(value) && typeof value["\0lost"] === "string" ? value["\0lost"] : null;
}

function describe(value: unknown): string {
  return lostIn(value) ?? truncate(JSON.stringify(value), 60);
}
