import { right } from "../../core/geometry.ts";
import { overlapOf } from "../stretches.ts";
import { across, down } from "./lanes.ts";
import { MOST_SHAPES_COMPARED, type Piece } from "./pieces.ts";

/** One figure alone can be mistaken for no other. */
const FEWEST = 2;

/** Whether figures that are in no table may be read away from their labels. The pieces are in the order of reading. */
export function hasLooseFigures(ordered: Piece[]): boolean {
  if (ordered.length > MOST_SHAPES_COMPARED) return ordered.filter(({ amount }) => amount).length >= FEWEST;
  return looseIn(ordered).length >= FEWEST;
}

function looseIn(ordered: Piece[]): Piece[] {
  return ordered.flatMap((piece, at) => {
    if (piece.held) return piece.held.filter(({ amount }) => amount).length > 1 ? looseIn(piece.held) : [];
    if (piece.amount) return isTied(piece, at, ordered) ? [] : piece;
    // A box that is a column of figures has its labels in another.
    const figures = runOnFigures(piece.lines ?? []);
    const left = figures.length > 0 ? leftOf(piece, ordered) : undefined;
    return left?.lines?.every(({ amount }) => !amount) || left?.short ? figures : [];
  });
}

function isTied(figure: Piece, at: number, ordered: Piece[]): boolean {
  if (figure.adrift || isAlike(figure, ordered[at - 1], ordered[at + 1])) return false;
  const isLabel = ({ amount }: Piece) => !amount;
  const neighbours = [ordered.slice(0, at).findLast(isLabel), ordered.slice(at + 1).find(isLabel)];
  const left = leftOf(figure, ordered);
  if (left?.short && !left.amount && !neighbours.includes(left)) {
    // A label that is level with the figure, and is read beside no other, may well be its own.
    const place = ordered.indexOf(left);
    if (!ordered[place - 1]?.amount && !ordered[place + 1]?.amount) return false;
  }
  return neighbours.some(
    (label) =>
      label && label.look !== "graphic" && [across, down].some((way) => overlapOf(way(label.box), way(figure.box)) > 0),
  );
}

/** The figures that follow one another with no label between. */
export function runOnFigures(lines: Piece[]): Piece[] {
  return lines.filter((line, at) => isAlike(line, lines[at - 1], lines[at + 1]));
}

/** Nothing tells apart two figures of one look that are read in a row. */
function isAlike({ amount, look }: Piece, ...neighbours: (Piece | undefined)[]): boolean {
  return Boolean(amount) && neighbours.some((other) => other?.amount && other.look === look);
}

function leftOf({ ink }: Piece, all: Piece[]): Piece | undefined {
  return all
    .filter((other) => right(other.ink) <= ink.x && overlapOf(down(other.ink), down(ink)) > 0)
    .sort((one, other) => other.ink.x - one.ink.x)[0];
}
