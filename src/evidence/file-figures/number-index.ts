import { groupBy } from "../../core/group-by.ts";
import { type Figure, rounds } from "../../sources/figures/figure.ts";
import type { Holder } from "../../sources/source-text.ts";

/** 4.2 for 4,200,000 and for 0.042. */
const digitsOf = (value: number) => Number(value.toExponential(12).split("e")[0]);

/** The numbers of some sources in the order of their digits, so that a look-up does not grow with the sources. */
export class NumberIndex {
  readonly #sorted: { digits: number; holder: Holder; order: number }[];
  readonly #zeros: Holder[];
  readonly #byUnit: Map<Figure["unit"], Holder[]>;

  constructor(all: Holder[]) {
    const holders = all.filter(isAmount);
    this.#zeros = holders.filter(({ figure }) => figure.value === 0);
    this.#byUnit = groupBy(holders, ({ figure }) => figure.unit);
    this.#sorted = holders
      .map((holder, order) => ({ digits: digitsOf(holder.figure.value), holder, order }))
      .filter(({ digits }) => digits > 0)
      .sort((one, other) => one.digits - other.digits);
  }

  /** The numbers that `figure` may be at some scale, with some sign or in another unit, in the sources' order. */
  like(figure: Figure): Holder[] {
    if (figure.value === 0) return this.#zeros;
    const [sorted, own] = [this.#sorted, digitsOf(figure.value)];
    let [start, end] = [0, sorted.length];
    while (start < end) {
      const middle = (start + end) >> 1;
      if ((sorted[middle]?.digits ?? 0) < own) start = middle + 1;
      else end = middle;
    }
    const near = [];
    // The order is a ring: 9.97 lies next to 1.0.
    for (const step of [1, -1]) {
      for (let at = step > 0 ? start : start - 1; near.length < sorted.length; at += step) {
        const entry = sorted.at(at % sorted.length);
        const turn = 10 ** Math.floor(at / sorted.length);
        if (!entry || !rounds(figure, (figure.value * entry.digits * turn) / own)) break;
        near.push(entry);
      }
    }
    const holders = near.sort((one, other) => one.order - other.order).map(({ holder }) => holder);
    return [...new Set([...holders, ...this.#converted(figure)])];
  }

  #converted(figure: Figure): Holder[] {
    const { unit } = figure;
    return [...this.#byUnit].flatMap(([theirs, holders]) =>
      unit && theirs?.family === unit.family && digitsOf(theirs.factor / unit.factor) !== 1
        ? holders.filter((holder) => rounds(figure, (holder.figure.value * theirs.factor) / unit.factor))
        : [],
    );
  }
}

/** The 12 of "12 March" or of "page 12" holds no figure. */
function isAmount({ figure }: Holder): boolean {
  return figure.kind !== "date" && !(figure.incidental && !figure.tabular && /^\d\d?$/.test(figure.text));
}
