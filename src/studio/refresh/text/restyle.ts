import { type Figure, rounds } from "../../../sources/figures/figure.ts";
import { directionOf } from "../../../sources/figures/signs.ts";

/** A figure as it is to be written. `value` has its scale and no sign, and `exact` is what it stands for, with its sign. */
export type Restyled = { written: string; value: number; exact: number };

/** `before` are the words that lead up to it. `isData` is for a chart's cell, whose digits need no grouping. */
export type Style = { figure: Figure; written: string; before?: string; isData?: boolean };

const DIGITS = /\d(?:[\d.,'’\u00a0\u202f\u2009]| (?=\d{3}))*(?<=\d)|\.\d+/g;
const NEARLY = /\b(?:nearly|almost)\s*\S{0,4}$/i;
const MOST_DECIMALS = 10;

export function signedValueOf({ value, sign, tabular }: Figure): number {
  return directionOf(sign) < 0 || (sign === "brackets" && tabular) ? -value : value;
}

/** What a stated number is multiplied by to give a figure that agrees with it: 100 where 0.125 was written as 12.5%. */
export function factorBetween(figure: Figure, stated: Figure): number {
  const [ours, theirs] = [figure.unit?.factor, stated.unit?.factor];
  const shares = figure.kind === "percent" && stated.kind !== "percent" ? [100, 1] : [1];
  const factors = shares.flatMap((share) =>
    [1, ...(stated.otherScales ?? [])].flatMap((up) =>
      [1, ...(figure.otherScales ?? [])].map((down) => (share * up * (ours && theirs ? theirs / ours : 1)) / down),
    ),
  );
  // A chart "in thousands" may show a result that names no scale.
  const rescaled = 10 ** Math.round(Math.log10(figure.value / stated.value || 1));
  return factors.find((factor) => rounds(figure, stated.value * factor)) ?? (Number.isFinite(rescaled) ? rescaled : 1);
}

/**
 * Writes `is` as the writer wrote `was`: with those decimals, separators, scale word, currency and sign. It takes more
 * digits only where that would be no fair rounding. Null for a figure in words that no longer holds.
 */
export function restyle(style: Style, was: number, is: number): Restyled | null {
  const { figure, written } = style;
  const amount = Math.abs(is);
  const isSameSign = was < 0 === is < 0;
  const [digits, ...more] = written.match(DIGITS) ?? [];
  if (isSameSign && (was === is || ((!digits || more.length > 0) && rounds(figure, amount))))
    return { written, value: figure.value, exact: is };
  if (!digits || more.length > 0) return null;
  const { value, decimals } = rounded(style, Math.abs(was), amount);
  const number = written.replace(digits, inDigits(value / figure.scale, decimals, digits, style));
  return { written: isSameSign ? number : withSign(number, style, is), value, exact: is };
}

function rounded({ figure, before = "" }: Style, was: number, amount: number): { value: number; decimals: number } {
  const { hedge, scale } = figure;
  const ownDecimals = Math.max(0, Math.round(-Math.log10(figure.step / scale)));
  const round = hedge === "above" ? Math.floor : hedge === "below" || NEARLY.test(before) ? Math.ceil : Math.round;
  const pastBound = hedge === "above" ? -1 : Number(hedge === "below");
  // "48,000" for 48,213 was rounded to its last digit that is not a zero.
  let step = figure.step;
  if (Math.abs(was - figure.value) > step / 2)
    while (figure.value > 0 && Math.round(figure.value / step) % 10 === 0) step *= 10;
  for (; step > scale / 10 ** MOST_DECIMALS; step /= 10) {
    const steps = Number((amount / step).toPrecision(14));
    const count = round(steps);
    const decimals = Math.max(ownDecimals, Math.round(-Math.log10(step / scale)));
    // Exactly 40 is not "over 40", but it is over 39.
    const past = count === steps && count !== 0 ? pastBound : 0;
    const value = Number(((count + past) * step).toPrecision(14));
    if (rounds({ ...figure, value, step: scale / 10 ** decimals }, amount)) return { value, decimals };
  }
  return { value: amount, decimals: MOST_DECIMALS };
}

function inDigits(number: number, decimals: number, digits: string, { figure, isData }: Style): string {
  const hadDecimals = figure.step < figure.scale * 0.5;
  const point = (hadDecimals && /[.,](?=\d+$)/.exec(digits)?.[0]) || "";
  const whole = point ? digits.slice(0, digits.lastIndexOf(point)) : digits;
  const usual = whole.length > 3 || isData ? "" : point === "," ? "." : ",";
  const separator = /\D/.exec(whole)?.[0] ?? usual;
  const [integer = "", fraction] = number.toFixed(decimals).split(".");
  // Without its comma, 2019 would be read as a year. With a lone point, 1.200 would be read as 1.2.
  const mark = separator === "." && !fraction && integer.length < 7 ? "\u202f" : separator;
  const grouping = /,\d\d,/.test(whole) ? /\B(?=(?:\d\d)*\d{3}$)/g : /\B(?=(?:\d{3})+$)/g;
  const isYearLike = !mark && !isData && !fraction && /^(1[5-9]|20)\d\d$/.test(integer);
  const grouped = integer.replace(grouping, isYearLike ? "," : mark);
  const decimalPoint = point || (separator === "." ? "," : ".");
  // Three digits after a comma would be read as thousands.
  return fraction
    ? `${grouped}${decimalPoint}${fraction}${decimalPoint === "," && fraction.length === 3 ? "0" : ""}`
    : grouped;
}

/** Where words give the direction, as in "rose 5%", they are for the wording to turn. */
function withSign(number: string, { figure, isData }: Style, is: number): string {
  const minus = isData ? "-" : "−";
  if (is >= 0) return number.replace(/[-−–]/, "");
  if (number.startsWith("+")) return minus + number.slice(1);
  return directionOf(figure.sign) === 0 ? minus + number : number;
}
