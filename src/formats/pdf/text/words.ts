import type { Inline } from "../../content/content.ts";
import { runsOf } from "../../runs.ts";
import { byLeft, type Rect, type Stretch } from "./geometry.ts";
import { median, shareOf } from "./lists.ts";
import { isUnspaced } from "./scripts.ts";

/** Sizes, gaps and distances are compared in ems, that is, as shares of `size`. */
type Lettering = Stretch & {
  text: string;
  base: number;
  size: number;
  bold: boolean;
  struck?: boolean;
  /** Its turn in the drawing. */
  order?: number;
};

export type Glyph = Lettering & {
  /** Degrees clockwise. */
  angle: number;
  /** PDFium takes it for the start of a word. */
  apart: boolean;
  object: number;
  /** Where it is on the page before that is turned. */
  box: Rect;
};

/** Letters that look alike and stand together. Its text runs from the left, whatever its script. */
export type Word = Lettering &
  Rect & {
    /** A space stands before it, however narrow. */
    spaced: boolean;
    /** It was drawn by itself, after a gap that no space accounts for. If others line up with it, it opens a cell. */
    seam?: "possible" | "sure";
    /** It starts where several lines do. */
    flush?: boolean;
    shift?: "raised" | "lowered";
    /** Dots that lead the eye to a figure, or what was entered in a form, which is in reading order already. */
    role?: "leader" | "answer";
    comments?: Inline[];
  };

const SPACE = 0.16;
const SEAM = 0.1;
const WIDEST_TRACKING = 0.7;

/** Every field is there from the start, since a book has a million words and objects of one shape are much faster. */
export function wordAt(lettering: Lettering, text = lettering.text): Word {
  const { left, right, base, size, bold, struck, order } = lettering;
  const [top, bottom] = [base - size * 0.75, base + size * 0.2];
  return {
    text,
    left,
    right,
    top,
    bottom,
    base,
    size,
    bold,
    struck,
    order,
    spaced: false,
    flush: false,
    seam: undefined,
    shift: undefined,
    role: undefined,
  };
}

/** Words from where letters stand. The order of drawing only keeps apart two texts that are printed over each other. */
export function wordsOf(glyphs: Glyph[]): Word[] {
  const strokes = runsOf(glyphs, (glyph, last) => {
    const gap = Math.max(glyph.left - last.right, last.left - glyph.right);
    return isLevel(glyph, last) && Math.abs(gap) < glyph.size * 0.3;
  }).map((stroke) => stroke.sort(byLeft));
  const lines = runsOf(
    strokes.sort(([one], [other]) => one.base - other.base),
    ([glyph], _, [[first]]) => isLevel(glyph, first),
  );
  return lines.flatMap((line) => {
    const letters = line.sort(([one], [other]) => byLeft(one, other)).flat();
    return runsOf(letters, (glyph, last) => gapBetween(last, glyph) < WIDEST_TRACKING).flatMap(wordsInStretch);
  });
}

export function gapBetween(one: Lettering, next: Lettering): number {
  return (next.left - one.right) / Math.max(one.size, next.size);
}

function isLevel(one: Glyph, other: Glyph): boolean {
  return Math.abs(one.base - other.base) < Math.min(one.size, other.size) * 0.08;
}

function wordsInStretch(stretch: Glyph[]): Word[] {
  const [tracking, leaders] = [trackingOf(stretch), leadersIn(stretch)];
  const words: Word[] = [];
  let [before, last]: (Glyph | undefined)[] = [];
  let isSeam = false;
  for (const glyph of stretch) {
    if (before) isSeam ||= glyph.object !== before.object && gapBetween(before, glyph) > SEAM + tracking;
    if (glyph.text.trim()) {
      const [word, leads] = [words.at(-1), leaders.has(glyph)];
      const spaced = last !== undefined && isSpace(last, glyph, before !== last, tracking);
      if (word && leads === (word.role === "leader") && (leads || (!spaced && looksAlike(word, glyph)))) {
        word.text += leads ? "" : glyph.text;
        word.right = glyph.right;
      } else {
        const next = wordAt(glyph, leads ? "...." : glyph.text);
        words.push(
          Object.assign(next, { spaced, role: leads ? "leader" : undefined, seam: isSeam ? "possible" : undefined }),
        );
      }
      last = glyph;
      isSeam = false;
    }
    before = glyph;
  }
  return words;
}

function looksAlike(word: Word, glyph: Glyph): boolean {
  return word.struck === glyph.struck && glyph.size < word.size * 1.4 && word.size < glyph.size * 1.4;
}

function isSpace(last: Glyph, glyph: Glyph, typed: boolean, tracking: number): boolean {
  const gap = gapBetween(last, glyph) - tracking;
  if (glyph.left < last.left - glyph.size * 0.3) return true;
  if (typed) return gap > -0.05 && (gap > 0.02 || glyph.object === last.object);
  if (isUnspaced(last.text) || isUnspaced(glyph.text)) return gap > 0.5;
  return gap > (glyph.apart && tracking === 0 ? 0.05 : SPACE);
}

/** The gap that is put after every letter of a spaced-out text. Lone digits that far apart are a table's cells. */
function trackingOf(stretch: Glyph[]): number {
  const gaps: number[] = [];
  for (const [index, next] of stretch.entries()) {
    const one = stretch[index - 1];
    if (one?.text.trim() && next.text.trim() && next.text !== ".") gaps.push(gapBetween(one, next));
  }
  const usual = median(gaps);
  if (usual < 0.05 || gaps.length < 2 || shareOf(gaps, (gap) => Math.abs(gap - usual) < 0.08) < 0.7) return 0;
  const isDigit = ({ text }: Glyph) => /[\d\s]/.test(text);
  const isOneObject = stretch.every(({ object }) => object === stretch[0]?.object);
  return stretch.every(isDigit) && usual > 0.25 && !isOneObject ? 0 : usual;
}

function leadersIn(stretch: Glyph[]): Set<Glyph> {
  const isDot = ({ text }: Glyph) => ".·…".includes(text);
  if (stretch.filter(isDot).length < 3) return new Set();
  const inked = stretch.filter(({ text }) => text.trim());
  const dotted = runsOf(inked, (glyph, last) => isDot(glyph) && isDot(last));
  return new Set(dotted.filter((run) => run.length > 4 || (run.length > 2 && run[0].text === "…")).flat());
}
