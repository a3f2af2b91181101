import type { Block, Grid, GridCell, Paragraph } from "../content/content.ts";
import { runsOf } from "../runs.ts";
import { lanesOf } from "../stretches.ts";
import { type Stopped, stoppedLinesOf } from "./tab-stops.ts";
import type { WordFile } from "./word-file.ts";

const FIGURE = /^[^\p{L}\d]*(?:\p{Lu}{1,3}[^\p{L}\d]*)?\d\P{L}*\p{L}{0,3}$/u;
/** A line without tabs that may stand among the rows: a label without figures. */
const BARE_LABEL = /^.{0,50}[^.:]$/;
const MOST_COLUMNS = 63;

/** Makes a table of each run of lines whose tabs set figures in columns. */
export function withTabbedTables(blocks: Block[], word: WordFile): Block[] {
  if (!blocks.some(hasTabs)) return blocks;
  const lines = blocks.map((block) => (isPlain(block) ? stoppedLinesOf(block, word) : []));
  const isTabbed = blocks.map(
    (block, at) => hasTabs(block) && lines[at]?.some((line) => line.length > 1 || isLate(line)),
  );
  const members = blocks.map((block, at) => {
    const rows = (lines[at] ?? []).filter(({ length }) => length > 0);
    const isAmong = isTabbed[at - 1] && isTabbed[at + 1] && BARE_LABEL.test(rows[0]?.[0]?.text ?? "");
    return { block, rows, isRow: isTabbed[at] || isAmong };
  });
  return runsOf(members, (one, before) => Boolean(one.isRow && before.isRow)).flatMap((run) => {
    const rows = run.flatMap((member) => (member.isRow ? member.rows : []));
    if (!isTable(rows)) return run.map(({ block }) => block);
    const grid = gridOf(rows);
    if (!grid) word.omissions.count("tabbed");
    return grid ?? run.map(({ block }) => block);
  });
}

function isPlain(block: Block): block is Paragraph {
  return block.type === "paragraph" && !block.heading && !block.style && !block.label && block.level === undefined;
}

function hasTabs(block: Block): boolean {
  return isPlain(block) && block.inlines.some((one) => one.type === "text" && one.text.includes("\t"));
}

/** A figure alone on its line, such as a total. Words after a tab are only indented. */
function isLate([first]: Stopped[]): boolean {
  return FIGURE.test(first?.text ?? "");
}

/** Typed numbers of clauses, signatures and a letter's references have tabs too, and few figures after them. */
function isTable(rows: Stopped[][]): boolean {
  const figured = rows.filter((cells) => cells.slice(1).some(({ text }) => FIGURE.test(text))).length;
  return figured >= 2 && figured * 2 >= rows.length && (rows.length > 2 || rows.every(({ length }) => length > 2));
}

/** Undefined if the cells do not line up, or if a guess may have made a column too many. */
function gridOf(rows: Stopped[][]): Grid | undefined {
  const cells = rows.flat();
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = lanesOf(cells, ({ start, end }) => ({ start, end }));
  const columnOf = new Map(columns.flatMap(({ items }, at) => items.map((cell) => [cell, at] as const)));
  const isApart = rows.every((row) => new Set(row.map((cell) => columnOf.get(cell))).size === row.length);
  const hasCorner = rows[0]?.some((cell) => columnOf.get(cell) === 0);
  const headed = Math.max(widest, (rows[0]?.length ?? 0) + (hasCorner ? 0 : 1));
  const most = cells.some(({ guessed }) => guessed) ? headed : MOST_COLUMNS;
  if (isApart && columns.length <= Math.min(most, MOST_COLUMNS))
    return {
      type: "grid",
      rows: rows.map((row) => columns.map((_, at) => cellOf(row.find((cell) => columnOf.get(cell) === at)))),
    };
  // Where no cell is blank, their order is enough.
  const isFull = rows.every(({ length }) => length === headed);
  return isFull ? { type: "grid", rows: rows.map((row) => row.map(cellOf)) } : undefined;
}

function cellOf(cell: Stopped | undefined): GridCell {
  return cell ? { shown: [{ type: "paragraph", inlines: cell.inlines }] } : null;
}
