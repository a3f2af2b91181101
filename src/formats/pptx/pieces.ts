import { area, type Box, coveredBy, isNear, union } from "../../core/geometry.ts";
import type { Block, GridCell } from "../content/content.ts";
import { textOfBlocks } from "../content/text.ts";
import { child, descendants, numberAttribute } from "../ooxml/xml.ts";
import { FULL_WIDTH } from "./fonts.ts";
import { points, type Shape } from "./sheet.ts";
import { frameOf, innerBoxOf, LINE_HEIGHT, paragraphsOf, type Run } from "./text.ts";

/** Something on a slide that is read without a break: a shape, or a card with all that lies on it. */
export type Piece = {
  blocks: Block[];
  box: Box;
  /** About where its letters are. Boxes overlap freely, and letters do not. */
  ink: Box;
  /** Equal for pieces that play the same part: headings, figures or labels. */
  look: string;
  /** A few words, such as a table's cell holds. */
  short: boolean;
  /** It is a figure and nothing else, and no date or number of a step. */
  amount?: boolean;
  /** The filled shape that it is written on, or just after. */
  bar?: Box;
  /** Those of a box that may be a whole column of a table. */
  lines?: Piece[];
  /** What lies on a card, in the order of reading. */
  held?: Piece[];
  /** Its place is not known well enough to tell its row or its column. */
  adrift?: boolean;
};

/** On the narrow side, so that neighbours seem apart and not joined. */
const LETTER_WIDTH = 0.45;
const LONGEST_CELL = 60;
const FIGURE = /^\P{L}*(?:\p{L}{1,3}\P{L}*)?\d\P{L}*\p{L}{0,3}$/u;
const DATE_OR_STEP =
  /^(?:0\d|\d[.)]|(?:19|20)\d\d(?:\p{L}|[-–/.][-\d–/.]+)?|\d\d?[./]\d\d?[./]\d+|\d\d?:\d\d.*|(?:[QHWM]|FY) ?\d.*|\p{Lu}\p{Ll}{2} \d+)$/u;
/** Each shape is compared with each other, and a slide with more is a map or a drawing. */
export const MOST_SHAPES_COMPARED = 300;

export function pieceOf(shape: Shape, blocks: Block[]): Piece {
  const { box, element } = shape;
  if (element.localName === "graphicFrame") {
    // A table is as wide as its columns, whatever its frame says.
    const width = descendants(element, "gridCol").reduce((sum, column) => sum + (points(column, "w") ?? 0), 0);
    const drawn = { ...box, width: width || box.width };
    return { blocks, box: drawn, ink: drawn, look: "graphic", short: false };
  }
  const paragraphs = paragraphsOf(shape);
  const first = paragraphs.flatMap(({ runs }) => runs).find((run) => run.text.trim());
  return wordsAt(box, inkOf(shape, paragraphs), blocks, first);
}

export function wordsAt(box: Box, ink: Box, blocks: Block[], first: Run | undefined): Piece {
  const text = textOfBlocks(blocks);
  const short = blocks.length === 1 && text.length <= LONGEST_CELL;
  const isFigure = short && FIGURE.test(text);
  const look = [Math.round(first?.size ?? 0), first?.bold, isFigure].join();
  return { blocks, box, ink, look, short, amount: isFigure && !DATE_OR_STEP.test(text) };
}

/** The one piece that takes the place of a table's boxes. */
export function tableOf(pieces: Piece[], rows: GridCell[][]): Piece {
  const box = union(pieces.map(({ ink }) => ink));
  return { blocks: [{ type: "grid", rows }], box, ink: box, look: "graphic", short: false };
}

/** The pieces on each card. Cards are shapes of like size, on each of which pieces lie one above another. */
export function cardsAmong(shapes: Shape[], pieces: Piece[]): { box: Box; pieces: Piece[] }[] {
  if (shapes.length > MOST_SHAPES_COMPARED) return [];
  const holders = shapes
    .filter(({ element, placeholder }) => element.localName === "sp" && !placeholder)
    .map(({ box }) => ({ box, pieces: pieces.filter(({ ink }) => coveredBy(ink, box) > 0.8) }))
    .filter(({ pieces: held }) => held.some(({ ink }) => held.some((other) => other.ink.y >= ink.y + ink.height)))
    .sort((one, other) => area(one.box) - area(other.box));
  const isTwin = (one: Box, other: Box) =>
    coveredBy(one, other) < 0.1 && isNear({ ...one, x: other.x, y: other.y }, other, one.width / 20);
  const taken = new Set<Piece>();
  return holders.filter(({ box, pieces: held }) => {
    if (held.some((piece) => taken.has(piece)) || !holders.some((other) => isTwin(box, other.box))) return false;
    for (const piece of held) taken.add(piece);
    return true;
  });
}

export function inkOf(shape: Shape, paragraphs = paragraphsOf(shape)): Box {
  const { anchor, wraps, vertical, columns } = frameOf(shape);
  const room = innerBoxOf(shape);
  if (shape.rotated) return turned(shape);
  if (vertical || columns > 1 || room.width <= 0) return shape.box;
  let [width, height] = [0, 0];
  for (const { runs } of paragraphs) {
    const size = runs[0]?.size ?? 0;
    const lines = runs.reduce((all, { text }) => all + text, "").split("\n");
    for (const length of lines.map((line) => emsOf(line) * size)) {
      width = Math.max(width, wraps ? Math.min(length, room.width) : length);
      height += size * (1 + LINE_HEIGHT * (wraps ? Math.floor(length / room.width) : 0));
    }
  }
  height = Math.min(height, Math.max(shape.box.height, 1));
  const aligns = new Set(paragraphs.map(({ align }) => align));
  if (aligns.size > 1) width = room.width;
  const across = aligns.has("ctr") ? 0.5 : aligns.has("r") ? 1 : 0;
  const down = anchor === "ctr" ? 0.5 : anchor === "b" ? 1 : 0;
  return { x: room.x + (room.width - width) * across, y: room.y + (room.height - height) * down, width, height };
}

export function emsOf(line: string): number {
  let ems = 0;
  for (const letter of line) ems += FULL_WIDTH.test(letter) ? 1 : LETTER_WIDTH;
  return ems;
}

/** The box of a shape that stands on its side. */
export function turned({ box, element }: Shape): Box {
  const quarters = Math.round((numberAttribute(child(element, "spPr", "xfrm"), "rot") ?? 0) / 5_400_000);
  if (quarters % 2 === 0) return box;
  const shift = (box.width - box.height) / 2;
  return { x: box.x + shift, y: box.y - shift, width: box.height, height: box.width };
}
