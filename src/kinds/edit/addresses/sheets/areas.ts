import { columnIndex, columnLetters } from "../../../../formats/column-letters.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";

/** A line is a row or a column. Lines count from 0. */
export type Axis = "rows" | "columns";
export const AXES = ["rows", "columns"] as const;

/** The first line and the last. */
export type Span = [first: number, last: number];
export type Area = Record<Axis, Span>;
export type Point = Record<Axis, number>;

export const across = (axis: Axis): Axis => (axis === "rows" ? "columns" : "rows");
export const whole = (axis: Axis): Span => [0, MOST[axis] - 1];
export const lengthOf = ([first, last]: Span) => last - first + 1;
export const sizeOf = ({ rows, columns }: Area) => lengthOf(rows) * lengthOf(columns);
export const isWhole = (area: Area, axis: Axis) => lengthOf(area[axis]) === MOST[axis];
export const holds = ([first, last]: Span, line: number) => first <= line && line <= last;
export const meets = (one: Span, other: Span) => one[0] <= other[1] && other[0] <= one[1];
export const overlaps = (one: Area, other: Area) => AXES.every((axis) => meets(one[axis], other[axis]));
export const areaAt = ({ rows, columns }: Point): Area => ({ rows: [rows, rows], columns: [columns, columns] });
export const cornerOf = ({ rows, columns }: Area): Point => ({ rows: rows[0], columns: columns[0] });
export const linesArea = (axis: Axis, span: Span): Area => ({
  rows: whole("rows"),
  columns: whole("columns"),
  [axis]: span,
});

export function covers(outer: Area, inner: Area): boolean {
  return AXES.every((axis) => inner[axis].every((line) => holds(outer[axis], line)));
}

export function linesIn([first, last]: Span): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function* pointsIn(area: Area): Generator<Point> {
  for (let rows = area.rows[0]; rows <= area.rows[1]; rows++)
    for (let columns = area.columns[0]; columns <= area.columns[1]; columns++) yield { rows, columns };
}

/** "7" or "C". */
export function lineName(axis: Axis, line: number): string {
  return axis === "rows" ? String(line + 1) : columnLetters(line);
}

export function cellName({ rows, columns }: Point): string {
  return `${columnLetters(columns)}${rows + 1}`;
}

/** "C7" or "B2:D9", as attributes have it. */
export function rangeName(area: Area): string {
  const first = cellName(cornerOf(area));
  return sizeOf(area) === 1 ? first : `${first}:${cellName({ rows: area.rows[1], columns: area.columns[1] })}`;
}

/** Reads "C7", "$B$2:D9", "8:9", "8", "C:D" and "C". */
export function parseArea(text: string): Area | undefined {
  const match = /^\$?([a-z]{0,3})\$?(\d*)(?::\$?([a-z]{0,3})\$?(\d*))?$/i.exec(text.trim());
  const [, left = "", top = "", right = left, bottom = top] = match ?? [];
  if (!(left || top) || !left !== !right || !top !== !bottom) return undefined;
  const ordered = (one: number, other: number): Span => [Math.min(one, other), Math.max(one, other)];
  const area = {
    rows: top ? ordered(Number(top) - 1, Number(bottom) - 1) : whole("rows"),
    columns: left ? ordered(columnIndex(left), columnIndex(right)) : whole("columns"),
  };
  return covers(linesArea("rows", whole("rows")), area) ? area : undefined;
}

/** Reads a list such as "A1:A9 C1". */
export function parseAreas(text: string | null | undefined): Area[] {
  return (text ?? "").split(/\s+/).flatMap((one) => parseArea(one) ?? []);
}

/** "Cash flow!B2:D9", "Sales!8:9" or "Sales!C:C". */
export function addressOf(sheet: string, area: Area): string {
  const axis = AXES.find((one) => isWhole(area, across(one)));
  return `${sheet}!${axis ? area[axis].map((line) => lineName(axis, line)).join(":") : rangeName(area)}`;
}

export function parseAddress(address: string): { sheet: string; area: Area } | undefined {
  const split = address.lastIndexOf("!");
  const area = parseArea(address.slice(split + 1));
  return area && { sheet: unquoted(address.slice(0, Math.max(split, 0))), area };
}

/** No sheet's name begins or ends with an apostrophe. */
export function unquoted(name: string): string {
  return /^'.*'$/s.test(name) ? name.slice(1, -1).replaceAll("''", "'") : name;
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
