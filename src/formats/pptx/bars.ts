import { type Box, right } from "../../core/geometry.ts";
import { overlapOf } from "../stretches.ts";
import { down } from "./lanes.ts";
import { shapeFill } from "./paint.ts";
import { MOST_SHAPES_COMPARED, type Piece } from "./pieces.ts";
import type { Shape } from "./sheet.ts";

/** In points. */
const LABEL_WITHIN = 20;

/** Finds the filled shape that words are written on, or just after. In a plan it says when, and the words do not. */
export function barFinder(wordless: Shape[]): (shape: Shape, piece: Piece) => Box | undefined {
  const isFilled = (shape: Shape) => shape.element.localName === "sp" && shapeFill(shape) !== "none";
  const bare = (wordless.length > MOST_SHAPES_COMPARED ? [] : wordless)
    .flatMap((shape) => (isFilled(shape) ? shape.box : []))
    .filter(({ width, height }) => width > height)
    .sort((one, other) => one.width - other.width);
  return (shape, { box, ink }) =>
    isFilled(shape)
      ? box
      : bare.find(
          (bar) =>
            bar.height < 2 * box.height &&
            overlapOf(down(bar), down(ink)) > ink.height / 2 &&
            bar.x <= ink.x &&
            ink.x < right(bar) + LABEL_WITHIN,
        );
}
