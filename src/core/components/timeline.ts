import type { Canvas } from "../drawing/canvas.ts";
import { label, tallest, worded } from "../drawing/canvas.ts";
import type { Drawing, Line, Part, Point } from "../drawing/drawing.ts";
import { firstThatFits, snug } from "../drawing/fit.ts";
import { rowsFor } from "../drawing/rows.ts";
import { defineComponent, type Entry, highlightedIn, type LoadedIcon, type Stress, stressed } from "./component.ts";
import { detailOf } from "./entry-lines.ts";
import { refuseUnplacedEntries } from "./unplaced.ts";

type Milestone = Entry<LoadedIcon> & Stress;

/** The narrowest column of text that reads well, in ems. */
const LEAST_MEASURE = 9;
const TALLEST_FOR_CARDS = 20;

export const timeline = defineComponent({
  name: "timeline",
  use: "Dated milestones, evenly spaced along a line. Each has its date in bold, then what happens.",
  holds: { in: "list", noun: "milestone", least: 3, most: 8 },
  lengths: "3 words a date and 14 after it",
  example: {
    claim: "The café grew slowly until it had a workshop of its own",
    text: `highlight: May 2024

- **March 2022** First session in the library, with borrowed tools
- **January 2023** The council pays for insurance
- **May 2024** The old bakery becomes our workshop
- **October 2024** Sessions go from monthly to weekly
- **June 2025** A van takes repairs to the villages`,
  },
  prepare(content) {
    refuseUnplacedEntries(content);
    const milestones = stressed(content.entries, highlightedIn(content));
    return (canvas) => {
      const way = (arrange: typeof inCards) => () => arrange(canvas, milestones);
      const measure = canvas.width / milestones.length / canvas.size;
      // One row of cards would leave a tall place half empty.
      const isTall = canvas.height > canvas.size * TALLEST_FOR_CARDS && milestones.length > 4;
      if (measure >= LEAST_MEASURE * 1.15 && !isTall)
        return firstThatFits(canvas, [way(inCards), way(alternating), way(downwards)]);
      return firstThatFits(
        canvas,
        measure >= LEAST_MEASURE * 0.6 ? [way(alternating), way(downwards)] : [way(downwards)],
      );
    };
  },
});

/** Dates stand above the line, and a card hangs from each. */
function inCards(canvas: Canvas, milestones: Milestone[]): Drawing {
  const { width, size } = canvas;
  const [gap, padding] = [size * 0.8, size * 0.9];
  const pitch = (width + gap) / milestones.length;
  const [card, dot] = [pitch - gap, dotSizeOf(canvas, milestones)];
  const hasShortDates = milestones.every((one) => snug(canvas, [dateOf(one, size * 1.3)]).width <= card - padding);
  const dates = milestones.map((one) => [dateOf(one, hasShortDates ? size * 1.3 : size)]);
  const details = milestones.map((one) => detailOf(one, { size, paint: one.isChosen ? "onAccent" : "ink" }));
  const head = tallest(canvas, dates, card - padding);
  const depth = tallest(canvas, details, card - 2 * padding) + 2 * padding;
  const y = head + size * 0.6 + dot / 2;
  const spare = Math.max(0, canvas.height - y - dot / 2 - size - depth);
  const top = y + dot / 2 + size + Math.min(size * 1.4, spare * 0.3);
  const height = depth + Math.min(size * 1.5, spare * 0.4);
  const parts = milestones.flatMap((one, at): Part[] => {
    const [x, lines] = [at * pitch, worded(details[at] ?? [])];
    const centre = { x: x + padding + dot / 2, y };
    const date = label({ x: x + padding, y: 0, width: card - padding, height: head }, dates[at] ?? [], {
      anchor: "bottom",
    });
    if (lines.length === 0) return [date, ...dotOf(one, centre, dot)];
    return [
      date,
      stemOf(one, centre, top),
      ...dotOf(one, centre, dot),
      {
        type: "shape",
        box: { x, y: top, width: card, height },
        fill: one.isChosen ? "accent" : "wash",
        text: { lines, padding: { x: padding, y: padding } },
      },
    ];
  });
  const hasCards = details.some((lines) => worded(lines).length > 0);
  return {
    width,
    height: hasCards ? top + height : y + dot / 2,
    parts: [axisOf({ x: 0, y }, { x: width, y }), ...parts],
  };
}

