import type { Point, Side } from "../../drawing/drawing.ts";
import type { Size } from "../../drawing/fit.ts";
import { type Box, coveredBy, inset, union } from "../../geometry.ts";

/** An arrow where it is drawn. `own` are the straight stretches that it shares with no other. */
export type Course = {
  corners: Point[];
  leaves: Side;
  enters: Side;
  own: [Point, Point][];
  label?: Size;
  labelsStart: boolean;
};

/** From a label to its own line, and to anything else, in ems. */
const CLEARANCE = { own: 0.25, other: 0.35 };

const boxBetween = (...ends: Point[]) => union(ends.map((end) => ({ ...end, width: 0, height: 0 })));

/** A place for each label beside its own line, clear of boxes, lines and other labels. Where there is none, it has none. */
export function labelPlaces(courses: Course[], boxes: Box[], size: number): (Box | undefined)[] {
  const lines = courses.map(({ corners }) => corners.slice(1).map((end, at) => boxBetween(corners[at] ?? end, end)));
  const taken = [...boxes];
  return courses.map((course, index) => {
    const [own = [], others] = [lines[index], [...taken, ...lines.filter((_, at) => at !== index).flat()]];
    const isClear = (place: Box, of: Box[], by: number) =>
      of.every((other) => coveredBy(other, inset(place, -by)) === 0);
    const place = placesBeside(course, size).find(
      (each) => isClear(each, others, size * CLEARANCE.other) && isClear(each, own, size * 0.1),
    );
    if (place) taken.push(place);
    return place;
  });
}

/** An answer stands by its question. Any other label is best in the middle of the longest stretch. */
function placesBeside({ own, label, labelsStart }: Course, size: number): Box[] {
  if (!label) return [];
  const lengthOf = ([from, to]: [Point, Point]) => Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  const stretches = labelsStart ? own : own.toSorted((one, other) => lengthOf(other) - lengthOf(one));
  return stretches.flatMap(([from, to]) => {
    const isLevel = Math.abs(from.y - to.y) < 0.01;
    const [length, needed] = [lengthOf([from, to]), isLevel ? label.width : label.height];
    const play = length - needed;
    if (play < 0) return [];
    const best = labelsStart ? Math.min(play / 2, size) : play / 2;
    const offsets = [
      best,
      ...Array.from({ length: Math.floor(play / (size / 2)) + 1 }, (_, step) => (step * size) / 2),
    ];
    const gap = size * CLEARANCE.own;
    return offsets
      .toSorted((one, other) => Math.abs(one - best) - Math.abs(other - best))
      .flatMap((offset) => {
        const share = (offset + needed / 2) / length;
        const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
        return isLevel
          ? [y - gap - label.height, y + gap].map((top) => ({ ...label, x: x - label.width / 2, y: top }))
          : [x + gap * 1.5, x - gap * 1.5 - label.width].map((left) => ({
              ...label,
              x: left,
              y: y - label.height / 2,
            }));
      });
  });
}
