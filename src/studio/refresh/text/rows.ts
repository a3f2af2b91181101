import type { Refresh } from "../../../core/refresh.ts";
import { isCell } from "../../../evidence/citations/claim.ts";
import type { Traced } from "../../../evidence/citations/trace.ts";
import { markOf } from "../../../sources/handles.ts";
import type { Holder } from "../../../sources/source-text.ts";
import { cellsIn, type Statement } from "../../../sources/statements.ts";
import type { GridPair } from "../places/grid-pair.ts";
import { cellOf, isTotal, nameOfRow } from "../places/grids.ts";
import { isLost } from "../places/lost.ts";
import { keyOf } from "../places/names.ts";
import type { Successors } from "../places/successors.ts";
import { withEdits } from "./edits.ts";
import { styleOf } from "./new-figures.ts";
import { factorBetween, restyle, signedValueOf } from "./restyle.ts";

/** A line of a table or chart that shows one row of a source. */
type Shown = { line: number; row: Statement; cells: { trace: Traced; holder: Holder }[] };

/** `order` is what takes the place of `lines`: the number of a line that stays, or the text of a new one. */
export type Following = {
  pair: GridPair;
  lines: number[];
  order: (number | string)[];
  changes: Omit<Refresh["rows"][number], "path">[];
  /** The names of new rows with a cell that only a writer can fill. */
  incomplete: string[];
};

/** The tables and charts that showed every row of a source's table, and so follow it. */
export function followRows(markdown: string, traces: Traced[], next: Successors): Following[] {
  const byLine = new Map<number, Shown["cells"]>();
  for (const trace of traces) {
    if (!isCell(trace.claim) || trace.origin?.kind !== "place") continue;
    byLine.set(trace.claim.line, [...(byLine.get(trace.claim.line) ?? []), { trace, holder: trace.origin.holder }]);
  }
  const tables: Shown[][] = [];
  for (const [line, cells] of byLine) {
    const row = cells[0]?.holder.statement;
    if (!row || isTotal(row)) continue;
    if (tables.at(-1)?.at(-1)?.line !== line - 1) tables.push([]);
    tables.at(-1)?.push({ line, row, cells });
  }
  return tables.flatMap((shown) => follow(shown, markdown, next) ?? []);
}

function follow(shown: Shown[], markdown: string, next: Successors): Following | null {
  const [first] = shown;
  const { trace, holder } = first?.cells[0] ?? {};
  const pair = holder && next.pair(holder.text, holder.statement);
  if (!first || !trace || !pair || isLost(pair)) return null;
  const olds = pair.before.rows.filter((row) => !isTotal(row));
  const rows = new Set(shown.map(({ row }) => row));
  const isRowByRow = shown.every(({ row, cells }) => cells.every(({ holder }) => holder.statement === row));
  if (!isRowByRow || shown.length < 2 || olds.length !== shown.length || !olds.every((row) => rows.has(row)))
    return null;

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
  return { pair, lines: shown.map(({ line }) => line), order, changes, incomplete };
}

/** The source's order if the writer kept it, or by the column that the writer sorted by. Else new rows come last. */
function inOrder(rows: Statement[], shown: Shown[], olds: Statement[], pair: GridPair): Statement[] {
  if (shown.every(({ row }, index) => row === olds[index])) return pair.after.rows;
  const valueAt = (row: Statement, column?: number) => {
    const figure = row.figures.find((each) => each.column === column);
    return figure ? signedValueOf(figure) : 0;
  };
  for (const { holder } of shown[0]?.cells ?? []) {
    const values = shown.map(({ row }) => valueAt(row, holder.figure.column));
    const way = [-1, 1].find((each) =>
      values.every((value, index) => each * (value - (values[index - 1] ?? value)) >= 0),
    );
    const now = pair.column(holder.figure.column ?? 0);
    if (way && !isLost(now))
      return rows.toSorted((one, other) => way * (valueAt(one, now.column) - valueAt(other, now.column)));
  }
  return rows;
}

/** A line for a new row, on the pattern of one that the writer wrote. */
function newLine(row: Statement, pattern: Shown, markdown: string, pair: GridPair) {
  const line = markdown.split("\n")[pattern.line - 1] ?? "";
  const offset = markdown.lastIndexOf("\n", pattern.cells[0]?.trace.figure.at.start) + 1;
  const texts = cellsIn(line, { start: 0, end: line.length }).map((cell) => {
    const shows = pattern.cells.find(({ trace }) => {
      const at = trace.figure.at.start - offset;
      return at >= cell.start && at < cell.end;
    });
    const words = cell.text.replace(CITATION, "").trim();
    const old =
      shows?.holder.figure.column ??
      pattern.row.row?.cells.findIndex(({ text }) => keyOf(text) === keyOf(words.replaceAll("*", ""))) ??
      -1;
    const found = old >= 0 && words ? pair.column(old) : undefined;
    const column = found && !isLost(found) ? found.column : undefined;
    const mark = words === cell.text ? "" : markOf({ text: pair.after.text, statement: row, column: shows && column });
    if (column === undefined) return { ...cell, text: words ? null : mark };
    if (!shows) return { ...cell, text: asText(cellOf(row, column)) + mark };
    const figure = row.figures.find((each) => each.column === column);
    if (!figure) return { ...cell, text: "" };
    const style = styleOf(shows.trace, markdown);
    const factor = factorBetween(style.figure, shows.holder.figure);
    const now = restyle(style, signedValueOf(shows.holder.figure) * factor, signedValueOf(figure) * factor);
    return { ...cell, text: now && words.replace(style.written, () => now.written) + mark };
  });
  const edits = texts.map((cell) => ({ ...cell, text: cell.text ?? "" }));
  return { line: withEdits(line, edits), isWhole: texts.every(({ text }) => text !== null) };
}

const CITATION = /\[\^[^\]]+\]|\(?\[[^\]]*\]\([^)]*\)\)?/g;

/** A label from the user's file stays text in the Markdown. */
const asText = (label: string) => label.replace(/[`*[\]<>]/g, "\\$&");
