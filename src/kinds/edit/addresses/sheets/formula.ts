import { tokenize } from "@borgar/fx/xlsx";
import { columnIndex } from "../../../../formats/column-letters.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";
import { type Area, AXES, type Axis, lineName, type Point, type Span, unquoted, whole } from "./areas.ts";

/** `fixed` is for an end with a "$". */
export type End = { at: number; fixed: boolean };

/** Whole rows have no columns, and whole columns no rows. `joint` is the colon, which one cell lacks. */
export type Cells = Partial<Record<Axis, [End, End]>> & { joint: string };

export type Reference = {
  sort: "cells" | "name" | "table" | "broken";
  /** As it is written: all up to the "!", and all after it. */
  prefix: string;
  body: string;
  /** None for the formula's own sheet, and two for all the sheets from one to another. */
  sheets: string[];
  /** It leads into another workbook. */
  external: boolean;
  cells?: Cells;
};

/** A formula is references, and the text between them. */
export type Term = string | Reference;

const SORTS: Record<string, Reference["sort"]> = {
  range: "cells",
  range_beam: "cells",
  range_named: "name",
  structured: "table",
};
const PREFIX = /^(?:'(?:[^']|'')*'|(?:\[\d+\])?[^'![\]]*)!/;
const CELLS = /^(?:(\$?)([a-z]+))?(?:(\$?)(\d+))?(?:(\.?:\.?)(?:(\$?)([a-z]+))?(?:(\$?)(\d+))?)?$/i;

export function termsOf(formula: string): Term[] {
  const terms: Term[] = [];
  const tokens = tokenize(formula);
  for (const [index, { type, value }] of tokens.entries()) {
    const sort = SORTS[type];
    const last = terms.at(-1);
    if (sort) terms.push(referenceOf(sort, value));
    else if (type.startsWith("context") && tokens[index + 1]?.value === "!")
      terms.push(referenceOf("broken", `${value}!`));
    else if (value === "!" && typeof last === "object" && last.sort === "broken") continue;
    else if (typeof last === "string") terms[terms.length - 1] = last + value;
    else terms.push(value);
  }
  return terms;
}

export function referencesOf(formula: string): Reference[] {
  return termsOf(formula).filter((term) => typeof term !== "string");
}

export function mapReferences(formula: string | Term[], change: (reference: Reference) => Term): string {
  return (typeof formula === "string" ? termsOf(formula) : formula)
    .map((term) => (typeof term === "string" ? term : change(term)))
    .map((term) => (typeof term === "string" ? term : term.prefix + term.body))
    .join("");
}

/** The formula as it reads when it is copied so many rows down and columns to the right. */
export function filled(formula: string | Term[], by: Partial<Point>): string {
  return mapReferences(formula, (reference) =>
    mapEnds(reference, ({ at, fixed }, axis) => (fixed ? at : (at + (by[axis] ?? 0) + MOST[axis]) % MOST[axis])),
  );
}

/** `side` is 0 for the first end and 1 for the last. A reference whose ends stay keeps its spelling. */
export function mapEnds(reference: Reference, move: (end: End, axis: Axis, side: 0 | 1) => number): Reference {
  if (!reference.cells) return reference;
  const cells = { ...reference.cells };
  let hasMoved = false;
  for (const axis of AXES) {
    const ends = cells[axis];
    if (!ends) continue;
    const [first, last] = [move(ends[0], axis, 0), move(ends[1], axis, 1)];
    hasMoved ||= first !== ends[0].at || last !== ends[1].at;
    cells[axis] = inOrder({ ...ends[0], at: first }, { ...ends[1], at: last });
  }
  return hasMoved ? { ...reference, cells, body: bodyOf(cells) } : reference;
}

export function onSheets(reference: Reference, sheets: string[]): Reference {
  return { ...reference, sheets, prefix: prefixOf(sheets) };
}

export function prefixOf(sheets: string[]): string {
  const isPlain = (name: string) =>
    /^[a-z_][\w.]*$/i.test(name) && !/^([a-z]{1,3}\d+|(r\d*)?(c\d*)?|true|false)$/i.test(name);
  const names = sheets.join(":");
  return sheets.every(isPlain) ? `${names}!` : `'${names.replaceAll("'", "''")}'!`;
}

export function areaOf(cells: Cells): Area {
  const spanOf = (axis: Axis): Span => (cells[axis] ? [cells[axis][0].at, cells[axis][1].at] : whole(axis));
  return { rows: spanOf("rows"), columns: spanOf("columns") };
}

function referenceOf(sort: Reference["sort"], written: string): Reference {
  const prefix = PREFIX.exec(written)?.[0] ?? "";
  const body = written.slice(prefix.length);
  const [, book = "", names = ""] = /^(.*\])?(.*)$/s.exec(unquoted(prefix.slice(0, -1))) ?? [];
  const external = book !== "" && book !== "[0]";
  return {
    sort,
    prefix,
    body,
    external,
    sheets: names ? names.split(":") : [],
    ...(sort === "cells" && cellsOf(body)),
  };
}

function cellsOf(body: string): { cells: Cells } {
  const [, $left, left, $top, top, joint = "", $right = $left, right = left, $bottom = $top, bottom = top] =
    CELLS.exec(body) ?? [];
  const row = (digits: string, sign?: string) => ({ at: Number(digits) - 1, fixed: sign === "$" });
  const column = (letters: string, sign?: string) => ({ at: columnIndex(letters), fixed: sign === "$" });
  const cells: Cells = { joint };
  if (top && bottom) cells.rows = inOrder(row(top, $top), row(bottom, $bottom));
  if (left && right) cells.columns = inOrder(column(left, $left), column(right, $right));
  return { cells };
}

function inOrder(one: End, other: End): [End, End] {
  return one.at <= other.at ? [one, other] : [other, one];
}

function bodyOf(cells: Cells): string {
  const end = (axis: Axis, side: 0 | 1) =>
    cells[axis] ? `${cells[axis][side].fixed ? "$" : ""}${lineName(axis, cells[axis][side].at)}` : "";
  const corner = (side: 0 | 1) => end("columns", side) + end("rows", side);
  return cells.joint ? corner(0) + cells.joint + corner(1) : corner(0);
}
