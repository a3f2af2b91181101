import { isRound } from "../chart/model.ts";
import { isLine } from "../chart-plan/figures.ts";
import { dotOf, levelOf, strokeOf } from "../chart-plan/marks.ts";
import type { Palette } from "../chart-plan/paint.ts";
import type { ChartPlan, Mark, Spot } from "../chart-plan/plan.ts";
import { HOLE, spotOn } from "../chart-plan/round.ts";
import { inset } from "../geometry.ts";
import { paint, round, shape } from "./shapes.ts";

const at = ({ x, y }: Spot) => `${round(x)} ${round(y)}`;

export function markShapes(plan: ChartPlan, palette: Palette): string[] {
  const { chart, marks, tones } = plan;
  if (isRound(chart)) return marks.map((mark) => slice(mark, chart.type === "pie" ? 0 : HOLE, palette));
  if (chart.type === "scatter") return dots(plan, marks, palette);
  const rank = (series: number) => (isLine(chart, series) ? 1 + Number("accent" in (tones[series] ?? {})) : 0);
  return [...chart.series.keys()]
    .sort((one, other) => rank(one) - rank(other))
    .flatMap((series) => {
      const own = marks.filter((mark) => mark.series === series);
      if (isLine(chart, series)) return line(plan, own, palette);
      if (chart.type === "area") return area(own, palette);
      return own.map(({ box, tone }) => shape("rect", { ...box, ...paint("fill", tone, palette) }));
    });
}

function line(plan: ChartPlan, marks: Mark[], palette: Palette): string[] {
  const [first] = marks;
  if (!first) return [];
  // A missing figure is a gap, not a straight line across it.
  const d = marks.map(({ category, box }, n) => `${marks[n - 1]?.category === category - 1 ? "L" : "M"}${at(box)}`);
  const stroke = { ...paint("stroke", first.tone, palette), "stroke-width": strokeOf(first.tone, plan.size) };
  return [
    shape("path", { d: d.join(""), fill: "none", ...stroke, "stroke-linejoin": "round" }),
    ...dots(plan, marks, palette),
  ];
}

function dots(plan: ChartPlan, marks: Mark[], palette: Palette): string[] {
  return marks.flatMap((mark) => {
    const r = dotOf(plan, mark) / 2;
    return r ? [shape("circle", { cx: mark.box.x, cy: mark.box.y, r, ...paint("fill", mark.tone, palette) })] : [];
  });
}

function area(marks: Mark[], palette: Palette): string[] {
  const edge = (atEnd: boolean) => marks.map((mark) => at({ x: mark.box.x, y: levelOf(mark, atEnd) }));
  const d = `M${[...edge(true), ...edge(false).reverse()].join("L")}Z`;
  return marks.slice(0, 1).map(({ tone }) => shape("path", { d, ...paint("fill", tone, palette) }));
}

function slice({ box, from, to, tone }: Mark, hole: number, palette: Palette): string {
  // Each slice stands a little out from the middle, which parts it from the next on a page of any colour.
  const out = spotOn({ x: -1, y: -1, width: 2, height: 2 }, (from + to) / 2);
  const plot = to - from < 1 ? inset({ ...box, x: box.x + out.x, y: box.y + out.y }, 1) : box;
  const arc = (reach: number, shares: number[], sweep: number) => {
    const radius = round((plot.width / 2) * reach);
    const [start, ...ends] = shares.map((share) => at(spotOn(plot, share, reach)));
    return `${start}${ends.map((end) => `A${radius} ${radius} 0 0 ${sweep} ${end}`).join("")}`;
  };
  const shares = [0, 1, 2, 3].map((third) => from + ((to - from) * third) / 3);
  const d = `M${arc(1, shares, 1)}L${arc(hole, shares.toReversed(), 0)}Z`;
  return shape("path", { d, ...paint("fill", tone, palette) });
}
