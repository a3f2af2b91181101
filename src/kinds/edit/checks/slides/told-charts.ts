import { isDeepStrictEqual } from "node:util";
import { attribute, child, descendants, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { axesOf, boundOf, passes } from "../../addresses/slides/chart-axes.ts";
import { formulaOf } from "../../addresses/slides/chart-cells.ts";
import {
  categoriesIn,
  holdsNumbers,
  labelsIn,
  labelsOf,
  seriesNamesIn,
  seriesOf,
  storedIn,
  textOfGrid,
  valuesIn,
} from "../../addresses/slides/chart-data.ts";
import { marksAfter } from "../../addresses/slides/chart-marks.ts";
import { pairsByName, pairsOfSeries } from "../../addresses/slides/pairs.ts";
import type { Change } from "../../spec/changes.ts";
import type { ChartFacts } from "./chart-facts.ts";
import { type Expectation, holdTo, lineageAt, touch, Untrue } from "./expectation.ts";
import type { Fact } from "./facts.ts";
import { anyOf } from "./traits.ts";

export function expectData(expectation: Expectation, { effect }: Change): void {
  const lineage = lineageAt(expectation, effect.address);
  const [fact] = lineage;
  const { chart } = fact;
  if (!chart || !effect.grid) throw new Untrue(`it gives no data for a chart at ${fact.address}`);
  const { before, after } = effect.grid;
  for (const told of [effect.before, textOfGrid(before)]) holdTo("before", told, textOfGrid(chart.grid));
  holdTo("after", effect.after, textOfGrid(after));
  touch(expectation, lineage);
  const [oldNames = [], names = []] = [chart.grid, after].map(seriesNamesIn);
  const [oldLabels = [], labels = []] = [chart.grid, after].map(labelsIn);
  const [series, categories] = [pairsOfSeries(oldNames, names), pairsByName(oldLabels, labels)];
  const marks = marksAfter(chart.marks, series, categories, oldLabels.length);
  const likeAnother = anyOf(chart.series.map(({ formatting = [] }) => ({ formatting })));
  fact.chart = {
    ...chart,
    isSet: true,
    grid: after,
    marks,
    series: series.map((was) => (was !== undefined && chart.series[was]) || likeAnother),
  };
  fact.members = fact.members.filter((text) => !markOf(chart, text) || markOf({ marks }, text));
  for (const name of ["data", "scale", "workbook"]) delete fact.traits[name];
}

/** A chart's typed labels follow their points, so they are compared in the order of those. */
export function textsOfChart({ chart, members }: Fact): Fact[] {
  const labels = members.flatMap((text) => {
    const mark = chart && markOf(chart, text);
    return mark ? { text, series: mark.series ?? 0, category: mark.category ?? 0 } : [];
  });
  const sorted = labels
    .sort((one, other) => one.series - other.series || one.category - other.category)
    .map(({ text }) => text);
  return [...members.filter((text) => !sorted.includes(text)), ...sorted];
}

export function chartFaults(expected: ChartFacts, found: ChartFacts): string[] {
  const marked = ({ marks }: ChartFacts) =>
    marks.map(({ series, category, look }) => `${series} ${category} ${look}`).sort();
  const faults = isDeepStrictEqual(marked(expected), marked(found)) ? [] : ["formatting of single points"];
  if (!expected.isSet) return faults;
  const labels = labelsIn(found.grid);
  const sources = seriesOf(found.root).flatMap((series) => categoriesIn(series) ?? []);
  const isCounted = (series: Element) =>
    descendants(series, "ptCount").every(
      (count) => numberAttribute(count, "val") === storedIn(count.parentNode as Element).length,
    );
  const isAsTold =
    (seriesOf(found.root).every(isCounted) || !seriesOf(expected.root).every(isCounted)) &&
    isDeepStrictEqual(expected.grid, found.grid) &&
    sources.every((source) => isDeepStrictEqual(labelsOf(found.root, source), labels));
  const [wasRead, isRead] = [expected, found].map(({ root }) =>
    seriesOf(root).every((series) => formulaOf(valuesIn(series))),
  );
  const isBound = !expected.workbook || !wasRead || isRead;
  const formats = seriesOf(expected.root).flatMap((series) => formatOfLabels(categoriesIn(series)) ?? []);
  const isFormatKept = (source: Element) => [undefined, ...formats].includes(formatOfLabels(source));
  return [
    ...faults,
    ...(isAsTold && isBound ? [] : ["data"]),
    ...(formats.length === 0 || sources.every(isFormatKept) ? [] : ["format of its categories"]),
    ...(isScaleKept(expected, found) ? [] : ["scale"]),
  ];
}

/** Undefined for categories that are words. */
function formatOfLabels(source: Element | undefined): string | undefined {
  return holdsNumbers(source) ? (descendants(source, "formatCode")[0]?.textContent ?? "") : undefined;
}

/** A fixed bound may go only if the new data passes it, and the axis's steps only with it. */
function isScaleKept(expected: ChartFacts, found: ChartFacts): boolean {
  return axesOf(found.root).every((axis, index) => {
    const old = axesOf(expected.root)[index];
    if (!old) return false;
    const moved = (["min", "max"] as const).filter((end) => boundOf(axis, end) !== boundOf(old, end));
    const areStepsKept = ["majorUnit", "minorUnit"].every(
      (name) =>
        attribute(child(axis, name), "val") === attribute(child(old, name), "val") ||
        (moved.length > 0 && !child(axis, name)),
    );
    return (
      areStepsKept &&
      moved.every((end) => boundOf(axis, end) === undefined && passes(axis, end, boundOf(old, end) ?? 0))
    );
  });
}

function markOf({ marks }: Pick<ChartFacts, "marks">, text: Fact) {
  return marks.find(({ element }) => element === text.element?.parentNode?.parentNode);
}
