import { seriesColoursOf } from "../../../core/chart/colours.ts";
import { type Chart, says } from "../../../core/chart.ts";
import { LEADING } from "../../../core/chart-plan/plan.ts";
import { linesOf } from "../../../core/chart-plan/text.ts";
import { isLegible, planChart } from "../../../core/chart-plan.ts";
import { contrast } from "../../../core/colour.ts";
import type { Box } from "../../../core/geometry.ts";
import type { ChartTitle } from "../../ooxml/chart.ts";
import type { Composed, Item, Look, Placed } from "./look.ts";

type ChartItem = Extract<Item, { type: "chart" }>;

/** In points, on a slide of the usual size. */
const SIZES = { usual: 16, small: 14, smallest: 10, lowestFrame: 150, smallFrame: { width: 400, height: 230 } };
/** PowerPoint breaks a title before it has filled the chart's width. */
const TITLE_SHARE = 0.8;

/** A chart that fills `box`. It does not fit where names or call-outs would be lost. */
export function placeChart(chart: Chart, box: Box, { ink, ground, accent, design, levels }: Look): Placed {
  const { unit } = design;
  const accents = [accent, ...design.accents.filter((other) => other !== accent && contrast(other, ground) >= 1.25)];
  const isSmall = box.width < SIZES.smallFrame.width * unit || box.height < SIZES.smallFrame.height * unit;
  const item: ChartItem = {
    type: "chart",
    box,
    chart,
    look: { accents, ink, ground, font: levels[0].typeface.reference },
    sizes: {
      size: Math.round((isSmall ? SIZES.small : SIZES.usual) * unit),
      smallest: Math.round(SIZES.smallest * unit),
    },
  };
  return {
    items: [item],
    height: box.height,
    fits: box.height >= SIZES.lowestFrame * unit && isLegible(planOf(item).plan),
  };
}

export function planOf({ chart, box, sizes, colours }: ChartItem) {
  const title = titleOf(chart, box.width, sizes.size + 1);
  const height = Math.max(1, box.height - (title?.height ?? 0));
  return { title, plan: planChart(chart, { ...sizes, width: box.width, height, colours }) };
}

function titleOf({ title, unit, series }: Chart, width: number, size: number): ChartTitle | undefined {
  const subject = title || (series.length === 1 ? (series[0]?.name ?? "") : "");
  const whole = subject && unit && !says(subject, unit) ? `${subject} (${unit})` : subject || unit;
  const words = whole.replace(/\([^()]{1,30}\)$/, (bracket) => bracket.replaceAll(" ", "\u00a0"));
  const lines = linesOf(words, (width * TITLE_SHARE) / 1.08, size).length;
  return words ? { words, size, height: size * (lines * LEADING + 0.7) } : undefined;
}

/** Gives a series one colour on every slide. */
export function withSeriesColours(slides: Composed[]): Composed[] {
  const charts = slides.flatMap(({ items }) => items.flatMap((item) => (item.type === "chart" ? [item.chart] : [])));
  const colours = seriesColoursOf(charts);
  return slides.map((slide) => ({
    ...slide,
    items: slide.items.map((item) => (item.type === "chart" ? { ...item, colours } : item)),
  }));
}
