import { groupBy } from "../../../core/group-by.ts";
import type { Measure } from "../source/model.ts";
import { type Grid, type Slot, slotsIn } from "./layout/grid.ts";

/** "€" and "€ a month", but not "€ thousand", whose figures the sign would misstate. */
const CURRENCY_SIGN =
  /^((?:US|CA|AU|HK|NZ|[RCAS])?\p{Sc})(?!\s*(?:k|m|mn|bn|thousands?|millions?|billions?|'?000s?)\b|\s*[万千亿百])/iu;
const MONEY = /\p{Sc}|^(?:USD|EUR|GBP|CHF|CAD|AUD|CNY|INR|SEK|NOK|DKK|PLN)\b|[円元]/u;
const CALENDAR: Record<string, string> = { date: "yyyy-mm-dd", month: "mmm yyyy", year: "0" };
/** Smaller numbers are counts of months or days, and no dates. */
const EARLIEST_DATE = 10_000;

/** Gives each row or column one format: from its unit, from how its inputs were written, and from the size of its results. */
export function chooseFormats(grids: Grid[], moneyDecimals: number | undefined): void {
  const slots = [...slotsIn(grids)].map(({ slot }) => slot).filter(({ measure }) => measure);
  for (const [measure, group] of groupBy(slots, (slot) => slot.measure as Measure)) {
    const numbers = group.filter(({ value }) => typeof value === "number");
    const typed = numbers.filter(({ format }) => format);
    const isAlike = new Set(typed.map(({ format = "" }) => format.replace(/[#0,.]/g, ""))).size <= 1;
    const shared = measure.format ?? (isAlike ? formatOf(measure.unit, numbers, moneyDecimals) : undefined);
    for (const slot of group)
      slot.format = shared ?? formatOf(measure.unit, numbers.includes(slot) ? [slot] : [], moneyDecimals);
  }
}

function formatOf(unit: string, slots: Slot[], moneyDecimals: number | undefined): string {
  const values = slots.map(({ value }) => Math.abs(Number(value)));
  const typed = slots.flatMap(({ format }) => format ?? []);
  const [written = ""] = typed;
  if (/y|General/.test(written.replace(/".*?"/g, ""))) return written;
  const calendar = CALENDAR[unit.toLowerCase()];
  if (calendar && (calendar === "0" || values.every((value) => value > EARLIEST_DATE))) return calendar;
  if (typed.length > 0 && !unit && typed.every((format) => format === "0")) return "0_)";
  const stated =
    typed.length > 0 ? Math.max(...typed.map((format) => /\.(0+)/.exec(format)?.[1]?.length ?? 0)) : undefined;
  if (written.endsWith("%") || unit.startsWith("%")) return signed(`0${fraction(stated ?? 1)}%`);
  const isMoney = MONEY.test(unit);
  const digits = `#,##0${fraction(stated ?? (isMoney ? moneyDecimals : undefined) ?? decimalsFor(values, isMoney))}`;
  if (written.includes('"')) return signed(written.replace(/[#0,.]+/, digits));
  if (/^[x×]$/.test(unit)) return signed(`0${fraction(stated ?? 1)}"x"`);
  const sign = CURRENCY_SIGN.exec(unit)?.[1];
  return signed(sign ? `"${sign}"${digits}` : digits);
}

const fraction = (decimals: number) => (decimals > 0 ? `.${"0".repeat(decimals)}` : "");

/** A negative stands in brackets, and a positive leaves room for one, so that their digits line up. */
const signed = (code: string) => `${code}_);(${code})`;

function decimalsFor(values: number[], isMoney: boolean): number {
  const largest = Math.max(0, ...values);
  if (largest >= 100 || values.every((value) => Math.abs(value - Math.round(value)) < 1e-9)) return 0;
  return largest < 0.1 ? 4 : isMoney || largest < 10 ? 2 : 1;
}
