import type { Chart } from "../chart/model.ts";
import { printed } from "../chart/numbers.ts";
import { type Box, bottom, inset, right, union } from "../geometry.ts";
import { isLine, totalOf } from "./figures.ts";
import type { Frame, Label, Mark, Side } from "./plan.ts";
import { extentOf, overlaps } from "./text.ts";

/** What labels must keep clear of. `target` is that line's box. */
export type Scene = { chart: Chart; frame: Frame; plot: Box; marks: Mark[]; taken: Box[]; target?: Box };

const PROBES = 12;

/** Where Office puts a label of this extent. */
export function boxAt(side: Side, mark: Mark, extent: Pick<Box, "width" | "height">, size: number, lying = false): Box {
  const { box } = mark;
  const gap = size * (box.width + box.height === 0 ? 0.45 : 0.2);
  const middle = { x: box.x + (box.width - extent.width) / 2, y: box.y + (box.height - extent.height) / 2, ...extent };
  const falls = mark.to < 0 && mark.to < mark.from;
  const [near, far] = lying ? (["left", "right"] as const) : (["below", "above"] as const);
  if (side === "outside") return boxAt(falls ? near : far, mark, extent, size * (lying ? 2 : 1));
  if (side === "inside-end") {
    const end = lying
      ? { x: falls ? box.x + gap : right(box) - gap - extent.width }
      : { y: falls ? bottom(box) - gap - extent.height : box.y + gap };
    return { ...middle, ...end };
  }
  const offsets = {
    centre: {},
    above: { y: box.y - gap - extent.height },
    below: { y: bottom(box) + gap },
    left: { x: box.x - gap - extent.width },
    right: { x: right(box) + gap },
  };
  return { ...middle, ...offsets[side] };
}

/** Labels for as many of `wanted` as have room, in that order. */
export function labelsFor(wanted: Mark[], scene: Scene, says: Label["says"] = "value"): Label[] {
  const { chart, frame, plot, marks, target } = scene;
  const lying = chart.type === "bar";
  const bars = chart.type === "area" ? [] : marks.filter(({ box }) => box.width + box.height > 0);
  const strokes = strokesOf(scene);
  const taken = [...scene.taken];
  return wanted.flatMap((mark): Label[] => {
    const bold = mark.stressed || says === "total";
    const extent = extentOf([mark.text], frame.size, bold);
    const isFree = (side: Side, box: Box) => {
      const isInside = side === "centre" || side === "inside-end";
      if (isInside && (box.width > mark.box.width + 1 || box.height > mark.box.height + frame.size * 0.15))
        return false;
      const inFrame = box.x >= (lying ? plot.x - 1 : 0) && right(box) <= frame.width && box.y >= 0;
      const others = isInside ? [] : bars.map((bar) => bar.box);
      const isOverNames = !lying && bottom(box) > bottom(plot) + 1;
      return inFrame && !isOverNames && ![taken, others, strokes].some((all) => all.some((one) => overlaps(box, one)));
    };
    const free = sidesOf(mark, chart, says)
      .map((side) => ({ side, box: boxAt(side, mark, extent, frame.size, lying) }))
      .filter(({ side, box }) => isFree(side, box));
    const clear = free.find(({ box }) => !target || !overlaps(box, target));
    const moved = () =>
      free
        .map((each) => ({ ...each, ...pastTarget(each.box, mark.box, target ?? each.box, lying) }))
        .find(({ side, box }) => isFree(side, box));
    const found = clear ?? moved() ?? free[0];
    if (!found) return [];
    // Neighbours keep apart also in a font that is wider than the estimate.
    taken.push(inset(found.box, chart.stacked && says !== "total" ? 0 : -found.box.width * 0.12, 0));
    const isInside = found.side === "centre" || found.side === "inside-end";
    const isTinted = isLine(chart, mark.series) && chart.series.length > 1;
    const ink = isInside ? { on: mark.tone } : isTinted ? { like: mark.tone } : "plain";
    const { series, category, text } = mark;
    return [{ series, category, ...found, says, lines: [text], align: "middle", ink, bold }];
  });
}

/** A label on the target's line moves on, away from its mark. */
function pastTarget(box: Box, mark: Box, target: Box, lying: boolean) {
  const x = box.x < mark.x ? target.x - right(box) : right(target) - box.x;
  const y = box.y > mark.y ? bottom(target) - box.y : target.y - bottom(box);
  const shift = lying ? { x, y: 0 } : { x: 0, y };
  return { shift, box: { ...box, x: box.x + shift.x, y: box.y + shift.y } };
}

/** Whether a line runs along the tops of the columns, where their figures would stand. */
export const isCrossed = ({ series }: Chart) => series.some(({ line }) => line === "same-axis");

function sidesOf(mark: Mark, chart: Chart, says: Label["says"]): Side[] {
  if (chart.type === "scatter") return ["right", "left", "above", "below"];
  if (says === "total") return ["outside"];
  if (chart.type === "waterfall" && mark.to < mark.from) return ["below", "above"];
  if (chart.type === "waterfall" || chart.type === "area") return [mark.to < 0 && mark.from <= 0 ? "below" : "above"];
  if (!isLine(chart, mark.series)) {
    if (chart.stacked) return ["centre"];
    return isCrossed(chart) ? ["centre", "outside"] : ["outside", "inside-end"];
  }
  const values = chart.series[mark.series]?.values ?? [];
  const dips = mark.to * 2 < (values[mark.category - 1] ?? mark.to) + (values[mark.category + 1] ?? mark.to);
  return dips ? ["below", "above", "right", "left"] : ["above", "below", "left", "right"];
}

/** Small boxes along each line and on each dot, for words to keep off. */
export function strokesOf({ chart, marks }: Pick<Scene, "chart" | "marks">): Box[] {
  const dot = (x: number, y: number, reach = 1) => ({
    x: x - reach,
    y: y - reach,
    width: 2 * reach,
    height: 2 * reach,
  });
  if (chart.type === "scatter") return marks.map(({ box }) => dot(box.x, box.y, 4));
  return marks.flatMap(({ series, category, box }, at) => {
    if (!isLine(chart, series)) return [];
    const next = marks[at + 1];
    if (next?.series !== series || next.category !== category + 1) return [dot(box.x, box.y)];
    const probes = Math.min(PROBES, Math.ceil(Math.hypot(next.box.x - box.x, next.box.y - box.y) / 6));
    return Array.from({ length: probes }, (_, step) =>
      dot(box.x + ((next.box.x - box.x) * step) / probes, box.y + ((next.box.y - box.y) * step) / probes),
    );
  });
}

/** Each stack as one mark. None where a sum would mean nothing: of shares, or of gains and losses. */
export function stacksOf({ chart, marks }: Pick<Scene, "chart" | "marks">): Mark[] {
  const parts = marks.filter(({ series }) => !isLine(chart, series));
  const style = chart.series.find(({ line }) => !line)?.style;
  const isSeveral = new Set(parts.map(({ series }) => series)).size > 1;
  if (chart.stacked !== true || chart.type === "area" || !style || !isSeveral || parts.some(({ to }) => to < 0))
    return [];
  const stacks = chart.categories.flatMap((_, category): Mark[] => {
    const own = parts.filter((mark) => mark.category === category);
    const [top, to] = [own.at(-1), totalOf(chart, category)];
    return top ? [{ ...top, from: 0, to, text: printed(to, style), box: union(own.map(({ box }) => box)) }] : [];
  });
  return style.suffix === "%" && stacks.every(({ to }) => Math.abs(to - 100) < 2) ? [] : stacks;
}
