// Most programs draw a table cell by cell. Where places leave a doubt, that order hints at what belongs together.
import { overlapAcross } from "./geometry.ts";
import { pairsOf } from "./lists.ts";
import type { Phrase, Row } from "./rows.ts";

/** In letters: more than most cells hold. */
const FAR = 300;

export function drawnAt({ words }: Phrase): number {
  return words[0].order ?? 0;
}

/** From left to right, and each after the one before. */
export function areDrawnByRows(rows: Row[]): boolean {
  const turns = rows.flatMap(({ phrases }) => phrases.map(drawnAt));
  return pairsOf(turns).every(([one, next]) => one < next);
}

/** After the cell above it and before the next cell of that row, as the rest of a wrapped cell is. */
export function isDrawnWithin(phrase: Phrase, { phrases }: Row): boolean {
  const at = phrases.findIndex((above) => overlapAcross(above, phrase) > 0);
  const [above, next] = [phrases[at], phrases[at + 1]];
  return Boolean(above && next && drawnAt(above) < drawnAt(phrase) && drawnAt(phrase) < drawnAt(next));
}

/** The phrases of a row that were drawn long before or after their left neighbour, while others follow at once. */
export function drawnApart(phrases: Phrase[]): Phrase[] {
  const pairs = pairsOf(phrases);
  const far = pairs.filter(([one, next]) => Math.abs(drawnAt(next) - drawnAt(one)) > FAR);
  return far.length * 2 < pairs.length ? far.map(([, next]) => next) : [];
}
