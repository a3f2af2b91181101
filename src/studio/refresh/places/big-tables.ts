import { groupBy } from "../../../core/group-by.ts";
import type { Rename } from "../../../core/refresh.ts";
import { AbridgedText } from "../../../sources/abridged-text.ts";
import type { SourceText } from "../../../sources/source-text.ts";
import { cellOf, gridsOf, labelColumns } from "./grids.ts";
import { renamed } from "./names.ts";

/**
 * Rows are found again by their labels, so both versions of a big table must have the rows open that share labels with
 * a cited one. `versions` has the new texts by the ids of the old. It gives notes on what could not be compared.
 */
export async function openCitedRows(
  places: SourceText[],
  versions: ReadonlyMap<string, SourceText>,
  renames: Rename[],
): Promise<string[]> {
  const notes: string[] = [];
  for (const [before, own] of groupBy(places, ({ whole }) => whole)) {
    const after = versions.get(before.source.id);
    if (!after || !(before.isAbridged || after.isAbridged)) continue;
    const lists = labelsOf(before, own);
    if (before instanceof AbridgedText) await before.openLabels(lists);
    if (after instanceof AbridgedText)
      await after.openLabels(lists.map((labels) => labels.map((label) => renamed(label, renames))));
    notes.push(
      `${after.source.title} has too many rows to compare them all. Cited rows were found again, but new ones are not named.`,
    );
  }
  return notes;
}

/** Of each cited row: its first label, its first two, and so on. */
function labelsOf(before: SourceText, places: SourceText[]): string[][] {
  const cited = new Set(places.flatMap(({ statements }) => statements));
  return gridsOf(before).flatMap((grid) => {
    const columns = labelColumns(grid);
    return grid.rows
      .filter((row) => cited.has(row))
      .flatMap((row) => columns.map((_, last) => columns.slice(0, last + 1).map((column) => cellOf(row, column))));
  });
}
