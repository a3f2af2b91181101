import { HandoverError } from "../errors.ts";

export const CHART_TYPES = ["column", "bar", "line", "pie", "area", "doughnut", "scatter", "waterfall"] as const;
export const CHART_LIMITS = { categories: 120, series: 8, slices: 8, notes: 3, noteLength: 80 };

export type ChartType = (typeof CHART_TYPES)[number];

/** How figures are printed. It never scales them. */
export type NumberStyle = { prefix: string; suffix: string; decimals: number; signed: boolean };

export type Series = {
  name: string;
  values: (number | null)[];
  style: NumberStyle;
  /** Set for a series that is drawn as a line over columns. `own-axis` if its unit is not theirs. */
  line?: "same-axis" | "own-axis";
};

/** A figure, by its place in `series` and `categories`. */
export type Point = { series: number; category: number };

export type Chart = {
  type: ChartType;
  title: string;
  unit: string;
  /** The address that the figures come from, or empty. */
  source: string;
  stacked: boolean | "percent";
  /** In the order in which they are drawn. */
  categories: string[];
  /** A scatter chart has two: across, then up. */
  series: Series[];
  highlight: { series: number[]; categories: number[] };
  /** A note without a point is about the whole chart. */
  notes: { text: string; point?: Point }[];
  target?: { value: number; text: string };
  labels: "auto" | "all" | "ends" | "none";
  /** The categories of a waterfall that stand on the axis. The others are steps. */
  totals: number[];
  /** The table as it was written, header first. */
  rows: string[][];
  /** For the writer, on the settings that are not followed. */
  remarks: string[];
};

export const isRound = ({ type }: Pick<Chart, "type">) => type === "pie" || type === "doughnut";

export function badChart(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "invalid-chart", problem: `The chart ${problem}.`, fix });
}
