import type { SourcePart } from "../core/source.ts";
import { blocksIn, type Content, type Division } from "./content/content.ts";
import { textOfBlocks } from "./content/text.ts";
import { type Origin, sectionsOf } from "./reader.ts";
import type { Table } from "./table.ts";
import { type NamedGrid, readSheets, withJoinedHeader } from "./tables/read-sheets.ts";
import { tidyText } from "./text.ts";

/** Content as it is stored: parts to read and cite, and tables to query. */
export function partsOf(
  { divisions }: Content,
  origin: Origin,
): { parts: SourcePart[]; tables: Table[]; notes: string[] } {
  const sheets = divisions.flatMap(sheetOf);
  if (sheets.length > 0) return readSheets(sheets);
  const grids = divisions.flatMap(({ blocks }) => [...blocksIn(blocks)].filter((block) => block.type === "grid"));
  const { tables } = readSheets(grids.map((grid, index) => ({ name: `Table ${index + 1}`, rows: grid.rows })));
  return {
    parts: divisions.flatMap((division) => partsOfProse(division, origin)),
    tables: tables.map((table) => ({ ...table, range: "" })),
    notes: [],
  };
}

function sheetOf({ place, hidden, blocks: [grid, ...beside] }: Division): NamedGrid[] {
  if (place.sheet === undefined || grid?.type !== "grid") return [];
  return [{ name: place.sheet, rows: grid.rows, usualMark: grid.usualMark, hidden, beside }];
}

function partsOfProse({ place: { page, slide }, blocks, hidden }: Division, origin: Origin): SourcePart[] {
  const text = tidyText(textOfBlocks(blocks.map((block) => (block.type === "grid" ? withJoinedHeader(block) : block))));
  if (page === undefined && slide === undefined) return sectionsOf(text, origin);
  if (!text.trim()) return [];
  return [{ locator: page ? `page=${page}` : `slide=${slide}`, text: hidden ? `(Hidden slide)\n\n${text}` : text }];
}
