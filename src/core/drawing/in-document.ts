import { type Canvas, misfitOf } from "./canvas.ts";
import type { Drawing } from "./drawing.ts";
import { mirrored } from "./mirror.ts";

/** A column of text. `sizes` are those that type may have, from the largest. */
export type Column = Pick<Canvas, "width" | "measure"> & { sizes: number[]; rightToLeft: boolean };

/** In ems of the largest type. A drawing grows towards its canvas's foot, so the lowest that holds it is taken. */
const HEIGHTS = [9, 12, 15, 18, 27, 40, 56];
const SMALL = 0.88;

/** A drawing in the largest type that fits, or why there is none. */
export function drawnIn(
  { width, measure, sizes, rightToLeft }: Column,
  draw: (canvas: Canvas) => Drawing,
): Drawing | { misfit: string } {
  let misfit = "";
  for (const size of sizes) {
    for (const ems of HEIGHTS) {
      const small = Math.round(size * SMALL * 2) / 2;
      const canvas = { width, height: ems * (sizes[0] ?? size), size, small, measure };
      const drawing = draw(canvas);
      misfit = misfitOf(drawing, canvas) ?? "";
      if (!misfit) return rightToLeft ? mirrored(drawing) : drawing;
    }
  }
  return { misfit };
}

/** In ems, for a bullet and the space after it. */
export const HANG = 0.85;
export const LINE_HEIGHT = 1.2;