/** Flags stand above and below the line in turn, so that each is nearly two places wide. */
function alternating(canvas: Canvas, milestones: Milestone[]): Drawing {
  const { width, size } = canvas;
  const dot = dotSizeOf(canvas, milestones);
  const pitch = (width - dot / 2 + size) / (milestones.length + 0.8);
  const [flag, padding] = [pitch * 1.8 - size, { x: size * 0.6, y: size * 0.5 }];
  const texts = milestones.map((one) => flagLinesOf(one, size));
  const depthOf = (side: number) =>
    tallest(
      canvas,
      texts.filter((_, at) => at % 2 === side),
      flag - 2 * padding.x,
    ) +
    2 * padding.y;
  const deepest = Math.max(depthOf(0), depthOf(1));
  const spare = (canvas.height - dot) / 2 - deepest - size;
  const air = Math.max(0, Math.min(size * 0.6, spare / 6));
  const [above, below] = spare >= 0 ? [deepest + 2 * air, deepest + 2 * air] : [depthOf(0), depthOf(1)];
  const stem = dot / 2 + Math.max(size * 0.4, Math.min(size * 3.2, (canvas.height - above - below - dot) / 2));
  const y = above + stem;
  const parts = milestones.flatMap((one, at): Part[] => {
    const centre = { x: dot / 2 + at * pitch, y };
    const box = { x: centre.x, width: flag, ...(at % 2 ? { y: y + stem, height: below } : { y: 0, height: above }) };
    return [
      {
        ...label(box, texts[at] ?? [], { padding: { ...padding, y: padding.y + air } }),
        fill: one.isChosen ? "accent" : "wash",
      },
      stemOf(one, centre, at % 2 ? box.y + below : 0),
      ...dotOf(one, centre, dot),
    ];
  });
  return { width, height: y + stem + below, parts: [axisOf({ x: 0, y }, { x: width, y }), ...parts] };
}

/** For a narrow place: dates on one side of an upright line, and what happens on the other. */
function downwards(canvas: Canvas, milestones: Milestone[]): Drawing {
  const { width, size } = canvas;
  const dot = dotSizeOf(canvas, milestones);
  const dateLines = (one: Milestone): Line[] => [{ ...dateOf(one, size), align: "end" }];
  const dates = Math.max(...milestones.map((one) => snug(canvas, dateLines(one), width * 0.28).width));
  const x = dates + size * 0.7 + dot / 2;
  const [start, padding] = [x + dot / 2 + size * 0.3, { x: size * 0.5, y: 0 }];
  const linesOf = (one: Milestone) => detailOf(one, { size });
  const contents = milestones.map((one) =>
    Math.max(
      dot,
      tallest(canvas, [dateLines(one)], dates),
      tallest(canvas, [linesOf(one)], width - start - 2 * padding.x),
    ),
  );
  const { rows, bottom } = rowsFor(canvas, contents, { least: 0.4, most: 2.4 });
  const parts = milestones.flatMap((one, at): Part[] => {
    const { y = 0, height = 0 } = rows[at] ?? {};
    const told = label({ x: start, y, width: width - start, height }, linesOf(one), { anchor: "middle", padding });
    return [
      label({ x: 0, y, width: dates, height }, dateLines(one), { anchor: "middle" }),
      ...dotOf(one, { x, y: y + height / 2 }, dot),
      one.isChosen ? { ...told, fill: "tint" } : told,
    ];
  });
  return { width, height: bottom, parts: [axisOf({ x, y: 0 }, { x, y: bottom }), ...parts] };
}

function dateOf({ head, isStrong }: Milestone, size: number): Line {
  return { words: head, size, bold: true, paint: isStrong ? "accentInk" : "ink" };
}

function flagLinesOf(one: Milestone, size: number): Line[] {
  const lines = [dateOf(one, size * 1.1), ...detailOf(one, { size, spaceBefore: size * 0.2 })];
  return one.isChosen ? lines.map((line) => ({ ...line, paint: "onAccent" })) : lines;
}

function dotSizeOf({ size }: Canvas, milestones: Milestone[]): number {
  return size * (milestones.some(({ icon }) => icon) ? 2.6 : 1.2);
}

function dotOf({ icon, isChosen, isStrong }: Milestone, { x, y }: Point, size: number): Part[] {
  const square = (side: number) => ({ x: x - side / 2, y: y - side / 2, width: side, height: side });
  const dot = { type: "shape", outline: { preset: "ellipse" } } as const;
  if (!icon) return [{ ...dot, box: square(isChosen ? size : size * 0.72), fill: isStrong ? "accent" : "grey" }];
  return [
    {
      ...dot,
      box: square(size),
      ...(isStrong ? { fill: "accent" } : { fill: "ground", stroke: { paint: "grey", width: 1 } }),
    },
    { type: "icon", ...icon, box: square(size * 0.56), paint: isStrong ? "onAccent" : "muted" },
  ];
}

function stemOf({ isStrong }: Milestone, from: Point, y: number): Part {
  return {
    type: "connector",
    points: [from, { ...from, y }],
    stroke: { paint: isStrong ? "accent" : "grey", width: 1 },
  };
}

function axisOf(from: Point, to: Point): Part {
  return { type: "connector", points: [from, to], stroke: { paint: "grey", width: 1.25 }, arrow: from.y === to.y };
}
