import type { Box } from "../../core/geometry.ts";
import type { Block, Inline, Paragraph } from "../content/content.ts";
import { hide } from "../content/hide.ts";
import { paragraphsOfBody } from "../ooxml/drawing-text.ts";
import { child, descendants, flagAttribute } from "../ooxml/xml.ts";
import { barFinder } from "./bars.ts";
import { linesOfColumn } from "./column-box.ts";
import { piecesIn, rowsOf } from "./lanes.ts";
import { hasLooseFigures, runOnFigures } from "./loose-figures.ts";
import { cardsAmong, type Piece, pieceOf } from "./pieces.ts";
import { inReadingOrder } from "./reading-order.ts";
import { blocksOfShape, descriptionOf } from "./shape-blocks.ts";
import { isFurniture, isTitle, pageOf, placeholderTypeOf, type Shape, type Sheet, storedShapesOf } from "./sheet.ts";
import { isSeen } from "./visibility.ts";

const FOOT = 0.85;

export type Worded = { shape: Shape; blocks: Block[] };

/** One slide as its audience and its speaker see it. */
export type Slide = {
  /** The title, the rest in the order of reading, pictures' descriptions, and last what is hidden or off the slide. */
  blocks: Block[];
  /** Those that show, apart from its title and footers. */
  shapes: Worded[];
  /** Its own date, header and footer, without its number. */
  footers: Block[];
  speakerNotes: Block[];
  hidden: boolean;
  /** Whether the order of reading may part its figures from their labels. */
  hasLooseFigures: boolean;
  /** What could not be read of its charts. */
  notes: string[];
};

export function readSlide(sheet: Sheet): Slide {
  const all = storedShapesOf(sheet, "newest")
    .filter(({ placeholder }) => placeholder?.type !== "sldNum")
    .map((shape) => ({ shape, shows: isSeen(shape), ...blocksOfShape(shape) }));
  const seen = all.filter(({ shows }) => shows);
  const body = seen.filter(({ shape }) => !isTitle(shape) && !isFurniture(shape));
  const shapes = body.map(({ shape }) => shape);
  const barOf = barFinder(body.flatMap(({ shape, blocks }) => (blocks.length === 0 ? shape : [])));
  const pieces = body.flatMap(({ shape, blocks }) => {
    if (blocks.length === 0) return [];
    const piece = pieceOf(shape, blocks);
    return { ...piece, bar: barOf(shape, piece), lines: linesOfColumn(shape, blocks) };
  });
  const ordered = apartFromFoot(withCards(pieces, shapes), pageOf(sheet.deck)).flatMap((part) => inReadingOrder(part));
  return {
    blocks: [
      ...seen.flatMap(({ shape, blocks }) => (isTitle(shape) ? headingOf(blocks) : [])),
      ...ordered.flatMap(({ blocks }) => blocks),
      ...body.flatMap(({ shape, blocks }) => (blocks.length > 0 ? [] : descriptionOf(shape))),
      ...all.flatMap(({ shows, blocks }) => (shows ? [] : blocks.map(hide))),
    ],
    shapes: body,
    footers: seen.flatMap(({ shape, blocks }) => (isFurniture(shape) ? blocks : [])),
    speakerNotes: speakerNotesOf(sheet),
    hidden: flagAttribute(sheet.root, "show") === false,
    hasLooseFigures: hasLooseFigures(ordered),
    notes: seen.flatMap(({ notes }) => notes),
  };
}

function headingOf(blocks: Block[]): Paragraph[] {
  const inlines = blocks
    .flatMap((block): Inline[] => (block.type === "paragraph" ? [{ type: "text", text: " " }, ...block.inlines] : []))
    .slice(1)
    .map((inline) => (inline.type === "text" ? { ...inline, text: inline.text.replaceAll("\n", " ") } : inline));
  return inlines.length > 0 ? [{ type: "paragraph", heading: 1, inlines }] : [];
}

function withCards(pieces: Piece[], shapes: Shape[]): Piece[] {
  const cards = cardsAmong(shapes, pieces);
  // Panels behind the columns of a table are no cards: one has the labels, and the others the figures.
  const texts = cards.map((card) => piecesIn(rowsOf(card.pieces)).flatMap((piece) => piece.lines ?? piece));
  const hasLabelsAlone = texts.some((lines) => lines.every(({ amount }) => !amount));
  if (hasLabelsAlone && texts.some((lines) => runOnFigures(lines).length * 2 > lines.length)) return pieces;
  const taken = new Set(cards.flatMap((card) => card.pieces));
  return [
    ...pieces.filter((piece) => !taken.has(piece)),
    ...cards.map(({ box, pieces: drawn }) => {
      const held = inReadingOrder(drawn);
      return { blocks: held.flatMap(({ blocks }) => blocks), held, box, ink: box, look: "card", short: false };
    }),
  ];
}

/** Small print at the foot of a slide belongs to none of the columns above it. */
function apartFromFoot(pieces: Piece[], page: Box): Piece[][] {
  const rows = rowsOf(pieces);
  const [above, last] = rows.slice(-2);
  const isFoot =
    above && last && last.start > page.height * FOOT && last.start - above.end > 2 * (last.end - last.start);
  return isFoot ? [piecesIn(rows.slice(0, -1)), last.items] : [pieces];
}

function speakerNotesOf({ deck, part }: Sheet): Block[] {
  return deck
    .related(part, "notesSlide")
    .filter((page) => deck.has(page))
    .flatMap((page) => descendants(deck.xml(page), "sp"))
    .filter((shape) => (placeholderTypeOf(shape) ?? "body") === "body")
    .flatMap((shape) => paragraphsOfBody(child(shape, "txBody")));
}
