import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { afterAll } from "vitest";
import { keptFiles } from "../../src/formats/kept/files.ts";
import { loadFile } from "../../src/formats/load.ts";
import { parseRange } from "../../src/formats/tables/range.ts";

const folder = mkdtempSync(join(tmpdir(), "handover-tables-"));
let count = 0;
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A file's tables on disk, ready to be queried by the file's name. */
export async function storedTables(name, content) {
  const files = keptFiles(join(folder, String(count++)));
  const { tables } = await loadFile(name, Buffer.from(content), files);
  return tables.map((table) => ({ ...table, name: parse(name).name, database: files.database }));
}

const REGIONS = ["North", "South", "East", "West"];

/** The order in a sheet's row `row`, as the cells of Order, Region, Day, Units and Revenue. */
export const orderIn = (row) => [
  `A-${100_000 + row}`,
  REGIONS[row % 4],
  `2024-03-${10 + (row % 19)}`,
  1 + (row % 97),
  20_000.25 + row * 7,
];

/** A table of orders that is too big to be stored as text. `change` may give other lines for a row. */
export function ordersCsv(change = (_row, line) => line, rows = 6000) {
  const lines = Array.from({ length: rows }, (_, at) => change(at + 2, orderIn(at + 2).join()));
  return `${["Order,Region,Day,Units,Revenue", ...lines.flat()].join("\n")}\n`;
}

/** Each row's line by its place, however the rows were cut into parts. */
export function linesOf(parts) {
  const placed = parts.flatMap(({ locator, text }) => {
    const { top, bottom, left } = parseRange(locator);
    const lines = text.split("\n").slice(top - bottom - 1);
    return lines.flatMap((line, at) => (line ? `${left} ${top + at} ${line.replace(/( {2}\|)+$/, "")}` : []));
  });
  return placed.join("\n");
}
