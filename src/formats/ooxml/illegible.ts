import { type Colour, over } from "../../core/colour.ts";

const SMALLEST_POINTS = 2;
/** Of a channel's whole range. Pale grey on white differs by more. */
const LEAST_DIFFERENCE = 0.03;

/** Whether letters are too small to see, or have the colour of what lies behind them. What is not known counts as seen. */
export function isIllegible({ points, ink, ground }: { points?: number; ink?: Colour; ground?: Colour }): boolean {
  if (points !== undefined && points < SMALLEST_POINTS) return true;
  if (!ink || !ground) return false;
  return over(ink, ground).rgb.every((channel, at) => Math.abs(channel - (ground.rgb[at] ?? 0)) < LEAST_DIFFERENCE);
}
