import { tokensOf } from "../loss/tally.ts";

const wordsOf = (text: string) => [...tokensOf(text)].map((token) => `${token} `).join("");

/**
 * The first row of each table that is not printed as written. Print has no cells, so a row is its label and then its
 * cells in their order. In a table that was parted, the label comes again before the cells of each part.
 */
export function changedRowsIn(tables: string[][][], printed: string): string[] {
  const found = ` ${wordsOf(printed)}`;
  let tableStart = 0;
  return tables.flatMap((table) => {
    /** By a part's first column: the column before which it ends at the latest, and where its last row was found. */
    const parts = new Map<number, { end: number; at: number }>();
    const isPrinted = (row: string[]) => {
      const cells = row.map(wordsOf);
      for (let first = 1; first < cells.length; ) {
        if (!cells[first]) {
          first++;
          continue;
        }
        const part = parts.get(first) ?? { end: Number.POSITIVE_INFINITY, at: tableStart };
        parts.set(first, part);
        const at = found.indexOf(` ${cells[0]}${cells.slice(first, part.end).join("")}`, part.at);
        if (at >= 0) [part.at, first] = [at + 1, part.end];
        else part.end = cells.findLastIndex((cell, column) => cell && column < part.end);
        if (at < 0 && part.end === first) return false;
      }
      return true;
    };
    const changed = table.find((row) => !isPrinted(row));
    tableStart = parts.size > 0 ? Math.min(...[...parts.values()].map(({ at }) => at)) - 1 : tableStart;
    return changed ? changed.join(" | ") : [];
  });
}
