import { lastOf, runsOf } from "../../runs.ts";
import { byLeft, centreOf, overlapAcross, type Stretch } from "../text/geometry.ts";
import { least, pairsOf } from "../text/lists.ts";
import { gapBelow, type Phrase, phraseOf, type Row } from "../text/rows.ts";
import { isFigure } from "../text/scripts.ts";
import { gapBetween } from "../text/words.ts";
import type { Line, Placed } from "./table.ts";

/** In ems: a little more than a space. */
const NARROWEST_GAP = 0.38;

/** The stretches that the rows' phrases fill. The fullest rows go first, so that a merged cell finds its columns there. */
export function columnsOf(rows: Row[]): Stretch[] {
  const columns: Stretch[] = [];
  const telling = rows.filter((row, at) => row.phrases.length > 1 || isBetweenRows(row, rows[at - 1], rows[at + 1]));
  for (const { phrases } of telling.sort((one, other) => other.phrases.length - one.phrases.length)) {
    for (const { left, right } of phrases) {
      const [column, ...more] = columns.filter((each) => overlapAcross(each, { left, right }) > 0);
      if (!column) columns.push({ left, right });
      else if (more.length === 0)
        Object.assign(column, { left: Math.min(column.left, left), right: Math.max(column.right, right) });
    }
  }
  return withoutFalseGaps(columns.sort(byLeft), rows);
}

/** As the text of a cell that is merged over both. */
function isBetweenRows(row: Row, above?: Row, below?: Row): boolean {
  return Boolean(above && below && gapBelow(above, row) < 0 && gapBelow(row, below) < 0);
}

/** A gap parts no columns if more rows run across it than have something on each side, or if it is only an indent. */
function withoutFalseGaps(columns: Stretch[], rows: Row[]): Stretch[] {
  const size = rows[0]?.size ?? 0;
  const isStaggered = rows.some(
    (row, at) => row.phrases.length === 1 && isBetweenRows(row, rows[at - 1], rows[at + 1]),
  );
  return runsOf(columns, (column, last) => {
    let [across, apart] = [0, 0];
    for (const { phrases } of rows) {
      const [one, other] = [last, column].map((each) => phrases.find((phrase) => overlapAcross(each, phrase) > 0));
      if (one && one === other) across += phrases.length > 1 ? 1 : 0;
      else if (one && other) apart++;
    }
    return (
      across > apart * 2 || (apart === 0 && last === columns[0] && column.left - last.left < size * 4 && !isStaggered)
    );
  }).map((run) => ({ left: run[0].left, right: run.at(-1)?.right ?? 0 }));
}

export function lineOf(row: Row, columns: Stretch[]): Line {
  return { row, cells: row.phrases.flatMap((phrase, at) => placedIn(columns, phrase, at === 0)) };
}

/** Two cells may stand as close as two words. They are parted where their gap is also the columns'. */
function placedIn(columns: Stretch[], phrase: Phrase, opensRow: boolean): Placed[] {
  const whole = spanOf(columns, phrase);
  if (whole.from === whole.to) return [whole];
  // The label of a total, such as "VAT 20%", ends where it will, and may line up by chance.
  const isLabel = opensRow && whole.from > 0 && /^\p{L}/u.test(phrase.text);
  const isOneCell = runsOf(phrase.words, (word, last) => {
    const next = columns[spanOf(columns, phraseOf([last])).to + 1];
    const isAligned = !isLabel && next !== undefined && Math.abs(next.left - word.left) < 0.5;
    return !next || word.right < next.left || (gapBetween(last, word) < NARROWEST_GAP && !isAligned);
  });
  return isOneCell.map((words) => spanOf(columns, phraseOf(words)));
}

function spanOf(columns: Stretch[], phrase: Phrase): Placed {
  const touches = (column: Stretch) => overlapAcross(column, phrase) > 0;
  const from = columns.findIndex(touches);
  if (from >= 0) return { from, to: columns.findLastIndex(touches), phrase };
  const nearest = least(columns.keys(), (at) => Math.abs(centreOf(columns[at] ?? phrase) - centreOf(phrase))) ?? 0;
  return { from: nearest, to: nearest, phrase };
}

/** A heading at the left of its column and figures at the right may not overlap at all, and still belong together. */
export function withHeadings(columns: Stretch[], headings: Phrase[]): Stretch[] {
  const paired = columns.map((column, at) => {
    const { left, right } = headings[at] ?? column;
    return { left: Math.min(column.left, left), right: Math.max(column.right, right) };
  });
  const isOneEach = headings.length === columns.length && pairsOf(paired).every(([one, next]) => one.right < next.left);
  if (isOneEach) return paired;
  const all = columns.map((column) => ({ ...column }));
  const isHeaded = (column: Stretch) => headings.some((heading) => overlapAcross(column, heading) > 0);
  for (const heading of headings) {
    if (all.some((column) => overlapAcross(column, heading) > 0)) continue;
    const [before, after] = [
      all.findLast(({ right }) => right <= heading.left),
      all.find(({ left }) => left >= heading.right),
    ];
    const isNearest = after && !headings.some(({ left }) => heading.right <= left && left < after.left - heading.size);
    const free = [isNearest && after, before !== all[0] && before].find((column) => column && !isHeaded(column));
    if (free)
      Object.assign(free, { left: Math.min(free.left, heading.left), right: Math.max(free.right, heading.right) });
    else all.splice(before ? all.indexOf(before) + 1 : 0, 0, { left: heading.left, right: heading.right });
  }
  return all;
}

/** A spreadsheet sets words at the left of a column and figures at its right. They share its heading, and never a row. */
export function withMixedColumns(columns: Stretch[], head: Row[], body: Row[]): Stretch[] {
  const inColumn = (column: Stretch, { phrases }: Row) => phrases.find((phrase) => overlapAcross(column, phrase) > 0);
  const isHeaded = (column: Stretch) => head.some((row) => inColumn(column, row));
  return runsOf(columns, (column, last, { length }) => {
    if (length > 1 || last === columns[0] || isHeaded(column) === isHeaded(last)) return false;
    return (
      body.every((row) => {
        const words = inColumn(last, row);
        return !words || (!isFigure(words.text) && !inColumn(column, row));
      }) && body.some((row) => inColumn(last, row))
    );
  }).map((run) => ({ left: run[0].left, right: lastOf(run).right }));
}
