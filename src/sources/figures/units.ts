/** `factor` converts to the first unit of its family. */
export type Unit = { family: string; factor: number };

export const POINTS: Unit = { family: "points", factor: 1 };

const PREFIXES = { "k|kilo": 1e3, "m|mega": 1e6, "g|giga": 1e9, "t|tera": 1e12, "p|peta": 1e15 };
const prefixed = (unit: string) =>
  Object.fromEntries(Object.entries(PREFIXES).map(([prefix, factor]) => [`(?:${prefix})${unit}`, factor]));

/** A lone m, t, g or s means too many things to be among them. */
const FAMILIES: Record<string, Record<string, number>> = {
  energy: { ...prefixed("(?:wh|watt[ -]?hours?)"), 千瓦时: 1e3, 兆瓦时: 1e6, 吉瓦时: 1e9, 太瓦时: 1e12 },
  power: { ...prefixed("(?:w[pe]?|watts?)"), 千瓦: 1e3, 兆瓦: 1e6, 吉瓦: 1e9 },
  data: prefixed("(?:b|bytes?)"),
  mass: {
    mg: 1e-6,
    "grams?": 1e-3,
    "kg|kilos?|kilograms?|公斤|千克": 1,
    "lbs?": 0.45359237,
    "tonnes?|tons?|吨": 1e3,
    kt: 1e6,
    mt: 1e9,
    gt: 1e12,
  },
  area: {
    "m²|m2|sqm|square met(?:re|er)s?|平方米": 1,
    "sq ft|square f[eo]+t": 0.09290304,
    "acres?": 4046.856,
    "ha|hectares?|公顷": 1e4,
    "km²|km2|square kilomet(?:re|er)s?|平方公里": 1e6,
  },
  speed: { "km/h|kph|kilomet(?:re|er)s (?:an|per) hour": 1, "mph|miles (?:an|per) hour": 1.609344 },
  length: {
    cm: 0.01,
    "ft|feet": 0.3048,
    "met(?:re|er)s?": 1,
    "km|kilomet(?:re|er)s?|公里|千米": 1e3,
    "miles?|英里": 1609.344,
  },
  volume: { ml: 1e-3, "lit(?:re|er)s?": 1, "gallons?": 3.785412, "m³|m3|cubic met(?:re|er)s?|立方米": 1e3 },
  points: { "basis points?|bps": 0.01, "points?|pts?": 1 },
  celsius: { "°\\s?c": 1 },
  fahrenheit: { "°\\s?f": 1 },
  time: {
    "ms|milliseconds?": 1e-3,
    "seconds?|秒": 1,
    "minutes?|mins?|分钟": 60,
    "hours?|hrs?|小时": 3600,
    "days?|天": 86_400,
    "weeks?": 604_800,
    "months?|个月": 2_629_800,
    "years?": 31_557_600,
  },
};
const UNITS = Object.entries(FAMILIES).flatMap(([family, units]) =>
  Object.entries(units).map(([names, factor]) => ({ names, unit: { family, factor } })),
);
const UNIT = new RegExp(`^[\\s-]?(?:${UNITS.map(({ names }) => `(${names})`).join("|")})(?![a-z])`, "i");

export function unitAfter(text: string): Unit | undefined {
  const groups = UNIT.exec(text)?.slice(1) ?? [];
  return UNITS[groups.findIndex(Boolean)]?.unit;
}

/** The unit of "Output (GWh)" or output_gwh, but not of "Price per kWh" or "Sales this year". */
export function unitIn(heading: string): Unit | undefined {
  const [own = ""] = heading.split(/\/(?!h\b)|(?<![a-z])per(?![a-z])|每/i);
  const bracketed = /[(（]([^()（）]*)/.exec(own)?.[1] ?? "";
  const last = unitAfter(/[^\s_,]*$/.exec(own.trim())?.[0] ?? "");
  return unitAfter(bracketed) ?? (last?.family === "time" || last?.family === "points" ? undefined : last);
}

/** Each currency's code, its sign, and the ways in which it is named for certain. */
const CURRENCIES = [
  ["USD", "$", "US\\$|美元"],
  ["CAD", "$", "CA?\\$"],
  ["AUD", "$", "AU?\\$"],
  ["HKD", "$", "HK\\$|港元"],
  ["EUR", "€", "€|euros?|欧元"],
  ["GBP", "£", "£|英镑"],
  ["JPY", "¥", "yen|円|日元"],
  ["CNY", "¥", "RMB|yuan|人民币"],
  ["INR", "₹", "₹|rupees?"],
  ["CHF", "Fr", "francs?"],
  ...["SEK", "NOK", "DKK", "PLN", "CZK", "ZAR", "KRW"].map((code) => [code, code, code] as const),
  ...["NZD", "SGD", "BRL", "MXN"].map((code) => [code, "$", code] as const),
  ["$", "$", "\\$|dollars?"],
  ["¥", "¥", "[¥￥元]"],
] as const;
const NAME = CURRENCIES.map(([code, , names]) => `(${code.length === 3 ? `${code}|` : ""}${names})`).join("|");
const BEFORE = new RegExp(`(?<![a-z])(?:${NAME})\\s?[-−–]?$`, "i");
const AFTER = new RegExp(`^\\s?[多余]?(?:${NAME})(?![a-z]|\\s?\\d)`, "i");
const WITHIN = new RegExp(`(?<![a-z])[kmt]?(?:${NAME})(?:[km]|bn)?(?![a-z])`, "gi");

const codeOf = (match: RegExpExecArray | null) => CURRENCIES[match?.slice(1).findIndex(Boolean) ?? -1]?.[0];

export function currencyAround(before: string, after: string): string | undefined {
  // In "Euro 2024" and "dollars 5", the word is no part of the number.
  const lead = /[a-z\p{sc=Han}]\s?$/u.test(before) ? null : BEFORE.exec(before);
  return codeOf(lead) ?? codeOf(AFTER.exec(after));
}

/** The one currency that a heading names. */
export function currencyIn(heading: string): string | undefined {
  const codes = new Set([...heading.matchAll(WITHIN)].map(codeOf));
  return codes.size === 1 ? [...codes][0] : undefined;
}

export function isSameCurrency(one: string, other: string): boolean {
  const signOf = (currency: string) => CURRENCIES.find(([code]) => code === currency)?.[1];
  return one === other || signOf(one) === other || signOf(other) === one;
}
