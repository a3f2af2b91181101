import type { Box } from "../geometry.ts";
import type { Point, Side } from "./drawing.ts";

const SITES = { top: [0.5, 0], left: [0, 0.5], bottom: [0.5, 1], right: [1, 0.5] } as const;

/** A connector meets a shape in the middle of a side. */
export function siteOf(box: Box, side: Side): Point {
  const [across, down] = SITES[side];
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}
