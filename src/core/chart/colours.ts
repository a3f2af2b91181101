import { type Chart, isRound } from "./model.ts";
import { withoutUnit } from "./names.ts";

/** Distinct in hue and in lightness, and visible on white and on a dark page. */
export const CHART_COLOURS = ["2F6DB5", "E39B2D", "2A9D8F", "C8553D", "7A68AE", "8795A5", "94B447", "C76B9B"];

/** The place in the palette of each series of a deliverable, by its name. */
export type SeriesColours = ReadonlyMap<string, number>;

/** As many as a theme of Office has. */
const ACCENTS = 6;

export const colourKeyOf = (name: string) => withoutUnit(name).trim().toLowerCase();

const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)|(?<=FY ?)\d\d(?!\d)/i;
/** Further years could not be told apart as greys. */
const MOST_YEARS = 3;

/** The series from the earliest to the latest, if they are one measure in several years. */
export function yearsIn({ series, stacked }: Chart): number[] {
  const years = series.map(({ name }) => Number(YEAR.exec(name)?.[0]));
  const measures = new Set(series.map(({ name, line }) => name.replace(YEAR, "") + (line ?? "")));
  if (stacked || series.length < 2 || series.length > MOST_YEARS || measures.size > 1 || years.some(Number.isNaN))
    return [];
  return [...years.keys()].sort((one, other) => (years[one] ?? 0) - (years[other] ?? 0));
}

/** The series or slices that stand out from the grey rest: those that are highlighted, or else the latest year. */
export function leadingIn(chart: Chart): number[] {
  const { series, categories } = chart.highlight;
  return isRound(chart) ? categories : series.length > 0 ? series : yearsIn(chart).slice(-1);
}

/** The names that a chart tells apart by colour: its series or its slices, or only those that it highlights. */
function colouredIn(chart: Chart): string[] {
  const { type, categories, series } = chart;
  if (type === "scatter" || type === "waterfall") return [];
  const names = isRound(chart) ? categories : series.map(({ name }) => name);
  const chosen = leadingIn(chart);
  const coloured = [...names.keys()].filter((at) => chosen.length === 0 || chosen.includes(at));
  // Columns come before the lines over them.
  const rank = (at: number) => Number(series[at]?.line !== undefined);
  return coloured.sort((one, other) => rank(one) - rank(other)).map((at) => colourKeyOf(names[at] ?? ""));
}

/**
 * Gives a name one colour in all of `charts`. Charts that share names share out the palette, and others begin it
 * afresh, so that most of a deliverable is in its main colour.
 */
export function seriesColoursOf(charts: Chart[]): SeriesColours {
  const lists = charts.map(colouredIn);
  const highlighted = charts.flatMap((chart, at) => (leadingIn(chart).length > 0 ? (lists[at] ?? []) : []));
  const [beside, families] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  for (const list of lists) {
    const family = new Set(list.flatMap((name) => [...(families.get(name) ?? [name])]));
    for (const name of family) families.set(name, family);
    for (const name of list) beside.set(name, new Set([...(beside.get(name) ?? []), ...list]));
  }
  const colours = new Map<string, number>();
  const firstFree = (names: Iterable<string> = []) => {
    const taken = new Set([...names].map((name) => colours.get(name)));
    return Array.from({ length: taken.size + 1 }, (_, place) => place).find((place) => !taken.has(place)) ?? 0;
  };
  for (const name of new Set([...highlighted, ...lists.flat()])) {
    const unused = firstFree(families.get(name));
    colours.set(name, unused < ACCENTS ? unused : firstFree(beside.get(name)));
  }
  return colours;
}
