import { groupBy } from "../../../core/group-by.ts";
import { runsOf } from "../../runs.ts";
import type { Shape } from "../paths.ts";
import {
  around,
  type Bands,
  byTop,
  grown,
  heightOf,
  holdsCentre,
  type Rect,
  touches,
  transposed,
  widthOf,
} from "../text/geometry.ts";
import { pairsOf, shareOf } from "../text/lists.ts";
import type { Phrase } from "../text/rows.ts";
import { isValue } from "../text/scripts.ts";

/** Shapes whose sizes stand for numbers. */
export type Plot = Rect & { kind: "columns" | "bars" | "line" | "pie" };

/** In points. */
const [THINNEST_BAR, SMALLEST_SLICE, SMALLEST_PLOT] = [3, 12, 40];
/** A map or a drawing has more, and must not cost time. */
const MOST_SLICES = 300;

export function plotsAmong(shapes: Shape[], phrases: Bands<Phrase>): Plot[] {
  const blocks = shapes.filter((shape) => isInked(shape) && shape.coverage > 0.9);
  const bars = (kind: Plot["kind"], turn: (shape: Shape) => Shape) =>
    barsAmong(withoutCells(blocks.map(turn)))
      .map((set) => set.map(turn))
      .filter((set) => !isShading(set, phrases))
      .map((set) => ({ ...around(set), kind }));
  return [
    ...bars("columns", (rect) => rect),
    ...bars("bars", transposed),
    ...shapes.filter(({ isGraph }) => isGraph).map((line): Plot => ({ ...around([line]), kind: "line" })),
    ...piesAmong(shapes),
  ].filter((plot) => Math.max(widthOf(plot), heightOf(plot)) > SMALLEST_PLOT);
}

function isInked({ fill }: Shape): boolean {
  return fill !== undefined && fill[3] !== 0 && fill.slice(0, 3).some((part) => part < 250);
}

/** The shaded cells of a table adjoin in one colour, as the parts of a stacked bar never do. */
function withoutCells(blocks: Shape[]): Shape[] {
  const strips = groupBy(blocks, (block) => `${block.fill} ${Math.round(block.left)} ${Math.round(block.right)}`);
  return [...strips.values()].flatMap((strip) =>
    runsOf(strip.sort(byTop), (block, last) => Math.abs(block.top - last.bottom) < 1.5).flatMap((run) =>
      run.length > 1 ? [] : run,
    ),
  );
}

/** Blocks of one width that stand on one line, or hang from it, and differ in height. */
function barsAmong(blocks: Shape[]): Shape[][] {
  const thick = blocks.filter((block) => widthOf(block) > THINNEST_BAR);
  const feet = thick.flatMap((block) => [block.top, block.bottom].map((y) => ({ block, y })));
  return [...groupBy(feet, ({ y }) => Math.round(y * 2)).values()]
    .flatMap((level) =>
      runsOf(
        level.map(({ block }) => block).sort((one, other) => widthOf(one) - widthOf(other)),
        (block, last) => widthOf(block) - widthOf(last) < 1,
      ),
    )
    .flatMap((alike) =>
      runsOf(
        alike.sort((one, other) => one.left - other.left),
        (block, last) => block.left - last.right < Math.max(widthOf(block) * 4, SMALLEST_PLOT),
      ),
    )
    .filter((set) => {
      const lengths = new Set(set.map((block) => Math.round(heightOf(block) / 2))).size;
      const isSpaced = pairsOf(set).some(([one, next]) => next.left - one.right > 1);
      return lengths > (isSpaced ? 1 : 3) && lengths * 2 > set.length;
    });
}

/** Cells and highlights lie behind words, and a bar holds at most its figure. Bars in a table have a row of figures each. */
function isShading(blocks: Rect[], phrases: Bands<Phrase>): boolean {
  const isBehindWords = (block: Rect) =>
    phrases.touching(block).some((phrase) => holdsCentre(block, phrase) && !isValue(phrase.text));
  const { left, right } = around(blocks);
  const isInRow = (block: Rect) => {
    const row = { ...block, left: left - 150, right: right + 150 };
    const values = phrases.touching(row).filter((phrase) => holdsCentre(row, phrase) && isValue(phrase.text));
    return heightOf(block) < 24 && values.length > 1 && values.some((value) => value.right < left);
  };
  return shareOf(blocks, isBehindWords) >= 0.5 || shareOf(blocks, isInRow) > 0.7;
}

/** Slices of several colours that together are as wide as they are high. */
function piesAmong(shapes: Shape[]): Plot[] {
  const slices = shapes.filter(
    (shape) =>
      isInked(shape) &&
      shape.slanted &&
      shape.coverage < 0.93 &&
      Math.max(widthOf(shape), heightOf(shape)) > SMALLEST_SLICE,
  );
  return (slices.length > MOST_SLICES ? [] : clustersOf(slices, 2)).flatMap((pie): Plot[] => {
    const box = around(pie);
    const isRound = Math.abs(widthOf(box) - heightOf(box)) < widthOf(box) * 0.2;
    const isSliced = new Set(pie.map(({ fill }) => `${fill}`)).size > 1 && pie.some(({ coverage }) => coverage < 0.75);
    return isRound && isSliced ? [{ ...box, kind: "pie" }] : [];
  });
}

/** Those that are within `reach` of each other, directly or through others. */
export function clustersOf<Item extends Rect>(items: Item[], reach: number): Item[][] {
  let clusters: Item[][] = [];
  for (const item of items) {
    const area = grown(item, reach);
    const near = groupBy(clusters, (cluster) => cluster.some((other) => touches(area, other)));
    clusters = [...(near.get(false) ?? []), [...(near.get(true) ?? []).flat(), item]];
  }
  return clusters;
}
