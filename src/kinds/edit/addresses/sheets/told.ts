import { truncate } from "../../../../core/words.ts";
import { type Area, AXES, across, addressOf, isWhole, lengthOf, lineName } from "./areas.ts";

/** The most cells that one change writes or clears. */
export const MOST_CELLS = 50_000;
/** How much of what a deletion takes is told. */
export const MOST_TOLD = { rows: 200, columns: 60 };
const LONGEST_SUMMARY = 600;

/** "Sales!C7", "Sales, rows 8–9" or "Sales, column C". */
export function whereOf(sheet: string, area: Area): string {
  const axis = AXES.find((one) => isWhole(area, across(one)));
  if (!axis) return addressOf(sheet, area);
  const [first, last] = area[axis].map((line) => lineName(axis, line));
  return lengthOf(area[axis]) === 1 ? `${sheet}, ${axis.slice(0, -1)} ${first}` : `${sheet}, ${axis} ${first}–${last}`;
}

/** A grid's cells, without its header row and its labels. */
export function bodyOf(grid: string[][]): string[][] {
  return grid.slice(1).map((row) => row.slice(1));
}

/** Several cells as one text. */
export function summaryOf(contents: string[][]): string {
  const lines = contents.map((row) => row.filter(Boolean).join(" | "));
  return truncate(lines.filter(Boolean).join("\n"), LONGEST_SUMMARY);
}
