import { addTo } from "./lists.ts";

/** In points, with y growing downwards. A rule is one with no height or no width. */
export type Rect = { left: number; top: number; right: number; bottom: number };
export type Stretch = Pick<Rect, "left" | "right">;
export type Point = { x: number; y: number };

export const widthOf = ({ left, right }: Stretch) => right - left;
export const heightOf = ({ top, bottom }: Rect) => bottom - top;
export const centreOf = ({ left, right }: Stretch) => (left + right) / 2;
export const middleOf = ({ top, bottom }: Rect) => (top + bottom) / 2;
export const areaOf = (rect: Rect) => widthOf(rect) * heightOf(rect);
export const byLeft = (one: Stretch, other: Stretch) => one.left - other.left;
export const byTop = (one: Rect, other: Rect) => one.top - other.top;

/** Negative where there is a gap. */
export function overlapAcross(one: Stretch, other: Stretch): number {
  return Math.min(one.right, other.right) - Math.max(one.left, other.left);
}

export function overlapDown(one: Rect, other: Rect): number {
  return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
}

export function touches(one: Rect, other: Rect): boolean {
  return overlapAcross(one, other) >= 0 && overlapDown(one, other) >= 0;
}

export function holdsCentre(outer: Rect, inner: Rect): boolean {
  const [x, y] = [centreOf(inner), middleOf(inner)];
  return outer.left <= x && x <= outer.right && outer.top <= y && y <= outer.bottom;
}

export function around(rects: Iterable<Rect>): Rect {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of rects) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

export function between(one: Point, other: Point): Rect {
  const [left, top] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  return { left, top, right: Math.max(one.x, other.x), bottom: Math.max(one.y, other.y) };
}

export function grown({ left, top, right, bottom }: Rect, by: number): Rect {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** Mirrored so that what is level is upright. */
export function transposed<Item extends Rect>(item: Item): Item {
  return { ...item, left: item.top, top: item.left, right: item.bottom, bottom: item.right };
}

/** Where a point lies once the page is turned so that text at `angle`, in degrees clockwise, stands upright. */
export function turnedPoint({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

export function turned({ left, top, right, bottom }: Rect, angle: number): Rect {
  if (angle === 0) return { left, top, right, bottom };
  const corner = (x: number, y: number) => turnedPoint({ x, y }, angle);
  return around([between(corner(left, top), corner(right, bottom)), between(corner(left, bottom), corner(right, top))]);
}

const BAND = 12;
/** No page is taller, and what is drawn beyond it must not cost time. */
const FARTHEST = 15_000;

/** Finds what lies at some height without a look at everything on the page. */
export class Bands<Item extends Rect> {
  readonly #bands = new Map<number, Item[]>();

  constructor(items: Iterable<Item>) {
    for (const item of items)
      for (let band = bandOf(item.top); band <= bandOf(item.bottom); band++) addTo(this.#bands, band, item);
  }

  touching(area: Rect): Item[] {
    const found: Item[] = [];
    const first = bandOf(area.top);
    for (let band = first; band <= bandOf(area.bottom); band++) {
      for (const item of this.#bands.get(band) ?? []) {
        if (touches(item, area) && band === Math.max(first, bandOf(item.top))) found.push(item);
      }
    }
    return found;
  }
}

function bandOf(y: number): number {
  return Math.floor(Math.max(-FARTHEST, Math.min(FARTHEST, y)) / BAND);
}
