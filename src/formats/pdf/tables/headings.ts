import { lastOf, type Run, runsOf } from "../../runs.ts";
import { byLeft, centreOf, overlapAcross, overlapDown } from "../text/geometry.ts";
import { least } from "../text/lists.ts";
import { type Phrase, phraseOf, type Row } from "../text/rows.ts";
import { gapBetween, type Word } from "../text/words.ts";

/** In ems: more than a space, and more than is usual between the lines of a cell. */
const [NARROWEST_SEAM, WIDEST_LEADING] = [0.45, 0.5];
/** In points. */
const FLUSH = 1.5;

/** Headings fill their cells, so two may stand as close as the words of a justified line. */
export function partedAtSeams(row: Row): Row {
  const goesOn = (word: Word, last: Word) => !word.seam || gapBetween(last, word) < NARROWEST_SEAM;
  return { ...row, phrases: row.phrases.flatMap(({ words }) => runsOf(words, goesOn).map(phraseOf)) };
}

export function linesUp(one: Phrase, other: Phrase): boolean {
  return [one.left - other.left, one.right - other.right, centreOf(one) - centreOf(other)].some(
    (offset) => Math.abs(offset) < FLUSH,
  );
}

/** As the next line of a wrapped heading does. */
export function hangsFrom(upper: Phrase, lower: Phrase): boolean {
  return lower.top > upper.top && lower.top - upper.bottom < upper.size * WIDEST_LEADING && linesUp(upper, lower);
}

/** The headings of single columns, each with all of its lines, without those that stand over them. */
export function lowestHeadings(head: Row[]): Phrase[] {
  const stacks: Run<Phrase>[] = [];
  for (const { phrases } of head) {
    for (const phrase of phrases) {
      const isOnlyOneUnder = (upper: Phrase) => phrases.filter((each) => overlapAcross(each, upper) > 0).length === 1;
      const stack = stacks.find((each) => hangsFrom(lastOf(each), phrase) && isOnlyOneUnder(lastOf(each)));
      if (stack) stack.push(phrase);
      else stacks.push([phrase]);
    }
  }
  const headings = stacks.map((stack) => phraseOf(stack.flatMap(({ words }) => words) as Run<Word>));
  const free = headings.filter(
    (heading) => !headings.some((other) => other.bottom > heading.bottom && overlapAcross(heading, other) > 0),
  );
  const fullest = least(
    free.toReversed(),
    (heading) => -free.filter((other) => overlapDown(heading, other) > 0).length,
  );
  return free.filter((heading) => fullest && overlapDown(heading, fullest) > 0).sort(byLeft);
}
