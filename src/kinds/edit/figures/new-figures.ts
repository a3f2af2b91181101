import { roleOf } from "../../../evidence/citations/numbers.ts";
import type { Figure } from "../../../sources/figures/figure.ts";
import { figuresIn } from "../../../sources/figures/read.ts";
import type { Span } from "../../../sources/sentences.ts";
import type { Effect } from "../spec/changes.ts";

/** Words as they stand after a change. `changed` is what it wrote, and `kept` the numbers that it did not bring. */
export type Wording = { text: string; changed: Span; kept: Span[]; added: Span[] };

/** One that names no cell or function, such as =987, is only a typed figure. */
const blankIfFormula = (cell: string) => (/^\{?=.*\p{L}/su.test(cell) ? "" : cell);

/** A workbook's formula gives its figure anew whenever the file is opened. In any other file, "=" starts mere text. */
export function withoutFormulas(effect: Effect): Effect {
  const { seen, after, grid } = effect;
  if (!seen) return effect;
  const blanked = grid && { ...grid, after: grid.after.map((row) => row.map(blankIfFormula)) };
  return { ...effect, after: blankIfFormula(after), grid: blanked };
}

const keyOf = ({ value, kind, sign, currency, unit }: Figure) =>
  JSON.stringify([value, kind, sign === "minus", currency, unit]);

export const overlap = (one: Span, other: Span) => one.start < other.end && other.start < one.end;

/** Words in which every number was there before. */
export function unchanged(text: string): Wording {
  return { text, changed: { start: 0, end: 0 }, kept: figuresIn(text), added: [] };
}

/** A number is new unless the same stood there before, as often. A comment may repeat any of the words that it is on. */
export function wordingOf({
  action,
  before,
  after,
  lead = "",
  tail = "",
}: Omit<Effect, "where" | "address" | "needs">): Wording {
  const isComment = action === "comment";
  const [text, start] = isComment ? [after, 0] : [lead + after + tail, lead.length];
  const changed = { start, end: start + after.length };
  // A comment says "thirty days" of "thirty (30) days", where no unit follows either number.
  const key = isComment ? ({ value }: Figure) => String(value) : keyOf;
  const earlier = figuresIn(lead + before + tail).map(key);
  const all = figuresIn(text);
  // Those beside the change are counted off first, so that they cannot vouch for a new one of the same value.
  const inTurn = all.toSorted((one, other) => Number(overlap(one, changed)) - Number(overlap(other, changed)));
  const kept = inTurn.filter((figure) => {
    const index = earlier.indexOf(key(figure));
    if (index >= 0 && !isComment) earlier.splice(index, 1);
    return index >= 0;
  });
  const added = all.filter((figure) => !kept.includes(figure) && roleOf(figure, text) === "figure");
  return { text, changed, kept: all.filter((figure) => kept.includes(figure)), added };
}

/** A cell is held against the one with the same labels, and against the one that was in its place. */
export function wordingsOfGrid({ before, after }: NonNullable<Effect["grid"]>): Wording[][] {
  const [header = [], ...rows] = after;
  const [oldHeader = [], ...oldRows] = before;
  const body = rows.map((row, rowIndex) => {
    const namesake = oldRows.find(([label]) => label === row[0]);
    return row.map((text, column) => {
      const earlier = [namesake?.[oldHeader.indexOf(header[column] ?? "")], oldRows[rowIndex]?.[column]];
      if (earlier.includes(text) || (column === 0 && row.length > 1)) return unchanged(text);
      const wording = wordingOf({ action: "replace", before: earlier[0] ?? "", after: text });
      // Among amounts, 2019 is an amount.
      return /^\d{4}$/.test(text) && wording.kept.length === 0 ? { ...wording, added: [wording.changed] } : wording;
    });
  });
  return [header.map(unchanged), ...body];
}
