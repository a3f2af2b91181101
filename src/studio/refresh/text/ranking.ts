import type { Claim } from "../../../evidence/citations/claim.ts";
import type { Statement } from "../../../sources/statements.ts";
import type { GridPair } from "../places/grid-pair.ts";
import { isTotal, nameOfRow } from "../places/grids.ts";
import { isLost, quotedList } from "../places/lost.ts";
import type { Successors } from "../places/successors.ts";
import { signedValueOf } from "./restyle.ts";
import type { Shown } from "./shown-rows.ts";

type Order = (one: Statement, other: Statement) => number;

/** Two rows are the largest two too often by chance. */
const SHORTEST_RANKING = 3;

function valueAt({ figures }: Statement, column: number): number {
  const figure = figures.find((each) => each.column === column);
  return figure ? signedValueOf(figure) : 0;
}

/** The ways in which the writer may have sorted the rows, each as an order of the old rows and of the new. */
export function sortingsOf(shown: Shown[], pair: GridPair): { before: Order; after: Order }[] {
  const rows = shown.map(({ row }) => row);
  return (shown[0]?.cells ?? []).flatMap(({ holder }) => {
    const old = holder.figure.column ?? 0;
    const now = pair.column(old);
    if (isLost(now)) return [];
    const by =
      (column: number, way: number): Order =>
      (one, other) =>
        way * (valueAt(one, column) - valueAt(other, column));
    return [-1, 1]
      .map((way) => ({ before: by(old, way), after: by(now.column, way) }))
      .filter(({ before }) => rows.every((row, index) => before(rows[index - 1] ?? row, row) <= 0));
  });
}

/** The rows of a "top five" that others have overtaken. Every figure in it may be right, and the table still wrong. */
export function overtaken(shown: Shown[], next: Successors): { claim: Claim; text: string; reason: string }[] {
  const holder = shown[0]?.cells[0]?.holder;
  const pair = holder && next.pair(holder.text, holder.statement);
  if (!pair || isLost(pair) || shown.length < SHORTEST_RANKING) return [];
  const leading = (rows: Statement[], order: Order) =>
    rows
      .filter((row) => !isTotal(row))
      .sort(order)
      .slice(0, shown.length);
  const sorting = sortingsOf(shown, pair).find(({ before }) =>
    leading(pair.before.rows, before).every((row) => shown.some((each) => each.row === row)),
  );
  if (!sorting) return [];
  const now = shown.map(({ row }) => pair.row(row)).map((found) => (isLost(found) ? undefined : found.statement));
  const leaders = leading(pair.after.rows, sorting.after);
  const newcomers = leaders.filter((row) => !now.includes(row));
  return shown.flatMap(({ cells: [cell] }, index) => {
    const row = now[index];
    const ahead = newcomers.filter((each) => row && sorting.after(each, row) < 0);
    if (!cell || !row || ahead.length === 0 || leaders.includes(row)) return [];
    const names = quotedList(ahead.map((each) => nameOfRow(pair.after, each)));
    return [
      {
        claim: cell.trace.claim,
        text: "",
        reason: `its table showed the first ${shown.length} by size, and it now comes after ${names}`,
      },
    ];
  });
}
