import { type Stretch, widthOf } from "../text/geometry.ts";
import { median, pairsOf, type Run, runsOf, shareOf } from "../text/lists.ts";
import { gapBelow, type Row } from "../text/rows.ts";
import { isValue } from "../text/scripts.ts";
import { holdsValue, type Line, type Placed } from "./table.ts";

/** In ems: so much more white between two lines than within a cell starts a row. */
const PADDING = 0.15;
/** In ems. No cell has more between its lines. */
const WIDEST_LEADING = 0.75;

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
  const opensStorey = new Set(storeys.map(([first]) => first));
  const rowGap = median(
    pairsOf(lines)
      .filter(([, line]) => startsRow(line))
      .map(([last, line]) => gapBelow(last.row, line.row)),
  );
  const gapsBelow = new Map(
    pairsOf(lines).map(([line, next]) => [line, opensStorey.has(next) ? Infinity : gapBelow(line.row, next.row)]),
  );
  let isUnsure = false;
  const rows = runsOf(lines, (line, last, row) => {
    const gap = gapBelow(last.row, line.row);
    if (opensStorey.has(line) || (collide(row, line) && (startsRow(line) || !rulesPartRows))) return false;
    if (line.row.bold !== last.row.bold && !holdsValue(last) && last.cells.length === 1) return false;
    if (gap < -0.1 || (gap < WIDEST_LEADING && gap < rowGap - PADDING))
      return !(startsRow(line) && row.some(startsRow) && gap > 0.45);
    if (rulesPartRows) return gap < WIDEST_LEADING && !/:$/.test(last.cells[0]?.phrase.text ?? "");
    if (gap > Math.min(WIDEST_LEADING, rowGap + PADDING, (gapsBelow.get(line) ?? Infinity) + PADDING)) return false;
    const [first] = line.cells;
    if (!first) return false;
    const over = row.flatMap(({ cells }) => cells).findLast(({ from }) => from === first.from);
    if (first.from > 0 && !holdsValue(line))
      return over !== undefined && line.cells.every((cell) => goesOn(cell, last, columns, line));
    if (!over) return false;
    if (startsLow(first) && !startsLow(row[0].cells[0] ?? first)) return true;
    const isBare = (each: Line) => each.cells.length === 1 && !each.row.bold;
    if (isBare(last) && row.length === 1 && /(?:[,&-]|\b(?:and|of|for|in|to|the|from))$/.test(over.phrase.text))
      return true;
    if ((isBare(line) || isBare(last)) && !/:$/.test(over.phrase.text + first.phrase.text.slice(-1)))
      isUnsure ||= isFull(over, first, columns) && over.phrase.words.length > 3;
    return false;
  });
  return { rows, isUnsure };
}

/** A label and something beside it. */
function startsRow({ cells }: Line): boolean {
  const [first] = cells;
  return (
    cells.length > 1 && first?.from === 0 && (!startsLow(first) || cells.some(({ phrase }) => isValue(phrase.text)))
  );
}

function startsLow({ phrase }: Placed): boolean {
  return /^[(&]? ?\p{Ll}/u.test(phrase.text);
}

/** A cell holds one figure. */
function collide(row: Line[], line: Line): boolean {
  const valued = new Set(line.cells.filter(({ phrase }) => isValue(phrase.text)).map(({ from }) => from));
  return row.some(({ cells }) => cells.some(({ from, phrase }) => valued.has(from) && isValue(phrase.text)));
}

/** Words under words go on from them, unless the line is a whole row that only lacks its label. */
function goesOn(cell: Placed, last: Line, columns: Stretch[], line: Line): boolean {
  const over = last.cells.find(({ from }) => from === cell.from);
  const isWholeRow = line.cells.length > 1 && line.cells.length === columns.length - 1;
  return (
    startsLow(cell) ||
    !isWholeRow ||
    (over !== undefined && isFull(over, cell, columns) && over.phrase.words.length > 2)
  );
}

function isFull(over: Placed, next: Placed, columns: Stretch[]): boolean {
  return over.phrase.right + widthOf(next.phrase.words[0]) > (columns[over.to]?.right ?? 0);
}
