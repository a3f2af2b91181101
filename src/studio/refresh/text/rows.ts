import type { Refresh } from "../../../core/refresh.ts";
import { markOf } from "../../../sources/handles.ts";
import type { Statement } from "../../../sources/statements.ts";
import type { GridPair } from "../places/grid-pair.ts";
import { cellOf, isTotal, nameOfRow } from "../places/grids.ts";
import { isLost } from "../places/lost.ts";
import type { Successors } from "../places/successors.ts";
import { withEdits } from "./edits.ts";
import { spellerFor } from "./in-maths.ts";
import { styleOf } from "./new-figures.ts";
import { sortingsOf } from "./ranking.ts";
import { factorBetween, restyle, signedValueOf } from "./restyle.ts";
import { asText, cellsOf, isOfOneRow, type Shown, spanOf } from "./shown-rows.ts";
import { figureEdit } from "./writing.ts";

/** `order` is what takes the place of `lines`: the number of a line that stays, or the text of a new one. */
export type Following = {
  lines: number[];
  order: (number | string)[];
  changes: Omit<Refresh["rows"][number], "path">[];
  /** The names of new rows with a cell that only a writer can fill. */
  incomplete: string[];
};

/** A table or chart that showed every row of a source's table follows it. Null for any other. */
export function followRows(shown: Shown[], markdown: string, next: Successors): Following | null {
  const [first] = shown;
  const { trace, holder } = first?.cells[0] ?? {};
  const pair = holder && next.pair(holder.text, holder.statement);
  if (!first || !trace || !pair || isLost(pair)) return null;
  const olds = pair.before.rows.filter((row) => !isTotal(row));
  const rows = new Set(shown.map(({ row }) => row));
  const showsAll = olds.length === shown.length && olds.every((row) => rows.has(row));
  if (shown.length < 2 || !showsAll || !shown.every(isOfOneRow)) return null;

  const table = trace.claim.caption || first.cells.flatMap((cell) => cell.trace.claim.labels.slice(-1)).join(", ");
  const kept = new Map<Statement, number | string>();
  const changes: Following["changes"] = [];
  for (const { row, line } of shown) {
    const found = pair.row(row);
    if (!isLost(found)) kept.set(found.statement, line);
    else if (found.isMissing && !found.isLayout)
      changes.push({ table, change: "dropped", row: nameOfRow(pair.before, row) });
    else return null;
  }
  const incomplete: string[] = [];
  for (const row of pair.addedRows.filter((each) => !isTotal(each))) {
    const { line, isWhole } = newLine(row, first, markdown, pair);
    kept.set(row, line);
    changes.push({ table, change: "added", row: nameOfRow(pair.after, row) });
    if (!isWhole) incomplete.push(nameOfRow(pair.after, row));
  }
  const order = inOrder([...kept.keys()], shown, olds, pair).flatMap((row) => kept.get(row) ?? []);
  return { lines: shown.map(({ line }) => line), order, changes, incomplete };
}

/** The source's order if the writer kept it, or by the column that the writer sorted by. Else new rows come last. */
function inOrder(rows: Statement[], shown: Shown[], olds: Statement[], pair: GridPair): Statement[] {
  if (shown.every(({ row }, index) => row === olds[index])) return pair.after.rows;
  const [sorting] = sortingsOf(shown, pair);
  return sorting ? rows.toSorted(sorting.after) : rows;
}

/** A line for a new row, on the pattern of one that the writer wrote. */
function newLine(row: Statement, pattern: Shown, markdown: string, pair: GridPair) {
  const cells = cellsOf(pattern, markdown);
  const texts = cells.map(({ text, words, shows, column: old }, index) => {
    const found = old === undefined ? undefined : pair.column(old);
    const column = found && !isLost(found) ? found.column : undefined;
    const mark = words === text ? "" : markOf({ text: pair.after.text, statement: row, column: shows && column });
    if (column === undefined && !words) return mark;
    // The writer may have spelt the row's name in another way: "Jan 2025" for 2025-01.
    if (column === undefined) return index === 0 && !shows ? asText(nameOfRow(pair.after, row)) + mark : null;
    if (!shows) return asText(cellOf(row, column)) + mark;
    const figure = row.figures.find((each) => each.column === column);
    if (!figure) return "";
    const style = styleOf(shows.trace, markdown);
    const factor = factorBetween(style.figure, shows.holder.figure);
    const now = restyle(style, signedValueOf(shows.holder.figure) * factor, signedValueOf(figure) * factor);
    if (!now) return null;
    const inPlace = figureEdit(shows.trace, { ...now, was: signedValueOf(shows.holder.figure) });
    return words.replace(markdown.slice(inPlace.start, inPlace.end), () => spellerFor(markdown)(inPlace)) + mark;
  });
  const { start, end } = spanOf(pattern, markdown);
  const edits = cells.map((cell, index) => ({ ...cell, text: texts[index] ?? "" }));
  return { line: withEdits(markdown.slice(0, end), edits).slice(start), isWhole: !texts.includes(null) };
}
