import { parseRange } from "../formats/tables/range.ts";
import { type SourceText, statementsAround } from "../sources/source-text.ts";
import { type Statement, statementsOf } from "../sources/statements.ts";

const MARGIN = 300;
/** Enough to tell "the largest" from "the second largest", below a row of totals. */
const EXTREME_ROWS = 3;

/** A sentence with those beside it and its heading, or a row with those above and below. */
export function neighboursOf(statement: Statement): Statement[] {
  const all = statementsOf(statement.part);
  const at = all.indexOf(statement);
  const adjacent = all.slice(Math.max(0, at - 1), at + 2);
  if (statement.row) return adjacent;
  const heading = all.slice(0, at).findLast(({ text }) => text.startsWith("#"));
  return [...adjacent, ...statementsAround(statement, MARGIN), ...(heading ? [heading] : [])];
}

const sheets = new WeakMap<SourceText, Map<string, Statement[]>>();

/** Every row below the header of a row's table. A sheet is stored in parts that repeat its header. */
export function rowsBeside({ part, row }: Statement, { whole }: SourceText): Statement[] {
  const range = parseRange(part.locator);
  if (!range) return row?.table.rows.slice(1) ?? [];
  const known = sheets.get(whole) ?? new Map<string, Statement[]>();
  const rows =
    known.get(range.sheet) ??
    whole.parts
      .filter(({ locator }) => parseRange(locator)?.sheet === range.sheet)
      .flatMap(statementsOf)
      .filter((each) => each.row && !each.isHeader);
  sheets.set(whole, known.set(range.sheet, rows));
  return rows;
}

const extremes = new WeakMap<Statement[], Statement[][]>();

/** For each column, the rows that hold its highest and lowest numbers. */
export function extremesOf(rows: Statement[]): Statement[][] {
  const found =
    extremes.get(rows) ??
    (rows[0]?.row?.table.header ?? []).map((_, column) => {
      const ranked = rows
        .map((statement) => ({ statement, value: numberIn(statement.row?.cells[column]?.text ?? "") }))
        .filter(({ value }) => Number.isFinite(value))
        .sort((one, other) => other.value - one.value)
        .map(({ statement }) => statement);
      return [...ranked.slice(0, EXTREME_ROWS), ...ranked.slice(-EXTREME_ROWS)];
    });
  extremes.set(rows, found);
  return found;
}

/** Reading every cell of a large sheet as a figure would take seconds. This only picks rows to show. */
function numberIn(cell: string): number {
  return cell ? Number(cell.replace(/^[−–(]/, "-").replace(/[\p{Sc},%)\s]/gu, "")) : Number.NaN;
}
