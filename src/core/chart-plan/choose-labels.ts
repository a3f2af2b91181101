import type { Chart } from "../chart/model.ts";
import { isLine } from "./figures.ts";
import { isCrossed, labelsFor, type Scene, stacksOf } from "./labels.ts";
import type { Label, Mark } from "./plan.ts";

/** More figures than this are noise even where they fit. */
const MOST_LABELS = { line: 16, bars: 48 };
/** A stack whose thin parts go without figures can still do without an axis. */
const LEAST_OF_STACK = 0.6;

/** Whether to try for a figure on every mark, in place of an axis. */
export function wantsEveryLabel({ type, labels, series, categories }: Chart): boolean {
  if (type === "area" || labels === "ends" || labels === "none") return false;
  if (labels === "all") return true;
  if (type === "line") return series.length === 1 && categories.length <= MOST_LABELS.line;
  return series.length * categories.length <= MOST_LABELS.bars;
}

/** A figure on every mark, or undefined if too many lack the room. `marks` leaves out those that have words already. */
export function everyLabel(marks: Mark[], scene: Scene): Label[] | undefined {
  const { chart } = scene;
  const stacks = stacksOf(scene);
  const totals = labelsFor(stacks, scene, "total");
  const labels = labelsFor(stressedFirst(marks), {
    ...scene,
    taken: [...scene.taken, ...totals.map(({ box }) => box)],
  });
  const isPart = ({ series }: Mark | Label) => chart.stacked && !isLine(chart, series);
  const [parts, labelled] = [marks.filter(isPart).length, labels.filter(isPart).length];
  const isEnough =
    totals.length === stacks.length &&
    labelled >= parts * (stacks.length > 0 ? 0 : LEAST_OF_STACK) &&
    labels.length - labelled === marks.length - parts;
  return isEnough ? [...labels, ...totals] : undefined;
}

/** Beside an axis, only the figures that make the point. */
export function someLabels(marks: Mark[], scene: Scene): Label[] {
  const { chart } = scene;
  const { labels, type, series, highlight, categories } = chart;
  if (labels === "none" || (type === "area" && series.length > 1)) return [];
  const isEnd = (mark: Mark, step: number) => scene.marks[scene.marks.indexOf(mark) + step]?.series !== mark.series;
  const isPicked = (mark: Mark) =>
    (highlight.series.includes(mark.series) || (isCrossed(chart) && !isLine(chart, mark.series))) &&
    categories.length <= MOST_LABELS.line;
  if (type === "line" || type === "area" || labels !== "auto") {
    const showsLast = labels === "ends" || series.length === 1;
    const isWanted = (mark: Mark) =>
      labels === "all" || mark.stressed || (showsLast && isEnd(mark, 1)) || (labels === "ends" && isEnd(mark, -1));
    return labelsFor(stressedFirst(marks.filter(isWanted)), scene);
  }
  const stressed = marks.filter((mark) => mark.stressed);
  const wanted = [...stressed, ...marks.filter((mark) => !mark.stressed && isPicked(mark))];
  const found = labelsFor(wanted, scene);
  return found.length === wanted.length ? found : labelsFor(stressed, scene);
}

const stressedFirst = (marks: Mark[]) => marks.toSorted((one, other) => Number(other.stressed) - Number(one.stressed));
