import { format, getFormatInfo, type Token } from "numfmt";
import { textOfCell } from "../table.ts";
import type { Display, NumberFormat } from "./display.ts";

const DIGITS = new Set(["ZERO", "HASH", "QMARK", "GROUP", "POINT"]);
const WORDS = new Set(["STRING", "ESCAPED", "CHAR", "CURRENCY", "PERCENT", "SPACE"]);
const MINUS = /[-−–(]/;
const SCALE_WORDS = new Map([
  [1e3, "thousand"],
  [1e6, "million"],
  [1e9, "billion"],
]);
const MOST_DECIMALS = 20;

export function general(value: number): Display {
  const shown = textOfCell(value);
  return { shown, exact: shown, stored: value };
}

/** How one section of a format code shows numbers. */
export function numberSection(sections: Token[][], index: number): NumberFormat {
  const tokens = sections[index] ?? [];
  if (tokens.some(({ type }) => type === "TEXT")) return general;
  const codeWith = (own: Token[]) => sections.map((other, at) => numberCodeOf(at === index ? own : other)).join(";");
  const code = codeWith(tokens);
  const { scale: ownScale, maxDecimals, type } = getFormatInfo(numberCodeOf(tokens) || "General");
  const isDigits = ({ type }: Token) => DIGITS.has(type) || type === "GENERAL";
  const [start, end] = [tokens.findIndex(isDigits), tokens.findLastIndex(isDigits) + 1];
  const digits = tokens.slice(start, end);
  // 0\.0000"万" divides by ten thousand, with a point that is only written among the digits.
  const writtenPoint = digits.findIndex(({ type, value }) => type !== "POINT" && value === ".");
  const shifted = writtenPoint < 0 ? "" : codeOf(digits.slice(writtenPoint + 1));
  const scale = ownScale / 10 ** (/^[0#]+$/.test(shifted) ? shifted.length : 0);
  const [before, after] = [tokens.slice(0, Math.max(0, start)), tokens.slice(end)];
  const unit = start < 0 ? undefined : `${wordsOf(before)} ${wordsOf(after)}`.trim() || undefined;
  const isMoney = scale === 1 && /\p{Sc}|\b[A-Z]{3}\b/u.test(unit ?? "");
  // A format may divide by a thousand and leave it to a title to say so. The exact form says so itself.
  const scaleWord = /\p{L}/u.test(unit?.replace(/\b[A-Z]{3}\b|[A-Z]*\$/g, "") ?? "")
    ? ""
    : (SCALE_WORDS.get(Math.round(1 / scale)) ?? "");
  const wider: string[] = [];
  const widened = (decimals: number) => {
    const point = digits.findIndex(({ type }) => type === "POINT");
    const whole = codeOf(point < 0 ? digits : digits.slice(0, point)).replace(/^$|[#?]$|General/i, "0");
    const raw = decimals > 0 ? `${whole}.${"0".repeat(decimals)}` : whole;
    return codeWith([...before, { type: "ZERO", value: raw, raw }, ...after]);
  };
  const exactly = (value: number, shown: string) => {
    // Accounts show a zero as a dash.
    if (value === 0 && !/\d/.test(shown) && /[-–—]|^\P{L}*$/u.test(shown))
      return /[-–—]/.test(shown) ? shown.replace(/[-–—]+/, "0") : "0";
    if (type === "scientific" || type === "fraction") return [textOfCell(value * scale), unit].join(" ").trim();
    // Signs among the digits make a telephone or an account number.
    if (start < 0 || !digits.every((token) => isDigits(token) || /^[, ]$/.test(token.value))) return shown;
    const decimals = decimalsOf(value * scale);
    if (digits[0]?.type !== "GENERAL" && decimals <= maxDecimals) return shown;
    const wanted = isMoney && decimals === 1 ? 2 : decimals;
    wider[wanted] ??= widened(wanted);
    return written(wider[wanted], value);
  };
  return (value) => {
    const shown = written(code, value);
    const exact = unmistakable(exactly(value, shown), value, scaleWord);
    return { shown: digits[0]?.type === "GENERAL" ? exact : shown, exact, stored: value, unit, scale };
  };
}

/** After sections with conditions, the library puts a minus before one that has its own sign or brackets. */
function written(code: string, value: number): string {
  return tidy(format(code, value)).replace(/^-(?=[\p{Sc} ]*[-−–(][\p{Sc} ]*\d)/u, "");
}

/** Some formats show a minus only by its colour, and much of Europe reads 1.235 € as more than a thousand. */
function unmistakable(text: string, value: number, scaleWord: string): string {
  const signed = value < 0 && /\d/.test(text) && !MINUS.test(text) ? `-${text}` : text;
  if (scaleWord) return signed.replace(/\d(?=\D*$)/, `$& ${scaleWord}`);
  return signed.replace(/(?<=^\D*[1-9]\d{0,2}\.\d{3})(?= (?:€|Euro))/, "0");
}

export function codeOf(tokens: Token[]): string {
  return tokens.map(({ raw }) => raw).join("");
}

/** The marks for thousands and decimals are the reader's own, whichever language a currency sign is tagged with. */
function numberCodeOf(tokens: Token[]): string {
  return tokens.map((token) => (token.type === "LOCALE" ? `"${currencyOf(token)}"` : token.raw)).join("");
}

function currencyOf({ raw }: Token): string {
  return /^\[\$([^\]"-]*)/.exec(raw)?.[1] ?? "";
}

/** Signs of direction, such as brackets and arrows, are no part of a unit. */
function wordsOf(tokens: Token[]): string {
  const words = tokens.map((token) => {
    if (token.type === "LOCALE") return currencyOf(token);
    return WORDS.has(token.type) ? token.value : "";
  });
  return tidy(words.join("").replace(/[()+\-−–▲▼△▽↑↓]/g, ""));
}

function decimalsOf(value: number): number {
  const [digits = "", exponent] = Number(value.toPrecision(15)).toExponential().split("e");
  return Math.min(MOST_DECIMALS, Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent)));
}

function tidy(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
