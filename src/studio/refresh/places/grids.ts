import { parseRange } from "../../../formats/tables/range.ts";
import type { SourceText } from "../../../sources/source-text.ts";
import { isLabel, type Statement } from "../../../sources/statements.ts";

/** A whole table of a source. A long one is stored in parts that repeat its header. */
export type Grid = {
  text: SourceText;
  sheet: string;
  title: string;
  head: Statement;
  /** A column without a heading is known by its number, as `#2`. */
  columns: string[];
  rows: Statement[];
};

const read = new WeakMap<SourceText["parts"], Map<Statement, Grid>>();

export const cellOf = ({ row }: Statement, column: number) => row?.cells[column]?.text ?? "";

export const gridAt = ({ whole }: SourceText, row: Statement) => gridsByRow(whole).get(row);

export const gridsOf = ({ whole }: SourceText) => [...new Set(gridsByRow(whole).values())];

export const isTotal = ({ labels }: Statement) =>
  /^(?:grand )?(?:totals?|sum|gesamt)\b|^[合总總]计/i.test(labels[0] ?? "");

function gridsByRow(text: SourceText): Map<Statement, Grid> {
  const known = read.get(text.parts);
  if (known) return known;
  const grids = new Map<Statement, Grid>();
  let grid: Grid | undefined;
  let bottom = 0;
  for (const statement of text.statements) {
    // The table goes on through the rows that are left out of its text.
    if (statement.part.omitted) bottom = parseRange(statement.part.locator)?.bottom ?? 0;
    if (!statement.row) continue;
    const { header, title } = statement.row.table;
    const range = parseRange(statement.part.locator);
    const sheet = range?.sheet ?? "";
    // A list of names and numbers has no header: its first line is a row like the others.
    const isBare = header.some(({ text }) => text && !isLabel(text));
    const columns = header.map(({ text }, index) => (text && !isBare ? text : `#${index + 1}`));
    const isOpened = statement.part.number !== undefined;
    const goesOn =
      (isOpened || range?.top === bottom + 1) && grid?.sheet === sheet && String(grid.columns) === String(columns);
    if (!grid || (statement.isHeader && !goesOn)) grid = { text, sheet, title, head: statement, columns, rows: [] };
    if (!statement.isHeader || isBare) grid.rows.push(statement);
    grids.set(statement, grid);
    if (!isOpened) bottom = range?.bottom ?? 0;
  }
  read.set(text.parts, grids);
  return grids;
}

/** The columns that say what a row is about: those of words or years, or else a first column of numbers such as ids. */
export function labelColumns({ columns, rows }: Grid): number[] {
  const named = [...columns.keys()].filter((column) => {
    const cells = rows.map((row) => cellOf(row, column)).filter(Boolean);
    return cells.length > 0 && cells.every(isLabel);
  });
  const ids = rows.map((row) => cellOf(row, 0));
  const isNumbered = rows.length > 1 && columns.length > 1 && ids.every((id) => /^\d+$/.test(id) || isLabel(id));
  return named.length === 0 && isNumbered ? [0] : named;
}

export function nameOfRow(grid: Grid, row: Statement): string {
  return row.labels.slice(0, 3).join(", ") || (grid.rows.length > 1 ? cellOf(row, 0) : "");
}

export function nameOfGrid({ text: { source }, sheet }: Grid): string {
  return source.kind === "query" ? `the result “${source.title}”` : `${source.title}${sheet && `, sheet ${sheet},`}`;
}
