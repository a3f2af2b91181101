import type { Canvas } from "../../drawing/canvas.ts";
import type { Size } from "../../drawing/fit.ts";
import { sum } from "../../sum.ts";
import { type Frame, fits, frameOf, leastSizeOf, type Needs, type Routed } from "./frame.ts";
import type { Edge } from "./graph.ts";
import { type Grid, gridsOf } from "./grid.ts";
import type { Layered } from "./layers.ts";
import { type Route, routesOf } from "./routes.ts";

/** A size of text and of boxes. `canvas` has that of the text, and cramped boxes hold about a word a line. */
export type Sizing = { canvas: Canvas; needs: Needs; isCramped: boolean };
export type Choose = (canvas: Canvas, sizings: Sizing[]) => { canvas: Canvas; frame: Frame };

/** What counts against an arrangement besides its routes, in steps of those. */
const COST = { band: 10, down: 6, smallText: 16, cramped: 12, indent: 4, emptyCell: 1 };

/**
 * Chooses the plainest arrangement that fits, or else the one that comes closest. Of equals it takes the first sizing.
 * There is nothing to choose from if the arrows can be routed on no grid.
 */
export function chooserOf(edges: Edge[], layers: Layered): Choose | undefined {
  const grids = gridsOf(layers);
  // Routing is the dear part, so it waits until a grid is small enough, and is kept for the next size.
  const known = new Map<Grid, Route[] | undefined>();
  const routed = (grid: Grid): Routed | undefined => {
    if (!known.has(grid)) known.set(grid, routesOf(edges, layers.loops, grid));
    const routes = known.get(grid);
    return routes && { grid, routes };
  };
  const plainest = grids.find(routed);
  const fallback = plainest && routed(plainest);
  if (!fallback) return undefined;
  return (room, sizings) => {
    const excessOf = ({ width, height }: Size) => Math.max(width / room.width, height / room.height);
    const all = sizings.flatMap((sizing) =>
      grids.map((grid) => ({ ...sizing, grid, excess: excessOf(leastSizeOf(sizing.canvas, grid, sizing.needs)) })),
    );
    const hopeful = all.flatMap(({ grid, excess, ...sizing }) => {
      const way = excess <= 1 && routed(grid);
      return way
        ? {
            ...sizing,
            way,
            cost:
              costOf(way) +
              Number(sizing.canvas.size < room.size) * COST.smallText +
              Number(sizing.isCramped) * COST.cramped,
          }
        : [];
    });
    for (const { canvas, needs, way } of hopeful.toSorted((one, other) => one.cost - other.cost)) {
      const frame = frameOf(canvas, way, needs);
      if (fits(frame, room)) return { canvas, frame };
    }
    const { canvas, needs, grid } = all.reduce((best, other) => (other.excess < best.excess ? other : best));
    return { canvas, frame: frameOf(canvas, routed(grid) ?? fallback, needs) };
  };
}

function costOf({ grid: { bands, isDown, indent, columns, rows, cells }, routes }: Routed): number {
  const empty = columns * rows - cells.size;
  return (
    sum(routes.map(({ cost }) => cost)) +
    (bands - 1) * COST.band +
    Number(isDown) * bands ** 2 * COST.down +
    indent * COST.indent +
    empty * COST.emptyCell
  );
}
