import { groupBy } from "../../core/group-by.ts";
import { type Run, runsOf } from "../runs.ts";
import { linesUp } from "./tables/headings.ts";
import { Bands, byLeft, byTop, overlapDown } from "./text/geometry.ts";
import { least } from "./text/lists.ts";
import { type Phrase, type Row, rowOf } from "./text/rows.ts";
import { isFigure } from "./text/scripts.ts";
import type { Word } from "./text/words.ts";

/** Times the size of its caption. */
const LARGE = 1.4;
const MOST_LINES = 5;

/** Large figures side by side, each with its caption over or under it. Each is given as one row. */
export function cardsAmong(rows: Row[]): Row[][] {
  const phrases = rows.flatMap((row) => row.phrases);
  const smallest = least(phrases, ({ size }) => size)?.size ?? 0;
  if (phrases.filter((phrase) => opensWithFigure(phrase) && phrase.size > smallest * LARGE).length < 2) return [];
  const cards = stacksOf(phrases).filter(isCard).map(rowOfCard).sort(byTop);
  return runsOf(cards, (card, last) => overlapDown(card, last) > 0)
    .filter(({ length }) => length > 1)
    .map((level) => level.sort(byLeft));
}

const opensWithFigure = ({ words }: Phrase) => isFigure(words[0].text);

function stacksOf(phrases: Phrase[]): Phrase[][] {
  const bands = new Bands(phrases);
  const tops = new Map<Phrase, Phrase>();
  return [
    ...groupBy(phrases, (phrase) => {
      const above = bands
        .touching({ ...phrase, top: phrase.top - phrase.size * 1.5, bottom: phrase.top })
        .findLast((other) => tops.has(other) && linesUp(other, phrase) && phrase.top - other.bottom < other.size * 1.5);
      const top = (above && tops.get(above)) ?? phrase;
      tops.set(phrase, top);
      return top;
    }).values(),
  ];
}

function isCard(stack: Phrase[]): boolean {
  const [figure, ...caption] = stack.toSorted((one, other) => other.size - one.size);
  if (!figure || !opensWithFigure(figure) || figure.words.length > 2 || stack.length > MOST_LINES) return false;
  return caption.some(({ text }) => !isFigure(text)) && caption.every(({ size }) => size * LARGE < figure.size);
}

function rowOfCard(stack: Phrase[]): Row {
  for (const { words } of stack) words[0].spaced = true;
  const row = rowOf(stack.flatMap(({ words }) => words) as Run<Word>);
  return { ...row, phrases: stack, size: Math.min(...stack.map(({ size }) => size)) };
}
