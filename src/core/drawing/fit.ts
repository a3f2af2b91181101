import { sum } from "../sum.ts";
import { type Canvas, misfitOf, worded } from "./canvas.ts";
import type { Drawing, Line } from "./drawing.ts";

export type Size = { width: number; height: number };

/** The least width at which a text breaks no word and is no taller than `height`. */
export function narrowest(canvas: Canvas, text: Line[], height = Infinity): number {
  const lines = worded(text);
  if (lines.length === 0) return 0;
  let [low, high] = [0, canvas.width];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    const extent = canvas.measure(lines, middle);
    if (extent.breaksWord || extent.height > height + 0.01) low = middle;
    else high = middle;
  }
  return high + 1;
}

/** A box that just holds a text, in lines of even length. Only a long word makes it wider than `width`. */
export function snug(canvas: Canvas, text: Line[], width = canvas.width): Size {
  const { height } = canvas.measure(worded(text), Math.max(width, narrowest(canvas, text)));
  return { width: narrowest(canvas, text, height), height };
}

/** The first arrangement that fits. If none does, it is the one that comes closest. */
export function firstThatFits(canvas: Canvas, arrangements: [() => Drawing, ...(() => Drawing)[]]): Drawing {
  const excess = ({ width, height }: Drawing) =>
    Math.max(1, width / canvas.width) * Math.max(1, height / canvas.height);
  const tried: Drawing[] = [];
  for (const arrange of arrangements) {
    const drawing = arrange();
    if (misfitOf(drawing, canvas) === null) return drawing;
    tried.push(drawing);
  }
  return tried.reduce((best, other) => (excess(other) < excess(best) ? other : best));
}

/** Shares out what `lengths` leave of `room`, to the shortest first, and makes none longer than its `most`. */
export function levelled(lengths: number[], room: number, most: number | number[]): number[] {
  const at = (level: number) =>
    lengths.map((length, index) => Math.max(length, Math.min(level, Array.isArray(most) ? (most[index] ?? 0) : most)));
  let [low, high] = [0, Math.max(0, room)];
  while (high - low > 0.01) {
    const level = (low + high) / 2;
    if (sum(at(level)) > room) high = level;
    else low = level;
  }
  return at(low);
}

/** The loosest of ever tighter spreads that keeps within `room`, or else the tightest. Looseness is from 1 to 0. */
export function loosest<Spread extends { length: number }>(
  room: number,
  spreadAt: (looseness: number) => Spread,
): Spread {
  for (let looseness = 1; looseness > 0; looseness -= 1 / 32) {
    const tried = spreadAt(looseness);
    if (tried.length <= room) return tried;
  }
  return spreadAt(0);
}
