import { type Run, runsOf } from "../../runs.ts";
import { around, type Bands, grown, overlapAcross, type Rect, type Stretch, widthOf } from "../text/geometry.ts";
import { pairsOf } from "../text/lists.ts";
import { gapBelow, type Row } from "../text/rows.ts";
import { isFigure, isValue, startsLow } from "../text/scripts.ts";
import { columnsOf, lineOf, withHeadings, withMixedColumns } from "./columns.ts";
import { extentFrom, hasValue, headsColumns, isSplit, TALLEST_HEADER } from "./extent.ts";
import { hasTwinHeadings, headerRows } from "./header.ts";
import { lowestHeadings, partedAtSeams } from "./headings.ts";
import { isOtherThanTable } from "./lookalikes.ts";
import { mayLabelOtherRows, withMergedLabels } from "./merged-labels.ts";
import { neighboursIn } from "./neighbours.ts";
import { DOUBTS, holdsValue, type Line, type Table, type TableCell } from "./table.ts";
import { rowsOfLines } from "./wrapping.ts";

/** Of a table's width. A shorter rule is over a sum, or under one heading. */
const RULE_ACROSS = 0.75;

/** The same rows, but those that keep to columns have become tables. `edges` are level rules and the edges of shading. */
export function withUnruledTables(rows: Row[], edges: Bands<Rect>): (Row | Table)[] {
  const pieces: (Row | Table)[] = [];
  for (let at = 0; at < rows.length; ) {
    const title = pieces.at(-1) === rows[at - 1] ? rows[at - 1] : undefined;
    const run = extentFrom(rows, at, title);
    const mayBeTable = run.filter(isSplit).length > 1 && !isOtherThanTable(run, title);
    const neighbours = mayBeTable && neighboursIn(run, edges.touching(grown(around(run), run[0].size)));
    at += run.length;
    if (neighbours) {
      pieces.push(...neighbours.flatMap((side) => withUnruledTables(side, edges)));
      continue;
    }
    const heading = mayBeTable ? headingsOver(run, pieces) : [];
    const table = mayBeTable && tableOf([...heading, ...run], edges);
    if (table) pieces.splice(pieces.length - heading.length, heading.length, table);
    else for (const row of run) pieces.push(row);
  }
  return pieces;
}

/** The lines of a header that were passed over, since each seemed to be one phrase. */
function headingsOver(run: Run<Row>, before: (Row | Table)[]): Row[] {
  const found: Row[] = [];
  for (const piece of before.slice(-TALLEST_HEADER).reverse()) {
    if (!("phrases" in piece) || !headsColumns(partedAtSeams(piece), [...found, ...run] as Run<Row>)) break;
    found.unshift(partedAtSeams(piece));
  }
  return found;
}

function tableOf(rows: Row[], edges: Bands<Rect>): Table | null {
  const box = around(rows);
  const between = (upper: Row, lower: Row) =>
    edges.touching({ ...box, top: upper.base, bottom: lower.base - lower.size * 0.6 });
  const isRuled = (upper: Row, lower: Row) =>
    between(upper, lower).reduce((sum, edge) => sum + overlapAcross(edge, box), 0) > widthOf(box) * RULE_ACROSS;
  const height = headerHeight(rows, isRuled);
  const [head, body] = [rows.slice(0, height).map(partedAtSeams), rows.slice(height)];
  const columns = columnsUnder(head, body);
  if (columns.length < 2) return null;
  const linesOf = (some: Row[]) => some.map((row) => lineOf(row, columns));
  const header = headerRows(linesOf(head), columns, (line, next) => between(line.row, next.row));
  const lines = linesOf(body);
  const joined = rowsOfLines(lines, columns, isRuled);
  const entries = withMergedLabels(joined.rows, columns, between);
  const doubt =
    doubtAbout(lines, columns, header.flat()) ??
    (joined.isUnsure ? DOUBTS.wrapped : undefined) ??
    (hasTwinHeadings(header, columns) ? DOUBTS.grouped : undefined) ??
    (mayLabelOtherRows(entries) ? DOUBTS.label : undefined);
  return header.length + entries.length > 1 ? { ...box, columns, rows: [...header, ...entries], doubt } : null;
}

/** The body sets the columns, and the header adds those that are empty. */
function columnsUnder(head: Row[], body: Row[]): Stretch[] {
  if (!head[0] || !body.some(isSplit)) return columnsOf([...head, ...body]);
  const header = { ...head[0], phrases: lowestHeadings(head) };
  const isOverBody = header.phrases.every((heading) =>
    body.some(({ phrases }) => phrases.some((phrase) => overlapAcross(heading, phrase) > 0)),
  );
  const columns = withHeadings(columnsOf(isOverBody ? [...body, header] : body), header.phrases);
  return withMixedColumns(columns, head, body);
}

/** The lines above the first figure, short of a label that opens a section. A table of words needs a rule to tell. */
function headerHeight(rows: Row[], isRuled: (upper: Row, lower: Row) => boolean): number {
  const top = rows.slice(0, TALLEST_HEADER + 1);
  const valued = top.findIndex(hasValue);
  const ruled = pairsOf(top).findIndex(([upper, lower]) => isRuled(upper, lower)) + 1;
  const { left } = around(rows);
  const isLabelled = (row: Row) => row.left < left + row.size * 2;
  const [header = []] = runsOf(valued < 0 ? top : top.slice(0, valued), (row, last, run) => {
    const [isAboveRule, hasLabel] = [run.length < ruled, run.some(isLabelled)];
    if (valued < 0) {
      if (!isLabelled(row) && row.phrases.every(({ text }) => startsLow(text))) return true;
      return isAboveRule && row.bold === last.bold && (row.bold || !isLabelled(row));
    }
    if (!isLabelled(row)) return !ruled || isAboveRule || !hasLabel || isSplit(row);
    // Figures such as 2010 look like years, but are not set like the header.
    if (last.bold && !row.bold && row.phrases.slice(1).every(({ text }) => isFigure(text))) return false;
    return isSplit(row) && (!hasLabel || (isAboveRule && gapBelow(last, row) < 0.6) || (row.bold && last.bold));
  });
  return header.length;
}

function doubtAbout(lines: Line[], columns: Stretch[], headings: TableCell[]): string | undefined {
  const values = lines.flatMap(({ cells }) => cells.filter(({ phrase }) => isValue(phrase.text)));
  if (values.some(({ from, to }) => from !== to)) return DOUBTS.between;
  const isCrowded = ({ cells }: Line) =>
    pairsOf(cells).some(([one, next]) => one.to >= next.from && [one, next].some(({ phrase }) => isValue(phrase.text)));
  if (lines.some(isCrowded)) return DOUBTS.crowded;
  // With no header at all, only a column that is nearly empty is odd.
  const enough = lines.filter(holdsValue).length / (headings.length > 0 ? 1 : 3);
  // A full first line in bold heads the columns, though it is of numbers, such as the days of a month.
  if (headings.length === 0 && lines[0]?.row.bold && lines[0]?.cells.length === columns.length) return undefined;
  const isStray = (_: Stretch, column: number) => {
    const count = values.filter(({ from }) => from === column).length;
    return (
      column > 0 && count > 0 && count < enough && !headings.some(({ from, to }) => from <= column && column <= to)
    );
  };
  return columns.some(isStray) ? DOUBTS.unheaded : undefined;
}
