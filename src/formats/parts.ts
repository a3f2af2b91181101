import type { SourcePart } from "../core/source.ts";
import type { Content, Division } from "./content/content.ts";
import { textOfBlocks } from "./content/text.ts";
import { tablesOfDocument } from "./document-tables.ts";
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
  return { parts: divisions.flatMap((division) => partsOfProse(division, origin)), ...tablesOfDocument(divisions) };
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
