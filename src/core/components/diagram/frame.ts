import type { Canvas } from "../../drawing/canvas.ts";
import type { Point } from "../../drawing/drawing.ts";
import { levelled, type Size } from "../../drawing/fit.ts";
import { siteOf } from "../../drawing/sites.ts";
import { type Box, union } from "../../geometry.ts";
import { sum } from "../../sum.ts";
import type { Edge, Node } from "./graph.ts";
import type { Grid } from "./grid.ts";
import { type Course, labelPlaces } from "./labels.ts";
import { PITCH, type Route } from "./routes.ts";

export type Routed = { grid: Grid; routes: Route[] };
/** The least room for each box and label. */
export type Needs = { boxes: Map<Node, Size>; labels: Map<Edge, Size> };
/** Where everything is. `courses` and `labels` are in the order of the routes. */
export type Frame = {
  boxes: Map<Node, Box>;
  courses: Course[];
  labels: (Box | undefined)[];
  bounds: Box;
  isLabelled: boolean;
};

/** The columns or the rows, and the gaps before, between and after them. */
type Axis = { cells: number[]; gaps: number[] };

/** In ems. */
const GAP = { x: { least: 2.2, most: 5.5 }, y: { least: 1.8, most: 7 } };
const TALLEST_BOX = 4.6;
const WIDENING = 0.5;
const MOST_WIDENINGS = 20;

/** Gives a grid its lengths: gaps widen until each label has a place, and then share what room is left. */
export function frameOf(canvas: Canvas, routed: Routed, needs: Needs): Frame {
  const { size } = canvas;
  const { grid, routes } = routed;
  const axes = { x: axisOf(canvas, grid, needs, "x"), y: axisOf(canvas, grid, needs, "y") };
  let frame = frameAt(canvas, routed, needs, axes);
  for (let round = 0; !frame.isLabelled && isWithin(frame.bounds, canvas) && round < MOST_WIDENINGS; round++) {
    const cramped = routes
      .filter(({ edge }, at) => needs.labels.has(edge) && !frame.labels[at])
      .flatMap(({ points }) => points);
    for (const way of ["x", "y"] as const) {
      const passed = new Set(cramped.flatMap((point) => (isCell(point[way]) ? [] : Math.floor(point[way] / PITCH))));
      axes[way].gaps = axes[way].gaps.map((gap, at) => gap + (passed.has(at) ? size * WIDENING : 0));
    }
    frame = frameAt(canvas, routed, needs, axes);
  }
  if (!fits(frame, canvas)) return frame;
  const spare = { x: canvas.width - frame.bounds.width, y: canvas.height - frame.bounds.height };
  const boxHeight = Math.min(size * TALLEST_BOX, Math.min(...axes.y.cells) + Math.max(0, spare.y) / grid.rows / 2);
  const rows = axes.y.cells.map((row) => Math.max(row, boxHeight));
  const widened = (gaps: number[], by: number, most: number) => {
    const between = gaps.slice(1, -1);
    return [...gaps.slice(0, 1), ...levelled(between, sum(between) + by, most * size), ...gaps.slice(-1)];
  };
  const taller = new Map(
    [...needs.boxes].map(([node, box]) => [node, { ...box, height: Math.max(box.height, boxHeight) }]),
  );
  const grown = frameAt(
    canvas,
    routed,
    { ...needs, boxes: taller },
    {
      x: { ...axes.x, gaps: widened(axes.x.gaps, spare.x, GAP.x.most) },
      y: { cells: rows, gaps: widened(axes.y.gaps, spare.y - sum(rows) + sum(axes.y.cells), GAP.y.most) },
    },
  );
  return fits(grown, canvas) ? grown : frame;
}

/** What its boxes and gaps take, before any loop or label. */
export function leastSizeOf(canvas: Canvas, grid: Grid, needs: Needs): Size {
  const lengthOf = ({ cells, gaps }: Axis) => sum(cells) + sum(gaps.slice(1, -1));
  return { width: lengthOf(axisOf(canvas, grid, needs, "x")), height: lengthOf(axisOf(canvas, grid, needs, "y")) };
}

export function fits({ isLabelled, bounds }: Frame, room: Size): boolean {
  return isLabelled && isWithin(bounds, room);
}

function isWithin(bounds: Size, { width, height }: Size): boolean {
  return bounds.width <= width + 0.1 && bounds.height <= height + 0.1;
}

const isCell = (line: number) => line % PITCH === PITCH - 1;

function axisOf({ size }: Canvas, { cells, columns, rows }: Grid, { boxes }: Needs, way: "x" | "y"): Axis {
  const [count, line, length] =
    way === "x" ? ([columns, "column", "width"] as const) : ([rows, "row", "height"] as const);
  const lengthAt = (at: number) =>
    Math.max(0, ...[...boxes].flatMap(([node, box]) => (cells.get(node)?.[line] === at ? box[length] : [])));
  return {
    cells: Array.from({ length: count }, (_, at) => lengthAt(at)),
    gaps: Array(count + 1).fill(GAP[way].least * size),
  };
}

/** Where a line of the lattice lies. */
function along({ cells, gaps }: Axis, line: number): number {
  const index = Math.floor(line / PITCH);
  const [start, gap = 0] = [sum(cells.slice(0, index)) + sum(gaps.slice(0, index)), gaps[index]];
  return start + (isCell(line) ? gap + (cells[index] ?? 0) / 2 : (gap * ((line % PITCH) + 1)) / PITCH);
}

function frameAt({ size }: Canvas, { grid, routes }: Routed, needs: Needs, axes: Record<"x" | "y", Axis>): Frame {
  const pointAt = ({ x, y }: Point) => ({ x: along(axes.x, x), y: along(axes.y, y) });
  const boxOf = (node: Node): Box => {
    const [{ column = 0, row = 0 } = {}, { width = 0, height = 0 } = {}] = [
      grid.cells.get(node),
      needs.boxes.get(node),
    ];
    const { x, y } = pointAt({ x: (column + 1) * PITCH - 1, y: (row + 1) * PITCH - 1 });
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  const courses = routes.map(({ edge, points, leaves, enters, shared }): Course => {
    const drawn = [
      siteOf(boxOf(edge.from), leaves),
      ...points.slice(1, -1).map(pointAt),
      siteOf(boxOf(edge.to), enters),
    ];
    const bendsAt = (at: number) => points[at - 1]?.x !== points[at + 1]?.x && points[at - 1]?.y !== points[at + 1]?.y;
    const cuts = drawn.flatMap((point, at) =>
      bendsAt(at) || shared[at - 1] !== shared[at] ? { point, isShared: shared[at] } : [],
    );
    const own = cuts
      .slice(1)
      .flatMap(({ point }, at): [Point, Point][] => (cuts[at] && !cuts[at].isShared ? [[cuts[at].point, point]] : []));
    return {
      corners: drawn.filter((_, at) => bendsAt(at)),
      leaves,
      enters,
      own,
      label: needs.labels.get(edge),
      labelsStart: edge.from.isDecision,
    };
  });
  const boxes = new Map([...needs.boxes.keys()].map((node) => [node, boxOf(node)]));
  const labels = labelPlaces(courses, [...boxes.values()], size);
  const corners = courses.flatMap(({ corners }) => corners.map((corner) => ({ ...corner, width: 0, height: 0 })));
  const bounds = union([...boxes.values(), ...corners, ...labels.flatMap((label) => label ?? [])]);
  return { boxes, courses, labels, bounds, isLabelled: courses.every(({ label }, at) => !label || labels[at]) };
}
