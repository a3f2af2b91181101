import type { Chart } from "../chart/model.ts";
import { type Box, bottom, inset, right } from "../geometry.ts";
import { everyLabel, someLabels, wantsEveryLabel } from "./choose-labels.ts";
import { figuresOf, totalOf } from "./figures.ts";
import { gridOf, legendOf, ruleAt, strainOfTicks, tickRoomOf, ticksAlong } from "./furniture.ts";
import { directNames, type Entry, marginOf, placeEntries, targetEntry } from "./margin.ts";
import { bandsOf, marksOf, patchesOf } from "./marks.ts";
import { type Names, namesBelow, namesBeside, overhangOf } from "./names.ts";
import { remarksOf, withCallouts } from "./notes.ts";
import {
  type Axis,
  type ChartPlan,
  type Figure,
  type Frame,
  GREYS,
  LEADING,
  STRAIN,
  type Text,
  type Tone,
} from "./plan.ts";
import { axesOf } from "./scales.ts";
import { extentOf } from "./text.ts";

/** `top` is where the plot may begin, and `room` is what its call-outs need. */
type Setting = { chart: Chart; frame: Frame; figures: Figure[]; entries: Entry[]; top: number; room: number };
type Axes = { main: Axis; second?: Axis };

/** Columns, bars, lines, areas and waterfalls. Figures on the marks take the place of an axis where they all fit. */
export function planCategories(chart: Chart, frame: Frame, tones: Tone[]): ChartPlan {
  const figures = figuresOf(chart, tones);
  const remarks = remarksOf({ chart, ...frame });
  const below = Math.max(0, ...remarks.map(({ box }) => bottom(box) + frame.size * 0.4));
  const direct = directNames(chart, figures, frame);
  // Office lists the columns before the lines over them.
  const keyed = chart.series
    .map(({ name, line }, at) => ({ name, tone: tones[at] ?? { accent: at }, rank: Number(line !== undefined) }))
    .sort((one, other) => one.rank - other.rank);
  const legend = direct ? undefined : legendOf(keyed, Number(chart.stacked === true), below, frame);
  const entries = [...(direct ?? []), ...(chart.type === "bar" ? [] : targetEntry(chart, frame))];
  const top = legend ? bottom(legend.box) + frame.size * 0.3 : below;
  return withCallouts(
    (room) => {
      const setting = { chart, frame, figures, entries, top, room };
      const wanted = wantsEveryLabel(chart);
      const labelled = wanted ? laidOut(setting, true) : undefined;
      const plan = labelled?.isWhole ? labelled : laidOut(setting, false);
      return {
        ...plan,
        tones,
        legend,
        furniture: { ...plan.furniture, texts: [...plan.furniture.texts, ...(legend?.texts ?? [])] },
        overlay: { ...plan.overlay, texts: [...remarks, ...plan.overlay.texts] },
        strain: plan.strain + (wanted && plan !== labelled ? STRAIN.unlabelled : 0),
      };
    },
    () => top,
  );
}

function laidOut(setting: Setting, labelsAll: boolean): Omit<ChartPlan, "tones"> & { isWhole: boolean } {
  const { chart, frame, figures, entries } = setting;
  const { size } = frame;
  const lying = chart.type === "bar";
  const plotFor = lying ? lyingPlot : uprightPlot;
  const axesIn = ({ width, height }: Pick<Box, "width" | "height">) =>
    axesOf(chart, figures, { length: lying ? width : height, size }, !labelsAll);
  // The ticks take room from the plot, and the plot's size decides how many there are.
  const axes = axesIn(plotFor(setting, axesIn(frame), labelsAll).plot);
  const { plot, names } = plotFor(setting, axes, labelsAll);
  const { marks, gap } = marksOf(chart, figures, { plot, size, ...axes });
  const rule = chart.target && {
    ...ruleAt(chart.target.value, axes.main, plot, lying),
    tone: { grey: GREYS.rule },
    dashed: true,
  };
  const end = { x: right(plot) + tickRoomOf(axes.second, size), y: rule?.to.y ?? 0 };
  const margin = placeEntries(entries, { chart, marks, plot, size }, end);
  const texts = [...margin.texts, ...(rule && lying ? [targetAbove(chart, rule.from, frame)] : [])];
  const ticks = [
    ...ticksAlong(lying ? "bottom" : "left", axes.main, plot, size),
    ...ticksAlong("right", axes.second, plot, size),
  ];
  const scene = {
    chart,
    frame,
    plot,
    marks,
    taken: [...margin.labels, ...texts, ...ticks].map(({ box }) => box),
    target: rule && inset({ ...rule.from, width: rule.to.x - rule.from.x, height: rule.to.y - rule.from.y }, -1.5),
  };
  const bare = marks.filter(
    (mark) => !margin.labels.some((l) => l.series === mark.series && l.category === mark.category),
  );
  const labels = labelsAll ? everyLabel(bare, scene) : someLabels(bare, scene);
  return {
    ...frame,
    chart,
    plot,
    marks,
    gap,
    axes,
    labels: [...(labels ?? []), ...margin.labels],
    names: { every: names.every, slanted: names.slanted },
    furniture: {
      texts: [...ticks, ...names.place(plot, bandsOf(chart, plot).middleOf)],
      rules: gridOf(axes.main, plot, lying),
    },
    overlay: { texts, rules: rule ? [rule] : [], patches: patchesOf(chart, marks, { plot, ...frame, ...axes }) },
    strain: names.strain + strainOfTicks(ticks),
    isWhole: labels !== undefined,
  };
}

