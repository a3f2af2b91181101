import { groupBy } from "../../core/group-by.ts";
import type { Paragraph } from "../content/content.ts";
import { type Run, runsOf } from "../runs.ts";
import { around, centreOf, type Rect, widthOf } from "./text/geometry.ts";
import { inlinesOf, type Vocabulary } from "./text/inlines.ts";
import { median, pairsOf } from "./text/lists.ts";
import { gapBelow, type Row, wordCountOf } from "./text/rows.ts";
import {
  BULLET,
  ITEM_NUMBER,
  isRightToLeft,
  isUnspaced,
  readsFromTheRight,
  SENTENCE_END,
  startsLow,
} from "./text/scripts.ts";
import type { Word } from "./text/words.ts";

type Line = Row & { column: Rect };

/** `size` is given where it is short enough to be a heading. */
export type Sized = { paragraph: Paragraph; size?: number; bold: boolean };

/** In ems, over the usual white between lines. */
const PARAGRAPH_GAP = 0.25;
const [USUAL_LEADING, WIDEST_LEADING] = [0.4, 1.5];
const LONGEST_HEADING = 160;
const LABEL = /^\p{Lu}[^:]{0,40}:(?: |$)/u;

/** Wrapped lines are joined. Lines that stand close but were ended on purpose stay lines of one paragraph. */
export function paragraphsOf(lines: Line[], vocabulary: Vocabulary): Sized[] {
  const leading = leadingOf(lines);
  const paragraphs = runsOf(lines, (line, last, [first]) => goesOn(line, last, first, leading));
  const indents: number[] = [];
  return paragraphs.map((run, index) => {
    if (run[0].column !== paragraphs[index - 1]?.[0].column) indents.length = 0;
    const sized = paragraphOf(run, vocabulary);
    if (sized.paragraph.level === undefined) indents.length = 0;
    else
      sized.paragraph.level = levelAt(
        readsFromTheRight(textOf(run[0])) ? -run[0].right : run[0].left,
        indents,
        run[0].size,
      );
    return sized;
  });
}

/** The white between the lines of a sentence, in ems. */
function leadingOf(lines: Line[]): number {
  const wrapped = pairsOf(lines).filter(
    ([line, next]) =>
      line.column === next.column && !/^\p{Lu}/u.test(textOf(next)) && isWrapped(line, next, line.column.right),
  );
  return Math.min(WIDEST_LEADING, median(wrapped.map(([line, next]) => gapBelow(line, next))) || USUAL_LEADING);
}

function goesOn(line: Line, last: Line, first: Line, leading: number): boolean {
  if (Math.abs(Math.log(line.size / last.size)) > 0.08) return false;
  const hasEnded = SENTENCE_END.test(textOf(last));
  const isMidSentence = !hasEnded && startsLow(textOf(line));
  if (line.column !== last.column)
    return line.top < last.top && (isMidSentence || (!hasEnded && isWrapped(last, line, last.right)));
  if (gapBelow(last, line) > leading + PARAGRAPH_GAP || opensItem(line, last, first)) return false;
  if (line.bold !== last.bold) return isMidSentence;
  if (!hasEnded || isRightToLeft(textOf(line))) return true;
  // A first line is indented, and the lines of an item are.
  return markerOf(first) ? line.left > first.left + 1 : line.left - last.left < line.size * 0.8;
}

/** A wrapped line may start with a dash or with "12." too. */
function opensItem(line: Line, last: Line, first: Line): boolean {
  const marker = markerOf(line);
  if (!marker) return [line, first].every(({ words }) => words[0].shift === "raised");
  return (
    BULLET.test(marker) ||
    markerOf(first) !== "" ||
    /[.:]$/.test(textOf(last)) ||
    !isWrapped(last, line, last.column.right)
  );
}

