import { groupBy } from "../../../core/group-by.ts";
import type { Grid, GridCell } from "../../content/content.ts";
import { textOfInlines } from "../../content/notation.ts";
import type { Rect, Stretch } from "../text/geometry.ts";
import { inlinesOf, type Vocabulary } from "../text/inlines.ts";
import { type Phrase, type Row, rowsOf } from "../text/rows.ts";
import { isValue, readsFromTheRight } from "../text/scripts.ts";
import type { Word } from "../text/words.ts";

/** Columns count from the left, and a cell takes those from `from` to `to`. */
export type Span = { from: number; to: number };
export type Placed = Span & { phrase: Phrase };
/** One printed line of a table. A row whose cells wrap has several. */
export type Line = { row: Row; cells: Placed[] };
export type TableCell = Span & { words: Word[]; rowSpan?: number };

export type Table = Rect & {
  columns: Stretch[];
  rows: TableCell[][];
  doubt?: string;
  /** It goes on from the page before, and so many of its rows only repeat the header. */
  repeatedRows?: number;
  opensMidRow?: boolean;
};

export const DOUBTS = {
  between: "a figure stands between two columns",
  crowded: "a figure shares its column with another entry of its row",
  unheaded: "some figures line up with no heading",
  wrapped: "a line may be a row of its own or the rest of another",
  grouped: "a heading may stand over more columns than it was given",
  label: "a label may hold for the rows above and below it too",
  borrowed: "its rows have no labels, and were given those at the same height on the page before",
};

const AMOUNT = /^[-−(]?\p{Sc}?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?[%)]?$/u;

export function cellsOfLines(lines: Line[]): TableCell[] {
  const placed = lines.flatMap(({ cells }) => cells).sort((one, other) => one.from - other.from);
  let [from, to] = [-1, -1];
  const merged = groupBy(placed, (cell) => {
    if (cell.from > to) from = cell.from;
    to = Math.max(to, cell.to);
    return from;
  });
  return [...merged].map(([first, cells]) => ({
    from: first,
    to: cells.reduce((last, cell) => Math.max(last, cell.to), first),
    words: cells.flatMap(({ phrase }) => phrase.words),
  }));
}

export function textOf({ words }: TableCell): string {
  return words.map(({ text }) => text).join(" ");
}

export function holdsValue({ cells }: Line): boolean {
  return cells.some(({ phrase }) => isValue(phrase.text));
}

export function gridOf({ columns, rows, doubt, repeatedRows, opensMidRow }: Table, vocabulary: Vocabulary): Grid {
  const mirrored = readsFromTheRight(rows.flat().map(textOf).join(""));
  const cells = rows.map((row) => {
    const line: GridCell[] = columns.map(() => null);
    for (const cell of row) line[mirrored ? columns.length - 1 - cell.to : cell.from] = gridCellOf(cell, vocabulary);
    return line;
  });
  return {
    type: "grid",
    rows: cells,
    ...(doubt && { doubt }),
    ...(repeatedRows !== undefined && { repeatedRows }),
    ...(opensMidRow && { opensMidRow }),
  };
}

/** A cell that is too narrow breaks its amount anywhere: "1,234,567." over "89". */
function withAmountWhole(lines: Word[][]): Word[][] {
  const [first, rest, ...others] = lines.flat();
  if (!first || !rest || others.length > 0 || lines.length < 2 || rest.shift || first.struck !== rest.struck)
    return lines;
  const text = first.text + rest.text;
  const isBroken = AMOUNT.test(text) && !(AMOUNT.test(first.text) && AMOUNT.test(rest.text));
  return isBroken ? [[{ ...first, text, comments: [first, rest].flatMap(({ comments }) => comments ?? []) }]] : lines;
}

function gridCellOf({ from, to, words, rowSpan = 1 }: TableCell, vocabulary: Vocabulary): GridCell {
  const lines = rowsOf(words.filter(({ role }) => role !== "leader")).map((row) => row.words);
  const inlines = inlinesOf(withAmountWhole(lines), vocabulary);
  const text = textOfInlines(inlines).replace(/^([-−]?\p{Sc}) (?=[\d(])|(?<=\d) (?=\)$)/gu, "$1");
  const isPlain = inlines.every(
    (inline) => inline.type === "text" && !inline.struck && !inline.raised && !inline.lowered,
  );
  if (isPlain && from === to && rowSpan === 1) return text || null;
  return {
    shown: isPlain ? text : [{ type: "paragraph", inlines }],
    ...(to > from && { columnSpan: to - from + 1 }),
    ...(rowSpan > 1 && { rowSpan }),
  };
}
