import { type Box, bottom, right } from "./geometry.ts";
import type { Piece } from "./pieces.ts";

export type Stretch = { start: number; end: number };
/** A row or a column: what empty space parts from all the rest. Its items keep their order. */
export type Lane<Item = Piece> = Stretch & { items: Item[] };

export const across = (box: Box): Stretch => ({ start: box.x, end: right(box) });

export function rowsOf(pieces: Piece[]): Lane[] {
  return lanesOf(pieces, ({ ink }) => ({ start: ink.y, end: bottom(ink) }));
}

export function columnsOf(pieces: Piece[]): Lane[] {
  return lanesOf(pieces, ({ ink }) => across(ink));
}

export function piecesIn(lanes: Lane[]): Piece[] {
  return lanes.flatMap(({ items }) => items);
}

export function lanesOf<Item>(items: Item[], stretchOf: (item: Item) => Stretch): Lane<Item>[] {
  const placed = items.map((item, place) => ({ ...stretchOf(item), item, place }));
  const lanes: Lane<(typeof placed)[number]>[] = [];
  for (const next of placed.sort((one, other) => one.start - other.start)) {
    const last = lanes.at(-1);
    if (last && next.start < last.end) {
      last.end = Math.max(last.end, next.end);
      last.items.push(next);
    } else lanes.push({ start: next.start, end: next.end, items: [next] });
  }
  return lanes.map((lane) => ({
    ...lane,
    items: lane.items.sort((one, other) => one.place - other.place).map(({ item }) => item),
  }));
}

/** Cuts a list wherever an item does not go on from the one before. */
export function runsOf<Item>(items: Item[], goesOn: (item: Item, before: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const before = runs.at(-1)?.at(-1);
    if (before !== undefined && goesOn(item, before)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}
