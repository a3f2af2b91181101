import type { Box } from "../geometry.ts";
import { truncate } from "../words.ts";
import { type Drawing, type Line, plain, type Shape, type Text, textRoomOf, textsOf } from "./drawing.ts";

/** `width` is that of the longest line. `breaksWord` says that some word was wider than a line. */
export type Extent = { width: number; height: number; breaksWord: boolean };

/** Where a component draws. Its lengths go by `size`, so that it looks alike on any slide or page. */
export type Canvas = {
  width: number;
  /** The most that a drawing may take. */
  height: number;
  /** Of ordinary text, and of labels. No text is smaller. */
  size: number;
  small: number;
  measure(lines: Line[], width: number): Extent;
};

/** A text box. Lines without words are left out. */
export function label(box: Box, lines: Line[], options: Omit<Text, "lines"> = {}): Shape {
  return { type: "shape", box, text: { lines: worded(lines), ...options } };
}

export function worded(lines: Line[]): Line[] {
  return lines.filter(({ words }) => words.some(({ text }) => text.trim()));
}

/** The height of the tallest of several texts, each set to this width. */
export function tallest(canvas: Canvas, texts: Line[][], width: number): number {
  return Math.max(0, ...texts.map((lines) => canvas.measure(worded(lines), width).height));
}

/** A step's or claim's number. */
export function count(number: number): Line["words"] {
  return [{ text: String(number), isCount: true }];
}

const SLACK = 0.5;

/** Why a drawing does not fit its canvas, or null if it does. */
export function misfitOf(drawing: Drawing, canvas: Canvas): string | null {
  const texts = textsOf(drawing).map((shape) => {
    const room = textRoomOf(shape);
    const { height, breaksWord } = canvas.measure(shape.text.lines, room.width);
    const words = truncate(shape.text.lines.map(({ words }) => plain(words)).join(" "), 60);
    return { words, height, breaksWord, spills: height > room.height + SLACK };
  });
  const narrow = texts.find(({ breaksWord }) => breaksWord);
  if (narrow) return `"${narrow.words}" has a word that is wider than its place`;
  const spilling = texts.find(({ spills }) => spills);
  if (spilling) return `"${spilling.words}" is too long for its place`;
  if (drawing.width > canvas.width + SLACK) return "it is wider than its room";
  if (drawing.height <= canvas.height + SLACK) return null;
  const [longest] = texts.toSorted((one, other) => other.height - one.height || other.words.length - one.words.length);
  return `it is taller than its room, and "${longest?.words}" takes the most`;
}
