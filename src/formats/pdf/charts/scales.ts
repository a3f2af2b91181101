import { runsOf } from "../../runs.ts";
import {
  around,
  type Bands,
  between,
  centreOf,
  grown,
  heightOf,
  middleOf,
  type Rect,
  widthOf,
} from "../text/geometry.ts";
import { pairsOf, shareOf } from "../text/lists.ts";
import type { Phrase } from "../text/rows.ts";
import { isFigure } from "../text/scripts.ts";

/** Round numbers in even steps along an axis. `rules` are the grid lines or dashes that they name, if most have one. */
export type Scale = Rect & { ticks: Phrase[]; rules: Rect[] };

type Tick = { phrase: Phrase; value: number; at: number };

const FEWEST_TICKS = 3;
/** In points. */
const ALIGNED = 1.5;

/** The figures that could be an axis: they rise upwards or to the right. */
export function scalesAmong(phrases: Phrase[], rules: Bands<Rect>): Scale[] {
  const figures = phrases.filter(({ text }) => isFigure(text));
  const along = (side: (phrase: Phrase) => number, place: (phrase: Phrase) => number) =>
    runsOf(
      figures.toSorted((one, other) => side(one) - side(other)),
      (phrase, last) => side(phrase) - side(last) < ALIGNED,
    ).flatMap((line) => evenRuns(line.map((phrase) => ({ phrase, value: amountOf(phrase), at: place(phrase) }))));
  const upwards = (phrase: Phrase) => -middleOf(phrase);
  const upright = [...along(({ right }) => right, upwards), ...along(({ left }) => left, upwards)];
  return [
    ...upright.map((ticks) => scaleOf(ticks, (tick) => levelWith(tick, rules))),
    ...along(middleOf, centreOf).map((ticks) => scaleOf(ticks, (tick) => plumbWith(tick, rules))),
  ].filter((scale) => !isInCells(scale, rules));
}

/** A heading over two columns has a rule under its middle too, but also rules between itself and the next. */
function isInCells({ ticks }: Scale, rules: Bands<Rect>): boolean {
  const centres = ticks.map((tick) => ({ x: centreOf(tick), y: middleOf(tick) }));
  return pairsOf(centres).every(([one, next]) => rules.touching(between(one, next)).length > 0);
}

function scaleOf(ticks: Phrase[], rulesAt: (tick: Phrase) => Rect[]): Scale {
  const named = ticks.map(rulesAt);
  return { ...around(ticks), ticks, rules: shareOf(named, ({ length }) => length) > 0.7 ? named.flat() : [] };
}

/** A table's rules run between its figures, and a chart's point at them. */
function levelWith(tick: Phrase, rules: Bands<Rect>): Rect[] {
  const [y, reach] = [middleOf(tick), tick.size * 0.3];
  return rules
    .touching({ ...grown(tick, tick.size * 1.5), top: y - reach, bottom: y + reach })
    .filter((rule) => heightOf(rule) === 0 && (rule.left > tick.right - 1 || rule.right < tick.left + 1));
}

function plumbWith(tick: Phrase, rules: Bands<Rect>): Rect[] {
  const x = centreOf(tick);
  return rules
    .touching({ ...grown(tick, tick.size * 1.5), left: x - ALIGNED, right: x + ALIGNED })
    .filter((rule) => widthOf(rule) === 0 && (rule.top > tick.bottom - 1 || rule.bottom < tick.top + 1));
}

function evenRuns(line: Tick[]): Phrase[][] {
  const steps = pairsOf(line.sort((one, other) => one.at - other.at));
  const isClose = (one: number, other: number) => Math.abs(one - other) < Math.abs(one) * 1e-6;
  return runsOf(steps, ([from, to], [before]) => {
    const isLinear = isClose(to.value - from.value, from.value - before.value);
    const isLogarithmic = isClose(to.value, from.value * 10) && isClose(from.value, before.value * 10);
    return (isLinear || isLogarithmic) && Math.abs(to.at - from.at - (from.at - before.at)) < ALIGNED * 2;
  })
    .filter((run) => run.length >= FEWEST_TICKS - 1 && run[0][1].value > run[0][0].value)
    .map((run) => [run[0][0], ...run.map(([, to]) => to)].map(({ phrase }) => phrase))
    .filter((ticks) => !ticks.every(({ text }) => /^(?:19|20)\d\d$/.test(text)));
}

/** Only the steps between ticks matter, so a mark before three digits may as well be one of thousands. */
function amountOf({ text }: Phrase): number {
  const digits = text.replace(/[^\d.,]/g, "").replace(/[.,](?=\d{3}(?!\d))/g, "");
  const unit = /\d ?[kK]/.test(text) ? 1e3 : /\d ?[mM]/.test(text) ? 1e6 : 1;
  return Number(digits.replace(",", ".")) * unit * (/[-−–(]/.test(text) ? -1 : 1);
}
