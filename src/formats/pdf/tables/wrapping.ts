import { type Run, runsOf } from "../../runs.ts";
import { areDrawnByRows, drawnAt, isDrawnWithin } from "../text/drawing-order.ts";
import { type Stretch, widthOf } from "../text/geometry.ts";
import { median, pairsOf, shareOf } from "../text/lists.ts";
import { gapBelow, type Row } from "../text/rows.ts";
import { isValue, startsLow } from "../text/scripts.ts";
import { holdsValue, type Line, type Placed } from "./table.ts";

/** In ems: so much more white between two lines than within a cell starts a row. */
const PADDING = 0.15;
/** In ems. Few cells have more between their lines than the first, and none has more than the second. */
const [USUAL_LEADING, WIDEST_LEADING] = [0.45, 0.75];
const UNFINISHED = /(?:[,&-]|\b(?:and|of|for|in|to|the|from))$/;

/** Whether lines with no rule between them are rows of their own, and not the wrapped cells of one. */
export function holdsSeveralRows(lines: Line[], storeys: number): boolean {
  const full = lines.filter(startsRow);
  const valued = full.filter(holdsValue);
  if (valued.some((line, index) => index > 0 && collide(valued.slice(0, 1), line))) return true;
  return storeys <= 3 && full.length > 2 && full.length * 2 > lines.length;
}

/** Joins the lines of wrapped cells, by rules where those part the rows, else by spacing, else by what the lines hold. */
export function rowsOfLines(
  lines: Line[],
  columns: Stretch[],
  isRuled: (upper: Row, lower: Row) => boolean = () => false,
): { rows: Run<Line>[]; isUnsure: boolean } {
  const storeys = runsOf(lines, (line, last) => !isRuled(last.row, line.row));
  const rulesPartRows = storeys.length > 2 && shareOf(storeys, (storey) => holdsSeveralRows(storey, 0)) < 0.2;
  const rowGap = median(
    pairsOf(lines).flatMap(([last, line]) => (startsRow(line) ? gapBelow(last.row, line.row) : [])),
  );
  const figuresComeLast = haveFiguresLast(lines);
  const isByRows = areDrawnByRows(lines.filter(lines.some(isEntry) ? isEntry : startsRow).map(({ row }) => row));
  let isUnsure = false;
  const rows = storeys.flatMap((storey) => {
    const gapsBelow = new Map(pairsOf(storey).map(([line, next]) => [line, gapBelow(line.row, next.row)]));
    return runsOf(storey, (line, last, row) => {
      const gap = gapBelow(last.row, line.row);
      if (gap >= WIDEST_LEADING || (collide(row, line) && (startsRow(line) || !rulesPartRows))) return false;
      if (isByRows && line.cells.every(({ phrase }) => isDrawnWithin(phrase, row[0].row))) return true;
      if (isLabel(last) && (line.row.bold !== last.row.bold || last.cells[0]?.phrase.text.endsWith(":"))) return false;
      const isNearerToNext = gap >= -0.1 && gap > (gapsBelow.get(line) ?? Infinity) + PADDING / 2;
      if (isNearerToNext && isLabel(line) && row.some(holdsValue)) return false;
      if (gap < -0.1 || gap < rowGap - PADDING) return gap < USUAL_LEADING || !startsRow(line) || !row.some(startsRow);
      if (rulesPartRows) return true;
      if (gap > Math.min(rowGap, gapsBelow.get(line) ?? Infinity) + PADDING) return false;
      if (figuresComeLast && !isLabel(last)) return !isEntry(last) && !(startsRow(line) && row.some(startsRow));
      const verdict = byContent(line, last, row, columns);
      isUnsure ||= verdict === "unsure";
      return verdict === true;
    });
  });
  return { rows, isUnsure };
}

/** Whether a line goes on from its row, where all lines are spaced alike. */
function byContent(line: Line, last: Line, row: Run<Line>, columns: Stretch[]): boolean | "unsure" {
  const [first] = line.cells;
  const over = row.flatMap(({ cells }) => cells).findLast(({ from }) => from === first?.from);
  if (!first || !over) return false;
  const isFull =
    over.phrase.right + widthOf(first.phrase.words[0]) > (columns[over.to]?.right ?? 0) && over.phrase.words.length > 3;
  if (first.from > 0 && !isEntry(line)) {
    const lacksOnlyLabel = line.cells.length > 1 && line.cells.length === columns.length - 1;
    return !lacksOnlyLabel || isFull || line.cells.every(isLow);
  }
  if (isLow(first) && !row[0].cells.slice(0, 1).some(isLow)) return true;
  if (isLabel(last) && UNFINISHED.test(over.phrase.text)) return true;
  const mayBeRest = [line, last].some((each) => isLabel(each) && !each.row.bold) && !first.phrase.text.endsWith(":");
  return mayBeRest && isFull ? "unsure" : false;
}

/** Some banks print the amount on an entry's last line. Then the date comes before it, or is at least drawn before the rest. */
function haveFiguresLast(lines: Line[]): boolean {
  const orderOf = (cell: Placed | undefined) => (cell ? drawnAt(cell.phrase) : 0);
  const leadsTo = ([line, next]: [Line, Line]) => {
    if (holdsValue(line) || !isEntry(next) || isLabel(line)) return false;
    if (startsRow(line)) return !startsRow(next);
    const order = orderOf(line.cells[0]);
    return (
      startsRow(next) &&
      orderOf(next.cells[0]) < order &&
      order < orderOf(next.cells.at(-1)) &&
      next.cells.some(({ from }, at) => from === line.cells[0]?.from && orderOf(next.cells[at]) > order)
    );
  };
  const before = pairsOf(lines).filter(([line, next]) => !holdsValue(line) && !isLabel(line) && isEntry(next));
  return shareOf(before, leadsTo) >= 0.3;
}

/** A label and something beside it. */
function startsRow(line: Line): boolean {
  const [first, second] = line.cells;
  return second !== undefined && first?.from === 0 && (!isLow(first) || holdsValue(line));
}

const isLabel = (line: Line) => line.cells.length === 1 && line.cells[0]?.from === 0 && !holdsValue(line);
const isEntry = (line: Line) => line.cells.length > 1 && holdsValue(line);
const isLow = ({ phrase }: Placed) => startsLow(phrase.text);

/** A cell holds one figure. */
function collide(row: Line[], line: Line): boolean {
  const valued = new Set(line.cells.filter(({ phrase }) => isValue(phrase.text)).map(({ from }) => from));
  return row.some(({ cells }) => cells.some(({ from, phrase }) => valued.has(from) && isValue(phrase.text)));
}
