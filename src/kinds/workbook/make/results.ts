import { truncate } from "../../../core/words.ts";
import { type Grid, type GridRow, shownOf } from "./layout/grid.ts";

/** Of a longer row or table, the middle is left out. */
const MOST = { columns: 14, rows: 80 };

/** What was calculated, sheet by sheet, for its writer to judge. Inputs and text are as they wrote them. */
export function resultsOf(grids: Grid[]): string[] {
  const isWorked = ({ kind, slots }: GridRow) => kind === "item" && slots.some((slot) => slot.formula);
  return grids.flatMap(({ name, rows }) => {
    const told = rows.filter((row) => row.kind === "header" || isWorked(row));
    const lines = told.filter((row, at) => isWorked(row) || told[at + 1]?.kind === "item").map(lineOf);
    return lines.length > 0 ? [`## ${name}`, ...withoutMiddle(lines, MOST.rows)] : [];
  });
}

function lineOf({ slots }: GridRow): string {
  const shown = slots.filter((slot) => slot.role !== "remark" && slot.role !== "unit");
  return withoutMiddle(
    shown.map((slot) => truncate(shownOf(slot).trim(), 60)),
    MOST.columns,
  ).join(" | ");
}

function withoutMiddle(all: string[], most: number): string[] {
  return all.length <= most ? all : [...all.slice(0, most / 2), "…", ...all.slice(-most / 4)];
}
