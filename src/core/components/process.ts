import { type Canvas, label, tallest } from "../drawing/canvas.ts";
import type { Drawing, Line, Outline, Part, Shape } from "../drawing/drawing.ts";
import { rowsFor, ruleAt, widthFor } from "../drawing/rows.ts";
import type { Box } from "../geometry.ts";
import { defineComponent, type Entry, highlightedIn, type LoadedIcon, type Stress, stressed } from "./component.ts";
import { detailOf } from "./entry-lines.ts";
import { markerOf } from "./marker.ts";
import { refuseUnplacedEntries } from "./unplaced.ts";

type Step = Entry<LoadedIcon> & Stress;

/** In ems. Text that runs deeper than this in a column has a word or two a line. */
const DEEPEST = 10;

export const process = defineComponent({
  name: "process",
  use: "Steps in order. Each has its name in bold, then what happens, and may have bullets below it.",
  holds: { in: "list", noun: "step", least: 3, most: 6 },
  lengths: "2 words a name and 14 below it",
  example: {
    claim: "A repair takes four steps, and diagnosis is the slowest",
    text: `highlight: Diagnose

- :clipboard-list: **Book in** The owner describes the fault and signs the form
- :search: **Diagnose** A volunteer opens the item and finds the cause
- :wrench: **Repair** Parts come from stock, or are ordered that day
- :badge-check: **Test** A second volunteer checks it before it goes home`,
  },
  prepare(content) {
    refuseUnplacedEntries(content);
    const chosen = highlightedIn(content);
    const steps = stressed(content.entries, chosen);
    return (canvas) => across(steps, canvas) ?? downwards(steps, canvas);
  },
});

function nameOf({ head, isStrong }: Step, size: number, align?: Line["align"]): Line[] {
  return [{ words: head, size, align, bold: true, paint: isStrong ? "onAccent" : "ink" }];
}

function arrowOf(step: Step, box: Box, outline: Outline, lines: Line[], padding: number): Shape {
  return {
    ...label(box, lines, { anchor: "middle", padding: { x: padding, y: 0 } }),
    outline,
    fill: step.isStrong ? "accent" : "soft",
  };
}

/** Chevrons, each above a card. Null if the columns are too narrow for their words. */
function across(steps: Step[], canvas: Canvas): Drawing | null {
  const { width, size, small } = canvas;
  const isTight = width / steps.length < size * 10;
  const hasCards = steps.some(({ icon, text, entries }) => icon || text.length + entries.length > 0);
  const [tip, gap, padding] = [
    size * (isTight ? 0.6 : hasCards ? 0.85 : 1.5),
    size * 0.4,
    size * (isTight ? 0.3 : 0.55),
  ];
  const pitch = (width - tip + gap) / steps.length;
  const [cardWidth, indent] = [pitch - gap, tip + padding];
  const [nameWidth, detailWidth] = [cardWidth - tip - 2 * padding, cardWidth - indent - padding];
  const largestFor = (linesOf: (step: Step, size: number) => Line[], sizes: number[], room: number) =>
    sizes.find(
      (size) =>
        !canvas.measure(
          steps.flatMap((step) => linesOf(step, size)),
          room,
        ).breaksWord,
    );
  const nameSize = largestFor(nameOf, [...(isTight ? [] : [size * (hasCards ? 1.15 : 1.4)]), size, small], nameWidth);
  const detailSize = largestFor(
    (step, size) => detailOf(step, { size }),
    isTight ? [small] : [size, small],
    detailWidth,
  );
  if (!nameSize || !detailSize) return null;

  const depth = tallest(
    canvas,
    steps.map((step) => detailOf(step, { size: detailSize })),
    detailWidth,
  );
  if (isTight && depth > detailSize * DEEPEST) return null;
  const side = steps.some(({ icon }) => icon) ? size * 2.4 : 0;
  const names = tallest(
    canvas,
    steps.map((step) => nameOf(step, nameSize)),
    nameWidth,
  );
  const airs = side > 0 && depth > 0 ? 4.5 : 3.7;
  const air = Math.max(
    size * 0.6,
    Math.min(size * (hasCards ? 2.1 : 2.6), (canvas.height - names - gap - side - depth) / airs),
  );
  const band = names + air * 1.5;
  const top = band + gap + air;
  const detailTop = top + (side > 0 ? side + (depth > 0 ? air * 0.8 : 0) : 0);
  const height = hasCards ? detailTop + depth + air * 1.2 : band;
  const parts = steps.flatMap((step, index): Part[] => {
    const x = index * pitch;
    const box = { x, y: 0, width: cardWidth + tip, height: band };
    const name = nameOf(step, nameSize, hasCards ? "start" : "centre");
    const card: Shape = {
      type: "shape",
      box: { x, y: band + gap, width: cardWidth, height: height - band - gap },
      fill: step.isChosen ? "tint" : "wash",
    };
    return [
      arrowOf(step, box, { preset: "chevron", tip }, name, padding),
      ...(hasCards ? [card] : []),
      ...(step.icon ? [markerOf(step.icon, { x: x + indent, y: top, side }, { size, isStrong: step.isStrong })] : []),
      label({ x: x + indent, y: detailTop, width: detailWidth, height: depth }, detailOf(step, { size: detailSize })),
    ];
  });
  return { width, height, parts };
}

/** A row for each step, whose name points down to the next. */
function downwards(steps: Step[], canvas: Canvas): Drawing {
  const { width, size } = canvas;
  const [tip, gap, side] = [size * 0.5, size * 0.25, size * 1.7];
  const nameWidth = Math.min(
    width * 0.42,
    widthFor(
      canvas,
      steps.flatMap((step) => nameOf(step, size)),
    ) +
      size * 2.5,
  );
  const start = nameWidth + size * 1.2;
  const indent = start + (steps.some(({ icon }) => icon) ? side + size * 0.8 : 0);
  const heights = steps.map((step) =>
    Math.max(
      tallest(canvas, [nameOf(step, size)], nameWidth - size) + tip,
      tallest(canvas, [detailOf(step, { size })], width - indent),
    ),
  );
  const { rows, bottom } = rowsFor({ ...canvas, height: canvas.height - tip }, heights, { least: 0.7, most: 3 });
  const parts = steps.flatMap((step, index): Part[] => {
    const { y = 0, height = 0 } = rows[index] ?? {};
    const box = { x: 0, y, width: nameWidth, height: height - gap + tip };
    const notch = tip / box.height;
    const corners = [
      { x: 0, y: 0 },
      { x: 0.5, y: notch },
      { x: 1, y: 0 },
      { x: 1, y: 1 - notch },
      { x: 0.5, y: 1 },
      { x: 0, y: 1 - notch },
    ];
    const name = nameOf(step, size, "centre");
    return [
      arrowOf(step, box, { preset: "polygon", corners }, name, size / 2),
      ...(index > 0 ? [ruleAt({ x: start, y, width: width - start })] : []),
      ...(step.icon
        ? [markerOf(step.icon, { x: start, y: y + (height - side) / 2, side }, { size, isStrong: step.isStrong })]
        : []),
      label({ x: indent, y, width: width - indent, height }, detailOf(step, { size }), { anchor: "middle" }),
    ];
  });
  return { width, height: bottom - gap + tip, parts };
}
