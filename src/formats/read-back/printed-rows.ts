import { tokensOf } from "../loss/tally.ts";

/**
 * The first row of each table that is not printed as written. Print has no cells, so a row is its label and then its
 * cells in their order. In a table that was parted, the label comes again before the cells of each part.
 */
export function changedRowsIn(tables: string[][][], printed: string): string[] {
  const found = [...tokensOf(printed)];
  /** Where each token stands. A search starts after the `last` that served, since rows come in their order. */
  const places = new Map<string, { all: number[]; last: number }>();
  for (const [at, token] of found.entries())
    if (!places.get(token)?.all.push(at)) places.set(token, { all: [at], last: -1 });
  const standsAt = (tokens: string[], start: number) => tokens.every((token, at) => found[start + at] === token);

  const isPrinted = (row: string[]) => {
    const [label = [], ...others] = row.map((cell) => [...tokensOf(cell)]);
    const cells = others.filter((tokens) => tokens.length > 0);
    // Every cell up to this one may open a part.
    let reached = 0;
    for (let first = 0; first <= reached && reached < cells.length; first++) {
      const place = places.get(cells[first]?.[0] ?? "") ?? { all: [], last: -1 };
      const { all, last } = place;
      for (let turn = 1; turn <= all.length && reached < cells.length; turn++) {
        const index = (last + turn) % all.length;
        let [at, next] = [all[index] ?? 0, first];
        if (!standsAt(label, at - label.length)) continue;
        for (let cell = cells[next]; cell && standsAt(cell, at); cell = cells[++next]) at += cell.length;
        if (next > reached) [reached, place.last] = [next, index];
      }
    }
    return reached === cells.length;
  };
  return tables.flatMap((table) => table.find((row) => !isPrinted(row))?.join(" | ") ?? []);
}
