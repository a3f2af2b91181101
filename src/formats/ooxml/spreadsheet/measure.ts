import { widthOf } from "../../../core/chart-plan/text.ts";

const PIXELS_PER_CHARACTER = 6.4;
const TYPE_IN_PIXELS = 12;
/** In points. */
export const LINE_HEIGHT = 15;
const TALLEST_ROW = 409;

/** The width of a line in the unit of columns, which is a digit's. */
export const charactersOf = (line: string, bold = false) => widthOf(line, TYPE_IN_PIXELS, bold) / PIXELS_PER_CHARACTER;

/** The height of a row whose `text` wraps at so many characters. Not every program makes it taller by itself. */
export function heightOf(text: string, width: number): number {
  const lines = text.split("\n").reduce((sum, line) => sum + Math.max(1, Math.ceil(charactersOf(line) / width)), 0);
  return Math.min(TALLEST_ROW, lines * LINE_HEIGHT);
}
