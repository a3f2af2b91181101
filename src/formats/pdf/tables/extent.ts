import { lastOf, type Run } from "../../runs.ts";
import { isDrawnWithin } from "../text/drawing-order.ts";
import { around, centreOf, overlapAcross } from "../text/geometry.ts";
import { shareOf } from "../text/lists.ts";
import { gapBelow, type Phrase, type Row, wordCountOf } from "../text/rows.ts";
import { isValue, SENTENCE_END, startsLow } from "../text/scripts.ts";
import { hangsFrom } from "./headings.ts";

/** In ems: the white that ends any table, and the white after which a row must prove that it belongs. */
const [WIDEST_GAP, DETACHED] = [3.2, 0.9];
/** A row is compared with so many before it. */
const RECENT = 8;
export const TALLEST_HEADER = 5;
/** A cell that wraps, or labels of sections. */
const MOST_LONE_LINES = 8;

const NOTE = /^(?:[*†‡¹²³⁴-⁹]|(?:Notes?|Sources?|Quellen?|Anmerkung|Hinweis|Fuente|Nota|注|出典) ?[:：])/;

export const isSplit = ({ phrases }: Row) => phrases.length > 1;
export const hasValue = ({ phrases }: Row) => phrases.some(({ text }) => isValue(text));

/** The rows from `start` on that could be one table: at least that one. `before` is the text above. */
export function extentFrom(rows: Row[], start: number, before?: Row): Run<Row> {
  const run = rows.slice(start, start + 1) as Run<Row>;
  const [first] = run;
  if (!isSplit(first) || (before && endsSentenceOf(before, first))) return run;
  const split = [first];
  // Lines of one phrase after the first `kept` rows belong only if a further row follows.
  let [kept, usualGap] = [1, 0];
  for (let row = rows[start + 1]; row; row = rows[start + run.length]) {
    const recent = [first, ...split.slice(Math.max(1, split.length - RECENT))];
    const gap = gapBelow(lastOf(run), row);
    const isHeading = row.size > lastOf(run).size * 1.15 && !hasValue(row);
    if (gap > WIDEST_GAP || isHeading) break;
    const [phrase, second] = row.phrases;
    if (second) {
      const isDetached = kept < run.length || gap > Math.max(DETACHED, usualGap * 1.4);
      if (isDetached && !resumes(row, recent)) break;
      if (!isDetached || split.length === 1) usualGap = Math.max(usualGap, gap);
      split.push(row);
      kept = run.length + 1;
    } else {
      if (!phrase || run.length - kept > MOST_LONE_LINES || crossesColumns(phrase, recent)) break;
      const isRest =
        isRestOfRow(phrase, recent, gap, split.length > 1 ? usualGap : gap) ||
        (gap < DETACHED && split.slice(-2).some((above) => isDrawnWithin(phrase, above)));
      // Lines that overlap are a cell's text beside the middle of a taller one.
      const isStaggered = gap < 0 && (kept === run.length || isValue(phrase.text));
      if (!opensNote(phrase) && (isStaggered || (kept === run.length && isRest))) kept = run.length + 1;
    }
    run.push(row);
  }
  return run.slice(0, kept) as Run<Row>;
}

/** A note may stand as close under a table as the rest of a cell would. */
function opensNote({ words: [first], text }: Phrase): boolean {
  return /\p{L}/u.test(text) && (first.shift === "raised" || NOTE.test(text));
}

/** The last line of a paragraph may have something at its side, such as who is to act. */
function endsSentenceOf(before: Row, row: Row): boolean {
  const [[line, beside], [rest]] = [before.phrases, row.phrases];
  if (!line || !rest || beside || wordCountOf(line) < 8 || /[.:)]$/.test(line.text)) return false;
  return gapBelow(before, row) < 0.45 && startsLow(rest.text) && SENTENCE_END.test(rest.text);
}

/** "Year ended 31 December", over the columns of figures only. A caption starts at the left, or is centred. */
export function headsColumns(title: Row, run: Run<Row>): boolean {
  const [[first], box] = [run, around(run)];
  if (hasValue(title) || gapBelow(title, first) > 1 || title.size > first.size * 1.1) return false;
  if (hasValue(first) && title.phrases.some((phrase) => crossesColumns(phrase, [first]))) return false;
  const labels = around(run.flatMap(({ phrases }) => phrases.filter(({ left, size }) => left < box.left + size * 4)));
  const beneath = run.slice(0, 2).flatMap(({ phrases }) => phrases);
  const isWrapped = title.phrases.every((phrase) => beneath.some((lower) => hangsFrom(phrase, lower)));
  const isCaption = !isSplit(title) && !isWrapped && Math.abs(centreOf(title) - centreOf(box)) < title.size;
  return !isCaption && title.left > labels.right && title.phrases.every((phrase) => wordCountOf(phrase) < 7);
}

/** After a gap or a label, a table goes on with a row in the same columns, but not with a new header. */
function resumes(row: Row, recent: Row[]): boolean {
  const valued = recent.filter(hasValue).length;
  if (valued > 1 && !hasValue(row)) return false;
  const isFirstUnderHeader = valued === 0 && recent.length < TALLEST_HEADER && hasValue(row);
  const fits = !row.phrases.some((phrase) => crossesColumns(phrase, recent));
  if (isFirstUnderHeader) return fits;
  const isLabelled = recent.some(({ left }) => Math.abs(left - row.left) < 1);
  if (fits && isLabelled && valued > 0 && hasValue(row) && recent.some(({ right }) => right > row.right - row.size))
    return true;
  return shareOf(row.phrases.slice(1), (phrase) => isFlush(phrase, recent)) > 0.6;
}

/** The last line of a wrapped cell or a total with no label, and not the text that follows the table. */
function isRestOfRow(phrase: Phrase, recent: Row[], gap: number, usualGap: number): boolean {
  const isTight = gap < 0.7 && gap <= usualGap + 0.1;
  const isInside = phrase.left > (recent[0]?.phrases[0]?.right ?? 0) || startsLow(phrase.text) || gap < usualGap - 0.15;
  return (isTight || isValue(phrase.text)) && isInside && isFlush(phrase, recent);
}

function isFlush(phrase: Phrase, rows: Row[]): boolean {
  const offset = (other: Phrase) =>
    Math.min(
      Math.abs(other.left - phrase.left),
      Math.abs(other.right - phrase.right),
      Math.abs(centreOf(other) - centreOf(phrase)),
    );
  return rows.some(({ phrases }) => phrases.some((other) => offset(other) < phrase.size * 0.6));
}

function crossesColumns(phrase: Phrase, rows: Row[]): boolean {
  return rows.some(({ phrases }) => phrases.filter((other) => overlapAcross(phrase, other) > 0).length > 1);
}
