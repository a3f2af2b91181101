import { type Block, blocksIn, type Division, type Grid, type GridCell } from "./content/content.ts";
import { pagesIn } from "./content/places.ts";
import { cellOf, textOfBlocks } from "./content/text.ts";
import type { Table } from "./table.ts";
import { readSheets } from "./tables/read-sheets.ts";

/** The part of a table that one page holds. */
type Piece = { grid: Grid; page?: number; titles?: string[] };

const TITLES = { paragraphs: 3, characters: 200 };

/** A document's tables to query. One that goes on over pages is one table, and what is uncertain in it is noted. */
export function tablesOfDocument(divisions: Division[]): { tables: Table[]; notes: string[] } {
  const wholes: Piece[][] = [];
  for (const { blocks, place } of divisions) {
    const places = new Map(blocks.map((block, at) => [block, at]));
    for (const grid of blocksIn(blocks)) {
      if (grid.type !== "grid") continue;
      const last = wholes.at(-1);
      const goesOn = grid.repeatedRows !== undefined && last?.at(-1)?.grid.rows[0]?.length === grid.rows[0]?.length;
      if (last && goesOn) last.push({ grid, page: place.page });
      else wholes.push([{ grid, page: place.page, titles: titlesAt(blocks, places.get(grid) ?? 0) }]);
    }
  }
  const tables = wholes.flatMap((pieces, index) => {
    const rows = joinedRows(pieces);
    const notes = notesOn(pieces);
    const read = readSheets([{ name: `Table ${index + 1}`, rows }]);
    return read.tables.map((table) => {
      const title = [...(pieces[0]?.titles ?? []), table.title ?? []].flat().join("\n");
      return { ...table, ...(title && { title }), range: "", notes: [...notes, ...table.notes] };
    });
  });
  return { tables, notes: notesOn(wholes.flat()) };
}

function joinedRows(pieces: Piece[]): GridCell[][] {
  const all: GridCell[][] = [];
  for (const [at, { grid }] of pieces.entries()) {
    const rows = grid.rows.slice(at === 0 ? 0 : grid.repeatedRows);
    const [cut, rest] = at > 0 && grid.opensMidRow ? [all.pop(), rows.shift()] : [];
    if (cut) all.push(cut.map((cell, column) => joinedCell(cell, rest?.[column] ?? null)));
    for (const row of rows) all.push(row);
  }
  return all;
}

function joinedCell(start: GridCell, rest: GridCell): GridCell {
  return start === null || rest === null ? (start ?? rest) : `${cellOf(start)} ${cellOf(rest)}`;
}

/** The short paragraphs right above a table. */
function titlesAt(blocks: Block[], at: number): string[] {
  const before = blocks.slice(Math.max(0, at - TITLES.paragraphs), at);
  const lines = before.map((block) => (block.type === "paragraph" ? textOfBlocks([block]) : null));
  const start = lines.findLastIndex((line) => line === null || line.length > TITLES.characters) + 1;
  return lines.slice(start).flatMap((line) => line || []);
}

function notesOn(pieces: Piece[]): string[] {
  const where = (some: Piece[]) => {
    const pages = new Set(some.flatMap(({ page }) => page ?? []));
    return pages.size > 0 ? ` on ${pagesIn([...pages])}` : "";
  };
  const transcribed = pieces.filter(({ grid }) => grid.transcribed);
  const doubts = [...new Set(pieces.flatMap(({ grid }) => grid.doubt ?? []))].map((doubt) => {
    const doubted = pieces.filter(({ grid }) => grid.doubt === doubt);
    return `The rows and columns of a table${where(doubted)} are uncertain: ${doubt}.`;
  });
  if (transcribed.length === 0) return doubts;
  return [
    ...doubts,
    `A vision model read the cells of a table${where(transcribed)}, and may have misread or misplaced some.`,
  ];
}
