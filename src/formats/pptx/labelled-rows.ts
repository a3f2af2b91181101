import { type Box, right } from "../../core/geometry.ts";
import { type GridCell, paragraphOf } from "../content/content.ts";
import { lineOfInlines } from "../ooxml/drawing-text.ts";
import { overlapOf } from "../stretches.ts";
import { across, columnsOf, down, LEVEL_WITHIN, rowsOf } from "./lanes.ts";
import { MOST_SHAPES_COMPARED, type Piece, tableOf } from "./pieces.ts";

/** A bar that reaches less far into a column only touches it. */
const LEAST_REACH = 0.1;

type Row = { label: Piece; cells: Piece[] };

/**
 * Finds labelled rows under a row of headings, however few of their cells are filled: a table of boxes, or a plan with
 * bars. Gives what is above them, the table or else each row, and what is below.
 */
export function cutAtLabelledRows(pieces: Piece[]): Piece[][] | undefined {
  if (pieces.length > MOST_SHAPES_COMPARED) return undefined;
  const lines = new Map(pieces.map((piece) => [piece, cellsIn(piece, pieces)]));
  const rows = rowsOf([...lines.values()].flat()).map(({ items }) => items.toSorted((a, b) => a.ink.x - b.ink.x));
  for (const [top, head] of rows.entries()) {
    const found = labelledUnder(head, rows.slice(top + 1), rows[top - 1] ?? []);
    if (!found) continue;
    const { body } = found;
    const groups = groupsOver(found.headings, rows[top - 1] ?? []);
    const headings = found.headings.map((heading) => {
      const over = groups.find(({ box }) => reaches(box, heading));
      return { ...heading, blocks: [...(over?.blocks ?? []), ...heading.blocks] };
    });
    const used = new Set([...groups, ...rows.slice(top, top + 1 + body.length).flat()]);
    const rest = pieces.filter((piece) => !lines.get(piece)?.every((line) => used.has(line)));
    if (rest.some((piece) => lines.get(piece)?.some((line) => used.has(line)))) continue;
    const isAbove = ({ ink }: Piece) => head.every((heading) => ink.y < heading.ink.y);
    const [above, below] = [rest.filter(isAbove), rest.filter((piece) => !isAbove(piece))];
    const corner = head.find((piece) => !found.headings.includes(piece));
    const cells = body.map((row) => cellsOf(row, headings));
    if (cells.every((row) => row !== undefined))
      return [above, [tableOf([...used], [[corner, ...headings].map(cellOf), ...cells])], below];
    // Without an empty corner, what fits no column may be no part of the rows at all.
    if (corner) continue;
    const loose = body.flatMap(({ label, cells }) => [label, ...cells.map((cell) => ({ ...cell, adrift: true }))]);
    return [above, ...[...headings, ...loose].map((piece) => [piece]), below];
  }
  return undefined;
}

/** A box is taken line by line if it is a column of figures, or is level with one. */
function cellsIn(piece: Piece, all: Piece[]): Piece[] {
  const { lines } = piece;
  const isColumn = all.some(
    (other) =>
      other.lines?.some(({ amount }) => amount) &&
      other.lines.every(({ short }) => short) &&
      overlapOf(down(other.ink), down(piece.ink)) > 0,
  );
  return lines && isColumn && !lines.some(({ adrift }) => adrift) ? lines : [piece];
}

function labelledUnder(
  head: Piece[],
  under: Piece[][],
  above: Piece[],
): { headings: Piece[]; body: Row[] } | undefined {
  const [first] = under[0] ?? [];
  const headings = head.filter(({ ink }) => first && ink.x > right(first.ink));
  const edge = headings[0]?.ink.x;
  if (edge === undefined || head.length < 2 || head.length > headings.length + 1) return undefined;
  if (!head.every(isWords) || columnsOf(head).length < head.length) return undefined;
  const body: Row[] = [];
  for (const [label, ...cells] of under) {
    if (!label || !isWords(label) || right(label.ink) > edge || !cells.every(isWords)) break;
    if (first && overlapOf(across(label.box), across(first.box)) <= 0) break;
    body.push({ label, cells });
  }
  while (body.at(-1)?.cells.length === 0) body.pop();
  const cells = body.flatMap((row) => row.cells);
  const isFigures = cells.filter(({ amount }) => amount).length * 2 >= cells.length;
  const isPlan =
    head.length === headings.length && body.every((row) => row.cells.every((cell) => barOf(cell, row.label)));
  // Cards have a figure where a table has its labels. A row that looks like the next heads nothing, unless it is first.
  const areCards = body.some(({ label }) => label.amount);
  const isMidway = above.length > 1 && headings[0]?.amount && headings[0].look === cells[0]?.look;
  return body.length > 1 && (isFigures || isPlan) && !areCards && !isMidway ? { headings, body } : undefined;
}

/** The row above the headings, if it shares them out, as years do their quarters. */
function groupsOver(headings: Piece[], above: Piece[]): Piece[] {
  const areShared =
    above.every((group) => group.short && headings.some((heading) => reaches(group.box, heading))) &&
    headings.every((heading) => above.filter(({ box }) => reaches(box, heading)).length === 1);
  return above.length > 1 && areShared ? above : [];
}

/** Undefined unless each piece has columns of its own. A bar over several says which, since it stands in the first. */
function cellsOf(row: Row, headings: Piece[]): GridCell[] | undefined {
  const placed: GridCell[] = headings.map(() => null);
  for (const cell of row.cells) {
    const bar = barOf(cell, row.label);
    const [from, ...more] = headings.filter((heading) => (bar ? reaches(bar, heading) : isUnder(cell, heading)));
    const [at, to] = [from ? headings.indexOf(from) : -1, more.at(-1)];
    if (!from || placed[at] !== null) return undefined;
    const span = to && paragraphOf(`(${wordsOf(from)} to ${wordsOf(to)})`);
    placed[at] = { shown: span ? [...cell.blocks, span] : cell.blocks };
  }
  return [cellOf(row.label), ...placed];
}

/** A band that runs behind the label too is no bar. */
function barOf({ bar }: Piece, label: Piece): Box | undefined {
  return bar && bar.x > label.ink.x ? bar : undefined;
}

function reaches(bar: Box, { box }: Piece): boolean {
  return overlapOf(across(bar), across(box)) > LEAST_REACH * Math.min(bar.width, box.width);
}

function isUnder(cell: Piece, heading: Piece): boolean {
  const isLevel = (part: "box" | "ink", share: number) =>
    Math.abs(cell[part].x - heading[part].x + (cell[part].width - heading[part].width) * share) < LEVEL_WITHIN;
  return (isLevel("box", 0) && isLevel("box", 1)) || [0, 0.5, 1].some((share) => isLevel("ink", share));
}

function isWords({ blocks, held }: Piece): boolean {
  return !held && blocks.length <= 2 && blocks.every(({ type }) => type === "paragraph");
}

function wordsOf({ blocks }: Piece): string {
  return blocks.flatMap((block) => (block.type === "paragraph" ? lineOfInlines(block.inlines) : [])).join(" ");
}

function cellOf(piece: Piece | undefined): GridCell {
  return piece ? { shown: piece.blocks } : null;
}
