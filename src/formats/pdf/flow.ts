import { runsOf } from "../runs.ts";
import { cardsAmong } from "./cards.ts";
import type { Chart } from "./charts/charts.ts";
import { guttersIn } from "./gutters.ts";
import type { Table } from "./tables/table.ts";
import { withUnruledTables } from "./tables/unruled.ts";
import { around, type Bands, byLeft, byTop, centreOf, overlapDown, type Rect } from "./text/geometry.ts";
import { type Row, rowsOf, sizeOf } from "./text/rows.ts";
import { readsFromTheRight } from "./text/scripts.ts";
import type { Word } from "./text/words.ts";

/** What is laid out already, and takes its place in the flow as a whole. */
type Exhibit = Table | Chart;

/** A row of text knows the column that it was set in. */
export type Piece = (Row & { column: Rect }) | Exhibit;

/** Columns within columns. */
const DEEPEST = 6;

export const isRow = <Some extends Row>(piece: Some | Exhibit): piece is Some => "phrases" in piece;
const isChart = (strip: Row | Exhibit): strip is Chart => "ticks" in strip;
export const isTable = (piece: Piece): piece is Table => "columns" in piece;

/** A page's rows and tables in the order of reading: column by column, between whatever runs across them. */
export function flowOf(
  words: Word[],
  exhibits: Exhibit[],
  edges: { rules: Bands<Rect>; all: Bands<Rect> },
  depth = 0,
): Piece[] {
  const rows = rowsOf(words);
  for (const cards of depth < DEEPEST ? cardsAmong(rows) : []) {
    const [band, taken] = [around(cards), new Set(cards.flatMap((card) => card.words))];
    const rest = words.filter((word) => !taken.has(word));
    if ([...rest, ...exhibits].some((other) => overlapDown(other, band) > 0)) continue;
    const flowWhere = (isThere: (rect: Rect) => boolean) =>
      flowOf(rest.filter(isThere), exhibits.filter(isThere), edges, depth + 1);
    return [
      ...flowWhere(({ top }) => top < band.top),
      ...cards.map((card) => ({ ...card, column: around([card]) })),
      ...flowWhere(({ top }) => top >= band.top),
    ];
  }
  const strips = [...rows, ...exhibits].sort((one, other) => Math.round(byTop(one, other)) || byLeft(one, other));
  const gutters = depth < DEEPEST ? guttersIn(strips, sizeOf(words), edges.rules) : [];
  const column = around(strips);
  const across = (from: number, to?: number): Piece[] => {
    const passed = strips.slice(from, to);
    const pieces: Piece[] = runsOf(
      passed.filter((strip) => !isChart(strip)),
      (strip, last) => isRow(strip) && isRow(last),
    )
      .flatMap((run) => (isRow(run[0]) ? withUnruledTables(run.filter(isRow), edges.all) : run))
      .map((piece) => (isRow(piece) ? { ...piece, column } : piece));
    // A chart must not cut a table that stands beside it.
    for (const chart of passed.filter(isChart))
      pieces.splice(pieces.findLastIndex(({ top }) => top <= chart.top) + 1, 0, chart);
    return pieces;
  };
  const columns = gutters.flatMap((gutter, index) => {
    const passed = strips.slice(gutter.first, gutter.last + 1);
    const own = passed.filter(isRow).flatMap((row) => row.words);
    const sides = [true, false].map((isLeft) => {
      const isOnSide = (rect: Rect) => centreOf(rect) < centreOf(gutter) === isLeft;
      return flowOf(
        own.filter(isOnSide),
        passed.filter((strip): strip is Exhibit => !isRow(strip) && isOnSide(strip)),
        edges,
        depth + 1,
      );
    });
    if (readsFromTheRight(own.map(({ text }) => text).join(""))) sides.reverse();
    return [...across((gutters[index - 1]?.last ?? -1) + 1, gutter.first), ...sides.flat()];
  });
  return [...columns, ...across((gutters.at(-1)?.last ?? -1) + 1)];
}
