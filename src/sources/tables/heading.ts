import { type Name, nameOf, withoutYears, yearsIn } from "./names.ts";

/** What a column's heading says about the numbers below it. */
export type Heading = {
  name: Name;
  years: number[];
  kind: "percent" | "money" | "count" | "unknown";
  /** It holds differences between periods, not the amounts themselves. */
  isChange: boolean;
  /** Something in it speaks of a percentage, a rate or a change. */
  mayBePercent: boolean;
};

export const CHANGE =
  /\b(?:growth|changes?|chg|delta|diff(?:erence)?|increase|decrease|decline|variance|gap|yoy|qoq|vs)\b|Δ|增[长速幅量减加]率?|[涨降跌]幅|变[化动]|差[额异]|[同环]比/gi;
const PERCENT = /%|\b(?:pct|percent(?:age)?|pp)\b|占比|比[例重]|百分比/gi;
const RATIO = /\b(?:(?<!per )share|margin|rate|ratio)\b|率|份额|增[速幅]/i;
const CURRENCY = /[$€£¥]|\b[km]?(?:eur|usd|gbp|cny|rmb|jpy|chf|euros?|dollars?)\b|[万亿千]?元/gi;
const MONEY =
  /\b(?:rev|revenue|price|costs?|profit|income|spend|budget|salary)\b|[售金业交]额|收入|营收|利润|成本|[单均]价/i;
const COUNT = /\b(?:units?|qty|quantity|count|number)\b|[销数]量|[人件台次]数/i;
const FILLER = /\b(?:total|sum|number|count|num|amount|value|fy|k|m|mn|bn|thousands|millions)\b/gi;

export function headingOf(written: string): Heading {
  const words = written
    .replace(/_/g, " ")
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=(?:19|20)\d\d)/gu, " ")
    .trim();
  const isChange = words.search(CHANGE) >= 0;
  const name = nameOf([CHANGE, PERCENT, CURRENCY, FILLER].reduce((rest, said) => rest.replace(said, " "), words));
  const kind = kindOf(words, isChange);
  const mayBePercent = kind === "percent" || isChange || RATIO.test(words);
  return { name: withoutYears(name), years: yearsIn(name), kind, isChange, mayBePercent };
}

function kindOf(words: string, isChange: boolean): Heading["kind"] {
  if (words.search(PERCENT) >= 0) return "percent";
  if (words.search(CURRENCY) >= 0) return "money";
  // A margin or a growth may be an amount or a percentage.
  if (isChange || RATIO.test(words)) return "unknown";
  if (MONEY.test(words)) return "money";
  return COUNT.test(words) ? "count" : "unknown";
}
