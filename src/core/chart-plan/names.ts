import { type Box, bottom } from "../geometry.ts";
import { type ChartPlan, type Frame, LEADING, STRAIN, type Text } from "./plan.ts";
import { extentOf, isCut, widthOf, wrap } from "./text.ts";

/** `depth` is the room that the names take beside the plot, and `place` sets them once that is known. */
export type Names = ChartPlan["names"] & {
  depth: number;
  strain: number;
  place(plot: Box, middleOf: (category: number) => number): Text[];
};

const MOST_WRAPPED_DATES = 14;

/** A run of dates or numbers can be followed with some left out. */
const isSequence = (names: string[]) => names.every((name) => /\d/.test(name) && name.length <= 10);

/** Names wrap while their words fit. Beyond that, dates are thinned out, and names that must all be read are slanted. */
export function namesBelow(categories: string[], band: number, { width, height, size }: Frame): Names {
  // Clear of the lowest tick, which hangs half a line below the plot.
  const gap = (size * LEADING) / 2;
  const mostLines = !isSequence(categories) ? 3 : categories.length > MOST_WRAPPED_DATES ? 1 : 2;
  const wrapped = categories.map((name) => wrap(name, band - size * 0.3, size, mostLines));
  const widest = extentOf(categories, size).width;
  const level = (all: string[][], every: number): Names => ({
    every,
    slanted: false,
    depth: Math.max(...all.map((lines) => extentOf(lines, size).height)) + gap * 1.5,
    strain: 0,
    place: (plot, middleOf) =>
      all.flatMap((lines, at): Text[] => {
        const extent = extentOf(lines, size);
        const x = Math.max(0, Math.min(middleOf(at) - extent.width / 2, width - extent.width));
        return at % every
          ? []
          : [{ lines, box: { x, y: bottom(plot) + gap, ...extent }, align: "middle", ink: "plain" }];
      }),
  });
  if (!wrapped.some(isCut)) return level(wrapped, 1);
  if (isSequence(categories))
    return level(
      categories.map((name) => [name]),
      Math.ceil((widest + size * 1.2) / band),
    );
  const every = Math.ceil((size * LEADING * Math.SQRT2) / band);
  const longest = Math.min(widest, height * 0.4 * Math.SQRT2);
  return {
    every,
    slanted: true,
    depth: (longest + size) / Math.SQRT2 + gap * 2,
    strain: every > 1 || longest < widest ? STRAIN.illegible : STRAIN.slanted,
    place: (plot, middleOf) =>
      categories.flatMap((name, at): Text[] => {
        const lines = wrap(name, Math.min(longest, (middleOf(at) + size) * Math.SQRT2), size, 1);
        const extent = extentOf(lines, size);
        const box = { x: middleOf(at) - extent.width, y: bottom(plot), ...extent };
        return at % every ? [] : [{ lines, box, align: "end", ink: "plain", turn: 45 }];
      }),
  };
}

/** How far slanted names reach to the left of the plot. */
export function overhangOf(categories: string[], band: number, { size, width }: Frame): number {
  const reaches = categories.map((name, at) => (widthOf(name, size) + size) / Math.SQRT2 - band * (at + 0.5));
  return Math.min(width / 4, Math.max(0, ...reaches));
}

export function namesBeside(categories: string[], band: number, { width, size }: Frame): Names {
  const gap = size * 0.6;
  const most = Math.max(1, Math.min(3, Math.floor(band / (size * LEADING))));
  const within = (share: number) => categories.map((name) => wrap(name, width * share, size, most));
  const wrapped = [0.3, 0.4].map(within).find((all) => !all.some(isCut)) ?? within(0.5);
  const every = Math.ceil((size * LEADING) / band);
  return {
    every,
    slanted: false,
    depth: extentOf(wrapped.flat(), size).width + gap * 2,
    strain: (every > 1 && !isSequence(categories)) || wrapped.some(isCut) ? STRAIN.illegible : 0,
    place: (plot, middleOf) =>
      wrapped.flatMap((lines, at): Text[] => {
        const extent = extentOf(lines, size);
        const box = { x: plot.x - gap - extent.width, y: middleOf(at) - extent.height / 2, ...extent };
        return at % every ? [] : [{ lines, box, align: "end", ink: "plain" }];
      }),
  };
}
