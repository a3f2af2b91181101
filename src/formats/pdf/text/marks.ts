import { groupBy } from "../../../core/group-by.ts";
import { Bands, byLeft, centreOf, grown, heightOf, overlapAcross, overlapDown, type Rect } from "./geometry.ts";
import { least, pairsOf } from "./lists.ts";
import { isFigure } from "./scripts.ts";
import { type Glyph, gapBetween, type Word, wordAt } from "./words.ts";

/** In ems. */
const FARTHEST_SHIFT = 0.62;

/**
 * Marks the letters that a rule runs through, and returns the rules that neither strike nor underline.
 * Those start and end with their words, while a table's or a chart's lines go on.
 */
export function strike(glyphs: Glyph[], rules: Rect[]): Rect[] {
  if (rules.length === 0) return rules;
  const letters = new Bands(
    glyphs.filter(({ text }) => text.trim()).map((glyph) => Object.assign(wordAt(glyph), { glyph })),
  );
  return rules.filter((rule) => {
    if (heightOf(rule) > 0.1) return true;
    const near = letters
      .touching(grown(rule, 1))
      .filter((letter) => rule.left <= centreOf(letter) && centreOf(letter) <= rule.right)
      .sort(byLeft);
    const rise = ({ base, size }: Word) => (base - rule.top) / size;
    const crossed = near.filter((letter) => rise(letter) > 0.12 && rise(letter) < 0.55);
    if (!endsWith(rule, crossed, 1.2))
      return !endsWith(
        rule,
        near.filter((letter) => rise(letter) <= 0.12),
        0.15,
      );
    for (const { glyph } of crossed) glyph.struck = true;
    return false;
  });
}

function endsWith(rule: Rect, letters: Word[], slack: number): boolean {
  const [first, last] = [letters[0], letters.at(-1)];
  if (!first || !last) return false;
  return first.left - rule.left < first.size * slack && rule.right - last.right < last.size * slack;
}

/** Marks the words that stand above or below the line of their neighbour, and puts them on that line. */
export function shift(words: Word[]): void {
  const bands = new Bands(words);
  const bases = [...new Set(words.map(({ base }) => base))].sort((one, other) => one - other);
  const reach = words.reduce((most, { size }) => Math.max(most, size), 0) * FARTHEST_SHIFT;
  const crowded = new Set(
    pairsOf(bases)
      .filter(([one, next]) => next - one < reach)
      .flat(),
  );
  for (const word of words.filter(({ base }) => crowded.has(base)).sort(byLeft)) {
    const hosts = bands.touching(grown(word, word.size * 0.6)).filter((other) => isShiftedFrom(word, other));
    const host = least(hosts, (other) => Math.abs(other.base - word.base) + (other.left > word.left ? word.size : 0));
    if (!host) continue;
    const { top, bottom, base, size } = host;
    Object.assign(word, { top, bottom, base, size, shift: word.base < base ? "raised" : "lowered" });
  }
}

function isShiftedFrom(word: Word, host: Word): boolean {
  const [offset, scale] = [Math.abs(host.base - word.base) / host.size, word.size / host.size];
  const follows = host.left < word.left;
  const gap = follows ? gapBetween(host, word) : gapBetween(word, host);
  if (offset < 0.08 || offset > FARTHEST_SHIFT || gap < -0.35 || scale < 0.4) return false;
  if (scale < 0.92) return gap < (follows ? 0.35 : 0.5) && (follows || word.text.length < 4);
  return scale < 1.05 && follows && offset > 0.2 && Math.abs(gap) < 0.1 && word.text.length < 5;
}

/** A large first letter reaches down over several lines, but belongs to the first. */
export function lowerInitials(words: Word[]): void {
  const initials = words.filter(({ text }) => /^\p{Lu}$/u.test(text));
  if (initials.length === 0) return;
  const bands = new Bands(words);
  for (const initial of initials) {
    const beside = bands
      .touching({ ...initial, left: initial.right, right: initial.right + initial.size * 0.3 })
      .filter(({ size }) => size * 1.8 < initial.size);
    const first = least(beside, ({ top }) => top);
    if (!first || initial.base - first.base < first.size * 0.8) continue;
    Object.assign(initial, wordAt({ ...first, text: initial.text, left: initial.left, right: first.left }));
  }
}

/** Large words that lie across smaller ones, as "DRAFT" does. */
export function watermarksAmong(words: Word[], usualSize: number): Set<Word> {
  const large = words.filter(({ size }) => size > usualSize * 2);
  if (large.length === 0) return new Set();
  const bands = new Bands(words.filter(({ size }) => size <= usualSize * 2));
  const covers = (word: Word, other: Word) =>
    overlapDown({ ...word, bottom: word.base }, other) > other.size * 0.6 &&
    overlapAcross(word, other) > other.size / 2;
  const bases = new Set(
    large.filter((word) => bands.touching(word).some((other) => covers(word, other))).map(({ base }) => base),
  );
  return new Set(large.filter(({ base }) => bases.has(base)));
}

/** A spreadsheet prints a figure at the right of its cell and the next text at the left of its own, closer than two words. */
export function confirmSeams(words: Word[]): void {
  const placeOf = ({ left }: Word) => Math.round(left * 2);
  const starts = groupBy(
    words.filter(({ spaced }) => !spaced),
    placeOf,
  );
  for (const group of starts.values()) for (const word of group) word.flush = group.length > 2;
  const seams = pairsOf(words).filter(([, word]) => word.seam);
  const afterFigures = groupBy(
    seams.filter(([last]) => isFigure(last.text)),
    ([, word]) => placeOf(word),
  );
  for (const [last, word] of seams) {
    const [aligned, alike] = [starts, afterFigures].map((groups) => groups.get(placeOf(word))?.length ?? 0);
    if ((aligned ?? 0) + (isFigure(last.text) ? (alike ?? 0) : -1) > 1) word.seam = "sure";
  }
}
