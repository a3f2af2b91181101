import { count } from "../drawing/canvas.ts";
import type { Part } from "../drawing/drawing.ts";
import { inset } from "../geometry.ts";
import type { LoadedIcon } from "./component.ts";

/** What stands before an item, in a square: its icon, or its number on a disc. */
export function markerOf(
  mark: LoadedIcon | number,
  { x, y, side }: { x: number; y: number; side: number },
  { size, isStrong }: { size: number; isStrong: boolean },
): Part {
  const box = { x, y, width: side, height: side };
  if (typeof mark !== "number")
    return { type: "icon", ...mark, box: inset(box, side * 0.04), paint: isStrong ? "accentInk" : "muted" };
  return {
    type: "shape",
    box,
    outline: { preset: "ellipse" },
    fill: isStrong ? "accent" : "soft",
    text: {
      lines: [{ words: count(mark), size, bold: true, align: "centre", paint: isStrong ? "onAccent" : "ink" }],
      anchor: "middle",
    },
  };
}
