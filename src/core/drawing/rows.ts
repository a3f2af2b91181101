import { sum } from "../sum.ts";
import type { Canvas } from "./canvas.ts";
import type { Connector, Line, Stroke } from "./drawing.ts";
import { narrowest } from "./fit.ts";

export type Row = { y: number; height: number };

export const HAIRLINE: Stroke = { paint: "rule", width: 0.75 };

/** A line across, from `x` for `width`. */
export function ruleAt({ x = 0, y, width }: { x?: number; y: number; width: number }, stroke = HAIRLINE): Connector {
  return {
    type: "connector",
    points: [
      { x, y },
      { x: x + width, y },
    ],
    stroke,
  };
}

/**
 * Rows for contents of these heights, from `top` towards the canvas's foot. Each has from `least` to `most` of air, in
 * ems. They are equally tall where there is room for that.
 */
export function rowsFor(
  { height, size }: Canvas,
  contents: number[],
  { top = 0, least, most }: { top?: number; least: number; most: number },
): { rows: Row[]; bottom: number } {
  const [share, tallest] = [(height - top) / contents.length, Math.max(...contents)];
  const spare = share - sum(contents) / contents.length;
  const isEven = tallest + least * size <= share;
  let bottom = top;
  const rows = contents.map((content) => {
    const height = isEven ? Math.min(share, tallest + most * size) : content + Math.max(least * size, spare);
    bottom += height;
    return { y: bottom - height, height };
  });
  return { rows, bottom };
}

const UNBOUNDED = 100_000;
/** Text is measured against a little less than its room. */
const SPARE = 1.06;

/** The width in which none of these lines wraps. */
export function widthFor(canvas: Canvas, lines: Line[]): number {
  return canvas.measure(lines, UNBOUNDED).width * SPARE;
}

/** A column's width: what these lines need, up to `most`, or up to twice that if that keeps a word whole. */
export function columnFor(canvas: Canvas, lines: Line[], most: number): number {
  return Math.min(widthFor(canvas, lines), Math.max(most, Math.min(most * 2, narrowest(canvas, lines))));
}
