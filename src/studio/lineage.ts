import type { KnownAsk } from "../core/ask.ts";
import type { RevisionRow } from "../store/schema.ts";

/** The revisions that led to this one. Restoring an earlier revision undoes those in between. */
export function lineageOf(revisions: RevisionRow[], upTo: number): RevisionRow[] {
  const last = revisions.find(({ number }) => number === upTo);
  if (!last) return [];
  const restores = ({ number, snapshot }: RevisionRow) => number < upTo && snapshot === last.baseSnapshot;
  const parent = last.origin === "restore" ? revisions.find(restores) : undefined;
  return [...lineageOf(revisions, parent?.number ?? upTo - 1), last];
}

/** The brief and every follow-up that still stands. */
export function wordsOf(revisions: RevisionRow[], upTo: number): string {
  return lineageOf(revisions, upTo)
    .filter(({ origin, continues }) => (origin === "brief" || origin === "follow-up") && !continues)
    .map(({ origin, words }) => (origin === "brief" ? words : `Follow-up: ${words}`))
    .join("\n\n");
}

/** Every ask on the way to a revision, in its latest words. */
export function asksOf(revisions: RevisionRow[], number: number): KnownAsk[] {
  const all = lineageOf(revisions, number).flatMap((each) =>
    each.asks.map(({ id, text, quote, revision }) => ({ id, text, quote, revision, inForce: each.number === number })),
  );
  return [...new Map(all.map((ask) => [ask.id, ask])).values()];
}
