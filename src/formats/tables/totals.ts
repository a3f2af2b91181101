import { parseAmount } from "../../core/amounts.ts";
import { TOTAL } from "../../core/markdown/total-rows.ts";
import type { Cell } from "../table.ts";
import { filled, isFigure, isNumber, type Row } from "./rows.ts";

/** As a spreadsheet's subtotals and pivot tables write it: "North Total". */
const TOTAL_OF_A_GROUP = /^(.+?)(?: (?:sub-?)?total| Ergebnis| ?(?:汇总|小计|合计|集計|小計|合計))$/i;
/** "Total revenue" and "All shops" are totals only if they add up. */
const MAYBE_TOTAL = /\b(?:(?:sub)?tota+l[es]?|sum(?:me)?|all|overall|alle|gesamt\w*)\b|[合总総總小][计計]|全体/i;

const STATISTIC = /^(?:average|mean|median|min(?:imum)?|max(?:imum)?|count|durchschnitt|mittelwert|平均值?):?$/i;

export const labelOf = ({ values }: Row) => String(values.find((value) => value !== null));

/**
 * The rows that are called a total, statistics set apart at the foot, and a last row that adds up all others. `earlier`
 * are the labels of rows further up.
 */
export function totalsAmong(rows: Row[], earlier?: ReadonlySet<string>): Set<Row> {
  let groups: Set<string> | undefined;
  const isGroup = (label: string) => {
    groups ??= new Set(rows.map(labelOf));
    return groups.has(label) || Boolean(earlier?.has(label));
  };
  const isCalledSo = ({ own, values }: Row) => {
    // A merged label may stand before the word: "North | Total".
    const label = String(values.find((value, column) => value !== null && own[column] != null));
    const group = TOTAL_OF_A_GROUP.exec(label)?.[1];
    return (TOTAL.test(label) || (group !== undefined && isGroup(group))) && values.some(isNumber);
  };
  const totals = new Set(rows.filter(isCalledSo));
  const end = rows.findLastIndex(({ values }) => values.some(isFigure));
  const last = rows[end];
  if (!last || totals.has(last) || earlier) return totals;
  const apart = rows.findLastIndex(({ line }, at) => at <= end && line - (rows[at - 1]?.line ?? line) > 1);
  const foot = apart < 0 ? [] : rows.slice(apart, end + 1).filter((row) => !totals.has(row));
  const hasOneGap = (rows[apart - 1]?.line ?? 0) - (rows[0]?.line ?? 0) === apart - 1;
  if (apart > 1 && hasOneGap && foot.every((row) => STATISTIC.test(labelOf(row)))) return new Set([...totals, ...foot]);
  const above = rows.slice(0, end).filter((row) => !totals.has(row));
  return mayBeTotal(last, above) && addsUp(last, above) ? totals.add(last) : totals;
}

/** Sums such as "Total revenue" among the other lines of an account, which are figures to query in their own right. */
export function subtotalsIn(body: Row[]): Row[] {
  const found: Row[] = [];
  let start = 0;
  for (const [at, row] of body.entries()) {
    const above = body.slice(start, at);
    if (!mayBeTotal(row, above)) continue;
    const section = above.slice(above.findLastIndex(({ values }) => filled(values).length === 1) + 1);
    if (addsUp(row, above) || addsUp(row, section) || addsUp(row, found.slice(-2))) found.push(row);
    start = at + 1;
  }
  return found;
}

/** Whether the rows come to twice or three times their total, as where a pivot table lists each group above its parts. */
export function countsGroupsToo(total: Row, body: Row[]): boolean {
  return body.length > 3 && [2, 3].some((times) => addsUp(total, body, times));
}

function mayBeTotal(row: Row, above: Row[]): boolean {
  if (!hasLabel(row)) return above.every(hasLabel);
  return MAYBE_TOTAL.test(String(filled(row.values).find((value) => !isFigure(value))));
}

function hasLabel({ values }: Row): boolean {
  return filled(values).some((value) => !isFigure(value));
}

/** A row of totals may hold averages and shares too, so half of its figures will do. */
function addsUp({ values }: Row, rows: Row[], times = 1): boolean {
  const columns = [...values.keys()].filter((column) => isNumber(values[column]) && amountOf(values[column], "."));
  const isSum = (column: number, mark: "." | ",") => {
    const parts = rows.map((row) => amountOf(row.values[column], mark)).filter(Boolean);
    const total = times * amountOf(values[column], mark);
    const sum = parts.reduce((all, part) => all + part, 0);
    return parts.length > 1 && Math.abs(sum - total) <= Math.abs(total) * 1e-9;
  };
  const sums = columns.filter((column) => isSum(column, ".") || isSum(column, ","));
  return sums.length > 0 && sums.length * 2 >= columns.length;
}

function amountOf(cell: Cell | undefined, mark: "." | ","): number {
  if (typeof cell !== "string") return cell ?? 0;
  return (parseAmount(cell, mark) ?? parseAmount(cell, mark === "." ? "," : "."))?.value ?? 0;
}
