import { pairsOf, shareOf } from "../text/lists.ts";
import { type Row, wordCountOf } from "../text/rows.ts";
import { isFigure } from "../text/scripts.ts";

const CONTENTS = /contents|index|inhalt|sommaire|matières|índice|indice|目次|目录/i;

/** A contents list, a form and prose with wide spaces stand in columns too. `title` is the row above. */
export function isOtherThanTable(rows: Row[], title: Row | undefined): boolean {
  const split = rows.filter(({ phrases }) => phrases.length > 1);
  return isContents(split, title) || shareOf(split, isOfForm) > 0.6 || isLooseProse(split);
}

function isContents(rows: Row[], title: Row | undefined): boolean {
  const pages = rows.map(({ phrases }) => phrases.at(-1)?.text ?? "");
  if (rows.some(({ phrases }) => phrases.length > 3) || !pages.every((page) => /^(?:\d{1,4}|[ivx]+)$/.test(page)))
    return false;
  const rising = pairsOf(pages.map((page) => Number(page) || 0)).every(([page, next]) => page <= next);
  const isLed = rows.some(({ words }) => words.some(({ role }) => role === "leader"));
  return rising && (isLed || CONTENTS.test(title?.phrases[0]?.text ?? ""));
}

/** Each label is followed by its one answer. */
function isOfForm({ phrases }: Row): boolean {
  const isLabel = (index: number) => /[:：?]$/.test(phrases[index]?.text ?? "");
  const answers = phrases.filter(({ words }) =>
    words.some(({ role, text }) => role === "answer" || /^[☐☑☒]/.test(text)),
  );
  if (answers.filter(({ text }) => /^[☐☑☒] \p{L}/u.test(text)).length > 1) return true;
  const isChoice = answers.some(({ text }) => /[☐☑☒]/.test(text));
  if (answers.length > 0) return answers.length * 2 <= phrases.length + (isChoice ? 1 : 0);
  return phrases.every(({ text }, index) => (/[:：]/.test(text) && /^\p{L}/u.test(text)) || isLabel(index - 1));
}

/** Justified lines have wide gaps, but not beneath each other. */
function isLooseProse(rows: Row[]): boolean {
  if (rows.some(({ phrases }) => phrases.some(({ text }) => isFigure(text)))) return false;
  const isNarrow = ({ phrases, size }: Row) =>
    pairsOf(phrases).every(([one, next]) => next.left - one.right < size * 1.5);
  const isWordy = ({ phrases }: Row) => phrases.reduce((sum, phrase) => sum + wordCountOf(phrase), 0) > phrases.length;
  const isAligned = ([upper, lower]: [Row, Row]) =>
    lower.phrases.slice(1).every(({ left }) => upper.phrases.some((phrase) => Math.abs(phrase.left - left) < 1));
  return rows.every((row) => isNarrow(row) && isWordy(row)) && shareOf(pairsOf(rows), isAligned) < 0.5;
}
