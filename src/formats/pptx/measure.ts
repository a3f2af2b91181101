import { type Fonts, FULL_WIDTH } from "./fonts.ts";
import { LINE_HEIGHT, type Paragraph } from "./text.ts";

/** `width` is that of the longest line. `breaksWord` says that some word was wider than a line. */
export type Extent = { width: number; height: number; lines: number; breaksWord: boolean };

/** A stretch that a line cannot break within, and the space after it. */
type Word = { width: number; space: number; size: number; endsLine: boolean; unspaced: boolean };

const NEVER_STARTS_A_LINE =
  /[、。，．：；！？）］｝〉》」』】〕ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ・…,.:;!?)\]%”’]/u;
const NEVER_ENDS_A_LINE = /[（［｛〈《「『【〔([“‘]/u;
/** Scripts whose words only a dictionary can tell apart. A renderer breaks them close to the margin. */
export const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const RAISED_SCALE = 0.67;
/** Renderers put this much of an em between an ideograph and a Latin letter or digit. */
const SCRIPT_GAP = 0.25;

/** Wraps paragraphs to a width by the fonts' own metrics. */
export function measure(paragraphs: Paragraph[], width: number, fonts: Fonts): Extent {
  const extent: Extent = { width: 0, height: 0, lines: 0, breaksWord: false };
  for (const [index, paragraph] of paragraphs.entries()) {
    const room = Math.max(1, width - paragraph.margin);
    let used = paragraph.bullet ? 0 : paragraph.indent;
    let size = 0;
    const endLine = (lines = 1) => {
      extent.height += lines * size * LINE_HEIGHT * paragraph.lineSpacing;
      extent.lines += lines;
      [used, size] = [0, 0];
    };
    for (const word of wordsOf(paragraph, fonts)) {
      if (size > 0 && used + word.width > room) endLine();
      size = Math.max(size, word.size);
      if (word.width > room) {
        extent.breaksWord ||= !word.unspaced;
        endLine(Math.floor(word.width / room));
        size = word.size;
      }
      used += word.width % room;
      extent.width = Math.max(extent.width, paragraph.margin + Math.max(used, Math.min(word.width, room)));
      used += word.space;
      if (word.endsLine) endLine();
    }
    size ||= paragraph.runs.at(-1)?.size ?? 0;
    endLine();
    if (index > 0) extent.height += paragraph.spaceBefore;
    if (index < paragraphs.length - 1) extent.height += paragraph.spaceAfter;
  }
  return extent;
}

/** The narrowest that a paragraph can be set without breaking a word. */
export function longestWord(paragraph: Paragraph, fonts: Fonts): number {
  const widths = wordsOf(paragraph, fonts).map(({ width, size, unspaced }) => (unspaced ? size : width));
  return paragraph.margin + widths.reduce((most, width) => Math.max(most, width), 0);
}

function wordsOf({ runs }: Paragraph, fonts: Fonts): Word[] {
  const words: Word[] = [];
  let previous = "\n";
  let lastDrawn = "";
  for (const run of runs) {
    const size = run.raised || run.lowered ? run.size * RAISED_SCALE : run.size;
    for (const character of run.capitals ? run.text.toUpperCase() : run.text) {
      let word = words.at(-1);
      if (!word || mayBreakBetween(previous, character)) {
        word = { width: 0, space: 0, size: 0, endsLine: false, unspaced: UNSPACED.test(character) };
        words.push(word);
      }
      const advance = fonts.advance(character, run.typeface.family, run.bold) * size + run.letterSpacing;
      if (character === "\n") word.endsLine = true;
      else if (character === " ") word.space += advance;
      else word.width += advance + (changesScript(lastDrawn, character) ? SCRIPT_GAP * size : 0);
      word.size = Math.max(word.size, run.size * (run.equation?.height ?? 1));
      previous = character;
      if (character !== " ") lastDrawn = character;
    }
  }
  return words;
}

function mayBreakBetween(before: string, after: string): boolean {
  if (before === "\n") return true;
  if (after === " " || after === "\n") return false;
  if (before === " ") return true;
  if (NEVER_STARTS_A_LINE.test(after) || NEVER_ENDS_A_LINE.test(before)) return false;
  return FULL_WIDTH.test(before) || FULL_WIDTH.test(after) || (/[-–—/]/.test(before) && /\p{L}/u.test(after));
}

function changesScript(before: string, after: string): boolean {
  return FULL_WIDTH.test(before) !== FULL_WIDTH.test(after) && before.trim() !== "";
}
