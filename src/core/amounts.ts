export type DecimalMark = "." | ",";
export type Amount = { value: number; unit: string; decimals: number; grouped: boolean };

const CURRENCY = String.raw`(?:US|CA|AU|HK|NZ|[RCAS])?\p{Sc}|USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|INR|SEK|NOK|DKK|PLN`;
const AMOUNT = new RegExp(
  String.raw`^([-+]?) ?(${CURRENCY})? ?(-?)([.,]?\d[\d.,' ]*?)(e[-+]?\d{1,2})? ?(%|${CURRENCY}|円|元|kr\.?|zł)?(-?)$`,
  "iu",
);
// Groups of two before the last three are how India writes lakhs and crores.
const DIGITS = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};

const POWERS_OF_TEN = Array.from({ length: 15 }, (_, power) => Number(`1e${power}`));
/** Words, dates and codes, which are most of what is no amount. */
const NO_AMOUNT = /^[ -/:-~]*$|\d[-/:]\d|^[a-z]{1,2}-|^[a-z]{4}/i;

/** A number as people and spreadsheets write it: `1,234.5`, `(1 234,50 €)`, `−12%`. Null when it is none. */
export function parseAmount(written: string, mark: DecimalMark): Amount | null {
  if (written.length > 40) return null;
  const plain = plainAmountIn(written, mark);
  if (plain !== undefined) return plain;
  if (NO_AMOUNT.test(written)) return null;
  // Made plain, 10⁶ would be 106.
  if (/\p{No}/u.test(written)) return null;
  const text = written.trim().normalize("NFKC").replace(/[−–]/g, "-").replaceAll("’", "'");
  const bracketed = /^(\p{Sc}?) ?\((.+)\)$/u.exec(text);
  const match = AMOUNT.exec(bracketed ? `${bracketed[1]}${bracketed[2]}` : text);
  if (!match) return null;
  const [, sign, before, innerSign, digits = "", exponent = "", after, lastSign] = match;
  // 12E3 is a code. A power of ten has one digit before its point, or a sign.
  if (/^\d{2,}e\d/i.test(digits + exponent)) return null;
  const parts = DIGITS[mark].exec(digits);
  if (!parts) return null;
  const [, groups = "", fraction = ""] = parts;
  const whole = groups.replace(/\D/g, "");
  // A postcode or an account number is a name, and would lose digits as a number.
  if (/^0\d/.test(whole) || whole.length > 15) return null;
  const size = Number(`${whole || 0}.${fraction || 0}${exponent}`);
  const negative = size > 0 && (bracketed !== null || [sign, innerSign, lastSign].includes("-"));
  const unit = before ?? after ?? "";
  return { value: negative ? -size : size, unit, decimals: fraction.length, grouped: whole !== groups };
}

/**
 * Settles what most numbers of a long table are, many times sooner than a pattern: digits, perhaps with a minus and one
 * mark. Undefined for anything else.
 */
function plainAmountIn(text: string, mark: DecimalMark): Amount | null | undefined {
  const start = text[0] === "-" ? 1 : 0;
  let [digits, markAt] = [0, -1];
  for (let at = start; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (markAt < 0 && (text[at] === "." || text[at] === ",")) markAt = at;
    else return undefined;
  }
  const end = markAt < 0 ? text.length : markAt;
  const decimals = markAt < 0 ? 0 : text.length - markAt - 1;
  // Fifteen digits are exact, and so is their quotient.
  if (end === start || markAt === text.length - 1 || text.length > 15) return undefined;
  if (markAt >= 0 && text[markAt] !== mark) return decimals === 3 ? undefined : null;
  if (text[start] === "0" && end > start + 1) return null;
  const size = digits / (POWERS_OF_TEN[decimals] ?? 1);
  return { value: start > 0 && size > 0 ? -size : size, unit: "", decimals, grouped: false };
}

/** The decimal marks that these cells prove. `1.234` proves nothing; `1.25` and `1.234,5` do. */
export function marksIn(cells: Iterable<unknown>): Set<DecimalMark> {
  const proven = new Set<DecimalMark>();
  for (const text of cells) {
    if (typeof text !== "string" || !/[.,]\d/.test(text)) continue;
    const [point, comma] = [parseAmount(text, "."), parseAmount(text, ",")];
    if (Boolean(point) !== Boolean(comma)) proven.add(point ? "." : ",");
  }
  return proven;
}

export function decimalMarkOf(proven: ReadonlySet<DecimalMark>): DecimalMark | "both" | null {
  return proven.size > 1 ? "both" : ([...proven][0] ?? null);
}

export function plainAmount({ value, unit }: Amount): string | number {
  if (unit === "") return value;
  if (/^\p{Sc}$/u.test(unit)) return `${value < 0 ? "-" : ""}${unit}${Math.abs(value)}`;
  return unit === "%" ? `${value}%` : `${value} ${unit}`;
}
