import type { Block, Grid } from "../content/content.ts";
import { area, type Box, bottom, right } from "./geometry.ts";
import type { Piece } from "./pieces.ts";

type Stretch = { start: number; end: number };
/** Pieces that empty space parts from all others, across or down the slide. */
type Lane = Stretch & { pieces: Piece[] };

const DEEPEST_CUT = 24;
/** Rows of cards are at least this much further apart than the lines within a card. */
const WIDER_GAP = 1.5;

const across = (box: Box): Stretch => ({ start: box.x, end: right(box) });
const rowsOf = (pieces: Piece[]) => lanesOf(pieces, ({ ink }) => ({ start: ink.y, end: bottom(ink) }));
const columnsOf = (pieces: Piece[]) => lanesOf(pieces, ({ ink }) => across(ink));

/** Cuts a slide along its empty space, again and again. What cannot be cut is read in the order of drawing. */
export function inReadingOrder(pieces: Piece[], depth = 0): Block[] {
  if (pieces.length < 2 || depth > DEEPEST_CUT) return pieces.flatMap(({ blocks }) => blocks);
  const each = (groups: Piece[][]) => groups.flatMap((group) => inReadingOrder(group, depth + 1));
  const [rows, columns] = [rowsOf(pieces), columnsOf(pieces)];
  if (rows.length === 1 && columns.length === 1) {
    // Such as a chart with labels laid over it.
    const largest = pieces.reduce((most, piece) => (area(piece.ink) > area(most.ink) ? piece : most));
    if (largest.look !== "graphic") return pieces.flatMap(({ blocks }) => blocks);
    return each([[largest], pieces.filter((piece) => piece !== largest)]);
  }
  if (rows.length === 1) return each(columns.map(piecesOf));
  const sections = sectionsOf(rows);
  if (sections.length > 1) return each(sections.map((section) => section.flatMap(piecesOf)));

  const cells = cellsOf(rows, columns);
  const [downwards, sideways] = [
    changeAlong(columns.map((_, at) => cells.map((row) => row[at] ?? []))),
    changeAlong(cells),
  ];
  // A figure over its label, in each column, makes cards. A label beside its figure, in each row, makes a list.
  const areCards = downwards > 0.5 && downwards > sideways;
  if (!areCards && isTable(cells)) return [gridOf(cells)];
  if (sideways > 0.5 && sideways > downwards) return each(rows.map(piecesOf));
  const tiers = tiersOf(rows);
  return each(tiers.length > 1 ? tiers.map((tier) => tier.flatMap(piecesOf)) : columns.map(piecesOf));
}

const piecesOf = ({ pieces }: Lane) => pieces;

function lanesOf<Item = Piece>(items: Item[], stretchOf: (item: Item) => Stretch): (Stretch & { pieces: Item[] })[] {
  const lanes: (Stretch & { places: number[] })[] = [];
  const stretches = items.map((item, place) => ({ ...stretchOf(item), place }));
  for (const { start, end, place } of stretches.sort((one, other) => one.start - other.start)) {
    const last = lanes.at(-1);
    if (last && start < last.end) {
      last.end = Math.max(last.end, end);
      last.places.push(place);
    } else lanes.push({ start, end, places: [place] });
  }
  return lanes.map(({ start, end, places }) => ({
    start,
    end,
    pieces: places.sort((one, other) => one - other).map((place) => items[place] as Item),
  }));
}

/** Rows that go on in the same columns belong together. A line that stands alone is as wide as its box. */
function sectionsOf(rows: Lane[]): Lane[][] {
  const sections: Lane[][] = [];
  let columns: Stretch[] = [];
  for (const row of rows) {
    const own = lanesOf(row.pieces, ({ ink, box }) => across(row.pieces.length > 1 ? ink : box));
    const joined = lanesOf<Stretch>([...columns, ...own], (stretch) => stretch);
    const goesOn = columns.length > 1 && joined.length >= columns.length && !bridges(own, columns);
    if (goesOn) sections.at(-1)?.push(row);
    else sections.push([row]);
    columns = goesOn ? joined : own;
  }
  return sections;
}

/** Whether a line that stands alone lies in none of the columns above it, as a remark at the foot does. */
function bridges([only, ...others]: Stretch[], columns: Stretch[]): boolean {
  return others.length === 0 && !columns.some(({ start, end }) => only && only.start < end && start < only.end);
}

function cellsOf(rows: Lane[], columns: Lane[]): Piece[][][] {
  const columnOf = new Map(columns.flatMap(({ pieces }, at) => pieces.map((piece) => [piece, at] as const)));
  return rows.map(({ pieces }) => {
    const cells = columns.map((): Piece[] => []);
    for (const piece of pieces) cells[columnOf.get(piece) ?? 0]?.push(piece);
    return cells;
  });
}

/** The share of neighbours in these lines of cells that differ in their look. */
function changeAlong(lines: Piece[][][]): number {
  const changes = lines.flatMap((cells) => {
    const looks = cells.flatMap(([first]) => first?.look ?? []);
    return looks.slice(1).map((look, at) => look !== looks[at]);
  });
  return changes.filter(Boolean).length / (changes.length || 1);
}

function isTable(cells: Piece[][][]): boolean {
  const all = cells.flat();
  const filled = all.filter(({ length }) => length > 0);
  return (
    filled.length >= 4 && filled.length > all.length * 0.7 && filled.every(([piece, other]) => piece?.short && !other)
  );
}

function gridOf(cells: Piece[][][]): Grid {
  return { type: "grid", rows: cells.map((row) => row.map(([piece]) => (piece ? { shown: piece.blocks } : null))) };
}

/** Rows of cards, where they are clearly apart and each has several lines. */
function tiersOf(rows: Lane[]): Lane[][] {
  const gaps = rows.slice(1).map((row, at) => row.start - (rows[at]?.end ?? 0));
  const widest = gaps.reduce((most, gap) => Math.max(most, gap), 0);
  const tiers: Lane[][] = [];
  for (const [at, row] of rows.entries()) {
    if (at === 0 || (gaps[at - 1] ?? 0) * WIDER_GAP > widest) tiers.push([row]);
    else tiers.at(-1)?.push(row);
  }
  return tiers.every(({ length }) => length > 1) ? tiers : [rows];
}
