import { around, widthOf } from "./text/geometry.ts";
import { shareOf } from "./text/lists.ts";
import { type Phrase, type Row, wordCountOf } from "./text/rows.ts";
import { BULLET, ITEM_NUMBER, isFigure, SENTENCE_END } from "./text/scripts.ts";

/** The lines that border on a gap, from one side. Those in `starts` do not go on from the line before. */
type Side = { lines: Phrase[]; starts: Phrase[]; flowing: number; isProse: boolean };

/** Whether the gap at `x` parts two texts, which are read one after the other, and not the cells of a table. */
export function partsColumns(rows: Row[], x: number): boolean {
  const left = sideOf(rows.flatMap(({ phrases }) => phrases.findLast(({ right }) => right <= x) ?? []));
  const right = sideOf(rows.flatMap(({ phrases }) => phrases.find((phrase) => phrase.left >= x) ?? []));
  if (left.lines.length === 0 || right.lines.length === 0) return false;
  const rowOf = new Map(rows.flatMap((row) => row.phrases.map((phrase) => [phrase, row] as const)));
  const levelWith = (some: Phrase[], others: Phrase[]) => {
    const bases = new Set(others.map(({ words }) => Math.round(words[0].base)));
    return some.filter(({ words }) => bases.has(Math.round(words[0].base)));
  };
  if (left.isProse && right.isProse) {
    const together = levelWith(left.starts, right.starts);
    const isLabelled = (line: Phrase) => rowOf.get(line)?.phrases.some((phrase) => wordCountOf(phrase) < 3);
    return !(together.length > 1 && shareOf(together, isLabelled) > 0.7);
  }
  const [prose, other] = left.isProse ? [left, right] : [right, left];
  const level = levelWith(other.lines, prose.lines).length / other.lines.length;
  const isFigures = ({ lines }: Side) => shareOf(lines, ({ text }) => isFigure(text)) > 0.4;
  // An invoice's particulars beside an address.
  const isOfLabels = ({ lines }: Side) =>
    lines.length > 1 && shareOf(lines, ({ text }) => /^\p{L}[^:]*: \S/u.test(text)) > 0.6;
  if (rows.every(({ phrases }) => phrases.length < 3) && !isFigures(right) && [left, right].some(isOfLabels))
    return true;
  if (!prose.isProse) return level < 0.2 && [left, right].every((side) => side.lines.length > 2 && !isFigures(side));
  // In a table, each entry beside the prose has a paragraph of its own.
  const isAnchored =
    other.starts.length > 1 &&
    other.starts.length <= prose.starts.length * 1.3 &&
    (level > 0.7 || other.starts.length >= prose.starts.length * 0.7);
  return prose.flowing > 2 && !isAnchored;
}

function sideOf(lines: Phrase[]): Side {
  const width = widthOf(around(lines));
  const wraps = (line: Phrase | undefined, next: Phrase | undefined) => {
    if (!line || !next || wordCountOf(line) < 3 || next.top - line.bottom > line.size * 1.2) return false;
    const isCaseless = !/[\p{Ll}\p{Lu}]/u.test(next.text) && /\p{L}/u.test(next.text);
    return /^\p{Ll}/u.test(next.text)
      ? widthOf(line) > width * 0.6
      : widthOf(line) > width * 0.85 && (isCaseless || wordCountOf(line) > 4);
  };
  const isItem = ({ words }: Phrase) =>
    words.length > 1 && (BULLET.test(words[0].text) || ITEM_NUMBER.test(words[0].text));
  const isSentence = (line: Phrase) => wordCountOf(line) > 3 && SENTENCE_END.test(line.text);
  const flowing = lines.filter((line, index) => wraps(line, lines[index + 1])).length;
  const share = shareOf(lines, (line, index) => wraps(line, lines[index + 1]) || isItem(line) || isSentence(line));
  return {
    lines,
    starts: lines.filter((line, index) => !wraps(lines[index - 1], line)),
    flowing,
    isProse: share >= 0.45,
  };
}
