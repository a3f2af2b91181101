import { around, type Bands, centreOf, overlapAcross, type Rect, widthOf } from "../text/geometry.ts";
import { lastOf, pairsOf, type Run, runsOf, shareOf } from "../text/lists.ts";
import { gapBelow, type Phrase, type Row, wordCountOf } from "../text/rows.ts";
import { isValue } from "../text/scripts.ts";
import { columnsOf, lineOf, withHeadings } from "./columns.ts";
import { headerRows } from "./header.ts";
import { isOtherThanTable } from "./lookalikes.ts";
import { cellsOfLines, holdsValue, type Line, type Table, UNHEADED } from "./table.ts";
import { rowsOfLines } from "./wrapping.ts";

/** In ems. */
const WIDEST_GAP = 3.2;
const TALLEST_HEADER = 5;
/** A row is compared with so many before it. */
const RECENT = 8;

const isSplit = ({ phrases }: Row) => phrases.length > 1;
const hasValue = ({ phrases }: Row) => phrases.some(({ text }) => isValue(text));

/** The same rows, but those that keep to columns have become tables. `edges` are level rules and the edges of shading. */
export function withUnruledTables(rows: Row[], edges: Bands<Rect>): (Row | Table)[] {
  const pieces: (Row | Table)[] = [];
  for (let at = 0; at < rows.length; ) {
    const run = runFrom(rows, at);
    const over = pieces.at(-1);
    const title = over && "phrases" in over ? over : undefined;
    const isHeading = title !== undefined && headsColumns(title, run);
    const table =
      run.filter(isSplit).length > 1 &&
      !isOtherThanTable(run, title) &&
      tableOf(isHeading ? [title, ...run] : run, edges);
    if (table && isHeading) pieces.pop();
    for (const piece of table ? [table] : run) pieces.push(piece);
    at += run.length;
  }
  return pieces;
}

/** The rows from `start` on that could be one table: at least that one. */
function runFrom(rows: Row[], start: number): Run<Row> {
  const run = rows.slice(start, start + 1) as Run<Row>;
  if (!isSplit(run[0])) return run;
  const split = [run[0]];
  let [kept, usualGap] = [1, 0];
  for (let row = rows[start + 1]; row; row = rows[start + run.length]) {
    const [last, recent] = [lastOf(run), split.slice(-RECENT).concat(run[0])];
    const gap = gapBelow(last, row);
    if (gap > WIDEST_GAP || (row.size > last.size * 1.15 && !hasValue(row))) break;
    if (isSplit(row)) {
      const isDetached = kept < run.length || gap > Math.max(0.9, usualGap * 1.4);
      if (isDetached && !resumes(row, recent, split.length)) break;
      usualGap = split.length === 1 || !isDetached ? Math.max(usualGap, gap) : usualGap;
      split.push(row);
      kept = run.length + 1;
    } else {
      const [phrase] = row.phrases;
      if (!phrase || run.length - kept > 5 || crossesColumns(phrase, recent)) break;
      const isTight = gap < 0.7 && (split.length < 2 || gap <= usualGap + 0.1);
      const isIndented =
        phrase.left > (split[0]?.phrases[0]?.right ?? 0) || /^\p{Ll}/u.test(phrase.text) || gap < usualGap - 0.15;
      if (
        kept === run.length &&
        (isTight || isValue(phrase.text)) &&
        isIndented &&
        recent.some((other) => isFlush(phrase, other))
      )
        kept++;
    }
    run.push(row);
  }
  return run.slice(0, kept) as Run<Row>;
}

/** After a gap or a label, a table goes on with a row in the same columns, but not with a new header. */
function resumes(row: Row, recent: Row[], count: number): boolean {
  if (!hasValue(row) && recent.filter(hasValue).length > 1) return false;
  const cells = row.phrases.slice(1);
  if (count <= 2 && !recent.some(hasValue))
    return (
      shareOf(row.phrases, (phrase) => !crossesColumns(phrase, recent)) === 1 &&
      (hasValue(row) || cells.every((phrase) => recent.some((other) => isFlush(phrase, other))))
    );
  return shareOf(cells, (phrase) => recent.some((other) => isFlush(phrase, other))) > 0.6;
}

function isFlush(phrase: Phrase, { phrases }: Row): boolean {
  const near = (one: number, other: number) => Math.abs(one - other) < phrase.size * 0.6;
  return phrases.some(
    (other) =>
      near(other.left, phrase.left) || near(other.right, phrase.right) || near(centreOf(other), centreOf(phrase)),
  );
}

function crossesColumns(phrase: Phrase, rows: Row[]): boolean {
  return rows.some(({ phrases }) => phrases.filter((other) => overlapAcross(phrase, other) > 0).length > 1);
}

