import type { Change } from "./changes.ts";
import type { Block } from "./source-blocks.ts";

/** Puts `raw` from `start` to `end` of the source. `block` must be read there afterwards, in place of `replaces`. */
export type Edit = { start: number; end: number; raw: string; block?: Block; replaces?: Block; changes: Change[] };

export const inOrder = (edits: Edit[]) => edits.toSorted((a, b) => a.start - b.start || a.end - b.end);

/** Where whole lines come or go, at most one blank line is left. */
export function applied(source: string, edits: Edit[]): string {
  let cursor = 0;
  const parts = inOrder(edits).flatMap(({ start, end, raw }) => {
    const kept = source.slice(cursor, start);
    cursor = end;
    return [kept, raw];
  });
  let breaks = 2;
  const joined = [...parts, source.slice(cursor)].map((part) => {
    const kept = part.replace(/^\n+/, (blank) => blank.slice(0, Math.max(0, 2 - breaks)));
    const ending = kept.endsWith("\n\n") ? 2 : Number(kept.endsWith("\n"));
    breaks = ending === kept.length ? breaks + ending : ending;
    return kept;
  });
  return joined.join("").replace(/\n\n$/, source.endsWith("\n\n") ? "$&" : "\n");
}

/** The blocks that the edits are meant to give, each at its place in the old source. */
export function blocksAfter(blocks: Block[], edits: Edit[]): Block[] {
  const replaced = new Set(edits.map(({ replaces }) => replaces));
  const written = inOrder(edits).flatMap(({ block }) => block ?? []);
  // An added block has no length, so it comes before the one whose place it shares.
  return [...written, ...blocks.filter((block) => !replaced.has(block))].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  );
}
