import { cellOf } from "../content/text.ts";
import { columnSpanOf, filled, isFigure, isNumber, type Row, usedColumns } from "./rows.ts";

const ROWS_SAMPLED = 60;
/** Each table keeps its place in the rows, so many of them would cost much and are rather one table with gaps. */
const MOST_TABLES = 20;

/** Cuts rows at the empty columns between two tables. An empty column that only sets off figures is no such place. */
export function sideBySide(rows: Row[]): Row[][] {
  const cuts = cutsIn(rows);
  return cuts.length === 1 ? [rows] : cuts.map((cut, at) => between(rows, cut, cuts[at + 1] ?? Infinity));
}

/** The first column of each table. */
export function cutsIn(rows: Row[]): number[] {
  const used = usedColumns(rows, "cells");
  const edges = used.filter((column, at) => at > 0 && column > (used[at - 1] ?? 0) + 1);
  if (edges.length === 0 || edges.length > MOST_TABLES) return [0];
  const cuts = [0];
  for (const [at, edge] of edges.entries()) {
    const [left, right] = [between(rows, cuts.at(-1) ?? 0, edge), between(rows, edge, edges[at + 1] ?? Infinity)];
    if (areTwoTables(left.slice(0, ROWS_SAMPLED), right.slice(0, ROWS_SAMPLED), edge)) cuts.push(edge);
  }
  return cuts;
}

/** Each has labels and figures of its own, or they have the same header, or their rows do not line up. */
function areTwoTables(left: Row[], right: Row[], edge: number): boolean {
  const [ours = [], theirs = []] = [left, right].map((rows) => rows.filter(({ values }) => filled(values).length > 1));
  if (ours.length < 2 || theirs.length < 2) return false;
  if (ours.some((row) => row.cells.some((_, column) => column + columnSpanOf(row, column) > edge))) return false;
  const [ourHeader, theirHeader] = [ours, theirs].map(([row]) => String(filled(row?.values ?? [])));
  const isAsWide = usedColumns(ours, "values").length === usedColumns(theirs, "values").length;
  if (ourHeader === theirHeader && isAsWide) return true;
  const ourRows = new Set(left.map(({ index }) => index));
  const overhang = theirs.filter(({ index }) => !ourRows.has(index)).length;
  if (overhang > theirs.length / 2) return true;
  if (isOwnScale(ours, theirs, right, edge)) return true;
  const labels = theirs.slice(1).map(({ values }) => values[edge] ?? null);
  if (labels.some((label) => label === null || isFigure(label))) return false;
  const haveFigures = [ours, theirs].every((rows) => rows.some(({ values }) => values.some(isFigure)));
  // Words that repeat beside each of our rows, such as a status, are about those rows.
  const isOurs = theirs.length === ours.length && new Set(labels).size < labels.length;
  return overhang > 0 || (haveFigures && !isOurs);
}

/** A scale of discounts has figures for labels. It has a title and headings of its own, and ends before its neighbour. */
function isOwnScale(ours: Row[], theirs: Row[], right: Row[], edge: number): boolean {
  const [header] = theirs;
  const hasTitle = right.some((row) => row.line + 1 === header?.line && columnSpanOf(row, edge) > 1);
  const ourHeadings = ours.find(({ index }) => index === header?.index)?.values ?? [];
  const isOwn = filled(header?.values ?? []).every((heading) => !isNumber(heading) && !ourHeadings.includes(heading));
  return hasTitle && isOwn && (theirs.at(-1)?.index ?? 0) < (ours.at(-1)?.index ?? 0);
}

/** The rows with only these columns, which keep their places. */
export function between(rows: Row[], from: number, to: number): Row[] {
  const cut = <Value>(cells: Value[]) => cells.slice(0, to).map((cell, column) => (column < from ? null : cell));
  return rows
    .map((row) => ({ ...row, own: cut(row.own), cells: cut(row.cells), values: cut(row.values) }))
    .filter(({ cells }) => cells.some((cell) => cellOf(cell) !== null));
}
