import { groupBy } from "../../../core/group-by.ts";
import { lastOf, type Run, runsOf } from "../../runs.ts";
import {
  around,
  Bands,
  centreOf,
  grown,
  holdsCentre,
  middleOf,
  type Rect,
  type Stretch,
  widthOf,
} from "../text/geometry.ts";
import { pairsOf } from "../text/lists.ts";
import { gapBelow, type Phrase, phraseOf, rowsOf } from "../text/rows.ts";
import { isValue } from "../text/scripts.ts";
import type { Word } from "../text/words.ts";
import { partedAtSeams } from "./headings.ts";
import { distinct, latticesOf, type Rules, SNAP } from "./lattice.ts";
import { cellsOfLines, type Line, type Table, type TableCell } from "./table.ts";
import { holdsSeveralRows, rowsOfLines } from "./wrapping.ts";

/** What lies between two level rules. `walls` are the upright rules that part it. */
type Storey = Rect & { walls: number[]; words: Word[] };

/** The tables whose columns are parted by rules. Their words are taken out of `free`. */
export function ruledTables(free: Set<Word>, rules: Rules): Table[] {
  const lattices = latticesOf(rules);
  if (lattices.length === 0) return [];
  const words = new Bands(free);
  return lattices.flatMap((lattice) => {
    const [upright, level] = [new Bands(lattice.upright), new Bands(lattice.level)];
    const heights = distinct([...lattice.level, ...lattice.upright].flatMap(({ top, bottom }) => [top, bottom]));
    const storeys = pairsOf(heights).map(([top, bottom]): Storey => {
      const area = { left: lattice.left, right: lattice.right, top, bottom };
      const walls = upright.touching({ ...area, top: middleOf(area), bottom: middleOf(area) }).map(({ left }) => left);
      const inside = words
        .touching(area)
        .filter((word) => free.has(word) && holdsCentre(area, word) && middleOf(word) < bottom);
      return {
        ...area,
        walls: walls.filter((x) => x > area.left + SNAP * 2 && x < area.right - SNAP * 2),
        words: inside,
      };
    });
    return sectionsOf(storeys.filter((storey) => storey.words.length > 0)).flatMap((section) => {
      const table = tableOf(section, level);
      if (table) for (const storey of section) for (const word of storey.words) free.delete(word);
      return table ?? [];
    });
  });
}

/** Boxes that touch are not one table if their columns differ. A title or a note inside the frame is no row. */
function sectionsOf(storeys: Storey[]): Storey[][] {
  const isWithin = (some: Storey, all: Storey) =>
    some.walls.every((x) => all.walls.some((other) => Math.abs(x - other) <= SNAP));
  const isParted = ({ walls }: Storey) => walls.length > 0;
  return runsOf(storeys, (storey, _, run) => {
    const last = run.findLast(isParted) ?? storey;
    return isWithin(storey, last) || isWithin(last, storey);
  }).map((run) => {
    const walls = distinct(run.flatMap((storey) => storey.walls));
    const isRow = (storey: Storey) => isParted(storey) || keepsTo(walls, storey);
    return run.slice(Math.max(0, run.findIndex(isRow)), run.findLastIndex(isRow) + 1);
  });
}

/** A header or a total may lack the walls of the other rows, and still stand between them. */
function keepsTo(walls: number[], { words }: Storey): boolean {
  const phrases = phrasesIn(words);
  const columnOf = (x: number) => walls.findLastIndex((wall) => wall <= x);
  const filled = new Set(phrases.map(({ left }) => columnOf(left + 1))).size;
  const isFull = filled * 2 > walls.length + 1 || phrases.some(({ text }) => isValue(text));
  return filled > 1 && isFull && phrases.every(({ left, right }) => columnOf(left + 1) === columnOf(right - 1));
}

function phrasesIn(words: Word[]): Phrase[] {
  return rowsOf(words).flatMap((row) => partedAtSeams(row).phrases);
}

