import { sumOf } from "../chart/numbers.ts";
import { type Box, bottom, inset, right } from "../geometry.ts";
import { strokesOf } from "./labels.ts";
import { type ChartPlan, GREYS, type Rule, STRAIN, type Text } from "./plan.ts";
import { extentOf, linesOf, spread } from "./text.ts";

type Notes = { texts: Text[]; rules: Rule[]; lacking: number };

const flipped = ({ x, y, width, height }: Box): Box => ({ x: y, y: x, width: height, height: width });

/**
 * Each call-out stands just clear of all that is under it, on a leader to its figure: above an upright chart, and to
 * the right of bars. `lacking` is how much more room they need there, beyond `top` or the frame's side.
 */
function calloutsOf(plan: ChartPlan, top: number): Notes {
  const { chart, marks, labels, size, width, plot, overlay } = plan;
  const lying = chart.type === "bar";
  const pointed = chart.notes.flatMap(({ text, point }) => {
    const isAt = ({ series, category }: { series: number; category: number }) =>
      series === point?.series && category === point.category;
    const mark = marks.find(isAt);
    if (!mark) return [];
    const own = labels.filter((label) => isAt(label) && ["outside", "above"].includes(label.side));
    return [{ text, aim: own.at(-1)?.box ?? mark.box }];
  });
  const room = lying ? width * 0.27 : Math.min(size * 15, width / pointed.length - size);
  const notes = pointed.map(({ text, aim }) => {
    const lines = linesOf(text, room / 1.08, size);
    return { lines, aim, extent: extentOf(lines, size, true) };
  });
  // Bars are turned upright, so that one rule serves both.
  const turn = (box: Box) => (lying ? flipped({ ...box, x: -right(box) }) : box);
  const turnBack = (box: Box) => (lying ? { ...flipped(box), x: -bottom(box) } : box);
  const rules = overlay.rules.map(({ from, to }) => ({ ...from, width: to.x - from.x, height: to.y - from.y }));
  const words = [...labels, ...overlay.texts, ...plan.furniture.texts.filter(({ ink }) => ink === "quiet")];
  const obstacles = [...[...marks, ...words].map(({ box }) => box), ...strokesOf(plan), ...rules].map(turn);
  const turned = notes.map(({ aim, extent }) => ({ aim: turn(aim), box: turn({ x: 0, y: 0, ...extent }) }));
  const wanted = turned.map(({ aim, box }) => ({ middle: aim.x + aim.width / 2, length: box.width + size * 0.6 }));
  const starts = spread(
    wanted,
    lying ? plot.y - size * 0.3 : Math.min(plot.x, width - sumOf(wanted.map(({ length }) => length))),
    lying ? bottom(plot) + size * 0.3 : width,
  );
  // A line of text has room of its own below it, and none beside it.
  const clearance = lying ? 0.5 : 0.15;
  const placed = turned.map(({ aim, box }, at) => {
    const x = (starts[at] ?? 0) + size * 0.3;
    const tip = aim.x + aim.width / 2;
    const span = inset({ ...box, x }, lying ? 0 : -size * 0.3, 0);
    const under = obstacles.filter((other) => other.x < right(span) && right(other) > span.x);
    const floor = Math.min(aim.y - size * (1.15 + clearance), ...under.map(({ y }) => y - size * 0.4));
    const foot = Math.max(x, Math.min(tip, x + box.width));
    const spot = (x: number, y: number) => turnBack({ x, y, width: 0, height: 0 });
    const rule = {
      from: spot(foot, floor + size * clearance),
      to: spot(tip, aim.y - size * 0.15),
      tone: { grey: GREYS.rule },
    };
    return { box: turnBack({ ...box, x, y: floor - box.height }), rule };
  });
  return {
    texts: placed.map(({ box }, at) => ({
      lines: notes[at]?.lines ?? [],
      box,
      align: lying ? "start" : "middle",
      ink: "plain",
      bold: true,
    })),
    rules: placed.map(({ rule }) => rule),
    lacking: Math.max(0, ...placed.map(({ box }) => (lying ? right(box) - width : top - box.y))),
  };
}

/** Notes on the whole chart, as lines above it. */
export function remarksOf({ chart, width, size }: Pick<ChartPlan, "chart" | "width" | "size">): Text[] {
  const lines = chart.notes.flatMap(({ text, point }) => (point ? [] : linesOf(text, width, size)));
  return lines.length > 0
    ? [{ lines, box: { x: 0, y: 0, ...extentOf(lines, size) }, align: "start", ink: "quiet" }]
    : [];
}

/** Lays a chart out again with more room until its call-outs fit. */
export function withCallouts(planWith: (room: number) => ChartPlan, top: (plan: ChartPlan) => number): ChartPlan {
  let room = 0;
  for (let attempt = 0; ; attempt++) {
    const plan = planWith(room);
    const { texts, rules, lacking } = calloutsOf(plan, top(plan));
    const most = plan.chart.type === "bar" ? plan.width * 0.4 : plan.height * 0.45;
    if (lacking < 0.5 || room >= most || attempt === 4) {
      const overlay = {
        ...plan.overlay,
        texts: [...plan.overlay.texts, ...texts],
        rules: [...plan.overlay.rules, ...rules],
      };
      return { ...plan, overlay, strain: plan.strain + (lacking < 1 ? 0 : STRAIN.illegible) };
    }
    room = Math.min(most, room + lacking * 1.3 + 1);
  }
}
