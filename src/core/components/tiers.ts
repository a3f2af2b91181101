import { type Canvas, count, label, tallest, worded } from "../drawing/canvas.ts";
import type { Drawing, Line, Part, Shape } from "../drawing/drawing.ts";
import { columnFor, type Row, rowsFor, ruleAt, widthFor } from "../drawing/rows.ts";
import type { Box } from "../geometry.ts";
import {
  type Content,
  type Draw,
  type Entry,
  highlightedIn,
  type LoadedIcon,
  type Stress,
  stressed,
} from "./component.ts";
import { detailOf } from "./entry-lines.ts";
import { markerOf } from "./marker.ts";
import { type TierFigure, tierFiguresOf, type WideEnd } from "./tier-figures.ts";
import { refuseUnplacedEntries } from "./unplaced.ts";

type Tier = Entry<LoadedIcon> & Stress;

/** In points, so that a tier which is a thousandth of the widest is still seen. */
const THINNEST_BAR = 1;

/** Tiers with figures are bars to one scale. Only those without any get an even slope, which measures nothing. */
export function prepareTiers(content: Content<LoadedIcon>, wideEnd: WideEnd): Draw {
  refuseUnplacedEntries(content);
  const figures = tierFiguresOf(content, wideEnd);
  const chosen = highlightedIn(
    content,
    figures?.map(({ name }) => name),
  );
  const tiers = stressed(content.entries, chosen);
  if (!figures) return (canvas) => sloped(tiers, wideEnd, canvas);
  const measured = figures.flatMap((figure, index) => (tiers[index] ? { ...tiers[index], ...figure, text: [] } : []));
  return (canvas) => toScale(measured, canvas);
}

/** A centred band whose top and bottom have these widths. */
function trapezoid(centre: number, row: Row, top: number, bottom: number): Shape {
  const width = Math.max(top, bottom, THINNEST_BAR);
  const corner = (reach: number, y: number) => ({ x: 0.5 + reach / width / 2, y });
  const corners = [corner(-top, 0), corner(top, 0), corner(bottom, 1), corner(-bottom, 1)];
  return { type: "shape", box: { x: centre - width / 2, width, ...row }, outline: { preset: "polygon", corners } };
}

function toScale(tiers: (Tier & TierFigure)[], canvas: Canvas): Drawing {
  const { width, size } = canvas;
  const [gap, side] = [size * 1.2, size * 1.6];
  const texts = tiers.map((tier) => ({
    name: [{ words: tier.name, size, bold: true, paint: tier.isChosen ? "accentInk" : "ink" }] satisfies Line[],
    figure: { words: tier.figure, size: size * 1.2, bold: true } satisfies Line,
    notes: worded(detailOf(tier, { size, paint: tier.isChosen ? "ink" : "muted" })).map((line, _, all) => ({
      ...line,
      bullet: all.length > 1,
    })),
  }));
  const indent = tiers.some(({ icon }) => icon) ? side + size * 0.7 : 0;
  const nameWidth = columnFor(
    canvas,
    texts.flatMap(({ name }) => name),
    width * 0.22,
  );
  const noteWidth = columnFor(
    canvas,
    texts.flatMap(({ notes }) => notes),
    width * 0.32,
  );
  const start = indent + nameWidth + gap;
  const span = width - start - (noteWidth > 0 ? noteWidth + gap * 1.4 : 0);
  const centre = start + span / 2;
  const heights = texts.map(({ name, notes }) =>
    Math.max(size * 2, tallest(canvas, [name], nameWidth), tallest(canvas, [notes], noteWidth)),
  );
  const { rows, bottom } = rowsFor(canvas, heights, { least: 0.6, most: 3.6 });
  const thickness = Math.max(size * 1.8, Math.min(...rows.map(({ height }) => height)) * 0.66);
  const bars = tiers.map(({ share }, index) => {
    const { y = 0, height = 0 } = rows[index] ?? {};
    const width = Math.max(THINNEST_BAR, share * span);
    return { x: centre - width / 2, y: y + (height - thickness) / 2, width, height: thickness };
  });
  const parts = tiers.flatMap(({ icon, isStrong }, index): Part[] => {
    const [row, text, box, next] = [rows[index], texts[index], bars[index], bars[index + 1]];
    if (!row || !text || !box) return [];
    const bar: Shape = { type: "shape", box, fill: isStrong ? "accent" : "soft" };
    const room = widthFor(canvas, [text.figure]) + size * 0.4;
    const inside: Line = { ...text.figure, align: "centre", paint: isStrong ? "onAccent" : "ink" };
    return [
      ...(next ? between(box, next, row.y + row.height, canvas) : []),
      ...(icon ? [markerOf(icon, { x: 0, y: row.y + (row.height - side) / 2, side }, { size, isStrong })] : []),
      label({ x: indent, width: nameWidth, ...row }, text.name, { anchor: "middle" }),
      ...(room + size * 0.6 <= box.width
        ? [{ ...bar, text: { lines: [inside], anchor: "middle" } } as Shape]
        : [
            bar,
            label(
              { ...box, x: box.x + box.width + size * 0.5, width: Math.min(room, (span - box.width) / 2 + gap * 0.5) },
              [text.figure],
              { anchor: "middle" },
            ),
          ]),
      ...(text.notes.length > 0
        ? [label({ x: width - noteWidth, width: noteWidth, ...row }, text.notes, { anchor: "middle" })]
        : []),
    ];
  });
  return { width, height: bottom, parts };
}

