import type { Inline } from "../content/content.ts";
import { runningLines } from "../running-lines.ts";
import { runsOf } from "../runs.ts";
import type { Print } from "./print.ts";
import { heightOf, overlapAcross } from "./text/geometry.ts";
import { inlinesOf, type Vocabulary } from "./text/inlines.ts";
import { gapBelow, type Phrase, type Row, rowsOf } from "./text/rows.ts";
import { readsFromTheRight } from "./text/scripts.ts";
import type { Word } from "./text/words.ts";

export type Margins = { head: Row[]; foot: Row[]; pageNumber?: Phrase };

/** As a share of the page's height. */
const MARGIN = 0.14;
/** In points: an inch and a line, since a small page has margins as wide as a large one. */
const LEAST_MARGIN = 84;
const MOST_LINES = 4;
/** In ems. */
const DETACHED = 0.8;

/** The running heads, feet and page numbers of some pages, among the words that are in no table. */
export function marginsOf(pages: { print: Print; free: Set<Word> }[], usualSize: number): Margins[] {
  const detached = pages.map(({ print, free }) => {
    const { box, words } = print;
    const rows = rowsOf([...free]);
    const groups = runsOf(rows, (row, last) => gapBelow(last, row) < DETACHED);
    if (groups.length < 2 && free.size === words.length) return { rows, head: [], foot: [] };
    const reach = Math.max(heightOf(box) * MARGIN, LEAST_MARGIN);
    const outermost = (inwards: Row[][], isInMargin: (row: Row) => boolean) => {
      const isEdge = (group: Row[], index: number) =>
        group.length <= MOST_LINES &&
        group.every((row) => isInMargin(row) && row.size < usualSize * 1.25) &&
        !adjoinsTable(group, inwards[index + 1]);
      const end = inwards.findIndex((group, index) => !isEdge(group, index));
      return inwards.slice(0, end < 0 ? undefined : end).flat();
    };
    return {
      rows,
      head: outermost(groups, ({ bottom }) => bottom < box.top + reach),
      foot: outermost(
        groups.toReversed().map((group) => group.toReversed()),
        ({ top }) => top > box.bottom - reach,
      ),
    };
  });
  // A line that stands apart on one page is known on another, where the text comes right up to it.
  const [heads, feet] = [detached.flatMap(({ head }) => head), detached.flatMap(({ foot }) => foot)];
  const edges = detached.map(({ rows, head, foot }) => ({
    head: head.length > 0 ? head : rows.slice(0, 1).filter((row) => heads.some((other) => isSameLine(row, other))),
    foot: foot.length > 0 ? foot : rows.slice(-1).filter((row) => feet.some((other) => isSameLine(row, other))),
  }));
  const linesOf = ({ phrases }: Row) => phrases.map(({ text }) => text);
  const first = (pages[0]?.print.number ?? 1) - 1;
  const isRunning = runningLines(
    edges.map(({ head, foot }) => [...head, ...foot].flatMap(linesOf)),
    2,
    first,
  );
  const phrasesOn = (index: number) =>
    [edges[index]?.head ?? [], edges[index]?.foot ?? []].flat(2).flatMap(({ phrases }) => phrases);
  return edges.map(({ head, foot }, index) => {
    const running = (rows: Row[]) => {
      const end = rows.findIndex((row) => !isRunningRow(linesOf(row), (line) => isRunning(line, first + index)));
      return rows.slice(0, end < 0 ? undefined : end);
    };
    const pageNumber = phrasesOn(index).find(
      ({ text }) =>
        /^\d{1,4}$/.test(text) &&
        (Number(text) === first + index + 1 ||
          [-2, -1, 1, 2].some((step) =>
            phrasesOn(index + step).some((other) => other.text === `${Number(text) + step}`),
          )),
    );
    return { head: running(head), foot: running(foot).reverse(), pageNumber };
  });
}

/** Its parts are kept apart, and a bare page number is named, so that it is no figure and runs on from none. */
export function runningText({ phrases }: Row, pageNumber: Phrase | undefined, vocabulary: Vocabulary): Inline[] {
  const isMirrored = readsFromTheRight(phrases.map(({ text }) => text).join(""));
  return (isMirrored ? phrases.toReversed() : phrases).flatMap((phrase, at): Inline[] => [
    { type: "text", text: `${at > 0 ? " · " : ""}${phrase === pageNumber ? "page " : ""}` },
    ...inlinesOf([phrase.words], vocabulary),
  ]);
}

/** A row of several parts may be a table's header. */
function isSameLine(one: Row, other: Row): boolean {
  const isWhole = one.phrases.length === 1 && other.phrases.length === 1;
  return isWhole && Math.abs(one.top - other.top) < 1 && one.phrases[0]?.text === other.phrases[0]?.text;
}

/** A chapter's name changes beside a page number, but a figure is never passed over. */
function isRunningRow(lines: string[], isRunning: (line: string) => boolean): boolean {
  const changing = lines.filter((line) => !isRunning(line));
  return changing.length < lines.length && changing.length < 2 && !changing.some((line) => /\d[\d.,]*[\d%]/.test(line));
}

/** A table's header comes back on every page too, and its last row may end in the page's number. */
function adjoinsTable(group: Row[], inner: Row[] = []): boolean {
  const [row, next] = [group.at(-1), inner[0]];
  if (!row || !next || row.phrases.length < 2 || next.phrases.length < 2) return false;
  const isNear = Math.max(gapBelow(row, next), gapBelow(next, row)) < 2;
  return (
    isNear && next.phrases.filter((phrase) => row.phrases.some((other) => overlapAcross(phrase, other) > 0)).length > 1
  );
}
