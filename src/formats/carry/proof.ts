import type { Change } from "./changes.ts";
import { applied, blocksAfter, type Edit } from "./edit.ts";
import { CELL, differences, MARK } from "./passage.ts";
import { type Block, blocksOf } from "./source-blocks.ts";

/** The changes that must be given up, because the edited source does not read as it was meant to. */
export function disproved(source: string, blocks: Block[], edits: Edit[]): Set<Change> {
  const changes = edits.flatMap((edit) => edit.changes);
  return new Set([
    ...misread(applied(source, edits), blocks, edits).flatMap((edit) => edit.changes),
    ...edits.flatMap((edit) => unlinking(edit, changes)),
  ]);
}

/** A link goes only with its words and its mark. Words that were only put elsewhere would arrive without it. */
function unlinking({ replaces, block, changes }: Edit, all: Change[]): Change[] {
  const lost = (replaces?.pieces ?? []).flatMap((piece) =>
    piece.link && !block?.pieces.includes(piece) ? piece.link : [],
  );
  return lost.flatMap(({ words, cites }) => {
    const elsewhere = cites ? [] : all.filter(({ now }) => now.includes(words));
    const keepsMark = cites && block && !changes.some(({ was }) => was.includes(MARK));
    return keepsMark || elsewhere.length > 0 ? [...changes, ...elsewhere] : [];
  });
}

/** The edits at or nearest to each block that is parsed differently. */
function misread(result: string, blocks: Block[], edits: Edit[]): Edit[] {
  const meant = blocksAfter(blocks, edits);
  const faults = differences(meant.map(readingOf), blocksAfter(blocksOf(result), []).map(readingOf), { timeout: 2000 });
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
