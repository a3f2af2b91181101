import { type Box, bottom, right } from "../geometry.ts";
import { shareOf, ticksOf } from "./axis.ts";
import {
  type Axis,
  type ChartPlan,
  type Frame,
  GREYS,
  LEADING,
  type Rule,
  STRAIN,
  type Text,
  type Tone,
} from "./plan.ts";
import { extentOf, overlaps, wrap } from "./text.ts";

type Edge = "left" | "right" | "bottom";

/** The room that an axis's figures take beside the plot. */
export function tickRoomOf(axis: Axis | undefined, size: number): number {
  const texts = axis?.shown ? ticksOf(axis).map(({ text }) => text) : [];
  return texts.length > 0 ? extentOf(texts, size).width + size * 0.8 : 0;
}

export function ticksAlong(edge: Edge, axis: Axis | undefined, plot: Box, size: number): Text[] {
  if (!axis?.shown) return [];
  return ticksOf(axis).map(({ value, text }): Text => {
    const extent = extentOf([text], size);
    const { from } = ruleAt(value, axis, plot, edge === "bottom");
    const beside = { y: from.y - extent.height / 2, ...extent };
    const box = {
      left: { x: plot.x - size * 0.5 - extent.width, ...beside },
      right: { x: right(plot) + size * 0.5, ...beside },
      bottom: { x: from.x - extent.width / 2, y: bottom(plot) + extent.height / 2, ...extent },
    }[edge];
    return { lines: [text], box, align: edge === "left" ? "end" : edge === "right" ? "start" : "middle", ink: "quiet" };
  });
}

/** Ticks run into one another where the plot is squeezed to nothing. */
export function strainOfTicks(ticks: Text[]): number {
  return ticks.some(({ box }, at) => ticks.slice(0, at).some((other) => overlaps(box, other.box)))
    ? STRAIN.illegible
    : 0;
}

/** The grid of an axis that is shown, and the line that the marks stand on. */
export function gridOf(axis: Axis, plot: Box, lying: boolean): Rule[] {
  const base = Math.max(axis.min, Math.min(0, axis.max));
  const grid = axis.shown ? ticksOf(axis).map(({ value }) => ruleAt(value, axis, plot, lying)) : [];
  return [...grid, { ...ruleAt(base, axis, plot, lying), tone: { grey: GREYS.axis } }];
}

export function ruleAt(value: number, axis: Axis, plot: Box, lying: boolean): Rule {
  const [x, y] = [plot.x + shareOf(value, axis) * plot.width, bottom(plot) - shareOf(value, axis) * plot.height];
  const ends = lying
    ? { from: { x, y: plot.y }, to: { x, y: bottom(plot) } }
    : { from: { x: plot.x, y }, to: { x: right(plot), y } };
  return { ...ends, tone: { grey: GREYS.grid } };
}

/** Keys in columns of one width, as Office sets them. It also keeps room for `blanks`, the series that only carry totals. */
export function legendOf(
  entries: { name: string; tone: Tone }[],
  blanks: number,
  top: number,
  { width, size }: Frame,
): NonNullable<ChartPlan["legend"]> {
  const names = entries.map(({ name }) => name);
  const column = Math.min(width, extentOf(names, size).width + size * 3);
  const across = Math.min(entries.length + blanks, Math.floor(width / column));
  const row = size * (LEADING + 0.3);
  const spots = entries.map((entry, at) => ({
    ...entry,
    x: (at % across) * column,
    y: top + Math.floor(at / across) * row,
  }));
  return {
    box: { x: 0, y: top, width: column * across, height: Math.ceil((entries.length + blanks) / across) * row },
    keys: spots.map(({ x, y, tone }) => ({
      box: { x, y: y + size * 0.25, width: size * 0.75, height: size * 0.75 },
      tone,
    })),
    texts: spots.map(({ x, y, name }) => {
      const lines = wrap(name, column - size * 1.2, size, 1);
      return { lines, box: { x: x + size * 1.2, y, ...extentOf(lines, size) }, align: "start", ink: "plain" };
    }),
  };
}
