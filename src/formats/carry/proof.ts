import type { Edit } from "./draft.ts";
import { CELL, differences } from "./passage.ts";
import { type Block, blocksOf } from "./source-blocks.ts";

export function applied(source: string, edits: Edit[]): string {
  let cursor = 0;
  const parts = edits.map(({ start, end, raw }) => {
    const kept = source.slice(cursor, Math.max(cursor, start));
    cursor = Math.max(cursor, end);
    return kept + raw;
  });
  return parts.join("") + source.slice(cursor);
}

/** Parses the result, and names the edits at or nearest to each block that does not read as it was meant to. */
export function faultyEdits(result: string, blocks: Block[], edits: Edit[]): Edit[] {
  const replaced = new Set(edits.map(({ replaces }) => replaces));
  const meant = [
    ...edits.flatMap(({ block, start }) => (block ? { ...block, start } : [])),
    ...blocks.filter((block) => !replaced.has(block)),
  ].sort((a, b) => a.start - b.start);
  const faults = differences(meant.map(readingOf), blocksOf(result).map(readingOf), { timeout: 2000 });
  return faults.flatMap(({ from, to }) => {
    const [start = 0, end = start] = [(meant[from] ?? meant.at(-1))?.start, meant[Math.max(from, to - 1)]?.start];
    const distanceTo = (edit: Edit) => Math.max(0, start - edit.end, edit.start - end);
    const least = edits.reduce((nearest, edit) => Math.min(nearest, distanceTo(edit)), Infinity);
    return edits.filter((edit) => distanceTo(edit) === least);
  });
}

/** Its place in the tree, its words and its markup. */
function readingOf({ path, pieces }: Block): string {
  const cells = pieces
    .map(({ raw, text }) => text || (/^[\s|]*$/.test(raw) ? "" : `\0${raw.trim()}\0`))
    .join("")
    .split(CELL);
  return [path, ...cells.map((cell) => cell.replace(/\s+/g, " ").trim())].join(CELL);
}
