import { colourKeyOf, leadingIn, type SeriesColours, yearsIn } from "../chart/colours.ts";
import { type Chart, isRound, type Point } from "../chart/model.ts";
import { printed, sumOf } from "../chart/numbers.ts";
import { type Figure, GREYS, type Tone } from "./plan.ts";

/** Greys that stand side by side differ, and all are light enough to write on. */
const REST = [0.42, 0.2, 0.32, 0.12];
const REST_OF_LINES = [0.52, 0.3];
/** Over more columns than this a line runs through them, and needs them pale to be seen. */
const MOST_SOLID_COLUMNS = 16;
export const SHARE_STYLE = { prefix: "", suffix: "%", decimals: 0, signed: false };

export const isLine = ({ type, series }: Chart, at: number) => type === "line" || series[at]?.line !== undefined;

/** The colour of each series, or of each slice. */
export function tonesOf(chart: Chart, colours: SeriesColours): Tone[] {
  const { type } = chart;
  if (type === "scatter" || type === "waterfall") return chart.series.map(() => ({ accent: 0 }));
  const names = isRound(chart) ? chart.categories : chart.series.map(({ name }) => name);
  const chosen = leadingIn(chart);
  const years = yearsIn(chart).reverse();
  const rest = (years.length > 0 ? years : [...names.keys()]).filter((at) => chosen.length > 0 && !chosen.includes(at));
  const taken = new Set<number>();
  return names.map((name, at) => {
    if (rest.includes(at)) {
      if (isLine(chart, at)) return { grey: REST_OF_LINES[rest.indexOf(at) % REST_OF_LINES.length] ?? GREYS.axis };
      return { grey: rest.length === 1 ? GREYS.rest : (REST[rest.indexOf(at) % REST.length] ?? GREYS.rest) };
    }
    // Names that differ only in their unit share a colour, but not within one chart.
    let accent = colours.get(colourKeyOf(name)) ?? 0;
    while (taken.has(accent)) accent++;
    taken.add(accent);
    const isBehindLine = chart.series.some(({ line }) => line) && !isLine(chart, at);
    return { accent, faded: isBehindLine && chart.categories.length > MOST_SOLID_COLUMNS };
  });
}

/** The sum of a category's stack. */
export const totalOf = ({ series }: Chart, category: number) =>
  sumOf(series.map(({ values, line }) => (line ? null : (values[category] ?? null))));

/** Whether a 100% stack is labelled with shares that are worked out, since its table does not give them. */
export function showsShares({ stacked, series }: Chart): boolean {
  return stacked === "percent" && series.some(({ line, style }) => !line && style.suffix !== "%");
}

/** Each figure with the stretch of the axis that it covers. */
export function figuresOf(chart: Chart, tones: Tone[]): Figure[] {
  const { type, stacked, series, totals } = chart;
  const reached = new Map<string, number>();
  return series.flatMap(({ values, style, line }, at) =>
    values.flatMap((value, category): Figure[] => {
      if (value === null) return [];
      const isStep = type === "waterfall" && !totals.includes(category);
      const isShare = stacked === "percent" && !line;
      const length = isShare ? (value / (totalOf(chart, category) || 1)) * 100 : value;
      const pile = type === "waterfall" ? "" : `${category} ${value < 0 && type !== "area"}`;
      const from = isStep || (stacked && !line) ? (reached.get(pile) ?? 0) : 0;
      const to = Math.min(sumOf([from, length]), isShare ? 100 : Infinity);
      if (!line) reached.set(pile, to);
      const text =
        isShare && showsShares(chart)
          ? printed(length, SHARE_STYLE)
          : printed(value, type === "waterfall" ? { ...style, signed: isStep } : style);
      const point = { series: at, category };
      return [{ ...point, from, to, text, tone: toneOf(chart, point, tones), stressed: isStressed(chart, point) }];
    }),
  );
}

function toneOf(chart: Chart, { series, category }: Point, tones: Tone[]): Tone {
  const { type, highlight, totals } = chart;
  const own = tones[series] ?? { accent: 0 };
  const isPicked = highlight.categories.includes(category);
  const isRest = highlight.categories.length > 0 && !isPicked;
  if (type === "waterfall") {
    if (totals.includes(category)) return isPicked ? own : { grey: GREYS.axis };
    // A fall must not look like a gain, whatever is highlighted.
    return (chart.series[0]?.values[category] ?? 0) < 0 ? { accent: 0, falls: true } : { accent: 0, faded: isRest };
  }
  return isRest && type !== "area" && !isLine(chart, series) && !hasSeveralBars(chart) ? { grey: GREYS.rest } : own;
}

/** Their colours must match the legend, so a highlighted row gets a shade behind it instead. */
export const hasSeveralBars = ({ type, series }: Chart) =>
  (type === "column" || type === "bar") && series.filter(({ line }) => !line).length > 1;

export function isStressed({ highlight, notes }: Chart, { series, category }: Point): boolean {
  const isNoted = notes.some(({ point }) => point?.series === series && point.category === category);
  const inSeries = highlight.series.length === 0 || highlight.series.includes(series);
  return isNoted || (inSeries && highlight.categories.includes(category));
}
