import { type Box, bottom, right } from "../../core/geometry.ts";
import { type Lane as LaneOf, lanesOf, type Stretch } from "../stretches.ts";
import type { Piece } from "./pieces.ts";

export type Lane = LaneOf<Piece>;

/** In points. */
export const LEVEL_WITHIN = 8;

export const across = (box: Box): Stretch => ({ start: box.x, end: right(box) });
export const down = (box: Box): Stretch => ({ start: box.y, end: bottom(box) });

export function rowsOf(pieces: Piece[]): Lane[] {
  return lanesOf(pieces, ({ ink }) => down(ink));
}

export function columnsOf(pieces: Piece[]): Lane[] {
  return lanesOf(pieces, ({ ink }) => across(ink));
}

export function piecesIn(lanes: Lane[]): Piece[] {
  return lanes.flatMap(({ items }) => items);
}
