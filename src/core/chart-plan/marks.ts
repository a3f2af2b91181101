import type { Chart } from "../chart/model.ts";
import { type Box, bottom, right } from "../geometry.ts";
import { shareOf } from "./axis.ts";
import { hasSeveralBars, isLine } from "./figures.ts";
import { type Axis, type ChartPlan, type Figure, GREYS, type Mark, type Patch, type Rule, type Tone } from "./plan.ts";

type Scale = { plot: Box; size: number; main: Axis; second?: Axis };

/** In sizes of text, so that two bars do not become two slabs. */
const THICKEST = { column: 6, bar: 2.8 };
const GAPS = { least: 0.4, clustered: 0.7, most: 5 };

/** Where each category lies along the plot. An area runs from edge to edge. */
export function bandsOf({ type, categories }: Chart, plot: Box) {
  const [start, length] = type === "bar" ? [plot.y, plot.height] : [plot.x, plot.width];
  const toEdges = type === "area" && categories.length > 1;
  const band = length / (categories.length - Number(toEdges));
  return { band, middleOf: (category: number) => start + band * (category + (toEdges ? 0 : 0.5)) };
}

export function marksOf(
  chart: Chart,
  figures: Figure[],
  { plot, size, main, second }: Scale,
): { marks: Mark[]; gap: number } {
  const lying = chart.type === "bar";
  const { band, middleOf } = bandsOf(chart, plot);
  const bars = [...chart.series.keys()].filter((at) => !isLine(chart, at));
  const across = chart.stacked ? 1 : Math.max(1, bars.length);
  const wanted = band / (size * THICKEST[lying ? "bar" : "column"]) - across;
  const gap = Math.round(Math.min(GAPS.most, Math.max(across > 1 ? GAPS.clustered : GAPS.least, wanted)) * 100) / 100;
  const marks = figures.map((figure): Mark => {
    const axis = (chart.series[figure.series]?.line === "own-axis" && second) || main;
    const isPoint = isLine(chart, figure.series);
    const isBar = !isPoint && chart.type !== "area";
    const thickness = isBar ? band / (across + gap) : 0;
    const side = middleOf(figure.category) + thickness * ((across > 1 ? bars.indexOf(figure.series) : 0) - across / 2);
    const ends = [isPoint ? figure.to : figure.from, figure.to].map((value) => Math.max(0, shareOf(value, axis)));
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const box = lying
      ? { x: plot.x + low * plot.width, y: side, width: (high - low) * plot.width, height: thickness }
      : { x: side, y: bottom(plot) - high * plot.height, width: thickness, height: (high - low) * plot.height };
    return { ...figure, box };
  });
  return { marks, gap };
}

export function patchesOf(
  chart: Chart,
  marks: Mark[],
  { plot, size, main, width }: Scale & { width: number },
): Patch[] {
  if (chart.type === "waterfall") {
    const cut = main.min > 0 ? marks.filter(({ category }) => chart.totals.includes(category)) : [];
    const height = size * 0.7;
    const y = bottom(plot) - (Math.min(...cut.map(({ box }) => box.height)) * 0.6 + height) / 2;
    return cut.map(({ box }) => ({ kind: "break", box: { x: box.x - 1, y, width: box.width + 2, height } }));
  }
  const { band, middleOf } = bandsOf(chart, plot);
  // A figure may stand just above the plot.
  const headroom = size * (chart.stacked === "percent" ? 0.5 : 1.6);
  return (hasSeveralBars(chart) ? chart.highlight.categories : []).map((category) => {
    const start = middleOf(category) - band / 2;
    const lying = { x: 0, y: start, width, height: band };
    const upright = { x: start, y: plot.y - headroom, width: band, height: plot.height + headroom };
    const bars = marks.filter((mark) => mark.category === category && !isLine(chart, mark.series));
    return { kind: "shade", box: chart.type === "bar" ? lying : upright, behind: bars.map(({ box }) => box) };
  });
}

/** The height at which a mark ends, or else begins. */
export const levelOf = ({ box, from, to }: Mark, atEnd = true) => (to >= from === atEnd ? box.y : bottom(box));

/** A waterfall's lines across the gap from each bar to the next. */
export function connectorsOf({ chart, marks }: ChartPlan): Rule[] {
  return (chart.type === "waterfall" ? marks.slice(1) : []).map(({ box }, at) => {
    const before = marks[at] as Mark;
    const y = levelOf(before);
    return { from: { x: right(before.box), y }, to: { x: box.x, y }, tone: { grey: GREYS.total } };
  });
}

/** The size of the dot on a line's point, or 0 for none. A point between two gaps would not show without one. */
export function dotOf({ chart, plot, size }: ChartPlan, { series, category, stressed }: Mark): number {
  if (chart.type === "scatter") return size * (stressed ? 0.9 : 0.7);
  if (stressed) return size * 0.75;
  const values = chart.series[series]?.values ?? [];
  const isAlone = [category - 1, category + 1].every((at) => (values[at] ?? null) === null);
  const isSparse = bandsOf(chart, plot).band > size * 2.5 && (chart.series.length === 1 || chart.type !== "line");
  return isAlone || isSparse ? size * 0.5 : 0;
}

/** The thickness of a series' line. */
export const strokeOf = (tone: Tone, size: number) => size * ("grey" in tone ? 0.13 : 0.2);