function paragraphOf(run: Run<Line>, vocabulary: Vocabulary): Sized {
  const [first] = run;
  const marker = markerOf(first);
  const edges = new Map(
    [...groupBy(run, ({ column }) => column)].map(([column, lines]) => [column, around(lines).right]),
  );
  const sentences = runsOf(
    run,
    (line, last) => line.column !== last.column || isWrapped(last, line, edges.get(line.column) ?? 0),
  );
  const unmarked = readsFromTheRight(textOf(first)) ? first.words.slice(0, -1) : first.words.slice(1);
  const inlines = sentences
    .flatMap((lines) =>
      lines.length === 1 && !marker
        ? particularsOf(lines[0]).map((words) => [words])
        : [lines.map((line) => (line === first && marker ? unmarked : line.words))],
    )
    .flatMap((lines, index) => [
      ...(index > 0 ? [{ type: "text", text: "\n" } as const] : []),
      ...inlinesOf(lines, vocabulary),
    ]);
  const text = run.map(textOf).join(" ");
  const isItem = BULLET.test(marker) || /^[-–]$/.test(marker);
  const mayHead =
    !isItem && run.length < 4 && text.length < LONGEST_HEADING && /\p{L}/u.test(text) && !/[.,;。]$/.test(text);
  return {
    paragraph: { type: "paragraph", inlines, ...(marker && { level: 0 }), ...(marker && !isItem && { label: marker }) },
    size: mayHead ? first.size : undefined,
    bold: first.bold,
  };
}

/** "Name: Lee    Month: April" is two lines, or the second label would run on from the first answer. */
function particularsOf({ phrases, words }: Row): Word[][] {
  const labels = phrases.filter(
    ({ text, words }, at) => LABEL.test(text) && !words[0].role && !phrases[at - 1]?.text.endsWith(":"),
  );
  const starts = new Set(labels.length > 1 ? labels.map(({ words }) => words[0]) : []);
  return runsOf(words, (word) => !starts.has(word));
}

function textOf({ phrases }: Row): string {
  const shown = phrases.map(({ text }) => text).join(" ");
  return readsFromTheRight(shown) ? [...shown].reverse().join("") : shown;
}

/** The bullet or the number that opens an item of a list. */
function markerOf(line: Row): string {
  const fromTheRight = readsFromTheRight(textOf(line));
  const word = line.words.at(fromTheRight ? -1 : 0);
  if (!word || line.words.length < 2 || word.struck || word.shift || word.comments) return "";
  return BULLET.test(word.text) ||
    (/^[-–]$/.test(word.text) && !/^\d/.test(line.words[1]?.text ?? "")) ||
    ITEM_NUMBER.test(word.text)
    ? word.text
    : "";
}

/** A line was wrapped if the next word would not have fitted on it. `edge` is where its paragraph ends at the right. */
function isWrapped(line: Line, next: Line, edge: number): boolean {
  if ([line, next].some(({ words }) => words.some(({ role }) => role))) return false;
  if (line.phrases.length > 1 && next.phrases.length > 1 && !/^\p{Ll}/u.test(next.words[0].text)) return false;
  const text = textOf(line);
  const [word, words] = [next.words[0], line.phrases.reduce((sum, phrase) => sum + wordCountOf(phrase), 0)];
  const needed = (isUnspaced(word.text) ? line.size * 2 : widthOf(word)) + line.size;
  const isCentred = Math.abs(centreOf(line) - centreOf(next)) < 1 && Math.abs(line.left - next.left) > 1;
  const room = isCentred || isRightToLeft(text) ? widthOf(line.column) - widthOf(line) : line.column.right - line.right;
  if (/[\p{L}\d][-‐]$/u.test(text) && words > 1) return true;
  const isMidSentence = /^\p{Ll}/u.test(word.text) || (isUnspaced(text.slice(-1)) && words > 4);
  if (isMidSentence && !SENTENCE_END.test(text))
    return words > 2 ? edge - line.right < needed + widthOf(line) / 3 : room < needed;
  // The widest of a few short lines fills its column too.
  const isLong =
    widthOf(line) > line.size * (SENTENCE_END.test(text) ? 22 : 14) || (!SENTENCE_END.test(text) && words > 4);
  const isEnd =
    SENTENCE_END.test(text) &&
    SENTENCE_END.test(textOf(next)) &&
    /^\p{Lu}/u.test(line.words[0].text) &&
    widthOf(line) < line.size * 30;
  return isLong && !isEnd && (room < needed || (edge - line.right < needed && words > 6 && !SENTENCE_END.test(text)));
}

function levelAt(indent: number, indents: number[], size: number): number {
  while ((indents.at(-1) ?? -Infinity) > indent - size * 0.8) indents.pop();
  return indents.push(indent) - 1;
}
