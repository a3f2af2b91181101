import type { Chart } from "../chart.ts";
import { type Mark, marksOf, scaleOf, ticksOf, tickText } from "./scale.ts";
import { colourOf, label, round, shape, WIDTH, widthOf, wrap } from "./shapes.ts";

/** What is drawn beneath `top`, and where it ends. */
export type Plot = { shapes: string[]; bottom: number };

const PLOT_HEIGHT = 200;
const LINE = 14;
const QUIET = { opacity: 0.7 };
const VALUE = { "font-size": 11 };

function rule(x1: number, y1: number, x2: number, y2: number, isAxis: boolean): string {
  return shape("line", { x1, y1, x2, y2, stroke: "currentColor", opacity: isAxis ? "0.5" : "0.12" });
}

/** Columns and lines: categories along the foot, values up the side. */
export function uprightPlot(chart: Chart, top: number): Plot {
  const marks = marksOf(chart);
  const ticks = ticksOf(marks, chart.type !== "line");
  const left = Math.max(...ticks.map((tick) => widthOf(tickText(tick, chart)))) + 10;
  const band = (WIDTH - left - 8) / chart.categories.length;
  const centre = (category: number) => left + band * (category + 0.5);
  const y = scaleOf(ticks, top + 14 + PLOT_HEIGHT, top + 14);
  const grid = ticks.flatMap((tick) => [
    rule(left, y(tick), WIDTH, y(tick), tick === 0),
    label(tickText(tick, chart), left - 8, y(tick) + 4, "end", QUIET),
  ]);
  const drawn = (chart.type === "line" ? lines : columns)(chart, marks, { band, centre, y });
  const foot = top + 14 + PLOT_HEIGHT + (marks.some(({ to }) => to < 0) ? 30 : 18);
  const names = categoryNames(chart, band, centre, foot);
  return { shapes: [...grid, ...drawn, ...names.shapes], bottom: names.bottom };
}

type Frame = { band: number; centre(category: number): number; y(value: number): number };

function columns({ series, stacked }: Chart, marks: Mark[], { band, centre, y }: Frame): string[] {
  const across = stacked ? 1 : series.length;
  const width = Math.min(56, (band * 0.76) / across);
  const labelled = !stacked && marks.every(({ text }) => widthOf(text) * 0.9 <= (across === 1 ? band : width + 2));
  return marks.flatMap(({ series, category, from, to, text }) => {
    const x = centre(category) + width * ((stacked ? 0 : series) - across / 2);
    const box = { x: x + 0.5, y: Math.min(y(from), y(to)), width: width - 1, height: Math.abs(y(to) - y(from)) };
    const value = labelled ? label(text, x + width / 2, y(to) + (to < 0 ? 13 : -5), "middle", VALUE) : "";
    return [shape("rect", { ...box, fill: colourOf(series) }), value];
  });
}

function lines({ series }: Chart, marks: Mark[], { band, centre, y }: Frame): string[] {
  const labelled = series.length === 1 && marks.every(({ text }) => widthOf(text) <= band);
  return series.flatMap(({ values }, index) => {
    const own = marks.filter((mark) => mark.series === index);
    // A missing figure is a gap, not a straight line across it.
    const joined = (category: number) => (values[category] ?? null) !== null;
    const d = own
      .map(({ category, to }) => `${joined(category - 1) ? "L" : "M"}${round(centre(category))} ${round(y(to))}`)
      .join("");
    const dotted = own.filter(({ category }) => band > 20 || !(joined(category - 1) || joined(category + 1)));
    const dips = ({ category, to }: Mark) => to * 2 < (values[category - 1] ?? to) + (values[category + 1] ?? to);
    return [
      shape("path", { d, fill: "none", stroke: colourOf(index), "stroke-width": 2.2, "stroke-linejoin": "round" }),
      ...dotted.map(({ category, to }) =>
        shape("circle", { cx: centre(category), cy: y(to), r: 3, fill: colourOf(index) }),
      ),
      ...(labelled ? own : []).map((mark) =>
        label(mark.text, centre(mark.category), y(mark.to) + (dips(mark) ? 17 : -9), "middle", VALUE),
      ),
    ];
  });
}

