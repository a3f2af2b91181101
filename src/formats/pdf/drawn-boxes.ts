import type { Answer } from "./annotations.ts";
import type { Shape } from "./paths.ts";
import { Bands, centreOf, grown, heightOf, holdsCentre, middleOf, widthOf } from "./text/geometry.ts";
import type { Word } from "./text/words.ts";

/** In points. */
const SIDE = { least: 6, most: 22 };
const LABEL_REACH = { before: 150, after: 20 };
/** Of 255. A darker square is the key of a chart. */
const PALE = 190;

/** The checkboxes of a form that was flattened or printed: empty squares beside words, with or without a tick drawn in. */
export function drawnBoxes(shapes: Shape[], words: Word[]): Answer[] {
  const placeOf = (square: Shape) => `${Math.round(centreOf(square) / 4)} ${Math.round(middleOf(square) / 4)}`;
  const squares = [...new Map(shapes.filter(isSquare).map((square) => [placeOf(square), square])).values()];
  if (squares.length === 0) return [];
  const [letters, drawn, others] = [new Bands(words), new Bands(shapes), new Bands(squares)];
  return squares.flatMap((square) => {
    // Squares that touch are the cells of a table, or are there to take one letter each.
    if (others.touching(grown(square, 1)).some((other) => !holdsCentre(square, other))) return [];
    const near = letters.touching({
      ...square,
      left: square.left - LABEL_REACH.before,
      right: square.right + LABEL_REACH.after,
    });
    if (near.length === 0 || near.some((word) => holdsCentre(square, word))) return [];
    const inside = drawn
      .touching(square)
      .filter((shape) => holdsCentre(square, shape) && widthOf(shape) < widthOf(square) * 1.6);
    if (inside.some(({ fill, slanted }) => !slanted && fill?.slice(0, 3).some((part) => part < PALE))) return [];
    return { ...square, text: inside.some(({ slanted }) => slanted) ? "☑" : "☐", name: "", isBox: true, hidden: false };
  });
}

function isSquare(shape: Shape): boolean {
  const side = widthOf(shape);
  return (
    shape.stroked && !shape.slanted && side > SIDE.least && side < SIDE.most && Math.abs(side - heightOf(shape)) < 0.5
  );
}
