import { area, bottom } from "../../core/geometry.ts";
import { runsOf } from "../runs.ts";
import { lanesOf, type Stretch } from "../stretches.ts";
import { cutAtLabelledRows } from "./labelled-rows.ts";
import { across, columnsOf, type Lane, LEVEL_WITHIN, piecesIn, rowsOf } from "./lanes.ts";
import { readMatrix } from "./matrix.ts";
import type { Piece } from "./pieces.ts";

const DEEPEST_CUT = 24;

/** Cuts a slide along its empty space, again and again. What cannot be cut is read in the order of drawing. */
export function inReadingOrder(pieces: Piece[], depth = 0): Piece[] {
  if (pieces.length < 2 || depth > DEEPEST_CUT) return pieces;
  const each = (groups: Piece[][]) => groups.flatMap((group) => inReadingOrder(group, depth + 1));
  const labelled = cutAtLabelledRows(pieces);
  if (labelled) return each(labelled);
  const rows = rowsOf(pieces);
  const sections = sectionsOf(rows);
  if (sections.length > 1) return each(sections.map(piecesIn));
  const columns = columnsOf(pieces);
  if (columns.length === 1) {
    // Labels may be laid over a chart.
    const [graphic] = pieces
      .filter(({ look }) => look === "graphic")
      .sort((one, other) => area(other.ink) - area(one.ink));
    return graphic ? each([[graphic], pieces.filter((piece) => piece !== graphic)]) : pieces;
  }
  if (columns.length > 2 && areBarsWithValues(rows)) return each(rows.map(({ items }) => items));
  const apart = apartFromSidebar(columns);
  if (apart) return each(apart);
  const stops = stopsOf(rows, columns);
  if (stops) return stops.flatMap(({ stop, told }) => [stop, ...inReadingOrder(told, depth + 1)]);
  const sides = runsOf(columns, areAbreast);
  if (sides.length > 1) return each(sides.map(piecesIn));
  return each(readMatrix(rows, columns));
}

/** The labels of a drawn bar chart line up, and its values stand wherever their bars end. */
function areBarsWithValues(rows: Lane[]): boolean {
  const labels = piecesIn(rows).filter(({ amount }) => !amount);
  const arePairs = rows.every(({ items }) => items.length === 2 && items[0]?.amount !== items[1]?.amount);
  return arePairs && columnsOf(labels).length === 1;
}

/** Text at the side of a table or a plan runs past its rows, and hides them. */
function apartFromSidebar(columns: Lane[]): Piece[][] | undefined {
  const isSidebar = (side: Lane | undefined, rest: Lane[]) =>
    side?.items.some(({ short }) => !short) &&
    !rest.some((column) => areAbreast(column, side)) &&
    cutAtLabelledRows(piecesIn(rest));
  const cutAt = (at: number) => [columns.slice(0, at), columns.slice(at)].map(piecesIn);
  if (isSidebar(columns.at(-1), columns.slice(0, -1))) return cutAt(-1);
  return isSidebar(columns[0], columns.slice(1)) ? cutAt(1) : undefined;
}

/** A timeline has a row of dates, with what happened now above and now below. Each date is read first. */
function stopsOf(rows: Lane[], columns: Lane[]): { stop: Piece; told: Piece[] }[] | undefined {
  const line = rows
    .slice(1, -1)
    .find(({ items }) => items.length === columns.length && items.every(({ short }) => short));
  if (!line || columns.length < 3) return undefined;
  const onLine = new Set(line.items);
  const stops = columns.flatMap(({ items }) => {
    const [stop, told] = [items.find((piece) => onLine.has(piece)), items.filter((piece) => !onLine.has(piece))];
    const sides = new Set(told.map(({ ink }) => ink.y < line.start));
    return stop && sides.size === 1 ? { stop, told, isAbove: sides.has(true) } : [];
  });
  const alternate = stops.every(({ isAbove }, at) => isAbove !== stops[at - 1]?.isAbove);
  return stops.length === columns.length && alternate ? stops : undefined;
}

/** Rows belong together for as long as a gutter runs down through them. */
function sectionsOf(rows: Lane[]): Lane[][] {
  const sections: { rows: Lane[]; columns: Stretch[] }[] = [];
  for (const row of rows) {
    const last = sections.at(-1);
    const columns = last && last.columns.length > 1 && columnsWith(last.columns, row);
    if (columns) {
      last.rows.push(row);
      last.columns = columns;
    } else sections.push({ rows: [row], columns: columnsOf(row.items) });
  }
  // A column may start higher than its neighbours.
  const joined: typeof sections = [];
  for (const section of sections) {
    const above: Lane[] = [];
    for (let last = joined.at(-1); last?.columns.length === 1 && section.columns.length > 1; last = joined.at(-1)) {
      const [row] = last.rows;
      if (!row || !columnsWith(section.columns, row)) break;
      above.push(row);
      joined.pop();
    }
    joined.push({ ...section, rows: [...above.reverse(), ...section.rows] });
  }
  return joined.map((section) => section.rows);
}

/** Null if the row closes every gutter. A line that stands alone is as wide as its box, and may close none. */
function columnsWith(columns: Stretch[], { items }: Lane): Stretch[] | null {
  const isAlone = items.length === 1;
  const own = items.map(({ box, ink }) => across(isAlone ? box : ink));
  const joined = lanesOf([...columns, ...own], ({ start, end }) => ({ start, end }));
  return joined.length >= (isAlone ? columns.length : 2) ? joined : null;
}

/** Whether two columns keep step, line by line, as those of a table do. */
function areAbreast(one: Lane, other: Lane): boolean {
  const own = new Set(one.items);
  const rows = rowsOf([...one.items, ...other.items]);
  const level = rows.filter(({ items }) => {
    const [a, b] = [items.find((piece) => own.has(piece))?.ink, items.find((piece) => !own.has(piece))?.ink];
    if (!a || !b) return false;
    const [tops, feet] = [a.y - b.y, bottom(a) - bottom(b)];
    return Math.abs(tops) < LEVEL_WITHIN || Math.abs(feet) < LEVEL_WITHIN || tops * feet < 0;
  });
  return level.length > 1 && level.length >= 0.6 * Math.min(rowsOf(one.items).length, rowsOf(other.items).length);
}
