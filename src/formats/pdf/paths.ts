import { type Run, runsOf } from "../runs.ts";
import { floats, integers, type Page } from "./pdfium.ts";
import {
  areaOf,
  around,
  between,
  centreOf,
  heightOf,
  middleOf,
  type Point,
  type Rect,
  widthOf,
} from "./text/geometry.ts";
import { pairsOf } from "./text/lists.ts";

export type Matrix = readonly [number, number, number, number, number, number];
/** Red, green, blue and alpha, each up to 255. */
export type Colour = readonly number[];
/** One part of a path. A tick is slanted, and a table's rule is not. */
export type Shape = Rect & {
  fill?: Colour;
  stroked: boolean;
  slanted: boolean;
  /** The share of its box that it encloses. */
  coverage: number;
  /** A line that rises and falls on its way to the right. */
  isGraph: boolean;
};

type Corner = Point & { kind: number; closes: boolean };

const [LINE, MOVE] = [0, 2];
/** Most programs draw a rule as a thin, filled rectangle. */
const THICKEST_RULE = 3;
const SLANT = 0.6;

/** The shapes of a path, and the level or upright lines among them. */
export function pathOf(page: Page, path: number, matrix: Matrix): { shapes: Shape[]; rules: Rect[] } {
  const { lib, answer } = page;
  lib.FPDFPath_GetDrawMode(path, answer, answer + 4);
  const [filled, stroked] = Array.from(integers(page).subarray(0, 2), Boolean);
  const fill = filled ? fillOf(page, path) : undefined;
  const corners = Array.from({ length: lib.FPDFPath_CountSegments(path) }, (_, index): Corner => {
    const segment = lib.FPDFPath_GetPathSegment(path, index);
    const point = pointOf(page, segment, matrix);
    return { ...point, kind: lib.FPDFPathSegment_GetType(segment), closes: lib.FPDFPathSegment_GetClose(segment) };
  });
  const parts = runsOf(corners, ({ kind }) => kind !== MOVE).map((part) => {
    const steps = pairsOf(part.at(-1)?.closes ? [...part, { ...part[0], kind: LINE }] : part);
    const sides = steps.filter(([, to]) => to.kind === LINE).map(([from, to]) => between(from, to));
    const straight = sides.filter((side) => thicknessOf(side) < SLANT);
    const box = around(part.map((corner) => between(corner, corner)));
    const slanted = straight.length < steps.length;
    const coverage = slanted ? areaWithin(part) / areaOf(box) : 1;
    const isGraph =
      !filled && steps.length > 1 && straight.length * 2 < steps.length && steps.every(([from, to]) => to.x >= from.x);
    return { straight, shape: { ...box, fill, stroked: Boolean(stroked), slanted, coverage, isGraph } };
  });
  const shapes = parts.map(({ shape }) => shape);
  const outlined = stroked || isFrame(shapes);
  const lines = parts.flatMap(({ shape, straight }) =>
    thicknessOf(shape) <= THICKEST_RULE ? [shape] : outlined ? straight : [],
  );
  const rules = fill?.[3] === 0 && !stroked ? [] : lines.map(ruleAlong);
  return { shapes: isFrame(shapes) ? shapes.slice(0, 1).map(hollow) : shapes, rules };
}

export function fillOf(page: Page, object: number): Colour {
  const { lib, answer } = page;
  const known = lib.FPDFPageObj_GetFillColor(object, answer, answer + 4, answer + 8, answer + 12);
  return known ? [...integers(page).subarray(0, 4)] : [0, 0, 0, 255];
}

export function pointOf(page: Page, segment: number, matrix: Matrix): Point {
  page.lib.FPDFPathSegment_GetPoint(segment, page.answer, page.answer + 4);
  const [x = 0, y = 0] = floats(page);
  return placed(x, y, matrix);
}

export function placed(x: number, y: number, [a, b, c, d, e, f]: Matrix): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

function areaWithin(corners: Run<Point>): number {
  return (
    Math.abs(pairsOf([...corners, corners[0]]).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0)) / 2
  );
}

function thicknessOf(rect: Rect): number {
  return Math.min(widthOf(rect), heightOf(rect));
}

/** A browser draws a border by filling what lies between two rectangles. */
function isFrame([outer, inner, ...others]: Shape[]): boolean {
  if (!outer || !inner || others.length > 0 || thicknessOf(outer) <= THICKEST_RULE) return false;
  return (["left", "top", "right", "bottom"] as const).every(
    (side) => Math.abs(outer[side] - inner[side]) <= THICKEST_RULE,
  );
}

function hollow(shape: Shape): Shape {
  return { ...shape, fill: undefined, stroked: true };
}

function ruleAlong(rect: Rect): Rect {
  const { left, top, right, bottom } = rect;
  if (widthOf(rect) >= heightOf(rect)) return { left, right, top: middleOf(rect), bottom: middleOf(rect) };
  return { top, bottom, left: centreOf(rect), right: centreOf(rect) };
}
