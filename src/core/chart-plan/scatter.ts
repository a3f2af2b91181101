import type { Chart } from "../chart/model.ts";
import { bottom, right } from "../geometry.ts";
import { axisOver, shareOf, stepsAlong, zeroFor } from "./axis.ts";
import { isStressed, SHARE_STYLE } from "./figures.ts";
import { gridOf, ruleAt, strainOfTicks, tickRoomOf, ticksAlong } from "./furniture.ts";
import { labelsFor } from "./labels.ts";
import { marginOf, placeEntries, targetEntry } from "./margin.ts";
import { remarksOf, withCallouts } from "./notes.ts";
import { type ChartPlan, type Frame, GREYS, LEADING, type Mark, STRAIN, type Text, type Tone } from "./plan.ts";
import { extentOf, wrap } from "./text.ts";

/** Among more points than this, only the highlighted are named. */
const MOST_NAMED = 20;

export function planScatter(chart: Chart, frame: Frame, tones: Tone[]): ChartPlan {
  const remarks = remarksOf({ chart, ...frame });
  const top = Math.max(0, ...remarks.map(({ box }) => bottom(box)));
  return withCallouts(
    (room) => laidOut(chart, frame, tones, remarks, top + room),
    () => top,
  );
}

function laidOut(chart: Chart, frame: Frame, tones: Tone[], remarks: Text[], top: number): ChartPlan {
  const { width, height, size } = frame;
  const { categories, series, highlight, target } = chart;
  const [xs = [], ys = []] = series.map(({ values }) => values.map((value) => value ?? 0));
  const [xStyle = SHARE_STYLE, yStyle = SHARE_STYLE] = series.map(({ style }) => style);
  const second = axisOver([...xs, ...zeroFor(xs)], xStyle, stepsAlong(width * 0.7, xs, xStyle, size, true));
  const levels = target ? [...ys, target.value] : ys;
  const main = axisOver(
    [...levels, ...zeroFor(levels)],
    yStyle,
    stepsAlong(height - top - size * 5, levels, yStyle, size, false),
  );
  const line = size * LEADING;
  const entries = targetEntry(chart, frame);
  const [x, y] = [line * 1.5 + tickRoomOf(main, size), top + line];
  const after = Math.max(marginOf(entries, size), tickRoomOf(second, size) / 2);
  const plot = { x, y, width: Math.max(size, width - x - after), height: Math.max(size, height - y - line * 3.2) };
  const marks = categories.map((text, category): Mark => {
    const [across = 0, to = 0] = [xs[category], ys[category]];
    const isRest = highlight.categories.length > 0 && !highlight.categories.includes(category);
    const spot = { x: x + shareOf(across, second) * plot.width, y: bottom(plot) - shareOf(to, main) * plot.height };
    const point = { series: 1, category };
    const tone = isRest ? { grey: GREYS.axis } : { accent: 0 };
    return {
      ...point,
      from: to,
      to,
      text,
      tone,
      stressed: isStressed(chart, point),
      box: { ...spot, width: 0, height: 0 },
    };
  });
  const rule = target && { ...ruleAt(target.value, main, plot, false), tone: { grey: GREYS.rule }, dashed: true };
  const { texts } = placeEntries(entries, { chart, marks, plot, size }, { x: right(plot), y: rule?.to.y ?? 0 });
  const ticks = [...ticksAlong("left", main, plot, size), ...ticksAlong("bottom", second, plot, size)];
  const namesAll = chart.labels === "all" || (chart.labels === "auto" && marks.length <= MOST_NAMED);
  const named = marks.filter(({ text }) => text && chart.labels !== "none");
  const wanted = [
    ...named.filter(({ stressed }) => stressed),
    ...named.filter(({ stressed }) => namesAll && !stressed),
  ];
  const taken = [...texts, ...ticks].map(({ box }) => box);
  const crossed = rule && { x, y: rule.to.y - 1, width: plot.width, height: 2 };
  const labels = labelsFor(wanted, { chart, frame, plot, marks, taken, target: crossed }, "name");
  const titleOf = (at: number, length: number, middle: { x: number; y: number }): Text => {
    const lines = wrap(series[at]?.name ?? "", length, size, 1);
    const extent = extentOf(lines, size);
    const box = { x: middle.x - extent.width / 2, y: middle.y - extent.height / 2, ...extent };
    return { lines, box, align: "middle", ink: "plain" };
  };
  const titles: Text[] = [
    titleOf(0, plot.width, { x: x + plot.width / 2, y: height - line * 0.7 }),
    { ...titleOf(1, plot.height + line * 2, { x: line / 2, y: y + plot.height / 2 }), turn: 90 },
  ];
  return {
    ...frame,
    chart,
    plot,
    tones,
    marks,
    labels,
    axes: { main, second },
    names: { every: 1, slanted: false },
    gap: 0,
    furniture: { texts: [...ticks, ...titles], rules: [...gridOf(second, plot, true), ...gridOf(main, plot, false)] },
    overlay: { texts: [...remarks, ...texts], rules: rule ? [rule] : [] },
    strain: strainOfTicks(ticks) + (labels.length < wanted.length ? STRAIN.unlabelled : 0),
  };
}
