import { HandoverError } from "../../core/errors.ts";
import type { Rename } from "../../core/refresh.ts";
import { asArgument } from "../../core/words.ts";
import type { SourceText } from "../../sources/source-text.ts";
import type { Version } from "./pairing.ts";
import { pairGrid } from "./places/grid-pair.ts";
import { gridsOf, nameOfGrid, nameOfRow } from "./places/grids.ts";
import { isLost, type Lost, quotedList } from "./places/lost.ts";
import { distinct, keyOf, renamed } from "./places/names.ts";
import type { Successors } from "./places/successors.ts";

const MOST_NAMED = 8;

export function changedLayout(projectId: string, faults: Lost[]): HandoverError {
  const problems = distinct(faults.map(({ lost }) => lost));
  const more = problems.length > MOST_NAMED ? `; and ${problems.length - MOST_NAMED} more` : "";
  const renames = distinct(faults.flatMap(({ rename }) => (rename ? `${rename.from}=${rename.to}` : [])));
  const flags =
    renames.length > 0 ? renames.map((each) => `--rename ${asArgument(each)}`).join(" ") : "--rename OLD=NEW";
  return new HandoverError({
    code: "layout-changed",
    problem: `The layout has changed, so nothing was refreshed: ${problems.slice(0, MOST_NAMED).join("; ")}${more}.`,
    fix: `If only a name or the period has moved, say so with \`${flags}\`. Otherwise have an agent do it: \`handover revise ${projectId} "Update it from the new file" --attach FILE\`.`,
    fixOnPage: `If only a name or the period has moved, write ${renames.join(" and ") || "old=new"} under Renamed. Otherwise attach the file to a follow-up, and an agent does it.`,
  });
}

/** A query never sees the title above its table, which may now say "in millions". */
export function rescaled(before: SourceText, after: SourceText, sheet: string, renames: Rename[]): Lost[] {
  return gridsOf(before)
    .filter((grid) => grid.sheet === sheet)
    .map((grid) => pairGrid(grid, after, renames))
    .flatMap((pair) => (isLost(pair) && pair.isRescaled ? pair : []));
}

/** Sheets, columns and rows that are new, and that the work does not show. */
export function notesOnAdditions(pairs: [Version, Version][], next: Successors, shownRows: string[]): string[] {
  const sheets = pairs.map(([after, before]) => {
    const known = before.tables.map(({ sheet }) => keyOf(renamed(sheet, next.renames)));
    return {
      where: after.name,
      sort: "sheet",
      names: distinct(after.tables.map(({ sheet }) => sheet)).filter((sheet) => sheet && !known.includes(keyOf(sheet))),
    };
  });
  const inTables = next.pairs.flatMap(({ after, addedColumns, addedRows }) => {
    const rows = distinct(addedRows.map((row) => nameOfRow(after, row)));
    return [
      { where: nameOfGrid(after), sort: "column", names: addedColumns },
      { where: nameOfGrid(after), sort: "row", names: rows.filter((row) => row && !shownRows.includes(row)) },
    ];
  });
  return [...sheets, ...inTables]
    .filter(({ names }) => names.length > 0)
    .map(
      ({ where, sort, names }) =>
        `The work does not show what ${where} has gained: the ${sort}${names.length > 1 ? "s" : ""} ${quotedList(names)}.`,
    );
}
