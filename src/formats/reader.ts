import type { SourcePart } from "../core/source.ts";
import type { Content } from "./content/content.ts";
import type { Table } from "./table.ts";

/** What an agent gets to know of a file. */
export type ParsedFile = {
  title: string;
  mediaType: string;
  parts: SourcePart[];
  tables: Table[];
  /** Pages, counted from 1, that show something but hold no text. An image is one such page. */
  scans: number[];
  /** Pages with a table whose rows and columns are uncertain, or with a drawn chart. */
  doubts: number[];
  /** What was left out or could not be decided. */
  notes: string[];
};

export type Origin = {
  /** As a server declared them. A known type wins over the name's extension. */
  mediaType?: string;
  charset?: string;
  /** Where the file was fetched from. */
  url?: string;
};

export type Reader = (name: string, bytes: Uint8Array, origin: Origin) => Promise<Content>;

/** About a printed page: small enough for any window, large enough to hold a passage with its context. */
export const PART_CHARACTERS = 4000;

/** Cuts at the largest natural break that keeps each piece within `size`. Joined again, the pieces are the text. */
export function piecesOf(text: string, size: number): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > size) {
    const end = start + breakIn(text.slice(start, start + size));
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}

function breakIn(window: string): number {
  const heading = window.lastIndexOf("\n\n#");
  if (heading > window.length / 3) return heading + 2;
  for (const mark of ["\n\n", "\n", "。", ". ", " "]) {
    const at = window.lastIndexOf(mark);
    if (at > window.length / 3) return at + mark.length;
  }
  return /[\ud800-\udbff]$/.test(window) ? window.length - 1 : window.length;
}

/** Parts of a text that has no pages. A web page's get no locator, since its address has no such fragment. */
export function sectionsOf(text: string, { url }: Origin): SourcePart[] {
  const sections = piecesOf(text, PART_CHARACTERS)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const numbered = sections.length > 1 && !url;
  return sections.map((section, index) => ({ locator: numbered ? `section=${index + 1}` : "", text: section }));
}
