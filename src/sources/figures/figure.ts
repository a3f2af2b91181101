import type { Span } from "../sentences.ts";
import type { Sign } from "./signs.ts";
import type { Unit } from "./units.ts";

/** A number as a text states it. */
export type Figure = Span & {
  text: string;
  /** With its scale and without its sign: 4,200,000 for "−4.2 million". */
  value: number;
  /** What the written number was multiplied by: 1,000,000 for "4.2 million". */
  scale: number;
  /** The worth of its last digit: 100,000 for "4.2 million". */
  step: number;
  kind: "count" | "money" | "percent" | "year" | "date";
  hedge?: "about" | "above" | "below";
  sign?: Sign;
  /** Its sentence or its labels speak of a fall, a loss or a cost, so it may stand for a negative number. */
  nearLoss?: boolean;
  /** Its column writes what is paid out with a minus, as a bank does. */
  isDebit?: boolean;
  /** A code such as USD, or a sign that several currencies share. */
  currency?: string;
  unit?: Unit;
  /** Other things that it may mean: "5m" is five metres or five million, and a page may say "in thousands". */
  otherScales?: readonly number[];
  /** It stands in a table, where a number goes without its sign or unit. */
  tabular?: boolean;
  /** What its table's title says of it if it is money, which only its reader may know: "in EUR thousand". */
  titleCurrency?: string;
  scalesMoney?: boolean;
  /** Its scale is a chart's, which a source of bare numbers may leave unsaid. */
  isCharted?: boolean;
  /** A manner of speaking ("two reasons", "half", "page 4"), which can support a figure but needs no support itself. */
  incidental?: boolean;
};

export const isDate = ({ kind }: Figure) => kind === "year" || kind === "date";

export function valuesOf({ value, otherScales = [] }: Figure): number[] {
  return [value, ...otherScales.map((scale) => value * scale)];
}

/** Whether a writer who knew `exact` could fairly have written `figure`. */
export function rounds({ value, step, hedge, kind }: Figure, exact: number): boolean {
  const gap = Math.abs(exact - value);
  const within = (limit: number) => gap <= limit * (1 + 1e-9);
  if (within(Math.min(step / 2, value / 4))) return true;
  const roundStep = stepOfZeros(value, step);
  if (hedge === "above") return exact > value && within(Math.min(roundStep, value * 0.3));
  if (hedge === "below") return exact < value && within(Math.min(roundStep, value * 0.2));
  if (hedge === "about")
    return within(Math.max(Math.min(roundStep / 2, value * 0.12), roundStep > step ? value * 0.03 : 0));
  // With no "about", closing zeros pass for rounding only when little is lost: 48,000 for 48,213, never 50% for 48%.
  return kind !== "percent" && value / step >= 100 && within(Math.min(roundStep / 2, value * 0.02));
}

/** The worth of the last digit that is not a closing zero. A closing five is as round as half a ten. */
function stepOfZeros(value: number, step: number): number {
  let digits = Math.round(value / step);
  let worth = step;
  for (; digits > 0 && digits % 10 === 0; digits /= 10) worth *= 10;
  return digits > 10 && digits % 5 === 0 ? worth * 2 : worth;
}
