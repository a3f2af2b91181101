import { cutAt } from "../../cut-spans.ts";
import { type Canvas, label, tallest } from "../../drawing/canvas.ts";
import type { Line, Part, Words } from "../../drawing/drawing.ts";
import { snug } from "../../drawing/fit.ts";
import { ARROW } from "../signs.ts";
import { BALLS, ballOf } from "./rating.ts";

type Key = { height: number; draw(y: number): Part[] };

/** "Weak -> Strong" says what an empty and a full ball mean. Any other key is shown as it is written. */
export function keyOf(canvas: Canvas, words: Words, hasBalls: boolean): Key {
  const ends = cutAt(words, ARROW).map(({ spans }) => spans);
  if (hasBalls && ends.length === 2) return scaleOf(canvas, ends);
  const { width, small } = canvas;
  const arrowed = ends.flatMap((end, at) => (at > 0 ? [{ text: " → " }, ...end] : end));
  const lines: Line[] = [{ words: arrowed, size: small, paint: "muted", align: "end" }];
  const height = tallest(canvas, [lines], width);
  return { height, draw: (y) => [label({ x: 0, y, width, height }, lines)] };
}

function scaleOf(canvas: Canvas, [empty = [], full = []]: Words[]): Key {
  const { width, small } = canvas;
  const lines = (words: Words, align: Line["align"]): Line[] => [{ words, size: small, paint: "muted", align }];
  const [low, high] = [lines(empty, "end"), lines(full, "start")];
  const [before, after] = [snug(canvas, low, width / 3), snug(canvas, high, width / 3)];
  const [height, pitch] = [Math.max(before.height, after.height), small * 1.4];
  const start = width - after.width - BALLS.length * pitch - small * 0.2;
  return {
    height,
    draw: (y) => [
      label({ x: start - small * 0.6 - before.width, y, width: before.width, height }, low, { anchor: "middle" }),
      ...[...BALLS].flatMap((_, points) =>
        ballOf({ points, outOf: 4 }, { x: start + points * pitch, y: y + (height - small) / 2 }, small, "grey"),
      ),
      label({ x: width - after.width, y, width: after.width, height }, high, { anchor: "middle" }),
    ],
  };
}
