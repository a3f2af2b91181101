import { type Canvas, label, tallest } from "../drawing/canvas.ts";
import type { Line, Part } from "../drawing/drawing.ts";
import type { Box } from "../geometry.ts";
import { defineComponent, type Entry, highlightedIn, type LoadedIcon } from "./component.ts";
import { detailOf } from "./entry-lines.ts";
import { AXIS_SIGNS, axisOf, laidOut } from "./matrix/axis.ts";
import { refuseUnplacedEntries } from "./unplaced.ts";

type Quadrant = Entry<LoadedIcon> & { isChosen: boolean; isStrong: boolean };

export const matrix = defineComponent({
  name: "matrix",
  use: "A two-by-two: top left, top right, bottom left, bottom right. For a SWOT, leave out x and y.",
  holds: { in: "list", noun: "quadrant", least: 4, most: 4 },
  lengths: "3 words a name, with 4 bullets of 7 words",
  settings: ["x", "y"],
  partedBy: AXIS_SIGNS,
  example: {
    claim: "Online booking and a parts shelf help most for the least work",
    text: `x: Effort: Low -> High
y: Benefit: Low -> High
highlight: Do now

- **Do now**
  - Online booking
  - A shelf of common parts
- **Plan for**
  - A second workshop
- **Fit in**
  - New signs
- **Leave**
  - Repairing phones`,
  },
  prepare(content) {
    refuseUnplacedEntries(content);
    const chosen = highlightedIn(content);
    const quadrants = content.entries.map((entry, at) => ({ ...entry, isChosen: at === chosen, isStrong: chosen < 0 }));
    const isBrief = quadrants.every(({ icon, entries }) => !icon && entries.length === 0);
    const [across, up] = [axisOf(content, "x"), axisOf(content, "y")];
    return (canvas) => {
      const { width, size } = canvas;
      const gap = size * 0.4;
      const [upright, level] = [up, across].map((axis) => axis && laidOut(canvas, axis));
      const [left, foot] = [upright?.depth ?? 0, level?.depth ?? 0];
      const column = (width - left - gap) / 2;
      const cards = quadrants.map((quadrant) => cardOf(canvas, quadrant, column, isBrief));
      const [upper = 0, lower = 0] = [cards.slice(0, 2), cards.slice(2)].map((row) =>
        Math.max(...row.map(({ height }) => height)),
      );
      const [room, larger] = [canvas.height - foot - gap, Math.max(upper, lower)];
      const even = Math.min(room / 2, Math.max(larger + size * 3, size * 11));
      const spare = Math.max(0, room - upper - lower);
      const [first, second] =
        larger <= even ? [even, even] : upper < lower ? [upper + spare, lower] : [upper, lower + spare];
      const field = { x: left, y: 0, width: width - left, height: first + gap + second };
      const parts = cards.flatMap(({ draw }, at) =>
        draw({
          x: left + (at % 2) * (column + gap),
          width: column,
          ...(at < 2 ? { y: 0, height: first } : { y: first + gap, height: second }),
        }),
      );
      const axes = [upright, level].flatMap((axis) => axis?.draw(field) ?? []);
      return { width, height: field.height + foot, parts: [...axes, ...parts] };
    };
  },
});

/** Brief texts stand in the middle of their quadrants, and lists start at the top. */
function cardOf(
  canvas: Canvas,
  quadrant: Quadrant,
  width: number,
  isBrief: boolean,
): { height: number; draw(box: Box): Part[] } {
  const { size } = canvas;
  const { head, icon, isChosen, isStrong } = quadrant;
  const align = isBrief ? "centre" : "start";
  const detail = detailOf(quadrant, { size, align, paint: isChosen ? "onAccent" : "ink", spaceBefore: size * 0.3 });
  const paint = isChosen ? "onAccent" : isStrong ? "accentInk" : "ink";
  const lines: Line[] = [{ words: head, size: size * 1.2, bold: true, paint, align }, ...detail];
  const padding = { x: size, y: size * 0.75 };
  const [iconSize, indent] = icon ? [size * 1.7, size * 2.4] : [0, 0];
  const fill = isChosen ? "accent" : "wash";
  return {
    height: Math.max(iconSize, tallest(canvas, [lines], width - indent - 2 * padding.x)) + 2 * padding.y,
    draw(box) {
      const text = label({ ...box, x: box.x + indent, width: box.width - indent }, lines, {
        padding,
        anchor: isBrief ? "middle" : "top",
      });
      if (!icon) return [{ ...text, fill }];
      const corner = { x: box.x + padding.x, y: box.y + padding.y - size * 0.1, width: iconSize, height: iconSize };
      return [{ type: "shape", box, fill }, { type: "icon", ...icon, box: corner, paint }, text];
    },
  };
}
