import type { Cell } from "../table.ts";
import { parseDate } from "./dates.ts";
import { parseAmount } from "./numbers.ts";

/** Where one table lies among a sheet's rows. Titles run from `top` to the header; `body` holds the rows of data. */
export type Block = {
  top: number;
  header: number | null;
  /** A second row of the header, as for units. */
  subheader: number | null;
  body: number[];
  totals: number[];
  bottom: number;
};

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|totale?|totaal|合计|总计|小计|合計|総計|小計|總計)[:：]?$/i;
/** As a spreadsheet's subtotals and pivot tables write it: "North Total". */
const TOTAL_OF_A_GROUP = /^(.+?)(?: (?:sub-?)?total| Ergebnis| ?(?:汇总|小计|合计|集計|小計|合計))$/i;
const REMARK = /^(?:[#*†]|```|(?:sources?|notes?|generated|exported|printed|page)\b|注|出典|来源)/i;
const ROWS_SEARCHED_FOR_HEADER = 40;

/** Finds the tables of a sheet, as people lay them out: under titles, with gaps, totals and remarks, or stacked. */
export function blocksOf(rows: Cell[][]): Block[] {
  const used = rows.flatMap((cells, index) => (filled(cells).length > 0 ? [{ index, cells }] : []));
  const blocks: Block[] = [];
  for (let start = 0; start < used.length; ) {
    const first = start + headerIn(used.slice(start, start + ROWS_SEARCHED_FOR_HEADER));
    const end = endOf(used, first);
    blocks.push(describe(used[start]?.index ?? 0, used.slice(first, end)));
    start = end;
  }
  return blocks;
}

type Row = { index: number; cells: Cell[] };

function filled(cells: Cell[]): Cell[] {
  return cells.filter((cell) => cell !== null);
}

function isNumber(cell: Cell | undefined): boolean {
  return typeof cell === "string"
    ? Boolean(parseAmount(cell, ".") ?? parseAmount(cell, ","))
    : typeof cell === "number";
}

/** Years head columns, and other numbers rarely do. */
function isFigure(cell: Cell | undefined): boolean {
  return isNumber(cell) && !/^(19|20)\d\d$/.test(String(cell));
}

/** The first row about as wide as the rows beneath it. Narrower ones above it are titles. */
function headerIn(rows: Row[]): number {
  const firstFigure = rows.findIndex(({ cells }) => filled(cells).length > 1 && cells.some(isFigure));
  const near = firstFigure < 0 ? rows : rows.slice(0, endOf(rows, Math.max(0, firstFigure - 1), true));
  const [widest = 0, second = widest] = near.map(({ cells }) => filled(cells).length).sort((a, b) => b - a);
  const width = second > 1 ? second : widest;
  const found = rows.findIndex(({ cells }) => {
    const count = filled(cells).length;
    const emptyCorner = count === width - 1 && count > 1 && cells[0] === null;
    return count >= width || emptyCorner || (count >= 3 && count >= width * 0.7);
  });
  return Math.max(0, found);
}

/** A table ends where, after a gap, words stand in a column that held its figures. */
function endOf(rows: Row[], first: number, onlyNarrower = false): number {
  const header = rows[first]?.cells ?? [];
  const figures = new Set<number>();
  let gap: number | null = null;
  for (let at = first + 1; at < rows.length; at++) {
    const { index = 0, cells = [] } = rows[at] ?? {};
    if (index - (rows[at - 1]?.index ?? 0) > 1) gap ??= at;
    if (filled(cells).length < 2) continue;
    const heads =
      !cells.some(isFigure) && cells.some((cell, column) => figures.has(column) && /\p{L}{2}/u.test(`${cell ?? ""}`));
    const hadRows = !onlyNarrower || (gap ?? 0) - first > 2;
    if (gap !== null && heads && hadRows && rows[at + 1]?.cells.some(isNumber) && !same(cells, header)) return gap;
    gap = null;
    for (const [column, cell] of cells.entries()) if (!figures.has(column) && isNumber(cell)) figures.add(column);
  }
  return rows.length;
}

function describe(top: number, rows: Row[]): Block {
  const [first, second] = rows;
  const header = first && isHeader(first.cells) ? first : null;
  const subheader = header && second && continuesHeader(second.cells, rows.slice(2, 12)) ? second : null;
  const body = rows.filter((row) => row !== subheader && !(header && same(row.cells, header.cells)));
  const wide = filled(first?.cells ?? []).length > 1;
  const lastWide = wide ? body.findLastIndex(({ cells }) => filled(cells).length > 1) : body.length;
  const isRemark = ({ index, cells }: Row, at: number) => {
    const detached = at > lastWide && index - (body[lastWide]?.index ?? 0) > at - lastWide;
    return wide && filled(cells).length === 1 && (detached || REMARK.test(String(filled(cells)[0])));
  };
  const groups = new Set(body.map(({ cells }) => String(filled(cells)[0])));
  const isTotal = ({ cells }: Row) => {
    const label = String(filled(cells)[0]);
    const group = TOTAL_OF_A_GROUP.exec(label)?.[1];
    return (TOTAL.test(label) || (group !== undefined && groups.has(group))) && cells.some(isNumber);
  };
  return {
    top,
    header: header?.index ?? null,
    subheader: subheader?.index ?? null,
    body: body.filter((row, at) => !isRemark(row, at) && !isTotal(row)).map(({ index }) => index),
    totals: body.filter(isTotal).map(({ index }) => index),
    bottom: rows.at(-1)?.index ?? top,
  };
}

/** Months 1 to 12 or dates may head columns too, but a header does not start with a value. */
function isHeader(cells: Cell[]): boolean {
  const [first] = filled(cells);
  if (cells[0] !== null && (isFigure(first) || parseDate(String(first), "day-first"))) return false;
  const figures = cells.filter(isFigure).map(Number);
  return (
    figures.length === 0 || (figures.length > 2 && figures.every((figure, at) => figure === (figures[0] ?? 0) + at))
  );
}

/** Words over columns of numbers, with no label of their own or with units in brackets. */
function continuesHeader(cells: Cell[], beneath: Row[]): boolean {
  const overNumbers = cells.filter(
    (cell, column) => cell !== null && beneath.some((row) => isNumber(row.cells[column])),
  );
  const unlabelled = cells[0] === null || /^([-([]|units?$)/i.test(String(cells[0]));
  const areUnits = overNumbers.every((cell) => /^[([].*[)\]]$/.test(String(cell)));
  return overNumbers.length > 0 && !cells.some(isNumber) && (unlabelled || areUnits);
}

function same(cells: Cell[], other: Cell[]): boolean {
  return cells.length === other.length && cells.every((cell, column) => cell === other[column]);
}
