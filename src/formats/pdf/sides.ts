import { runsOf } from "../runs.ts";
import { drawnAt } from "./text/drawing-order.ts";
import { around, overlapDown, widthOf } from "./text/geometry.ts";
import { pairsOf, shareOf } from "./text/lists.ts";
import { type Phrase, type Row, wordCountOf } from "./text/rows.ts";
import { BULLET, ITEM_NUMBER, isFigure, SENTENCE_END, startsLow } from "./text/scripts.ts";

/** The lines that border on a gap, from one side. Those in `starts` do not go on from the line before. */
type Side = { lines: Phrase[]; starts: Phrase[]; isProse: boolean };

/** Whether the gap at `x` parts two texts, which are read one after the other, and not the cells of a table. */
export function partsColumns(rows: Row[], x: number): boolean {
  const left = sideOf(rows.flatMap(({ phrases }) => phrases.findLast(({ right }) => right <= x) ?? []));
  const right = sideOf(rows.flatMap(({ phrases }) => phrases.find((phrase) => phrase.left >= x) ?? []));
  if (left.lines.length === 0 || right.lines.length === 0) return false;
  if (overlapDown(around(left.lines), around(right.lines)) < 0) return false;
  if (left.isProse && right.isProse) return !areLabelledRows(levelWith(left.starts, right.starts), rows);
  // An invoice's particulars beside an address.
  const isPair = rows.every(({ phrases }) => phrases.length < 3);
  if (isPair && !isOfFigures(right) && [left, right].some(isOfParticulars)) return true;
  if (!left.isProse && !right.isProse) return areOutOfStep(left, right);
  const [prose, other] = left.isProse ? [left, right] : [right, left];
  return prose.lines.length - prose.starts.length > 2 && !isAnchored(other, prose) && !areDrawnAsCells(left, right);
}

function sideOf(lines: Phrase[]): Side {
  const width = widthOf(around(lines));
  const wraps = (line: Phrase | undefined, next: Phrase | undefined) => {
    if (!line || !next || wordCountOf(line) < 3 || next.top - line.bottom > line.size * 1.2) return false;
    if (startsLow(next.text)) return widthOf(line) > width * 0.6;
    const isCaseless = !/[\p{Ll}\p{Lu}]/u.test(next.text) && /\p{L}/u.test(next.text);
    return widthOf(line) > width * 0.85 && (isCaseless || wordCountOf(line) > 4);
  };
  const isSentence = (line: Phrase) => wordCountOf(line) > 3 && SENTENCE_END.test(line.text);
  const share = shareOf(lines, (line, index) => wraps(line, lines[index + 1]) || isItem(line) || isSentence(line));
  return { lines, starts: lines.filter((line, index) => !wraps(lines[index - 1], line)), isProse: share >= 0.45 };
}

function levelWith(some: Phrase[], others: Phrase[]): Phrase[] {
  const bases = new Set(others.map(({ words }) => Math.round(words[0].base)));
  return some.filter(({ words }) => bases.has(Math.round(words[0].base)));
}

/** Paragraphs that start side by side, with a name or a number beside them, are the cells of a row. */
function areLabelledRows(starts: Phrase[], rows: Row[]): boolean {
  const labelled = new Set(
    rows.flatMap(({ phrases }) => (phrases.some((each) => wordCountOf(each) < 3) ? phrases : [])),
  );
  return starts.length > 1 && shareOf(starts, (line) => labelled.has(line) && !isItem(line)) > 0.7;
}

/** In a table, each entry beside the prose has a paragraph of its own. */
function isAnchored({ lines, starts }: Side, prose: Side): boolean {
  if (starts.length < 2) return false;
  const openings = prose.lines.filter(({ text }) => !startsLow(text));
  if (levelWith(starts, openings).length === starts.length && openings.length < prose.lines.length) return true;
  const isLevel = levelWith(lines, prose.lines).length > lines.length * 0.7;
  return starts.length <= prose.starts.length * 1.3 && (isLevel || starts.length >= prose.starts.length * 0.7);
}

/** The drawing crosses the gap again and again, from a long label to its figure, or from an entry to its paragraph. */
function areDrawnAsCells(left: Side, right: Side): boolean {
  const isLeft = new Set(left.lines);
  const cells = runsOf(
    [...left.lines, ...right.lines].sort((one, other) => drawnAt(one) - drawnAt(other)),
    (line, last) => isLeft.has(line) === isLeft.has(last),
  );
  const rows = pairsOf(cells).filter(([[line]]) => isLeft.has(line));
  // A chart's scale beside prose is many figures in one go.
  if (shareOf(rows, ([, [beside, ...more]]) => isFigure(beside.text) && more.length === 0) >= 0.5) return true;
  return (
    rows.length > 1 &&
    shareOf(cells, ({ length }) => length > 1) > 0.25 &&
    shareOf(rows, ([lines, [beside]]) => lines.some(({ top }) => Math.abs(top - beside.top) < 1)) > 0.7
  );
}

function areOutOfStep(left: Side, right: Side): boolean {
  const isText = (side: Side) => side.lines.length > 2 && !isOfFigures(side);
  return isText(left) && isText(right) && levelWith(left.lines, right.lines).length < left.lines.length * 0.2;
}

function isOfFigures({ lines }: Side): boolean {
  return shareOf(lines, ({ text }) => isFigure(text)) > 0.4;
}

function isOfParticulars({ lines }: Side): boolean {
  return lines.length > 1 && shareOf(lines, ({ text }) => /^\p{L}[^:]*: \S/u.test(text)) > 0.6;
}

function isItem({ words: [first, second] }: Phrase): boolean {
  return second !== undefined && (BULLET.test(first.text) || ITEM_NUMBER.test(first.text));
}
