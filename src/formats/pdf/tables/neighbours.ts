import { areDrawnByRows, drawnAt } from "../text/drawing-order.ts";
import { around, centreOf, type Rect, type Stretch } from "../text/geometry.ts";
import { pairsOf, shareOf } from "../text/lists.ts";
import { type Phrase, type Row, rowsOf } from "../text/rows.ts";
import { isValue, startsLow } from "../text/scripts.ts";
import { columnsOf } from "./columns.ts";
import { hasValue, isSplit } from "./extent.ts";

/** The rows of each of two tables that stand side by side and those beneath both, or null if these are one table. `rules` are the level ones. */
export function neighboursIn(all: Row[], rules: Rect[]): Row[][] | null {
  const rows = all.slice(0, all.findLastIndex((row) => !isSummary(row, all)) + 1);
  const phrases = rows.flatMap((row) => row.phrases);
  const gaps = pairsOf(columnsOf(rows)).map(([one, next]) => ({ left: one.right, right: next.left }));
  for (const gap of gaps.slice(1, -1)) {
    const x = centreOf(gap);
    if (!areLabelsAfter(x, rows) || phrases.some(({ left, right }) => left < x && x < right)) continue;
    const sides = [phrases.filter(({ left }) => left < x), phrases.filter(({ left }) => left >= x)] as const;
    const [left, right] = sides.map((side) => rowsOf(side.flatMap(({ words }) => words))) as [Row[], Row[]];
    if (![left, right].every((side) => side.filter(isEntry).length > 1)) continue;
    if (areDrawnInTurn(left, right) || areRuledApart(gap, rules, sides) || haveOneHeader(left, right))
      return [left, right, all.slice(rows.length)];
  }
  return null;
}

/** A label at the far left whose only figure is at the far right, such as what is left to pay. */
function isSummary({ phrases: [label, figure, ...others] }: Row, rows: Row[]): boolean {
  if (!label || !figure || others.length > 0 || isValue(label.text) || startsLow(label.text)) return false;
  const middle = centreOf(around(rows));
  return isValue(figure.text) && label.left < middle && figure.left > middle;
}

function isEntry(row: Row): boolean {
  return isSplit(row) && hasValue(row);
}

function areLabelsAfter(x: number, rows: Row[]): boolean {
  const firsts = rows.flatMap(({ phrases }) => phrases.find(({ left }) => left >= x) ?? []);
  return shareOf(firsts, ({ text }) => /\p{L}/u.test(text)) > 0.8;
}

/** The first row by row, and the other after it. A single table is drawn either by rows or by columns. */
function areDrawnInTurn(left: Row[], right: Row[]): boolean {
  const entries = left.filter(isEntry);
  const end = entries.flatMap(({ phrases }) => phrases.map(drawnAt)).at(-1) ?? Infinity;
  return (
    areDrawnByRows(entries) &&
    right.filter(isEntry).every(({ phrases }) => phrases.every((each) => drawnAt(each) > end))
  );
}

/** A rule under each, from its labels to its figures, and none that joins them. */
function areRuledApart(gap: Stretch, rules: Rect[], sides: readonly Phrase[][]): boolean {
  const underlies = (rule: Rect, side: Phrase[]) =>
    side.every((each) => rule.left < each.right && each.left < rule.right);
  const isJoined = rules.some(({ left, right }) => left < gap.left && gap.right < right);
  return !isJoined && sides.every((side) => rules.some((rule) => underlies(rule, side)));
}

/** A list that goes on beside itself repeats its header. */
function haveOneHeader(left: Row[], right: Row[]): boolean {
  const [one, other] = [left, right].map((side) => side.find(isSplit)?.phrases.map(({ text }) => text));
  return Boolean(one?.every((text, at) => text === other?.[at] && !isValue(text)));
}
