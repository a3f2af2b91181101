import type { Chart } from "../chart/model.ts";
import { type Box, bottom, right } from "../geometry.ts";
import { isLine } from "./figures.ts";
import { boxAt } from "./labels.ts";
import { type Figure, type Frame, type Label, LEADING, type Mark, type Text } from "./plan.ts";
import { extentOf, linesOf, spread } from "./text.ts";

/** Words to the right of an upright plot: a series' name at its last figure, or the target's at its line. */
export type Entry = { lines: string[]; bold: boolean; figure?: Figure };

const WIDEST = 0.24;

/** The names of the series, if they fit beside their last figures. Otherwise the chart needs a legend. */
export function directNames(chart: Chart, figures: Figure[], { width, height, size }: Frame): Entry[] | undefined {
  const { type, series, stacked, categories, highlight, labels } = chart;
  const bars = series.filter(({ line }) => !line).length;
  if (series.length === 1) return [];
  if (type === "bar" || (type === "column" && (!stacked || bars < series.length))) return undefined;
  const entries = series.map(({ name }, at): Entry => {
    const figure = figures.findLast((each) => each.series === at);
    const bold = highlight.series.includes(at);
    const ending = labels === "none" ? name : `${name} ${figure?.text}`;
    return { lines: isLine(chart, at) ? [ending] : linesOf(name, width * WIDEST * 0.8, size, 2), bold, figure };
  });
  const extent = extentOf(
    entries.flatMap(({ lines }) => lines),
    size,
    true,
  );
  const allEnd = entries.every(({ figure }) => figure?.category === categories.length - 1);
  return allEnd && extent.width <= width * WIDEST && extent.height <= height * 0.7 ? entries : undefined;
}

export function targetEntry({ target }: Chart, { width, size }: Frame): Entry[] {
  return target ? [{ lines: linesOf(target.text, Math.min(width * 0.2, size * 7), size), bold: false }] : [];
}

export function marginOf(entries: Entry[], size: number): number {
  return Math.max(0, ...entries.map(({ lines, bold }) => extentOf(lines, size, bold).width + size * 0.7));
}

/** A line's name is the label of its last point, and so follows it when the data is edited. */
export function placeEntries(
  entries: Entry[],
  { chart, marks, plot, size }: { chart: Chart; marks: Mark[]; plot: Box; size: number },
  target: { x: number; y: number },
): { labels: Label[]; texts: Text[] } {
  const placed = entries.map(({ lines, bold, figure }) => {
    const mark = marks.find(({ series, category }) => series === figure?.series && category === figure.category);
    return { lines, bold, mark, extent: extentOf(lines, size, bold) };
  });
  const tops = spread(
    placed.map(({ mark, extent }) => ({
      middle: mark ? mark.box.y + mark.box.height / 2 : target.y,
      length: extent.height,
    })),
    plot.y - (size * LEADING) / 2,
    bottom(plot) + size * 0.4,
  );
  const [labels, texts]: [Label[], Text[]] = [[], []];
  for (const [at, { lines, bold, mark, extent }] of placed.entries()) {
    const x = (mark ? right(mark.box) : target.x) + size * 0.45;
    const box = { x, y: tops[at] ?? 0, ...extent };
    const text: Text = { lines, bold, box, align: "start", ink: mark ? { like: mark.tone } : "plain" };
    if (!mark || !isLine(chart, mark.series)) {
      texts.push(text);
      continue;
    }
    const y = box.y - boxAt("right", mark, extent, size).y;
    const says = chart.labels === "none" ? "name" : "both";
    const { series, category } = mark;
    labels.push({ ...text, series, category, side: "right", says, ...(Math.abs(y) > 0.5 && { shift: { x: 0, y } }) });
  }
  return { labels, texts };
}
