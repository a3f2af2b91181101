import { type Canvas, label, worded } from "../../drawing/canvas.ts";
import { type Line, plain, type Shape, type Words } from "../../drawing/drawing.ts";
import { widthFor } from "../../drawing/rows.ts";
import type { Box } from "../../geometry.ts";
import { sum } from "../../sum.ts";
import type { Lane, Task } from "./plan.ts";
import { BAR_PADDING, DIAMOND, inTracks, type Place, type Placed, type Scale } from "./tracks.ts";

/** All are strong unless something is chosen. */
export type Emphasis = { isChosen(task: Task): boolean; isStrong(task: Task): boolean };
export type Spacing = { bar: number; gap: number };
export type LaidLane = { height(spacing: Spacing): number; draw(top: number, spacing: Spacing): Shape[] };

/** The smaller size, if any name would wrap at the usual one and make its bar taller than the others. */
export function barTextFor(canvas: Canvas, lanes: Lane[], pitch: number): number {
  const { size, small } = canvas;
  const fits = ({ name, first, last, isMilestone }: Task) =>
    isMilestone || widthFor(canvas, [{ words: name, size, bold: true }]) + size <= (last - first + 1) * pitch;
  return pitch >= size * 7 && lanes.every(({ tasks }) => tasks.every(fits)) ? size : small;
}

/** A lane's bars, milestones and their names, at whatever spacing the slide has room for. */
export function laidLane(
  canvas: Canvas,
  lane: Lane,
  scale: Scale & { periods: Words[]; barText: number },
  { isChosen, isStrong }: Emphasis,
): LaidLane {
  const { size, small } = canvas;
  const linesOf = (task: Task, style: Partial<Line> = {}): Line[] =>
    worded([
      {
        words: task.name,
        size: task.isMilestone ? small : scale.barText,
        bold: task.isMilestone || isChosen(task),
        ...style,
      },
    ]);
  const placed = inTracks(canvas, lane.tasks, scale, linesOf);
  const barHeightOf = (track: number, { bar }: Spacing) =>
    Math.max(
      bar,
      ...placed.flatMap(({ mark, name, height }) => (!name && mark.track === track ? height + size * 0.25 : [])),
    );
  const tracksAt = (spacing: Spacing) =>
    Array.from({ length: Math.max(0, ...placed.map(({ mark, name }) => (name ?? mark).track)) + 1 }, (_, track) =>
      Math.max(
        placed.some(({ mark }) => mark.track === track) ? barHeightOf(track, spacing) : 0,
        ...placed.flatMap(({ name, height }) =>
          name?.track === track ? height + (name.isStacked ? size * DIAMOND : 0) : [],
        ),
      ),
    );

  const shapesOf = ({ task, mark, name, height }: Placed, top: number, spacing: Spacing): Shape[] => {
    const tracks = tracksAt(spacing);
    const centred = ({ track, from, to }: Place, height: number, shift = 0): Box => {
      const y = top + sum(tracks.slice(0, track)) + spacing.gap * track + ((tracks[track] ?? 0) - height) / 2 + shift;
      return { x: from, y, width: to - from, height };
    };
    const [diamond, stacked] = [size * DIAMOND, Number(name?.isStacked ?? false)];
    const lines = name ? [] : linesOf(task, { paint: isStrong(task) ? "onAccent" : "ink" });
    const look: Omit<Shape, "type"> = task.isMilestone
      ? {
          box: centred(mark, diamond, (-height / 2) * stacked),
          outline: { preset: "diamond" },
          fill: isChosen(task) ? "accent" : "ink",
        }
      : {
          box: centred(mark, barHeightOf(mark.track, spacing)),
          fill: isStrong(task) ? "accent" : "soft",
          text: { lines, anchor: "middle", padding: { x: size * BAR_PADDING, y: 0 } },
        };
    const shape: Shape = { type: "shape", ...look, description: descriptionOf(lane, task, scale.periods) };
    if (!name) return [shape];
    const written = linesOf(task, { align: name.align, paint: isChosen(task) ? "accentInk" : "ink" });
    return [shape, label(centred(name, height, (diamond / 2) * stacked), written)];
  };
  return {
    height: (spacing) => sum(tracksAt(spacing).map((track) => track + spacing.gap)) - spacing.gap,
    draw: (top, spacing) => placed.flatMap((one) => shapesOf(one, top, spacing)),
  };
}

function descriptionOf(lane: Lane, { name, first, last, isMilestone }: Task, periods: Words[]): string {
  const when = [...new Set([first, last])].map((period) => plain(periods[period] ?? [])).join(" – ");
  return `${[lane.name, name].map(plain).filter(Boolean).join(", ")}: ${isMilestone ? "◆ " : ""}${when}`;
}
