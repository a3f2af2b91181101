import type { Chart, NumberStyle, Point } from "../chart/model.ts";
import type { Box } from "../geometry.ts";

/** A place in the palette, or the colour of text at a strength from 0 to 1. `falls` is for a loss. */
export type Tone = { accent: number; faded?: boolean; falls?: boolean } | { grey: number };

/** `on` is for text that lies on a filled mark. */
export type Ink = "plain" | "quiet" | { like: Tone } | { on: Tone };

export type Spot = { x: number; y: number };

export type Text = {
  lines: string[];
  box: Box;
  align: "start" | "middle" | "end";
  ink: Ink;
  bold?: boolean;
  /** Anticlockwise, in degrees, about the middle of the side by which it is aligned. */
  turn?: 45 | 90;
};

export type Rule = { from: Spot; to: Spot; tone: Tone; dashed?: boolean };

/** A `shade` marks a highlighted row, `behind` its bars. A `break` cuts through a bar that does not start at zero. */
export type Patch = { kind: "shade"; box: Box; behind: Box[] } | { kind: "break"; box: Box };

export type Axis = { min: number; max: number; step: number; style: NumberStyle; shown: boolean };

/** A figure with the stretch of its axis that it covers. A slice's stretch is a share of the circle. */
export type Figure = Point & { from: number; to: number; text: string; tone: Tone; stressed: boolean };

/** A figure in its place. A point's box has no size. */
export type Mark = Figure & { box: Box };

export type Side = "outside" | "inside-end" | "centre" | "above" | "below" | "left" | "right";

/** The words at a mark. `shift` is how far they were moved from where `side` would put them. */
export type Label = Point & Text & { side: Side; says: "value" | "name" | "both" | "total"; shift?: Spot };

/** `size` is that of the text, in the unit of the width and height. */
export type Frame = { width: number; height: number; size: number };

/** All that is decided about a chart's looks. The page draws it as it is, and Office is told the same. */
export type ChartPlan = Frame & {
  chart: Chart;
  plot: Box;
  /** Of each series. */
  tones: Tone[];
  marks: Mark[];
  labels: Label[];
  /** `second` is that of lines in another unit, or a scatter chart's x. */
  axes: { main?: Axis; second?: Axis };
  /** Every how many categories one is named, and whether the names are slanted. */
  names: { every: number; slanted: boolean };
  /** The space between categories, as a share of a bar's thickness. */
  gap: number;
  legend?: { box: Box; keys: { box: Box; tone: Tone }[]; texts: Text[] };
  /** What Office draws by itself: grid, ticks, names and the legend's words. */
  furniture: { texts: Text[]; rules: Rule[] };
  /** What is laid over the chart: call-outs, the target, and the names beside a stack. */
  overlay: { texts: Text[]; rules: Rule[]; patches?: Patch[] };
  /** How much had to give way, for choosing a size of text. From `STRAIN.illegible`, something cannot be read. */
  strain: number;
};

export const STRAIN = { unlabelled: 1, slanted: 2, illegible: 8 };
export const GREYS = { shade: 0.07, grid: 0.12, axis: 0.4, rest: 0.28, total: 0.6, rule: 0.75 };
/** The height of a line of text, as a multiple of its size. */
export const LEADING = 1.22;
