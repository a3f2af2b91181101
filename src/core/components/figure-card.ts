import { type Canvas, label, tallest } from "../drawing/canvas.ts";
import type { Line, Part, Point, Words } from "../drawing/drawing.ts";
import { ruleAt, widthFor } from "../drawing/rows.ts";
import type { Box } from "../geometry.ts";
import { sum } from "../sum.ts";
import type { LoadedIcon, Stress } from "./component.ts";
import { markerOf } from "./marker.ts";
import { panelOf } from "./panel.ts";
import type { Stated } from "./status.ts";

/** A change or a benchmark. Its sign turns its arrow, but only the writer knows whether a rise is good. */
export type Comparison = Stated & { arrow?: keyof typeof ARROWS; verdict?: LoadedIcon };
export type Figure = Stress & { icon?: LoadedIcon; value: Words; name: Words; comparisons: Comparison[] };

const ARROWS = {
  up: [
    { x: 0.5, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 1 },
  ],
  down: [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0.5, y: 1 },
  ],
};

/** In ems. A card with less room than `LOW` has its icon beside its value. */
const LOW = 13;
const NARROW = 9;
const VALUE = { least: 1.5, low: 2.4, usual: 3.6, alone: 6 };
/** Above and below each part of a card. The most goes by the number of comparisons. */
const AIR = { least: 0.25, most: [2.6, 1.7, 1.3] };

/** One layout for all cards, so that their values, names and lines stand level. `canvas` is one card's room. */
export function cardFor(figures: Figure[], canvas: Canvas) {
  const { width, size, small } = canvas;
  const isLow = canvas.height < size * LOW;
  const pad = size * (isLow ? 0.7 : 1.1);
  const inner = width - 2 * pad;
  const side = figures.some(({ icon }) => icon) ? size * (isLow ? 1.6 : 2.3) : 0;
  const [iconAbove, iconBeside] = isLow ? [0, side * 1.3] : [side * 1.3, 0];

  // In a narrow card the value is small, and a bold name would compete with it.
  const isNarrow = inner < size * NARROW;
  const nameOf = ({ name }: Figure): Line[] => [
    { words: name, size: size * (isLow || isNarrow ? 1 : 1.12), bold: !isNarrow },
  ];
  const nameHeight = tallest(canvas, figures.map(nameOf), inner);
  const textOf = ({ words, status, arrow, verdict }: Comparison) => {
    const indent = arrow ? size * 1.1 : 0;
    const line: Line = {
      words,
      size: isLow || inner < size * 13 ? small : size,
      paint: status || arrow ? "ink" : "muted",
    };
    return { lines: [line], indent, width: inner - indent - (verdict ? size * 1.6 : 0) };
  };
  const heights = figures.map(({ comparisons }) =>
    comparisons.map(textOf).map(({ lines, width }) => tallest(canvas, [lines], width)),
  );
  const rows = Array.from({ length: Math.max(...heights.map(({ length }) => length)) }, (_, row) =>
    Math.max(...heights.map((own) => own[row] ?? 0)),
  );

  const airs = 2 + rows.length * 2;
  const fixed = pad * 1.2 + iconAbove + nameHeight + sum(rows);
  const valueRoom = { ...canvas, width: inner - iconBeside, height: canvas.height - fixed - airs * AIR.least * size };
  const valueSize = valueSizeFor(
    figures,
    valueRoom,
    isLow ? VALUE.low : figures.length > 1 ? VALUE.usual : VALUE.alone,
  );
  const valueHeight = tallest(
    canvas,
    figures.map((figure) => valueLinesOf(figure, valueSize)),
    valueRoom.width,
  );
  const spare = (canvas.height - fixed - valueHeight) / airs;
  const air = Math.max(AIR.least * size, Math.min((AIR.most[rows.length] ?? 0) * size, spare));
  const height = fixed + valueHeight + airs * air;

  const draw = (figure: Figure, corner: Point): Part[] => {
    const [x, top] = [corner.x + pad, corner.y + pad * 0.6 + air];
    const nameTop = top + iconAbove + valueHeight;
    const iconAt = isLow ? { x: x + inner - side, y: top + (valueHeight - side) / 2 } : { x, y: top };
    const below = figure.comparisons.flatMap((comparison, row): Part[] => {
      const y = nameTop + nameHeight + sum(rows.slice(0, row)) + air * (1 + 2 * row);
      const box = { x, y, width: inner, height: (rows[row] ?? 0) + 2 * air };
      const { lines, indent, width } = textOf(comparison);
      return [
        ruleAt(box),
        ...signsOf(comparison, box, size),
        label({ ...box, x: x + indent, width }, lines, { anchor: "middle" }),
      ];
    });
    return [
      ...panelOf({ ...corner, width, height }, size, figure),
      ...(figure.icon ? [markerOf(figure.icon, { ...iconAt, side }, { size, isStrong: figure.isStrong })] : []),
      label({ x, y: top + iconAbove, width: valueRoom.width, height: valueHeight }, valueLinesOf(figure, valueSize), {
        anchor: "bottom",
      }),
      label({ x, y: nameTop, width: inner, height: nameHeight }, nameOf(figure)),
      ...below,
    ];
  };
  return { width, height, draw };
}

function valueLinesOf({ value, isStrong }: Figure, size: number): Line[] {
  return [{ words: value, size, bold: true, inHeadingFont: true, paint: isStrong ? "accentInk" : "ink" }];
}

/** The largest size, up to `most` ems, at which every value keeps to one line of this room. */
function valueSizeFor(figures: Figure[], room: Canvas, most: number): number {
  const values = figures.map((figure) => valueLinesOf(figure, room.size));
  const width = widthFor(room, values.flat());
  const ems = Math.min(most, room.width / width, room.height / tallest(room, values, width));
  return Math.floor(room.size * Math.max(VALUE.least, ems));
}

/** The arrow at the start of a comparison's row, and the verdict at its end. */
function signsOf({ arrow, status = "grey", verdict }: Comparison, row: Box, size: number): Part[] {
  const at = (x: number, width: number, height: number) => ({ x, y: row.y + (row.height - height) / 2, width, height });
  const [signs, side]: [Part[], number] = [[], size * 1.1];
  if (arrow) {
    const box = at(row.x, size * 0.72, size * 0.6);
    signs.push({ type: "shape", box, outline: { preset: "polygon", corners: ARROWS[arrow] }, fill: status });
  }
  if (verdict) signs.push({ type: "icon", ...verdict, box: at(row.x + row.width - side, side, side), paint: status });
  return signs;
}
