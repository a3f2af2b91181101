import { type Canvas, label, tallest, worded } from "../drawing/canvas.ts";
import { type Line, type Part, plain } from "../drawing/drawing.ts";
import { HAIRLINE, rowsFor, ruleAt } from "../drawing/rows.ts";
import { type Box, columnsOf } from "../geometry.ts";
import { defineComponent, type Entry, highlightedIn, type LoadedIcon } from "./component.ts";
import { detailOf } from "./entry-lines.ts";
import { markerOf } from "./marker.ts";
import { PANEL_EDGE, panelOf } from "./panel.ts";
import { refuseUnplacedEntries } from "./unplaced.ts";

type Point = { icon?: LoadedIcon; lines: Line[]; isStrong: boolean };
type Layout = { boxes: Box[]; rules: Part[]; height: number };

/** In ems. A panel this wide is not beside anything, so its points stand in a row. */
const WIDE = 30;
/** Points that would take more of a panel than this, in equal rows, are set smaller. */
const CROWDED = 0.75;
const FIGURE = /^\P{L}*\p{Nd}.{0,7}$/u;

export const takeaway = defineComponent({
  name: "takeaway",
  use: "What a chart, table or picture means: put it straight after one. Each point has a few words or a figure in bold, then why.",
  holds: { in: "list", noun: "point", least: 1, most: 4 },
  lengths: "4 words in bold and 12 after them",
  isPanel: true,
  example: {
    claim: "Small appliances are the largest part of our work",
    beside: `\`\`\`chart
type: bar
title: Items repaired this year
highlight: Small appliances

| Kind | Items |
|---|---|
| Small appliances | 520 |
| Clothes | 290 |
| Bicycles | 240 |
| Furniture | 190 |
\`\`\``,
    text: `- **Appliances lead** Kettles and toasters fill three benches
- **Few can mend them** Only four volunteers may test mains wiring
- **Train two more** That would clear the queue by spring`,
  },
  prepare(content) {
    refuseUnplacedEntries(content);
    const { entries } = content;
    const chosen = highlightedIn(content);
    return (canvas) => {
      const { width, size } = canvas;
      const [pad, side] = [size * 1.1, size * 1.6];
      const indent = entries.some(({ icon }) => icon) ? side + size * 0.7 : 0;
      const heightOf = ({ lines }: Point, width: number) =>
        Math.max(indent && side, tallest(canvas, [lines], width - indent));
      const pointsAt = (size: number) =>
        entries.map((entry, index) => pointOf(entry, entries, size, chosen < 0 || index === chosen));
      const depth = Math.max(...pointsAt(size).map((point) => heightOf(point, width - 2 * pad))) * entries.length;
      const points = pointsAt(width < WIDE * size && depth > canvas.height * CROWDED ? canvas.small : size);
      const { boxes, rules, height } = (width >= WIDE * size ? inARow : inAColumn)(points, canvas, pad, heightOf);
      const parts = points.flatMap(({ icon, lines, isStrong }, index): Part[] => {
        const box = boxes[index];
        if (!box) return [];
        // Text that a renderer sets in fewer lines than were measured stays centred between its rules.
        const anchor = icon || width >= WIDE * size ? "top" : "middle";
        const words = label({ ...box, x: box.x + indent, width: box.width - indent }, lines, { anchor });
        return icon ? [markerOf(icon, { ...box, side }, { size, isStrong }), words] : [words];
      });
      const panel = panelOf({ x: 0, y: 0, width, height }, size, { isStrong: true, isChosen: false });
      return { width, height, parts: [...panel, ...rules, ...parts] };
    };
  },
});

/** Points that are all plain sentences are not set as headings, and those that are all figures are set large. */
function pointOf(entry: Entry<LoadedIcon>, all: Entry<unknown>[], size: number, isStrong: boolean): Point {
  const areSentences = all.every(({ text, entries }) => text.length + entries.length === 0);
  const areFigures = all.every(({ head }) => FIGURE.test(plain(head)));
  const head: Line = areSentences
    ? { words: entry.head, size: size * (all.length === 1 ? 1.25 : 1), paint: isStrong ? "ink" : "muted" }
    : { words: entry.head, size: size * (areFigures ? 1.9 : 1.12), bold: true, paint: isStrong ? "accentInk" : "ink" };
  const detail = worded(detailOf(entry, { size })).map((line) => ({ spaceBefore: size * 0.25, ...line }));
  return { icon: entry.icon, lines: [head, ...detail], isStrong };
}

type HeightOf = (point: Point, width: number) => number;

function inARow(points: Point[], { width }: Canvas, pad: number, heightOf: HeightOf): Layout {
  const columns = columnsOf(
    { x: pad, y: pad * 1.1, width: width - 2 * pad, height: 0 },
    points.map(() => 1),
    2 * pad,
  );
  const height = Math.max(...points.map((point) => heightOf(point, columns[0]?.width ?? 0)));
  const rules = columns.slice(1).map(
    ({ x, y }): Part => ({
      type: "connector",
      points: [
        { x: x - pad, y },
        { x: x - pad, y: y + height },
      ],
      stroke: HAIRLINE,
    }),
  );
  return { boxes: columns.map((column) => ({ ...column, height })), rules, height: height + pad * 2.1 };
}

/** The panel is as tall as what it stands beside. */
function inAColumn(points: Point[], canvas: Canvas, pad: number, heightOf: HeightOf): Layout {
  const width = canvas.width - 2 * pad;
  const heights = points.map((point) => heightOf(point, width));
  const { rows, bottom } = rowsFor(canvas, heights, { top: canvas.size * PANEL_EDGE, least: 1.3, most: Infinity });
  const boxes = rows.map((row, index) => {
    const height = heights[index] ?? 0;
    return { x: pad, y: row.y + (row.height - height) / 2, width, height };
  });
  return { boxes, rules: rows.slice(1).map(({ y }) => ruleAt({ x: pad, y, width })), height: bottom };
}
