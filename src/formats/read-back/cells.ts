import { missingFrom, tokensOf } from "../loss/tally.ts";
import { REWORDED } from "./passage.ts";
import type { ShownCell } from "./shown.ts";
import { readingsOf } from "./values.ts";
import { signedIn } from "./wording.ts";

/** Each costs a search of its column. */
const MOST_TOLD = 8;
const UNIT = /[%\p{Sc}]/gu;

/**
 * The cells that no longer stand under their heading and beside their row's label. Those two find a cell also in a
 * table that was parted or goes on over slides. Cells with the same two must come in their order.
 */
export function misplacedIn(tables: string[][][], grids: ShownCell[][][]): string[] {
  const places = new Map<string, { cells: ShownCell[]; next: number }>();
  for (const grid of grids) {
    for (const { keys, cell } of placed(grid, keysOfShown))
      for (const key of keys) if (!places.get(key)?.cells.push(cell)) places.set(key, { cells: [cell], next: 0 });
  }
  const takeNext = (written: string, key: string) => {
    const place = places.get(key) ?? { cells: [], next: 0 };
    for (let at = place.next; at < place.cells.length; at++) {
      if (!says(place.cells[at] as ShownCell, written)) continue;
      place.next = at + 1;
      return true;
    }
    return false;
  };
  const misplaced: string[] = [];
  for (const table of tables) {
    for (const { keys, cell, sharesHeading } of placed(table, keysOfWritten)) {
      if (keys.length === 0 || !/[\p{L}\p{N}]/u.test(cell) || /^n\/a$/i.test(cell)) continue;
      if (keys.some((key) => takeNext(cell, key))) continue;
      // Two columns of one name may be in two parts of their table, and then their cells come in another order.
      if (sharesHeading && keys.some((key) => places.get(key)?.cells.some((shown) => says(shown, cell)))) continue;
      if (misplaced.push(cell.replaceAll(REWORDED, "").trim()) === MOST_TOLD) return misplaced;
    }
  }
  return misplaced;
}

function* placed<Cell>(rows: Cell[][], keysOf: (label?: Cell) => string[]) {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const headings = Array.from({ length: width }, (_, column) => keysOf(rows[0]?.[column]));
  const names = headings.map(([name]) => name);
  const shared = names.map((name) => names.indexOf(name, 1) !== names.lastIndexOf(name));
  for (const row of rows.slice(1)) {
    const labels = keysOf(row[0]);
    for (const [column, cell] of row.entries()) {
      // A chart has no heading above its labels.
      const above = column === 0 ? ["\n"] : (headings[column] ?? []);
      const keys = labels.flatMap((label) => above.map((heading) => `${label}\n${heading}`));
      yield { keys, cell, sharesHeading: shared[column] };
    }
  }
}

const wordsOf = (text: string) => [...tokensOf(text)].join(" ");
const keysOfShown = ({ text, value }: ShownCell = { text: "" }) => [wordsOf(text), ...(value ? [`=${value}`] : [])];
const keysOfWritten = (text = "") =>
  text.includes(REWORDED) ? [] : [wordsOf(text), ...readingsOf(text).map((value) => `=${value}`)];

function says({ text, value, isPlotted }: ShownCell, written: string): boolean {
  if (written.includes(REWORDED)) return missingFrom(written, text).numbers.length === 0;
  if (value) {
    // A chart says its unit once, above it.
    const hasUnit = isPlotted || (written.match(UNIT) ?? []).every((unit) => text.includes(unit));
    return hasUnit && readingsOf(written).includes(value);
  }
  const signs = signedIn(text, { loosely: true });
  return wordsOf(text) === wordsOf(written) && signedIn(written).every((figure) => signs.includes(figure));
}