/** The slope from one bar to the next, and on each side of it the line that parts their rows at `y`. */
function between(upper: Box, lower: Box, y: number, { width, size }: Canvas): Part[] {
  const [centre, top] = [upper.x + upper.width / 2, upper.y + upper.height];
  const reach = Math.max(upper.width, lower.width) / 2 + size * 0.6;
  const rules = [
    { x: 0, width: centre - reach },
    { x: centre + reach, width: width - centre - reach },
  ];
  return [
    { ...trapezoid(centre, { y: top, height: lower.y - top }, upper.width, lower.width), fill: "wash" },
    ...rules.filter((rule) => rule.width > size).map((rule) => ruleAt({ ...rule, y })),
  ];
}

/** A funnel keeps a spout. A pyramid comes to a point, so its words stand beside it. */
function sloped(tiers: Tier[], wideEnd: WideEnd, canvas: Canvas): Drawing {
  const { width, size } = canvas;
  const hasDetail = tiers.some(({ text, entries }) => text.length + entries.length > 0);
  const span = Math.min(width * (hasDetail ? 0.4 : 0.55), canvas.height * 1.35);
  const [gap, seam] = [size * 1.4, size * 0.22];
  const texts = tiers.map((tier): Line[] => [
    { words: tier.head, size: size * 1.12, bold: true, paint: tier.isChosen ? "accentInk" : "ink" },
    ...worded(detailOf(tier, { size })).map((line) => ({ ...line, spaceBefore: size * 0.15 })),
  ]);
  const column = { x: span + gap, width: width - span - gap };
  const depth = Math.max(size * 2.2, tallest(canvas, texts, column.width));
  const { rows, bottom } = rowsFor(
    canvas,
    texts.map(() => depth),
    { least: 0.6, most: 6 },
  );
  const widthAt = (y: number) => span * (wideEnd === "top" ? 1 - (0.78 * y) / bottom : y / bottom);
  const parts = tiers.flatMap(({ icon, isStrong }, index): Part[] => {
    const row = rows[index];
    if (!row) return [];
    const [top, foot] = [row.y + (index > 0 ? seam / 2 : 0), row.y + row.height - (rows[index + 1] ? seam / 2 : 0)];
    const band: Shape = {
      ...trapezoid(span / 2, { y: top, height: foot - top }, widthAt(top), widthAt(foot)),
      fill: isStrong ? "accent" : "soft",
    };
    const isApex = wideEnd === "bottom" && index === 0;
    const paint = isStrong ? "onAccent" : "ink";
    const side = Math.min(size * 1.9, Math.min(band.box.height, band.box.width) * (isApex ? 0.38 : 0.6));
    const middle = top + band.box.height * (isApex ? 0.72 : 0.5);
    const number: Line = { words: count(index + 1), size: size * 1.2, bold: true, align: "centre", paint };
    const edge = span / 2 + widthAt(row.y) / 2 + size * 0.7;
    const padding = { x: 0, y: isApex ? Math.max(0, foot - middle - size * 0.8) : 0 };
    return [
      ...(index > 0 ? [ruleAt({ x: edge, y: row.y, width: width - edge })] : []),
      icon ? band : { ...band, text: { lines: [number], anchor: isApex ? "bottom" : "middle", padding } },
      ...(icon
        ? [
            {
              type: "icon",
              ...icon,
              box: { x: (span - side) / 2, y: middle - side / 2, width: side, height: side },
              paint,
            } as const,
          ]
        : []),
      label({ ...column, ...row }, texts[index] ?? [], { anchor: "middle" }),
    ];
  });
  return { width, height: bottom, parts };
}
