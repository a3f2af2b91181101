import { formatted } from "../../../../formats/ooxml/number-format.ts";
import {
  child,
  children,
  descendants,
  type Element,
  flagAttribute,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";

/** Between the levels of a category, outermost first: "2024 › H1". */
export const LEVELS = " › ";
/** A count of points is the file's word, so it is not followed past this. */
export const MAX_POINTS = 5000;

/** In the order of the legend, over all the plots. */
export function seriesOf(root: Element): Element[] {
  const orderOf = (series: Element) => numberAttribute(child(series, "order"), "val") ?? 0;
  return children(child(root, "chart", "plotArea"))
    .flatMap((plot) => children(plot, "ser"))
    .sort((one, other) => orderOf(one) - orderOf(other));
}

export function categoriesIn(series: Element | undefined): Element | undefined {
  return child(series, "cat") ?? child(series, "xVal");
}

export function valuesIn(series: Element | undefined): Element | undefined {
  return child(series, "val") ?? child(series, "yVal");
}

/** The series' names, and then a row for each category with its label first. */
export function gridOf(root: Element): string[][] {
  const series = seriesOf(root);
  const labels = series.map((one) => labelsOf(root, categoriesIn(one))).find((list) => list.length > 0) ?? [];
  const values = series.map((one) => storedIn(valuesIn(one)).map(plainNumber));
  const count = Math.max(labels.length, ...values.map(({ length }) => length));
  const rows = Array.from({ length: count }, (_, at) => [labels[at] ?? "", ...values.map((list) => list[at] ?? "")]);
  return [["", ...series.map(nameOf)], ...rows];
}

export function textOfGrid(grid: string[][]): string {
  return grid.map((row) => row.join(" | ")).join("\n");
}

function nameOf(series: Element): string {
  return descendants(child(series, "tx"), "v")
    .map(({ textContent }) => textContent)
    .join(" ");
}

/** Dates are given as 2025-03-31, whatever the chart shows of them. */
export function labelsOf(root: Element, source: Element | undefined): string[] {
  const levels = descendants(source, "lvl").map((level) => storedIn(source, level));
  const [inner, ...outer] = levels;
  if (inner) {
    const held = (level: string[], at: number) => level.findLast((label, index) => index <= at && label !== "") ?? "";
    return inner.map((label, at) => [...outer.map((level) => held(level, at)).reverse(), label].join(LEVELS));
  }
  if (!holdsDates(source)) return storedIn(source).map((label) => (holdsNumbers(source) ? plainNumber(label) : label));
  const calendar = { date1904: countsFrom1904(root) };
  return storedIn(source).map((day) => day && formatted(Number(day), "yyyy-mm-dd", calendar));
}

export function holdsNumbers(source: Element | undefined): boolean {
  return Boolean(child(source, "numRef") ?? child(source, "numLit"));
}

export function holdsDates(source: Element | undefined): boolean {
  const code = descendants(source, "formatCode")[0]?.textContent?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, "") ?? "";
  return /[dy]|mmm/i.test(code) && storedIn(source).every((day) => Number.isInteger(Number(day)));
}

export function countsFrom1904(root: Element): boolean {
  const system = child(root, "date1904");
  return system !== undefined && flagAttribute(system, "val") !== false;
}

/** The cached points by their index, with "" for those that are left out. */
export function storedIn(source: Element | undefined, holder = source): string[] {
  const points = descendants(holder, "pt").map(
    (point) => [numberAttribute(point, "idx") ?? 0, child(point, "v")?.textContent ?? ""] as const,
  );
  const counted = numberAttribute(descendants(source, "ptCount")[0], "val") ?? 0;
  const count = points.reduce((most, [index]) => Math.max(most, index + 1), counted);
  const byIndex = new Map(points);
  return Array.from({ length: Math.min(count, MAX_POINTS + 1) }, (_, index) => byIndex.get(index) ?? "");
}

/** "4.3" for the "4.2999999999999998" that Excel stores, and nothing for "#N/A". */
function plainNumber(text: string): string {
  return text.trim() !== "" && Number.isFinite(Number(text)) ? String(Number(text)) : "";
}

export function seriesNamesIn(grid: string[][]): string[] {
  return grid[0]?.slice(1) ?? [];
}

export function labelsIn(grid: string[][]): string[] {
  return grid.slice(1).map(([label = ""]) => label);
}
