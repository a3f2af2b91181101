import { runsOf } from "../runs.ts";
import { type Lane, piecesIn } from "./lanes.ts";
import { type Piece, tableOf } from "./pieces.ts";

/** Rows of cards are at least this much further apart than the lines within a card. */
const WIDER_GAP = 1.5;
const FULL_ENOUGH = 0.7;

type Cells = Piece[][][];

/** Pieces that stand in rows and columns are a table, or else groups to read one after another. */
export function readMatrix(rows: Lane[], columns: Lane[]): Piece[][] {
  const cells = cellsOf(rows, columns);
  const downwards = changeAlong(columns.map((_, at) => cells.map((row) => row[at] ?? [])));
  const sideways = changeAlong(cells);
  // A figure over its label, in each column, makes cards. A label beside its figure, in each row, makes a list.
  const areCards = downwards > 0.5 && downwards > sideways;
  if (!areCards && isTable(cells))
    return [
      [
        tableOf(
          piecesIn(rows),
          cells.map((row) => row.map(([piece]) => (piece ? { shown: piece.blocks } : null))),
        ),
      ],
    ];
  // A chart that is stacked with its heading belongs to its column, wherever a gap runs across the slide.
  const isStacked = cells.flat().some((cell) => cell.length > 1 && cell.some(({ look }) => look === "graphic"));
  if ((sideways >= 0.5 && sideways > downwards && !isStacked) || piecesIn(rows).every(({ look }) => look === "card"))
    return rows.map(({ items }) => items);
  const tiers = tiersOf(rows);
  return tiers.length > 1 ? tiers.map(piecesIn) : columns.map(({ items }) => items);
}

function cellsOf(rows: Lane[], columns: Lane[]): Cells {
  const columnOf = new Map(columns.flatMap(({ items }, at) => items.map((piece) => [piece, at] as const)));
  return rows.map(({ items }) => {
    const cells = columns.map((): Piece[] => []);
    for (const piece of items) cells[columnOf.get(piece) ?? 0]?.push(piece);
    return cells;
  });
}

/** The share of neighbours in these lines of cells that differ in their look. */
function changeAlong(lines: Cells): number {
  const changes = lines.flatMap((cells) => {
    const looks = cells.flatMap(([first]) => first?.look ?? []);
    return looks.slice(1).map((look, at) => look !== looks[at]);
  });
  return changes.filter(Boolean).length / (changes.length || 1);
}

function isTable(cells: Cells): boolean {
  const all = cells.flat();
  const filled = all.filter(({ length }) => length > 0);
  return filled.length > all.length * FULL_ENOUGH && filled.every(([piece, other]) => piece?.short && !other);
}

/** Rows of cards, where they are clearly apart and each has the same several lines. */
function tiersOf(rows: Lane[]): Lane[][] {
  const widest = rows.reduce((most, row, at) => Math.max(most, row.start - (rows[at - 1]?.end ?? row.start)), 0);
  const tiers = runsOf(rows, (row, above) => (row.start - above.end) * WIDER_GAP < widest);
  const patterns = new Set(tiers.map((tier) => tier.map(({ items }) => items[0]?.look).join()));
  return patterns.size === 1 && tiers.every(({ length }) => length > 1) ? tiers : [rows];
}