function tableOf(storeys: Storey[], level: Bands<Rect>): Table | null {
  const box = around(storeys);
  const edges = distinct([box.left, box.right, ...storeys.flatMap(({ walls }) => walls)]);
  const columns = pairsOf(edges).map(([left, right]) => ({ left, right }));
  const rows: TableCell[][] = [];
  let above = new Map<number, TableCell>();
  for (const storey of storeys) {
    const rooms = roomsOf(storey, columns);
    const lines = linesOf(rooms, storey.words);
    // Rules that leave several columns of figures in one cell are a frame, and the gaps must tell the columns.
    if (rooms.some(holdsColumns)) return null;
    if (holdsSeveralRows(lines, storeys.length)) {
      for (const row of rowsOfLines(lines, columns).rows) rows.push(cellsOfLines(row));
      above = new Map();
      continue;
    }
    const cells = rooms.map((room) => {
      const upper = above.get(room.from);
      const x = centreOf({ left: columns[room.from]?.left ?? 0, right: columns[room.to]?.right ?? 0 });
      const isOpen =
        level.touching(grown({ left: x, right: x, top: storey.top, bottom: storey.top }, SNAP + 1)).length === 0;
      if (!upper || upper.to !== room.to || !isOpen || !readsOn(upper.words, room, storey, columns)) return room;
      return Object.assign(upper, { words: upper.words.concat(room.words), rowSpan: (upper.rowSpan ?? 1) + 1 });
    });
    rows.push(rooms.filter((room, index) => cells[index] === room));
    above = new Map(cells.map((cell) => [cell.from, cell]));
  }
  const filled = rows.map((row) => row.filter(({ words }) => words.length > 0));
  const parted = filled.filter((row) => row.length > 1);
  // A page may hold only one row of a table, which would not read as lines if it wraps, and the rest of another.
  const isTail = (row: TableCell[]) => row.length === 1 && row[0]?.from !== 0;
  const wraps = (row: TableCell[]) => row.length > 2 && row.some(({ words }) => rowsOf(words).length > 1);
  const isEnd = parted.length === 1 && filled.some((row) => isTail(row) || wraps(row));
  return parted.length > 1 || isEnd ? withoutEmptyColumns({ ...box, columns, rows: filled }) : null;
}

/** A storey's cells. Where walls are missing but the words keep to the columns, these count all the same. */
function roomsOf({ walls, words }: Storey, columns: Stretch[]): TableCell[] {
  const columnOf = (x: number) =>
    Math.max(
      0,
      columns.findLastIndex(({ left }) => left <= x),
    );
  const inColumn = groupBy(words, (word) => columnOf(centreOf(word)));
  const walled = new Set(walls.map((x) => columnOf(x + SNAP)));
  return runsOf(columns.keys(), (column) => !walled.has(column)).flatMap((run): TableCell[] => {
    const room = { from: run[0], to: lastOf(run), words: run.flatMap((column) => inColumn.get(column) ?? []) };
    if (run.length === 1) return [room];
    const phrases = phrasesIn(room.words);
    const starts = new Set(phrases.map(({ left }) => columnOf(left + 1)));
    const keeps = starts.size > 1 && phrases.every(({ left, right }) => columnOf(left + 1) === columnOf(right - 1));
    return keeps ? run.map((column) => ({ from: column, to: column, words: inColumn.get(column) ?? [] })) : [room];
  });
}

function linesOf(rooms: TableCell[], words: Word[]): Line[] {
  const roomOf = new Map(rooms.flatMap((room) => room.words.map((word) => [word, room] as const)));
  return rowsOf(words).map((row) => ({
    row,
    cells: [...groupBy(row.words, (word) => roomOf.get(word))].map(([room, own]) => ({
      from: room?.from ?? 0,
      to: room?.to ?? 0,
      phrase: phraseOf(own as Run<Word>),
    })),
  }));
}

function holdsColumns({ words }: TableCell): boolean {
  const rows = words.length > 3 ? rowsOf(words) : [];
  return (
    rows.filter(({ phrases }) => phrases.length > 1 && phrases.slice(1).some(({ text }) => isValue(text))).length > 1
  );
}

/** With no rule between them, two cells are one unless each has a text of its own. */
function readsOn(upper: Word[], room: TableCell, storey: Storey, columns: Stretch[]): boolean {
  const [last, next] = [rowsOf(upper).at(-1), rowsOf(room.words)[0]];
  if (!last || !next) return true;
  const width = (columns[room.to]?.right ?? 0) - (columns[room.from]?.left ?? 0);
  const wouldFit = widthOf(last) + widthOf(next.words[0]) + last.size * 2 < width;
  const isLevel = storey.words.some((word) => !room.words.includes(word) && Math.abs(word.base - next.base) < 1);
  if (wouldFit && isLevel && /^\p{Lu}/u.test(next.words[0].text)) return false;
  return gapBelow(last, next) < 0.45 && ![last, next].every(({ words }) => isValue(phraseOf(words).text));
}

function withoutEmptyColumns(table: Table): Table {
  const starts = new Set(table.rows.flatMap((row) => row.map(({ from }) => from)));
  let kept = -1;
  const renumbered = table.columns.map((_, column) => (starts.has(column) ? ++kept : kept));
  return {
    ...table,
    columns: table.columns.filter((_, column) => starts.has(column)),
    rows: table.rows.map((row) =>
      row.map((cell) => ({ ...cell, from: renumbered[cell.from] ?? 0, to: renumbered[cell.to] ?? 0 })),
    ),
  };
}