function uprightPlot(setting: Setting, axes: Axes, labelsAll: boolean): { plot: Box; names: Names } {
  const { chart, frame, figures, entries } = setting;
  const { width, height, size } = frame;
  const line = size * LEADING;
  const words = [chart.categories[0] ?? "", chart.categories.at(-1) ?? "", figures.at(-1)?.text ?? ""];
  const overhang = chart.type === "area" ? Math.min(width / 8, extentOf(words, size).width / 2 + 2) : 1;
  const end = width - Math.max(overhang, marginOf(entries, size) + tickRoomOf(axes.second, size));
  const between = (start: number) => {
    const { band } = bandsOf(chart, { x: start, y: 0, width: end - start, height });
    return { start, band, names: namesBelow(chart.categories, band, frame) };
  };
  const first = between(Math.max(overhang, tickRoomOf(axes.main, size)));
  const { start, names } = first.names.slanted
    ? between(Math.max(first.start, overhangOf(chart.categories, first.band, frame)))
    : first;
  const y = setting.top + setting.room + (chart.stacked === "percent" && !axes.second ? line / 2 : line + size * 0.5);
  const plot = { x: start, y, width: Math.max(size, end - start), height: Math.max(size, height - names.depth - y) };
  if (labelsAll && chart.type !== "line") makeRoomBelowZero(axes.main, figures, (line + size * 0.4) / plot.height);
  return { plot, names };
}

function lyingPlot(setting: Setting, axes: Axes, labelsAll: boolean): { plot: Box; names: Names } {
  const { chart, frame, figures, top, room } = setting;
  const { width, height, size } = frame;
  const y = top + (chart.target ? size * (LEADING + 0.3) : 0) + 1;
  const tall = Math.max(size, height - y - (axes.main.shown ? size * LEADING * 1.6 : 2));
  const names = namesBeside(chart.categories, tall / chart.categories.length, frame);
  const texts = figures.map(({ text, category }) => (chart.stacked ? `${totalOf(chart, category)},0` : text));
  const label = extentOf(texts, size, true).width + size * 0.6;
  const after = Math.max(chart.stacked === "percent" ? 2 : label, tickRoomOf(axes.main, size) / 2) + room;
  const plot = { x: names.depth, y, width: Math.max(size, width - names.depth - after), height: tall };
  if (labelsAll) makeRoomBelowZero(axes.main, figures, label / plot.width);
  return { plot, names };
}

/** The figure of a negative bar would otherwise run into the names. `share` is the part of the plot that it needs. */
function makeRoomBelowZero(axis: Axis, figures: Figure[], share: number): void {
  if (axis.min >= 0 || figures.every(({ to }) => to >= 0)) return;
  const extra = ((axis.max - axis.min) * Math.min(share, 0.4)) / (1 - Math.min(share, 0.4));
  axis.min -= Math.ceil(extra / axis.step) * axis.step;
}

function targetAbove({ target }: Chart, { x, y }: { x: number; y: number }, { width, size }: Frame): Text {
  const lines = [target?.text ?? ""];
  const extent = extentOf(lines, size);
  const start = Math.max(0, Math.min(x - extent.width / 2, width - extent.width));
  return { lines, box: { x: start, y: y - extent.height - size * 0.2, ...extent }, align: "middle", ink: "plain" };
}
