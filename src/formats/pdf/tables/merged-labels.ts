import { lastOf, type Run, runsOf } from "../../runs.ts";
import { centreOf, type Rect, type Stretch } from "../text/geometry.ts";
import { pairsOf } from "../text/lists.ts";
import type { Row } from "../text/rows.ts";
import { isFigure } from "../text/scripts.ts";
import { cellsOfLines, type Line, type TableCell, textOf } from "./table.ts";

const isLabel = ({ from }: TableCell) => from === 0;
const hasOwnLabel = (row: TableCell[]) => row.some((cell) => cell.from === 1 && !isFigure(textOf(cell)));

/** The rows' cells. A label holds for all the rows whose rules stop short of its column. */
export function withMergedLabels(
  rows: Run<Line>[],
  [first, second]: Stretch[],
  rulesBetween: (upper: Row, lower: Row) => Rect[],
): TableCell[][] {
  const groups = runsOf(rows, (row, last) => {
    const rules = rulesBetween(lastOf(last).row, row[0].row);
    const isRuled = (column?: Stretch) =>
      column && rules.some(({ left, right }) => left < centreOf(column) && centreOf(column) < right);
    return Boolean(isRuled(second) && !isRuled(first));
  });
  return groups.flatMap((group) => {
    const cells = group.map(cellsOfLines);
    const [label, ...others] = cells.flat().filter(isLabel);
    if (!label || cells.length === 1 || others.length > 0 || !cells.every(hasOwnLabel)) return cells;
    return cells.map((row, index) => [
      ...(index === 0 ? [{ ...label, rowSpan: cells.length }] : []),
      ...row.filter((cell) => cell !== label),
    ]);
  });
}

/** A label stands between two rows, or the first row has none. Dates and numbers are never set in the middle of their rows. */
export function mayLabelOtherRows(rows: TableCell[][]): boolean {
  const isBare = (row: TableCell[] = []) => !row.some(isLabel) && hasOwnLabel(row);
  if (rows.flat().some(({ rowSpan }) => rowSpan)) return false;
  const isLow = ([label, next]: TableCell[]) =>
    label?.from === 0 &&
    (label.words[0]?.top ?? 0) > (next?.words[0]?.base ?? Infinity) - (label.words[0]?.size ?? 0) / 2;
  const labels = rows.flat().filter(isLabel);
  if (labels.length === 0 || labels.some((label) => /\d/.test(textOf(label)))) return false;
  return isBare(rows[0]) || pairsOf(rows).some(([row, next]) => isLow(row) && isBare(next));
}
