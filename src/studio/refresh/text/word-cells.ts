import type { Rename } from "../../../core/refresh.ts";
import { cellOf } from "../places/grids.ts";
import { isLost } from "../places/lost.ts";
import { keyOf, renamed } from "../places/names.ts";
import { placeInWords, type Successors } from "../places/successors.ts";
import type { Edit } from "./edits.ts";
import { asText, cellsOf, isOfOneRow, type Shown } from "./shown-rows.ts";

/** `unread` are the writer's own words beside figures whose row has changed. */
type WordCells = { changes: (Rename & { edit: Edit; sentence: string; place: string })[]; unread: string[] };

/** A cell that copies its source's words, such as a status or an owner, follows them. */
export function followWords(markdown: string, rows: Shown[], next: Successors): WordCells {
  const found: WordCells = { changes: [], unread: [] };
  for (const shown of rows.filter(isOfOneRow)) {
    const holder = shown.cells[0]?.holder;
    const pair = holder && next.pair(holder.text, shown.row);
    if (!pair || isLost(pair)) continue;
    const now = pair.row(shown.row);
    if (isLost(now) || now.statement.text === shown.row.text) continue;
    const { statement } = now;
    for (const [index, { start, end, text, words, shows, column }] of cellsOf(shown, markdown).entries()) {
      if (shows || !/\p{L}/u.test(words)) continue;
      if (column === undefined) {
        // The first cell names the row, and one with digits may be a calculated figure.
        if (index > 0 && !/\d/.test(words)) found.unread.push(words);
        continue;
      }
      const cell = pair.column(column);
      if (isLost(cell)) continue;
      const [from, to] = [cellOf(shown.row, column), cellOf(statement, cell.column)];
      if (keyOf(renamed(from, next.renames)) === keyOf(to)) continue;
      found.changes.push({
        from,
        to,
        edit: { start, end, text: text.replace(words.replace(/^\*+|\*+$/g, ""), () => asText(to)) },
        sentence: `${cellOf(shown.row, 0)}, ${pair.after.columns[cell.column]}`,
        place: placeInWords({ text: pair.after.text, statement, figure: { ...holder.figure, ...cell } }),
      });
    }
  }
  return found;
}
