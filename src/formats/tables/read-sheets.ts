import type { SourcePart } from "../../core/source.ts";
import { listOf, truncate } from "../../core/words.ts";
import { columnLetters } from "../column-letters.ts";
import { PART_CHARACTERS, type ParsedFile } from "../reader.ts";
import { type Cell, lineOf, type Sheet, type Table, textOfCell } from "../table.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { type Convention, typeColumn } from "./columns.ts";
import { decimalMarkOf } from "./numbers.ts";
import { locatorOf, type Range } from "./range.ts";

const ROWS_IN_A_PART = 40;
const NO_UNIT = /^[([]?[-–—][)\]]?$/;

/** Sheets as text to read and as tables to query. */
export function readSheets(sheets: Sheet[]): Pick<ParsedFile, "parts" | "tables" | "notes"> {
  const read = sheets.flatMap((sheet) => {
    const { usualMark = "." } = sheet;
    const proven = decimalMarkOf(sheet.rows.flat().filter((cell) => typeof cell === "string"));
    const convention = { mark: proven === "both" ? null : (proven ?? usualMark), assumed: proven === null };
    return blocksOf(sheet.rows).map((block) => readBlock(sheet, block, convention));
  });
  const tables = read.map(({ table }) => table).filter(({ rows }) => rows.length > 0);
  const notes = tables.flatMap(({ range, notes }) => notes.map((note) => `${range}: ${note}`));
  return { parts: read.flatMap(({ parts }) => parts), tables, notes };
}

function readBlock(sheet: Sheet, block: Block, convention: Convention): { table: Table; parts: SourcePart[] } {
  const first = block.header ?? block.body[0] ?? block.top;
  const shown = sheet.rows.slice(first, block.bottom + 1).map((cells) => [...cells]);
  const used = usedColumns(shown);
  const range = { sheet: sheet.name, top: first, bottom: block.bottom, left: used[0] ?? 0, right: used.at(-1) ?? 0 };
  const header = headerOf(sheet, block);
  const names = uniqueNames(used, header);
  const typedRows = [...block.body, ...block.totals].map((row) => shown[row - first] ?? []);
  const columns = used.map((column, at) => {
    // The word "Total" under a column of dates or years says nothing of its type.
    const isLabel = (index: number) =>
      index >= block.body.length && typedRows[index]?.findIndex((cell) => cell !== null) === column;
    const cells = typedRows.map((row, index) => (isLabel(index) ? null : (row[column] ?? null)));
    const typed = typeColumn(names[at] ?? "", cells, convention);
    for (const [index, row] of typedRows.entries()) if (!isLabel(index)) row[column] = typed.shown[index] ?? null;
    return { name: names[at] ?? "", ...typed };
  });
  const table = {
    sheet: sheet.name,
    range: locatorOf(range),
    columns: columns.map(({ name, type, unit }) => ({ name, type, ...(unit && { unit }) })),
    rows: block.body.map((_, row) => columns.map(({ values }) => values[row] ?? null)),
    notes: [
      ...columns.flatMap(({ name, note }) => (note ? [`The column "${name}" ${note}.`] : [])),
      ...notesOnLayout(sheet, block, header),
    ],
  };
  const titles = sheet.rows.slice(block.top, first).map(titleOf);
  const lines = shown.map((cells) => rowOf(cells, range));
  return { table, parts: partsOf(titles, lines, range, block.header !== null) };
}

/** A merged heading stands in its first column only, and holds for those beneath it. */
function headerOf({ rows }: Sheet, { header, subheader }: Block): string[] {
  const [upper = [], lower = []] = [header, subheader].map((row) => rows[row ?? -1]);
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const above = lower[column] ? upper.slice(0, column + 1).findLast(Boolean) : upper[column];
    return `${textOfCell(above)} ${textOfCell(lower[column]).replace(NO_UNIT, "")}`.trim();
  });
}

function notesOnLayout({ rows }: Sheet, { body, totals }: Block, header: string[]): string[] {
  const width = header.findLastIndex(Boolean) + 1;
  const overlong = width > 0 ? body.find((row) => rows[row]?.slice(width).some((cell) => cell !== null)) : undefined;
  const totalRows = listOf(totals.slice(0, 10).map((row) => String(row + 1)));
  return [
    totalRows && `Rows of totals (${totalRows}) are left out of queries, so that sums do not count them twice.`,
    overlong === undefined
      ? ""
      : `Row ${overlong + 1} has more cells than the header, so its values may stand in the wrong columns.`,
  ].filter(Boolean);
}

function usedColumns(rows: Cell[][]): number[] {
  const used = new Set<number>();
  for (const cells of rows) for (const [column, cell] of cells.entries()) if (cell !== null) used.add(column);
  return [...used].sort((a, b) => a - b);
}

function uniqueNames(columns: number[], header: string[]): string[] {
  const taken = new Set<string>();
  return columns.map((column) => {
    const written = header[column] || "column";
    const name = header[column] && !taken.has(written.toLowerCase()) ? written : `${written} ${columnLetters(column)}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

function titleOf(cells: Cell[]): string {
  return cells.map(textOfCell).filter(Boolean).join("  ").replace(/^\|+/, "");
}

function rowOf(cells: Cell[], { left, right }: Range): string {
  if (cells.every((cell) => (cell ?? null) === null)) return "";
  return lineOf(Array.from({ length: right - left + 1 }, (_, index) => cells[left + index]));
}

/** A part ends with one line for each row of its range. Titles such as "in thousands" and the header are repeated. */
function partsOf(titles: string[], lines: string[], range: Range, hasHeader: boolean): SourcePart[] {
  const header = hasHeader ? lines[0] : lineOf(Array(range.right - range.left + 1).fill(""));
  const repeated = [
    ...titles
      .filter(Boolean)
      .slice(0, 3)
      .map((title) => truncate(title, 200)),
    header,
  ];
  const parts: SourcePart[] = [];
  for (let start = 0; start < lines.length; ) {
    let end = start;
    for (let size = 0; end < lines.length && end - start < ROWS_IN_A_PART && size < PART_CHARACTERS; end++) {
      size += lines[end]?.length ?? 0;
    }
    const opens = start === 0 && hasHeader;
    const top = range.top + (opens ? -titles.length : start);
    const text = [...(opens ? titles : repeated), ...lines.slice(start, end)].join("\n");
    if (lines.slice(start, end).some(Boolean)) {
      parts.push({ locator: locatorOf({ ...range, top, bottom: range.top + end - 1 }), text });
    }
    start = end;
  }
  return parts;
}
