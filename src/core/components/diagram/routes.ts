import type { Point, Side } from "../../drawing/drawing.ts";
import type { Edge, Node } from "./graph.ts";
import type { Cell, Grid } from "./grid.ts";

/**
 * Arrows run on a lattice: through the middles of cells, and on three tracks in each gap. So a route holds at any size,
 * and meets no box but at its ends. `shared` says of each step whether another arrow takes it too.
 * `cost` counts its steps, and more for each bend and crossing.
 */
export type Route = { edge: Edge; points: Point[]; leaves: Side; enters: Side; shared: boolean[]; cost: number };

/** The lattice's lines from one cell to the next. The last of them is the cell's. */
export const PITCH = 4;

const STEPS: Record<Side, Point> = {
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  top: { x: 0, y: -1 },
};
const OPPOSITE: Record<Side, Side> = { right: "left", bottom: "top", left: "right", top: "bottom" };
const HEADINGS = Object.keys(STEPS) as Side[];
/** In steps. */
const COST = { bend: 6, sideTrack: 2, crossing: 40, offFlow: 8, sharedBranch: 12 };
const MOST_TRIES = 4;

type Walk = { at: Point; heading: Side; cost: number; leaves?: Side; before?: Walk };

const keyOf = ({ x, y }: Point) => `${x},${y}`;
const stepKeyOf = (from: Point, to: Point) => `${keyOf(from)}>${keyOf(to)}`;
const middleOf = ({ column, row }: Cell): Point => ({ x: (column + 1) * PITCH - 1, y: (row + 1) * PITCH - 1 });

/**
 * Short arrows are routed first, and loops last. One that finds no way goes first in the next try. There are no routes
 * if two arrows would still have to run as one, and be misread.
 */
export function routesOf(edges: Edge[], loops: Set<Edge>, grid: Grid): Route[] | undefined {
  const rankOf = (edge: Edge) => {
    const [from, to] = [cellOf(grid, edge.from), cellOf(grid, edge.to)];
    return (loops.has(edge) ? 1000 : 0) + Math.abs(from.column - to.column) + Math.abs(from.row - to.row);
  };
  let order = edges.toSorted((one, other) => rankOf(one) - rankOf(other));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const router = new Router(grid);
    const stuck = order.find((edge) => !router.take(edge, loops.has(edge)));
    if (!stuck) return edges.map((edge) => router.routeOf(edge));
    order = [stuck, ...order.filter((edge) => edge !== stuck)];
  }
  return undefined;
}

function cellOf({ cells }: Grid, node: Node): Cell {
  const cell = cells.get(node);
  if (!cell) throw new Error("A box of the diagram has no cell.");
  return cell;
}

/** Arrows may run together from one box or to one box, like the branches of a tree, unless one points both ways. */
function areKin(one: Edge, other: Edge): boolean {
  return !one.isMutual && !other.isMutual && (one.from === other.from) !== (one.to === other.to);
}

class Router {
  readonly #grid: Grid;
  readonly #boxes: Set<string>;
  /** The arrows that take each step, and that pass each point. */
  readonly #users = new Map<string, Edge[]>();
  readonly #walks = new Map<Edge, Walk[]>();

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#boxes = new Set([...grid.cells.values()].map((cell) => keyOf(middleOf(cell))));
  }

  routeOf(edge: Edge): Route {
    const walk = this.#walks.get(edge) ?? [];
    const { leaves = "right", heading = leaves, cost = 0 } = walk.at(-1) ?? {};
    const points = walk.map(({ at }) => at);
    const shared = points.slice(1).map((to, at) => this.#usersOf(points[at] ?? to, to).length > 1);
    return { edge, points, shared, cost, leaves, enters: OPPOSITE[heading] };
  }

  #usersOf(from: Point, to?: Point): Edge[] {
    return this.#users.get(to ? stepKeyOf(from, to) : keyOf(from)) ?? [];
  }

  /** The cheapest way, by Dijkstra's search with a bucket for each cost. */
  take(edge: Edge, isLoop: boolean): Walk[] | undefined {
    const [from, to] = [cellOf(this.#grid, edge.from), cellOf(this.#grid, edge.to)];
    const flow = isLoop || from.onward !== to.onward ? undefined : from.onward;
    const [start, goal] = [middleOf(from), keyOf(middleOf(to))];
    const buckets: Walk[][] = [[{ at: start, heading: from.onward, cost: 0 }]];
    const seen = new Set<string>();
    for (let cost = 0; cost < buckets.length; cost++) {
      for (const walk of buckets[cost] ?? []) {
        if (walk.before && keyOf(walk.at) === goal) return this.#claim(edge, walk);
        const state = keyOf(walk.at) + walk.heading + (from === to ? walk.leaves : "");
        if (seen.has(state)) continue;
        seen.add(state);
        for (const heading of HEADINGS) {
          const at = { x: walk.at.x + STEPS[heading].x, y: walk.at.y + STEPS[heading].y };
          const arrives = keyOf(at) === goal;
          const meetsItself = from === to && OPPOSITE[heading] === walk.leaves;
          if (arrives ? meetsItself : !this.#isOpen(at)) continue;
          const strays = flow && heading !== flow && (arrives || (!walk.before && !edge.from.isDecision));
          const next = cost + this.#costOf(edge, walk, heading, at) + (strays ? COST.offFlow : 0);
          if (next === Infinity) continue;
          buckets[next] ??= [];
          buckets[next].push({ at, heading, cost: next, leaves: walk.leaves ?? heading, before: walk });
        }
      }
    }
    return undefined;
  }

  #isOpen(at: Point): boolean {
    const isWithin = (line: number, cells: number) => line >= 0 && line < (cells + 1) * PITCH - 1;
    return isWithin(at.x, this.#grid.columns) && isWithin(at.y, this.#grid.rows) && !this.#boxes.has(keyOf(at));
  }

  #costOf(edge: Edge, { at: from, heading: before, before: moved }: Walk, heading: Side, to: Point): number {
    const along = this.#usersOf(from, to);
    const strangers = moved ? this.#usersOf(from).filter((other) => !areKin(edge, other)) : [];
    const bends = moved !== undefined && heading !== before;
    const isBarred =
      (moved && heading === OPPOSITE[before]) ||
      this.#usersOf(to, from).length > 0 ||
      along.some((other) => !areKin(edge, other)) ||
      (bends && strangers.length > 0);
    if (isBarred) return Infinity;
    const companions = moved ? [...along, ...this.#usersOf(moved.at, from)] : [];
    const crosses = moved !== undefined && this.#usersOf(from).some((other) => !companions.includes(other));
    const isOnSideTrack = (from.x === to.x ? to.x : to.y) % 2 === 0;
    const sharesBranch = along.length > 0 && (edge.from === edge.to || (!moved && edge.from.isDecision));
    return (
      1 +
      Number(bends) * COST.bend +
      Number(isOnSideTrack) * COST.sideTrack +
      Number(crosses) * COST.crossing +
      Number(sharesBranch) * COST.sharedBranch
    );
  }

  #claim(edge: Edge, last: Walk): Walk[] {
    const walk: Walk[] = [];
    for (let step: Walk | undefined = last; step; step = step.before) {
      walk.unshift(step);
      for (const key of step.before ? [keyOf(step.at), stepKeyOf(step.before.at, step.at)] : [])
        this.#users.set(key, [...(this.#users.get(key) ?? []), edge]);
    }
    this.#walks.set(edge, walk);
    return walk;
  }
}
