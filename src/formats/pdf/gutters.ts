import { runsOf } from "../runs.ts";
import { partsColumns } from "./sides.ts";
import { drawnApart, drawnAt } from "./text/drawing-order.ts";
import { around, type Bands, centreOf, overlapAcross, type Rect, type Stretch, widthOf } from "./text/geometry.ts";
import { pairsOf, shareOf } from "./text/lists.ts";
import { type Phrase, type Row, wordCountOf } from "./text/rows.ts";
import { isFigure } from "./text/scripts.ts";

/** A row, or a table that has been found already. */
export type Strip = Rect & { phrases?: Phrase[] };

/** White that runs down between two columns of text, past the strips from `first` to `last`. */
export type Gutter = Stretch & { first: number; last: number };

/** In ems. */
const NARROWEST = 0.7;
const DETACHED = 0.7;
const FAR_BELOW = 2.5;

/** From the top down. Where two pass the same strips, the longer is taken; the other is found again within its column. */
export function guttersIn(strips: Strip[], size: number, rules: Bands<Rect>): Gutter[] {
  const taken = new Set<number>();
  const gutters: Gutter[] = [];
  const channels = channelsIn(strips, size * NARROWEST).sort(
    (one, other) => other.last - other.first - (one.last - one.first) || widthOf(other) - widthOf(one),
  );
  for (const channel of channels) {
    let { first, last } = channel;
    while (first <= last && taken.has(first)) first++;
    while (first <= last && taken.has(last)) last--;
    const gutter = trimmed({ ...channel, first, last }, strips, size);
    const passed = strips.slice(gutter.first, gutter.last + 1);
    if (passed.length < 2 || passed.some((_, index) => taken.has(gutter.first + index))) continue;
    const { top, bottom } = around(passed);
    const x = centreOf(gutter);
    const crossings = rules.touching({ left: x, right: x, top: top + size, bottom: bottom - size }).length;
    const rows = passed.filter((strip): strip is Row => Boolean(strip.phrases));
    if (crossings > 1 || !partsColumns(rows, x)) continue;
    const below = strips.slice(gutter.last + 1, Math.min(...[...taken].filter((at) => at > gutter.last)));
    gutter.last += countDrawnInColumns(rows, below, x, size);
    for (let at = gutter.first; at <= gutter.last; at++) taken.add(at);
    gutters.push(gutter);
  }
  return gutters.sort((one, other) => one.first - other.first);
}

/**
 * How many of the strips below two columns still belong to them, though they look like the rows of one wide table.
 * Their left part was drawn before the second column began, which no table across the page is.
 */
function countDrawnInColumns(rows: Row[], below: Strip[], x: number, size: number): number {
  const turn = Math.min(...rows.flatMap(({ phrases }) => phrases.filter(({ left }) => left > x).map(drawnAt)));
  const belongs = ({ phrases, left, top }: Strip, at: number) =>
    phrases?.every((phrase) => (drawnAt(phrase) < turn ? phrase.right < x : phrase.left > x)) &&
    (left < x || top - (below[at - 1] ?? around(rows)).bottom < size * FAR_BELOW);
  const end = below.findIndex((strip, at) => !belongs(strip, at));
  const own = below.slice(0, end < 0 ? undefined : end);
  return own.some(({ left, right }) => left < x && x < right) ? own.length : 0;
}

const filledBy = (strip: Strip): Stretch[] => strip.phrases ?? [strip];

/** Every upright stretch of white with text on both sides, short of the rows of a table. */
function channelsIn(strips: Strip[], narrowest: number): Gutter[] {
  const { left, right } = around(strips);
  const tabular = strips.map(isTabular);
  const isBlocked = (at: number) => tabular[at] && (tabular[at - 1] || tabular[at + 1] || isSurelyTabular(strips[at]));
  const closed: Gutter[] = [];
  let open: Gutter[] = [];
  for (const [at, strip] of strips.entries()) {
    const walls = [{ left: -Infinity, right: left }, ...filledBy(strip), { left: right, right: Infinity }];
    const all = pairsOf(walls).map(([one, next]) => ({ left: one.right, right: next.left }));
    const gaps = isBlocked(at) ? besideTables(all, strip) : all;
    const passed = new Set<Gutter>();
    const next = gaps
      .filter((gap) => widthOf(gap) >= narrowest)
      .flatMap((gap) => {
        const through = open.filter((channel) => overlapAcross(channel, gap) >= narrowest);
        for (const channel of through) passed.add(channel);
        const narrowed = through.map((channel) => ({
          left: Math.max(channel.left, gap.left),
          right: Math.min(channel.right, gap.right),
          first: channel.first,
          last: at,
        }));
        return narrowed.length > 0 ? narrowed : [{ ...gap, first: at, last: at }];
      });
    for (const channel of open) if (!passed.has(channel)) closed.push(channel);
    open = next;
  }
  return [...closed, ...open]
    .filter((channel) => channel.left > left && channel.right < right)
    .map((channel) => {
      let { first } = channel;
      const isClear = (strip?: Strip) => strip && filledBy(strip).every((each) => overlapAcross(each, channel) <= 0);
      while (isClear(strips[first - 1]) && !isBlocked(first - 1)) first--;
      return { ...channel, first };
    });
}

/** A table may stand in one column of a page, and another beside it in the next. */
function besideTables(gaps: Stretch[], { phrases = [] }: Strip): Stretch[] {
  const starts = drawnApart(phrases).map(({ left }) => left);
  return gaps.filter((gap, at) => at === 0 || at === gaps.length - 1 || starts.includes(gap.right));
}

function isTabular({ phrases = [] }: Strip): boolean {
  const counts = phrases.map(wordCountOf);
  return counts.length > 2 && counts.every((count) => count < 5) && counts.filter((count) => count > 2).length < 2;
}

function isSurelyTabular({ phrases = [] }: Partial<Strip> = {}): boolean {
  return phrases.length > 4 || phrases.filter(({ text }) => isFigure(text)).length > 1;
}

/** A line or two that stand apart above or below both columns, such as the next heading or a small table, are in neither. */
function trimmed(channel: Gutter, strips: Strip[], size: number): Gutter {
  const x = centreOf(channel);
  const groups = runsOf(
    strips.slice(channel.first, channel.last + 1),
    (strip, last) => strip.top - last.bottom < size * DETACHED,
  );
  const isOneSided = (group: Strip[]) => group.every(({ right }) => right < x) || group.every(({ left }) => left > x);
  const isSlight = (group: Strip[]) =>
    group.length < 3 || group.every((strip) => overlapAcross(strip, channel) < -size * 2);
  const isFigureBeside = ({ phrases = [] }: Strip) => isFigure(phrases.find(({ left }) => left > x)?.text ?? "");
  const isLoose = (group: Strip[]) => (isOneSided(group) && isSlight(group)) || shareOf(group, isFigureBeside) > 0.6;
  const start = groups.findIndex((group) => !isLoose(group));
  const end = groups.findLastIndex((group) => !isLoose(group));
  if (start < 0) return channel;
  const [next, lowest] = [strips[channel.last + 1], groups[end]?.at(-1)];
  // At the foot of a page, the first column may simply be the longer one.
  const hasEnded = next ? next.top - around(groups.flat()).bottom < size * FAR_BELOW : lowest && !isLoose([lowest]);
  const count = (some: Strip[][]) => some.flat().length;
  return {
    ...channel,
    first: channel.first + count(groups.slice(0, start)),
    last: channel.last - (hasEnded ? count(groups.slice(end + 1)) : 0),
  };
}
