import { type SeriesColours, seriesColoursOf } from "./chart/colours.ts";
import { type Chart, isRound } from "./chart/model.ts";
import { planCategories } from "./chart-plan/categories.ts";
import { figuresOf, showsShares, tonesOf } from "./chart-plan/figures.ts";
import { type ChartPlan, type Frame, LEADING, STRAIN } from "./chart-plan/plan.ts";
import { planRound } from "./chart-plan/round.ts";
import { planScatter } from "./chart-plan/scatter.ts";
import { widthOf } from "./chart-plan/text.ts";

/** `size` is the text's, which may go down to `smallest` to make room. `colours` are those of the whole deliverable. */
export type ChartRoom = Frame & { smallest: number; colours?: SeriesColours };

/** Decides a chart's looks, without its title, for a frame of any unit. */
export function planChart(chart: Chart, { width, height, size, smallest, colours }: ChartRoom): ChartPlan {
  const tones = tonesOf(chart, colours ?? seriesColoursOf([chart]));
  const plan = isRound(chart) ? planRound : chart.type === "scatter" ? planScatter : planCategories;
  let best = plan(chart, { width, height, size }, tones);
  for (let smaller = size - 1; smaller >= smallest && best.strain > 0; smaller--) {
    const next = plan(chart, { width, height, size: smaller }, tones);
    if (next.strain < best.strain) best = next;
  }
  return best;
}

export const isLegible = ({ strain }: ChartPlan) => strain < STRAIN.illegible;

/** The height that a chart takes in running text. */
export function heightInText(chart: Chart, width: number, size: number): number {
  const { type, categories, series, stacked, notes, target } = chart;
  if (type !== "bar") return Math.round(size * (isRound(chart) ? 18 : 21 + (notes.length > 0 ? 2 : 0)));
  const lines = Math.min(3, Math.ceil(Math.max(...categories.map((name) => widthOf(name, size))) / (width * 0.36)));
  const band = Math.max(2.1, lines * LEADING + 0.5, stacked ? 0 : series.length * 1.3 + 0.9);
  const extras = 2 + (series.length > 1 ? 2 : 0) + (target ? 1.5 : 0) + notes.length;
  return Math.round(size * (categories.length * band + extras));
}

/** Figures that a native chart may have as words: a 100% stack's shares, and those that are laid over slices or an area. */
export function workedOutIn(chart: Chart): string[] {
  const areWords = showsShares(chart) || isRound(chart) || chart.type === "area";
  return areWords ? figuresOf(chart, []).map(({ text }) => text) : [];
}
