import type { SourcePart } from "../../core/source.ts";
import { columnLetters } from "../column-letters.ts";
import { type Block, type Grid, type GridCell, isRich } from "../content/content.ts";
import { setAside } from "../content/notation.ts";
import { cellOf, textOfBlocks } from "../content/text.ts";
import { PART_CHARACTERS, type ParsedFile, piecesOf } from "../reader.ts";
import type { Table } from "../table.ts";
import { tidyText } from "../text.ts";
import { partsOfBlock } from "./block-parts.ts";
import { blocksOf, stacked } from "./blocks.ts";
import type { Convention } from "./columns.ts";
import { decimalMarkOf } from "./numbers.ts";
import { locatorBeside } from "./range.ts";
import { joinedHeader, readBlock, someOf } from "./read-block.ts";
import { columnSpanOf, type Row, rowsOf, shows, usedColumns } from "./rows.ts";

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
  const convention = conventionOf(rows, sheet.usualMark);
  const tables: Table[] = [];
  const parts = blocksOf(rows).flatMap((block) => {
    const { table, texts } = readBlock(sheet.name, block, convention);
    if (table.rows.length > 0) tables.push(table);
    return partsOfBlock(sheet, block, texts);
  });
  const all = [...parts, ...partsBeside(sheet)];
  if (sheet.hidden) {
    const note = `The sheet "${sheet.name}" is hidden. Its text is marked so, and is left out of queries.`;
    return { parts: all, tables: [], notes: all.length > 0 ? [note] : [] };
  }
  const unseen = notesOnUnseen(rows);
  const notes = [
    ...unseen.map((note) => (sheet.name ? `${sheet.name}: ${note}` : note)),
    ...tables.flatMap(({ range, notes }) => notes.map((note) => `${range}: ${note}`)),
  ];
  return { parts: all, tables: tables.map((table) => ({ ...table, notes: [...table.notes, ...unseen] })), notes };
}

export function conventionOf(rows: Row[], usualMark: Grid["usualMark"] = "."): Convention {
  const proven = decimalMarkOf(rows.flatMap(({ values }) => values.filter((value) => typeof value === "string")));
  return { mark: proven === "both" ? null : (proven ?? usualMark), assumed: proven === null };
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

function notesOnUnseen(rows: Row[]): string[] {
  const seen = rows.filter(shows);
  const shown = new Set(usedColumns(seen, "values"));
  const isHidden = (cell: GridCell | undefined) => isRich(cell) && cell.hidden === true && cellOf(cell) !== null;
  const columns = usedColumns(seen, "cells").filter(
    (column) => !shown.has(column) && seen.some(({ cells }) => isHidden(cells[column])),
  );
  const isWhollyHidden = ({ cells }: Row) => cells.every((cell) => isHidden(cell) || cellOf(cell) === null);
  const numberOf = ({ index }: Row) => String(index + 1);
  const unseen = rows.filter((row) => !shows(row));
  const gone = new Set(columns);
  const cells = seen.flatMap(({ index, cells }) =>
    cells.flatMap((cell, column) =>
      isHidden(cell) && !gone.has(column) ? `${columnLetters(column)}${index + 1}` : [],
    ),
  );
  return Object.entries({
    "Hidden rows": unseen.filter(isWhollyHidden).map(numberOf),
    "Hidden columns": columns.map(columnLetters),
    "Hidden cells": cells,
    "Struck rows": unseen
      .filter((row) => !isWhollyHidden(row) && row.cells.some((cell) => `${cellOf(cell)}`.startsWith("~~")))
      .map(numberOf),
  }).flatMap(([what, names]) =>
    names.length > 0 ? `${what} (${someOf(names)}) are marked so, and are left out of queries.` : [],
  );
}
