import { type DecimalMark, decimalMarkOf, marksIn } from "../../core/amounts.ts";
import type { SourcePart } from "../../core/source.ts";
import type { Block, Grid, GridCell } from "../content/content.ts";
import { setAside } from "../content/notation.ts";
import { textOfBlocks } from "../content/text.ts";
import { PART_CHARACTERS, type ParsedFile, piecesOf } from "../reader.ts";
import type { Table, TableHead } from "../table.ts";
import { tidyText } from "../text.ts";
import { partsOfBlock } from "./block-parts.ts";
import { blocksOf, stacked } from "./blocks.ts";
import type { Convention } from "./columns.ts";
import { joinedHeader } from "./joined-header.ts";
import { locatorBeside } from "./range.ts";
import { columnSpanOf, type Row, rowsOf } from "./rows.ts";
import { TableSurvey, typedRows } from "./table-survey.ts";
import { Unseen } from "./unseen.ts";

/** A sheet's grid, or a table of a document. `beside` is what follows the grid, such as comments and charts. */
export type NamedGrid = Pick<Grid, "rows" | "usualMark"> & { name: string; hidden?: boolean; beside?: Block[] };

/** Sheets as text to read and as tables to query. */
export function readSheets(sheets: NamedGrid[]): Pick<ParsedFile, "parts" | "tables" | "notes"> {
  const read = sheets.map(readSheet);
  return {
    parts: read.flatMap(({ parts }) => parts),
    tables: read.flatMap(({ tables }) => tables),
    notes: read.flatMap(({ notes }) => notes),
  };
}

function readSheet(sheet: NamedGrid): Pick<ParsedFile, "parts" | "tables" | "notes"> {
  const rows = rowsOf(sheet.rows);
  const unseen = new Unseen();
  for (const row of rows) unseen.add(row);
  const tables: Table[] = [];
  const parts = surveyed(sheet, rows).flatMap(({ block, survey, columns }) => {
    const typed = typedRows(block, columns);
    if (typed.rows.length > 0 && !sheet.hidden) tables.push({ ...survey.head(columns), rows: typed.rows });
    return partsOfBlock(sheet, block, typed.texts);
  });
  const all = [...parts, ...partsBeside(sheet)];
  return {
    parts: all,
    tables: tables.map((table) => ({ ...table, notes: [...table.notes, ...unseen.notes] })),
    notes: all.length > 0 ? notesOnSheet(sheet, tables, unseen.notes) : [],
  };
}

/** The tables among a sheet's rows, each with its columns. */
export function surveyed({ name, usualMark }: Omit<NamedGrid, "rows">, rows: Row[]) {
  const convention = conventionOf(marksIn(rows.flatMap(({ values }) => values)), usualMark);
  return blocksOf(rows).map((block) => {
    const survey = new TableSurvey(name, block);
    survey.add(block);
    return { block, survey, columns: survey.columns(convention) };
  });
}

export function conventionOf(marks: ReadonlySet<DecimalMark>, usualMark: Grid["usualMark"] = "."): Convention {
  const proven = decimalMarkOf(marks);
  return { mark: proven === "both" ? null : (proven ?? usualMark), assumed: proven === null };
}

export function notesOnSheet(
  { name, hidden }: Omit<NamedGrid, "rows">,
  tables: TableHead[],
  unseen: string[],
): string[] {
  if (hidden) return [`The sheet "${name}" is hidden. Its text is marked so, and is left out of queries.`];
  return [
    ...unseen.map((note) => (name ? `${name}: ${note}` : note)),
    ...tables.flatMap(({ range, notes }) => notes.map((note) => `${range}: ${note}`)),
  ];
}

/** What a sheet has beside its cells, as text. */
export function partsBeside({ name, hidden, beside = [] }: Omit<NamedGrid, "rows">): SourcePart[] {
  const text = tidyText(textOfBlocks(beside));
  return piecesOf(hidden ? setAside(text, "hidden") : text, PART_CHARACTERS)
    .map((piece) => piece.trim())
    .filter(Boolean)
    .map((piece, at) => ({ locator: locatorBeside(name, at), text: piece }));
}

/** A document's table with its header in one row, so that each figure is read under its whole heading. */
export function withJoinedHeader(grid: Grid): Grid {
  const rows: GridCell[][] = [...grid.rows];
  for (const { header } of stacked(rowsOf(grid.rows))) {
    const isMerged = header.some((row) => row.cells.some((_, column) => columnSpanOf(row, column) > 1));
    if (header.length < 2 && !isMerged) continue;
    for (const row of header) rows[row.index] = row === header.at(-1) ? joinedHeader(header) : [];
  }
  return { ...grid, rows };
}
