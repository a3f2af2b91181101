import type { Chart } from "../chart/model.ts";
import { printed, sumOf } from "../chart/numbers.ts";
import { type Box, bottom, right } from "../geometry.ts";
import { isStressed, SHARE_STYLE } from "./figures.ts";
import { remarksOf } from "./notes.ts";
import {
  type ChartPlan,
  type Frame,
  GREYS,
  type Label,
  type Mark,
  type Rule,
  STRAIN,
  type Text,
  type Tone,
} from "./plan.ts";
import { extentOf, linesOf, spread } from "./text.ts";

/** A doughnut's hole, as a share of its width. LibreOffice draws no other. */
export const HOLE = 0.5;
/** Between the circle and its names, in sizes of text. */
const GAP = 1.1;
/** Below this share of the frame, the text gives way to the circle. */
const LEAST_DIAMETER = 0.55;

/** The spot at a share of the way round from the top, `reach` radii from the middle. */
export function spotOn(plot: Box, share: number, reach = 1) {
  const [angle, radius] = [share * 2 * Math.PI, plot.width / 2];
  return { x: plot.x + radius * (1 + reach * Math.sin(angle)), y: plot.y + radius * (1 - reach * Math.cos(angle)) };
}

/** Pies and doughnuts. A slice carries its figure if it has the room, and its name stands beside it. */
export function planRound(chart: Chart, frame: Frame, tones: Tone[]): ChartPlan {
  const { width, height, size } = frame;
  const { values = [], style = SHARE_STYLE } = chart.series[0] ?? {};
  const remarks = remarksOf({ chart, ...frame });
  const top = Math.max(0, ...remarks.map(({ box }) => bottom(box)));
  const wordsOf = (category: number, figure: string) => {
    const within = (text: string) => linesOf(text, (width * 0.25) / 1.08, size);
    const notes = chart.notes.filter(({ point }) => point?.category === category).flatMap(({ text }) => within(text));
    return [...within(`${chart.categories[category]} ${figure}`), ...notes];
  };
  const isOnRight = (category: number) =>
    sumOf(values.slice(0, category)) + (values[category] ?? 0) / 2 <= sumOf(values) / 2;
  const [before = 0, after = 0] = [false, true].map((onRight) => {
    const words = values.flatMap((value, at) =>
      isOnRight(at) === onRight ? wordsOf(at, printed(value ?? 0, style)) : [],
    );
    return extentOf(words, size, true).width + size * GAP;
  });
  const diameter = Math.max(size * 2, Math.min(height - top - size * 2.4, width - before - after));
  const x = Math.min(Math.max((width - diameter) / 2, before), width - after - diameter);
  const plot = { x, y: top + (height - top - diameter) / 2, width: diameter, height: diameter };
  const marks = values.flatMap((value, category): Mark[] => {
    if (value === null) return [];
    const [from = 0, to = 0] = [category, category + 1].map((end) => sumOf(values.slice(0, end)) / sumOf(values));
    const point = { series: 0, category };
    const tone = tones[category] ?? { accent: category };
    return [{ ...point, from, to, text: printed(value, style), tone, stressed: isStressed(chart, point), box: plot }];
  });
  const labels = chart.labels === "none" ? [] : marks.flatMap((mark) => labelIn(mark, chart, size));
  const named = marks.map((mark) => {
    const hasFigure = chart.labels === "none" || labels.some(({ category }) => category === mark.category);
    return { mark, lines: wordsOf(mark.category, hasFigure ? "" : mark.text) };
  });
  const sides = [true, false].map((onRight) =>
    namesOn(
      onRight,
      named.filter(({ mark }) => isOnRight(mark.category) === onRight),
      plot,
      { ...frame, top },
    ),
  );
  const texts = sides.flatMap((side) => side.texts);
  const isInFrame = texts.every(({ box }) => box.x >= -1 && right(box) <= width + 1 && bottom(box) <= height + 1);
  return {
    ...frame,
    chart,
    plot,
    tones,
    marks,
    labels,
    axes: {},
    names: { every: 1, slanted: false },
    gap: 0,
    furniture: { texts: [], rules: [] },
    overlay: { texts: [...remarks, ...texts], rules: sides.flatMap((side) => side.rules) },
    strain: isInFrame ? Math.max(0, 1 - diameter / (Math.min(width, height) * LEAST_DIAMETER)) : STRAIN.illegible,
  };
}

function labelIn(mark: Mark, { type }: Chart, size: number): Label[] {
  const { series, category, from, to, text, tone, box: plot } = mark;
  const extent = extentOf([text], size, true);
  const reach = type === "pie" ? 0.5 : (1 + HOLE) / 2;
  const radius = plot.width / 2;
  const chord = 2 * radius * reach * Math.sin(Math.min(to - from, 0.5) * Math.PI);
  const depth = radius * (type === "pie" ? 0.9 : 1 - HOLE);
  if (Math.hypot(extent.width, extent.height) > chord || extent.width > depth) return [];
  const { x, y } = spotOn(plot, (from + to) / 2, reach);
  const box = { x: x - extent.width / 2, y: y - extent.height / 2, ...extent };
  return [
    {
      series,
      category,
      side: "centre",
      says: "value",
      lines: [text],
      box,
      align: "middle",
      ink: { on: tone },
      bold: true,
    },
  ];
}

/** A column of names down one side, each on a leader from its slice. */
function namesOn(
  onRight: boolean,
  named: { mark: Mark; lines: string[] }[],
  plot: Box,
  frame: Frame & { top: number },
) {
  const { size, top, height } = frame;
  const sized = named.map(({ mark, lines }) => ({
    lines,
    bold: mark.stressed,
    share: (mark.from + mark.to) / 2,
    extent: extentOf(lines, size, mark.stressed),
  }));
  const elbow = 1 + size / plot.width;
  const tops = spread(
    sized.map(({ share, extent }) => ({ middle: spotOn(plot, share, elbow).y, length: extent.height + size * 0.2 })),
    top,
    height,
  );
  const edge = onRight ? right(plot) + size * GAP : plot.x - size * GAP;
  const texts = sized.map(({ lines, bold, extent }, at): Text => {
    const box = { x: onRight ? edge : edge - extent.width, y: (tops[at] ?? 0) + size * 0.1, ...extent };
    return { lines, bold, box, align: onRight ? "start" : "end", ink: "plain" };
  });
  const rules = sized.flatMap(({ share, extent }, at): Rule[] => {
    const [bend, tone] = [spotOn(plot, share, elbow), { grey: GREYS.axis }];
    const end = { x: edge + size * (onRight ? -0.3 : 0.3), y: (tops[at] ?? 0) + size * 0.1 + extent.height / 2 };
    return [
      { from: spotOn(plot, share), to: bend, tone },
      { from: bend, to: end, tone },
    ];
  });
  return { texts, rules };
}
