import { type Canvas, tallest } from "../../drawing/canvas.ts";
import type { Line } from "../../drawing/drawing.ts";
import { snug } from "../../drawing/fit.ts";
import type { Task } from "./plan.ts";

/** A stretch of one of a lane's tracks, which lie one below another. */
export type Place = { track: number; from: number; to: number };
/** A name with no place of its own is in its bar, and a stacked one under its diamond. `height` is that of the name. */
export type Placed = {
  task: Task;
  mark: Place;
  name?: Place & { align: Line["align"]; isStacked?: boolean };
  height: number;
};
export type Scale = { start: number; pitch: number };

/** In ems. */
export const BAR_PADDING = 0.4;
export const DIAMOND = 1.2;
const BETWEEN_BARS = 0.12;

/** Marks keep their time. Each takes the highest track that has room for it and its name. */
export function inTracks(canvas: Canvas, tasks: Task[], scale: Scale, linesOf: (task: Task) => Line[]): Placed[] {
  const stretches = tasks.map((task) => stretchOf(canvas, task, tasks, scale));
  const ways = tasks.map((task, at) => waysOf(canvas, task, stretches[at] ?? { from: 0, to: 0 }, linesOf(task), scale));
  const [taken, placed]: [Place[], Placed[]] = [[], []];
  const isFree = ({ track, from, to }: Place) =>
    taken.every((other) => other.track !== track || other.to <= from + 0.01 || to <= other.from + 0.01);
  const placesOf = ({ mark, name }: Placed) => (name ? [mark, name] : [mark]);
  const isMilestone = (way: (typeof ways)[number]) => Number(way(0)[0]?.task.isMilestone);
  for (const way of ways.toSorted((one, other) => isMilestone(one) - isMilestone(other))) {
    let found: Placed | undefined;
    for (let track = 0; !found; track++) found = way(track).find((each) => placesOf(each).every(isFree));
    taken.push(...placesOf(found));
    placed.push(found);
  }
  return placed.toSorted((one, other) => one.mark.from - other.mark.from);
}

/** A milestone is in the middle of its period, or at the end of a bar that ends there. */
function stretchOf({ size }: Canvas, task: Task, tasks: Task[], { start, pitch }: Scale): Omit<Place, "track"> {
  const [from, to] = [
    start + task.first * pitch + size * BETWEEN_BARS,
    start + (task.last + 1) * pitch - size * BETWEEN_BARS,
  ];
  const isCapped = tasks.some(({ last, isMilestone }) => last === task.last && isMilestone !== task.isMilestone);
  const diamond = size * DIAMOND;
  if (!task.isMilestone) return { from, to: isCapped ? to - diamond - size * BETWEEN_BARS : to };
  return isCapped ? { from: to - diamond, to } : { from: (from + to - diamond) / 2, to: (from + to + diamond) / 2 };
}

/** Where its name may go, from best to worst: in the bar or under the diamond in its own period, after it, before it, or below it. */
function waysOf(
  canvas: Canvas,
  task: Task,
  { from, to }: Omit<Place, "track">,
  lines: Line[],
  { start, pitch }: Scale,
): (track: number) => Placed[] {
  const { width, size } = canvas;
  const line = snug(canvas, lines);
  const room = to - from - 2 * size * BAR_PADDING;
  const height = tallest(canvas, [lines], room);
  if (line.width === 0 || (!task.isMilestone && !canvas.measure(lines, room).breaksWord && height <= line.height * 2))
    return (track) => [{ task, mark: { track, from, to }, height }];
  const half = Math.min(width - start, line.width * 0.7);
  const sizes = [snug(canvas, lines, width - start), snug(canvas, lines, half)];
  const gap = size * 0.3;
  return (track) => {
    const way = (name: Required<Placed>["name"], height: number) => ({ task, mark: { track, from, to }, name, height });
    const beside = sizes
      .flatMap((text) => [
        way({ track, from: to + gap, to: to + gap + text.width, align: "start" }, text.height),
        way({ track, from: from - gap - text.width, to: from - gap, align: "end" }, text.height),
      ])
      .filter(({ name }) => name.from >= start && name.to <= width);
    const below = (isStacked: boolean) =>
      sizes.map((text) => {
        const left = Math.max(start, Math.min(width - text.width, (from + to - text.width) / 2));
        const place = { track: isStacked ? track : track + 1, from: left, to: left + text.width };
        return way({ ...place, align: "centre", isStacked }, text.height);
      });
    const stacked = task.isMilestone ? below(true) : [];
    return [...stacked.slice(0, Number(line.width <= pitch)), ...beside, ...stacked, ...below(false)];
  };
}
