import { isErrorValue, positionsIn, sizeOf } from "../../../../formats/calc/book.ts";
import { child, children, descendants, type Element } from "../../../../formats/ooxml/xml.ts";
import type { Range } from "../../../../formats/tables/range.ts";
import { MOST } from "../../../../formats/xlsx/outline.ts";
import { referencesOf } from "./formula.ts";
import type { Workbook } from "./workbook.ts";

/** A chart's copy of the cells that `formula` names. */
export type Cache = { element: Element; formula: string };

/** One list of points, or several for categories in levels, the innermost first. An empty cell has no point. */
export type Levels = (string | undefined)[][];

export function isCache({ localName }: Element): boolean {
  return localName === "numCache" || localName === "strCache" || localName === "multiLvlStrCache";
}

export function cachesIn(chart: Element): Cache[] {
  return descendants(chart).flatMap((reference) => {
    const [element, formula] = [children(reference).find(isCache), child(reference, "f")?.textContent];
    return element && formula ? { element, formula } : [];
  });
}

/** What a cache should hold. Undefined unless its formula is a plain list of ranges of a size that is cached. */
export function levelsOf(workbook: Workbook, { element, formula }: Cache, ranges: Range[]): Levels | undefined {
  const size = ranges.reduce((all, range) => all + sizeOf(range), 0);
  const [first] = ranges;
  if (!first || size >= MOST.rows || !referencesOf(formula).every(({ cells }) => cells)) return undefined;
  const pointsOf = (range: Range) =>
    [...positionsIn(range)].map(({ sheet: name, row, column }) => {
      const sheet = workbook.sheetNamed(name);
      const cell = sheet?.part ? workbook.worksheet(sheet).cellAt({ rows: row, columns: column }) : undefined;
      const value = workbook.valueOf(cell);
      if (element.localName !== "numCache") return value === null ? undefined : workbook.shown(value, cell?.style);
      return typeof value === "number" ? String(value) : isErrorValue(value) ? "#N/A" : undefined;
    });
  if (element.localName !== "multiLvlStrCache") return [ranges.flatMap(pointsOf)];
  const count = children(element, "lvl").length;
  const isInColumns = first.right - first.left + 1 === count || first.bottom - first.top + 1 !== count;
  const [from, to] = isInColumns ? (["left", "right"] as const) : (["top", "bottom"] as const);
  return Array.from({ length: first[to] - first[from] + 1 }, (_, level) =>
    ranges.flatMap((range) => pointsOf({ ...range, [from]: range[to] - level, [to]: range[to] - level })),
  );
}