/** "Year ended 31 December", over the columns of figures only. */
function headsColumns(title: Row, run: Run<Row>): boolean {
  const [first] = run;
  const { left } = around(run);
  const labels = around(run.flatMap(({ phrases }) => phrases.filter((phrase) => phrase.left < left + phrase.size * 4)));
  const isClose = gapBelow(title, first) < 1 && title.size <= first.size * 1.1;
  const isCentred = Math.abs(centreOf(title) - centreOf(around(run))) < title.size;
  return (
    isClose &&
    !isCentred &&
    !hasValue(first) &&
    !hasValue(title) &&
    title.left > labels.right &&
    title.phrases.every((phrase) => wordCountOf(phrase) < 7)
  );
}

function tableOf(rows: Row[], edges: Bands<Rect>): Table | null {
  const box = around(rows);
  const between = (upper: Row, lower: Row) =>
    edges.touching({ ...box, top: upper.base, bottom: lower.base - lower.size * 0.6 });
  const isRuled = (upper: Row, lower: Row) =>
    between(upper, lower).reduce((sum, edge) => sum + Math.min(widthOf(edge), overlapAcross(edge, box)), 0) >
    widthOf(box) * 0.75;
  const height = headerHeight(rows, isRuled);
  const [head, body] = [rows.slice(0, height), rows.slice(height)];
  const headings = head.findLast((row) => head.every(({ phrases }) => phrases.length <= row.phrases.length));
  const columns = withHeadings(
    columnsOf(
      body.some(isSplit) ? [...body, ...head.filter((row) => row === headings && overlapsAll(row, body))] : rows,
    ),
    headings?.phrases ?? [],
  );
  if (columns.length < 2) return null;
  const lines = body.map((row) => lineOf(row, columns));
  const joined = rowsOfLines(lines, columns, isRuled);
  const header = headerRows(
    head.map((row) => lineOf(row, columns)),
    columns,
    (line, next) => between(line.row, next.row),
  );
  if (header.length + joined.rows.length < 2) return null;
  const cells = [...header, ...joined.rows.map(cellsOfLines)];
  const headed = new Set(
    header.flat().flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, at) => from + at)),
  );
  const doubt =
    doubtAbout(lines, columns.length, headed) ??
    (joined.isUnsure ? "a line may be a row of its own or the rest of another" : undefined);
  return { ...box, columns, rows: cells, doubt };
}

function overlapsAll({ phrases }: Row, body: Row[]): boolean {
  return phrases.every((heading) =>
    body.some((row) => row.phrases.some((phrase) => overlapAcross(heading, phrase) > 0)),
  );
}

/** The lines above the first figure, short of a label that opens a section. A table of words needs a rule to tell. */
function headerHeight(rows: Row[], isRuled: (upper: Row, lower: Row) => boolean): number {
  const top = rows.slice(0, TALLEST_HEADER + 1);
  const valued = top.findIndex(hasValue);
  const ruled = pairsOf(top).findIndex(([upper, lower]) => isRuled(upper, lower)) + 1;
  const left = around(rows).left;
  const isLabelled = (row: Row) => row.left < left + row.size * 2;
  if (valued < 0)
    return ruled > 0 &&
      top.slice(1, ruled).every((row) => row.bold || !isLabelled(row)) &&
      top[0]?.bold === top[ruled - 1]?.bold
      ? ruled
      : 1;
  const [header = []] = runsOf(top.slice(0, valued), (row, last, run) => {
    if (!isLabelled(row)) return !(ruled && run.length >= ruled && run.some(isLabelled) && !isSplit(row));
    return (
      isSplit(row) &&
      (!run.some(isLabelled) || (ruled > run.length && gapBelow(last, row) < 0.6) || (row.bold && last.bold))
    );
  });
  return header.length;
}

function doubtAbout(lines: Line[], width: number, headed: Set<number>): string | undefined {
  const values = lines.flatMap(({ cells }) => cells.filter(({ phrase }) => isValue(phrase.text)));
  if (values.some(({ from, to }) => from !== to)) return "a figure stands between two columns";
  const isCrowded = ({ cells }: Line) =>
    pairsOf(cells).some(([one, next]) => one.to >= next.from && [one, next].some(({ phrase }) => isValue(phrase.text)));
  if (lines.some(isCrowded)) return "a figure shares its column with another entry of its row";
  const counts = Array.from({ length: width }, (_, column) => values.filter(({ from }) => from === column).length);
  const valued = lines.filter(holdsValue).length;
  const isStray = (count: number, column: number) =>
    column > 0 && count > 0 && !headed.has(column) && count * (headed.size > 0 ? 1 : 3) < valued;
  return counts.some(isStray) ? UNHEADED : undefined;
}
