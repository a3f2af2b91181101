import type { Shape } from "../drawing/drawing.ts";
import type { Box } from "../geometry.ts";
import type { Stress } from "./component.ts";

/** In ems. */
export const PANEL_EDGE = 0.2;

/** A faint ground for text. A strong one has its top edge in the accent. */
export function panelOf(box: Box, size: number, { isStrong, isChosen }: Stress): Shape[] {
  const ground: Shape = { type: "shape", box, fill: isChosen ? "tint" : "wash" };
  const edge: Shape = { type: "shape", box: { ...box, height: size * PANEL_EDGE }, fill: "accent" };
  return isStrong ? [ground, edge] : [ground];
}