/** Names wrap while their words fit. Beyond that, dates are thinned out, and names that must all be read are slanted. */
function categoryNames({ categories }: Chart, band: number, centre: Frame["centre"], top: number): Plot {
  const wrapped = categories.map((name) => wrap(name, band - 4, 3));
  if (wrapped.every((lines) => !lines.join("").includes("…"))) {
    const shapes = wrapped.flatMap((lines, at) => lines.map((line, row) => label(line, centre(at), top + row * LINE)));
    return { shapes, bottom: top + Math.max(...wrapped.map(({ length }) => length)) * LINE - 8 };
  }
  const widest = Math.min(110, Math.max(...categories.map(widthOf)));
  const dated = categories.every((name) => /\d/.test(name) && name.length <= 10);
  const every = Math.ceil((dated ? widest + 14 : LINE + 2) / band);
  const shapes = categories.map((name, at) => {
    const x = round(centre(at));
    if (at % every !== 0) return "";
    if (dated) return label(name, Math.min(x, WIDTH - widest / 2), top);
    const [text = ""] = wrap(name, Math.min(widest, x * 1.4), 1);
    return label(text, x + 4, top - 4, "end", { transform: `rotate(-45 ${x + 4} ${top - 4})` });
  });
  return { shapes, bottom: top + (dated ? 6 : widest * 0.72) };
}

export function barPlot(chart: Chart, top: number): Plot {
  const { categories, stacked } = chart;
  const marks = marksOf(chart);
  const ticks = ticksOf(marks, true);
  const across = stacked ? 1 : chart.series.length;
  const thickness = across > 1 || categories.length > 12 ? 14 : 20;
  const names = categories.map((name) => wrap(name, 190, 2));
  const band = Math.max(thickness * across + 8, ...names.map(({ length }) => length * LINE + 4));
  const left = Math.max(...names.flat().map(widthOf)) + 10;
  const room = Math.max(...marks.map(({ text }) => widthOf(text))) + 6;
  const x = scaleOf(ticks, left + (marks.some(({ to }) => to < 0) ? room : 0), WIDTH - Math.max(room, 24));
  const bottom = top + band * categories.length;
  const grid = ticks.flatMap((tick) => [
    rule(x(tick), top, x(tick), bottom, tick === 0),
    label(tickText(tick, chart), x(tick), bottom + 15, "middle", QUIET),
  ]);
  const captions = names.flatMap((lines, at) =>
    lines.map((line, row) =>
      label(line, left - 8, top + band * (at + 0.5) + 4 + (row - (lines.length - 1) / 2) * LINE, "end"),
    ),
  );
  const bars = marks.flatMap(({ series, category, from, to, text }) => {
    const y = top + band * (category + 0.5) + thickness * ((stacked ? 0 : series) - across / 2);
    const box = { x: Math.min(x(from), x(to)), y: y + 0.5, width: Math.abs(x(to) - x(from)), height: thickness - 1 };
    const value = label(text, x(to) + (to < 0 ? -5 : 5), y + thickness / 2 + 4, to < 0 ? "end" : "start", VALUE);
    return [shape("rect", { ...box, fill: colourOf(series) }), stacked ? "" : value];
  });
  return { shapes: [...grid, ...captions, ...bars], bottom: bottom + 20 };
}

/** A ring, with the table's own figures beside it: a share worked out here would be a figure that nobody checked. */
export function piePlot(chart: Chart, top: number): Plot {
  const marks = marksOf(chart);
  const total = marks.reduce((sum, { to }) => sum + to, 0);
  const [cx, cy, r] = [150, top + 104, 76];
  const round = 2 * Math.PI * r;
  let passed = 0;
  const shapes = marks.flatMap(({ category, to, text }, index) => {
    const length = (to / total) * round;
    const dashes = { "stroke-dasharray": `${Math.max(0, length - 1.5).toFixed(1)} 999`, "stroke-dashoffset": -passed };
    const ring = {
      cx,
      cy,
      r,
      fill: "none",
      stroke: colourOf(category),
      "stroke-width": 44,
      transform: `rotate(-90 ${cx} ${cy})`,
    };
    const y = cy + (index - (marks.length - 1) / 2) * 24;
    passed += length;
    return [
      shape("circle", { ...ring, ...dashes }),
      shape("rect", { x: 300, y: y - 5, width: 10, height: 10, rx: 2, fill: colourOf(category) }),
      label(wrap(chart.categories[category] ?? "", 210, 1).join(""), 318, y + 4, "start"),
      label(text, 600, y + 4, "end", { "font-weight": 600 }),
    ];
  });
  return { shapes, bottom: top + 206 };
}
