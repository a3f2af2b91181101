import { lastOf, type Run, runsOf } from "../../runs.ts";
import { around, byLeft, heightOf, middleOf, overlapDown, type Rect, widthOf } from "./geometry.ts";
import { median, pairsOf } from "./lists.ts";
import { BULLET, ITEM_NUMBER, isFigure, isUnspaced } from "./scripts.ts";
import { gapBetween, type Word } from "./words.ts";

/** Words with no more than a space between them: a line of a column, or of a cell. */
export type Phrase = Rect & { words: Run<Word>; text: string; size: number };

/** All that stands at one height. */
export type Row = Rect & { words: Run<Word>; phrases: Phrase[]; size: number; base: number; bold: boolean };

/** A little more than a typewriter's space. */
const WIDEST_SPACE = 0.68;
const WIDEST_SPACE_IN_A_NUMBER = 0.42;
const WIDEST_JUSTIFIED_SPACE = 3;

export function rowsOf(words: readonly Word[]): Row[] {
  return runsOf(
    words.toSorted((one, other) => middleOf(one) - middleOf(other)),
    (word, _, [first]) => overlapDown(word, first) > Math.min(heightOf(word), heightOf(first)) * 0.6,
  ).map((row) => rowOf(row.sort(byLeft)));
}

export function rowOf(words: Run<Word>): Row {
  const [size, base] = [sizeOf(words), median(words.map((word) => word.base))];
  const { left, top, right, bottom } = around(words);
  return {
    left,
    top,
    right,
    bottom,
    words,
    phrases: phrasesOf(words),
    size,
    base,
    bold: words.every(({ bold }) => bold),
  };
}

export function phraseOf(words: Run<Word>): Phrase {
  const text = words.map((word, index) => (isSpaced(words[index - 1], word) ? " " : "") + word.text).join("");
  const { left, top, right, bottom } = around(words);
  return { left, top, right, bottom, words, text, size: sizeOf(words) };
}

export function isSpaced(last: Word | undefined, word: Word): boolean {
  if (!last) return false;
  const unspaced = isUnspaced(last.text.slice(-1)) && isUnspaced(word.text.charAt(0));
  return (
    (word.spaced && !last.shift) || Boolean(word.role ?? last.role) || gapBetween(last, word) > (unspaced ? 0.5 : 0.14)
  );
}

/** The size of most of the letters. */
export function sizeOf(words: readonly Word[]): number {
  if (words.every(({ size }) => size === words[0]?.size)) return words[0]?.size ?? 0;
  let half = words.reduce((sum, { text }) => sum + text.length, 0) / 2;
  for (const { size, text } of words.toSorted((one, other) => other.size - one.size)) {
    half -= text.length;
    if (half <= 0) return size;
  }
  return 0;
}

/** The white between two rows, in ems. */
export function gapBelow(upper: Row, lower: Row): number {
  return (lower.top - upper.bottom) / Math.min(upper.size, lower.size);
}

export function wordCountOf({ words, text }: Phrase): number {
  return isUnspaced(text) ? text.length / 2.5 : words.filter((word) => /\p{L}/u.test(word.text)).length;
}

function phrasesOf(words: Word[]): Phrase[] {
  const inked = words.filter(({ role }) => role !== "leader");
  const justified = justifiedIn(inked);
  const phrases = runsOf(inked, (word, last) => (justified.has(word) && !word.flush) || isNextWord(last, word)).map(
    phraseOf,
  );
  const joined = runsOf(phrases, (phrase, last, run) => run.length === 1 && belongTogether(last, phrase, phrases));
  return joined.map((run) => (run.length === 1 ? run[0] : phraseOf([...run[0].words, ...lastOf(run).words])));
}

function isNextWord(last: Word, word: Word): boolean {
  const gap = gapBetween(last, word);
  if (word.role === "answer" || last.role === "answer" || word.seam === "sure") return false;
  if (gap <= WIDEST_SPACE_IN_A_NUMBER || gap > WIDEST_SPACE) return gap <= WIDEST_SPACE;
  const isTypewritten = Math.abs(widthOf(word) / word.text.length / word.size - gap) < 0.02 && gap > 0.59;
  return isTypewritten || !isFigure(last.text) || !isFigure(word.text);
}

/** The words after spaces that were stretched, all alike, to fill a line. */
function justifiedIn(words: Word[]): Set<Word> {
  const gaps = pairsOf(words).map(([last, word]) => ({ word, gap: gapBetween(last, word) }));
  const even = runsOf(gaps, ({ gap }, last) => Math.abs(gap - last.gap) < 0.08 + gap * 0.02).filter(
    (run) => run.length > 1 && run[0].gap > WIDEST_SPACE && run[0].gap < WIDEST_JUSTIFIED_SPACE,
  );
  const prose = even.filter((run) => run.filter(({ word }) => /^\p{Ll}/u.test(word.text)).length * 2 > run.length);
  return new Set(prose.flat().map(({ word }) => word));
}

/** Accountants set a currency sign apart from its amount, and lists a bullet from its item. */
function belongTogether(first: Phrase, next: Phrase, all: Phrase[]): boolean {
  if (/^[A-Z]{0,2}\p{Sc}$/u.test(first.text)) return isFigure(next.text) || /^[-–—]$/.test(next.text);
  if (/^[%)]+$/.test(next.text)) return isFigure(first.text) && next.left - first.right < first.size;
  if (next.left - first.right > first.size * 3) return false;
  if (BULLET.test(first.text) || /^[☐☑☒]$/.test(first.text)) return /\p{L}/u.test(next.text) || all.length === 2;
  if (all.length === 2 && BULLET.test(next.text)) return true;
  const isMarker = ITEM_NUMBER.test(first.text) || /^(?:[-–*o]|\d{1,2}(?:\.\d{1,2})+|\[\d+\])$/.test(first.text);
  return (
    isMarker &&
    /\p{L}/u.test(next.text) &&
    (all.length === 2 || (wordCountOf(next) > 4 && !all.slice(1).some(({ text }) => isFigure(text))))
  );
}
