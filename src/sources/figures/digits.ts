import { scaleOf } from "../../core/scale-words.ts";
import type { Figure } from "./figure.ts";

const NUMBER = new RegExp(
  [
    String.raw`(?<iso>\d{4}[-/]\d\d[-/]\d\d)`,
    String.raw`(?<time>\d{1,2}:\d\d(?::\d\d)?(?!\d)|\d{3,5}:[0-5]\d(?::\d\d)?(?=\s?(?:h|$)))`,
    String.raw`(?<power>(?:(?<factor>\d+(?:[.,]\d+)?)\s?[×x·*]\s?)?10(?<exponent>⁻?[⁰¹²³⁴-⁹]{1,2}|\^[-−]?\d{1,2}(?!\d)))`,
    String.raw`(?<grouped>\d{1,3}(?:,\d\d(?=,\d))*(?:[,'’\u00a0\u202f\u2009]\d{3})+(?!\d|,\d{1,2}\b)(?:\.\d+)?)`,
    String.raw`(?<continental>\d{1,3}(?:[.\u00a0\u202f]\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,}(?!\d)|\d+,\d\d?(?![\d,]))`,
    String.raw`(?<version>\d+(?:\.\d+){2,})`,
    String.raw`\d+(?:\.\d+)?|(?<![\p{L}\p{N}.)])\.\d+`,
  ].join("|"),
  "gu",
);
const SCALE_WORD =
  /^(?:[\s-]?(hundred|thousand|million(?:s|en|es)?|billions?|trillions?|milliard(?:s|en?)?|lakhs?|crores?|bn|bln|mn|mln|tsd|mio|mrd|tn|[tkm](?=€|eur\b|chf\b))(?:(?<=\b[tkm])|(?![a-z]))|\s?[多余]?(万亿|萬億|[千百十][万萬亿億]|[万萬亿億]|千(?![克米瓦卡焦帕伏])))/i;
const SCALE_LETTER = /^(mm|[kmb])(?![a-z\d²³])/i;
const PART_OF_A_NAME = /(?:\p{sc=Latin}|[A-Z]{2}-|_)$/u;
const CURRENCY_CODE = /\b(?:USD|EUR|GBP|RMB|CNY|JPY|CHF|INR|FY)$/;

/** 850.000 is a fraction in English, and thousands in a sentence with these words. */
export const POINT_GROUPED = /^[1-9]\d{0,2}\.\d{3}$/;
const CONTINENTAL_WORDS =
  /(?<!\p{L})(?:und|von|vom|mit|auf|für|bei|beim|im|zum|der|das|[Dd]ie \p{Lu}\p{L}+|wurden?|betrug|del|los|las|una|della|het|een)(?!\p{L})|\d\.\d{3} (?:Euro|€)/u;

export type Numeral = Omit<Figure, "kind" | "text" | "hedge"> & { kind?: Figure["kind"] };

/** The numbers that are written in digits, with their scale words. Digits within a name (Q3, COVID-19) are none. */
export function digitsIn(text: string): Numeral[] {
  const numerals: Numeral[] = [];
  for (const { 0: written, index: start, groups = {} } of text.matchAll(NUMBER)) {
    const end = start + written.length;
    const before = text.slice(Math.max(0, start - 5), start);
    if (groups.version || (PART_OF_A_NAME.test(before) && !CURRENCY_CODE.test(before))) continue;
    const whole = { start, end, scale: 1, step: 1 };
    if (groups.iso) {
      numerals.push({ ...whole, end: start + 4, kind: "year", value: Number(written.slice(0, 4)) });
      numerals.push({ ...whole, start: end - 2, kind: "date", value: Number(written.slice(-2)) });
    } else if (groups.time) {
      numerals.push(...readingsOfTime(whole, text));
    } else if (groups.power) {
      const factor = groups.factor?.replace(",", ".") ?? "1";
      const exponent = Number(groups.exponent?.normalize("NFKC").replace("^", "").replace("−", "-"));
      const decimals = factor.split(".")[1]?.length ?? 0;
      numerals.push({ ...whole, value: Number(`${factor}e${exponent}`), step: 10 ** (exponent - decimals) });
    } else {
      const plain =
        groups.continental || (POINT_GROUPED.test(written) && CONTINENTAL_WORDS.test(text))
          ? written.replace(/[^\d,]/g, "").replace(",", ".")
          : written.replace(/[^\d.]/g, "");
      const step = 10 ** -(plain.split(".")[1]?.length ?? 0);
      if (plain.length <= 30) append(numerals, withScale({ ...whole, value: Number(plain), step }, text), text);
    }
  }
  return numerals;
}

/** 37:30 is a number of hours, and 9:30 a time of day. Alone in a cell, 9:30 may be either. */
function readingsOfTime(place: Omit<Numeral, "value">, text: string): Numeral[] {
  const written = text.slice(place.start, place.end);
  const [hours = 0, minutes = 0, seconds = 0] = written.split(":").map(Number);
  const duration = { ...place, value: hours + minutes / 60 + seconds / 3600, step: 1 / 60 };
  if (hours > 24 || /^\s?(?:hours?|Stunden)\b/.test(text.slice(place.end, place.end + 9))) return [duration];
  const clock: Numeral = { ...place, kind: "date", value: (hours % 12) + minutes / 60 };
  return written === text ? [clock, { ...duration, incidental: true }] : [clock];
}

function withScale(numeral: Numeral, text: string): Numeral {
  const after = text.slice(numeral.end, numeral.end + 14);
  const word = SCALE_WORD.exec(after);
  const letter = SCALE_LETTER.exec(after);
  const match = word ?? letter;
  if (!match) return numeral;
  const scale = scaleOf(match[1] ?? match[2] ?? "");
  const isMoney = /([$€£¥₹]|[A-Z]{3} ?)$/.test(text.slice(Math.max(0, numeral.start - 4), numeral.start));
  if (!word && !isMoney && match[1] !== "k") return { ...numeral, otherScales: [scale] };
  const { value, step, end } = numeral;
  return { ...numeral, end: end + match[0].length, scale, value: value * scale, step: step * scale };
}

/** Joins what is one number in two pieces: "1亿2000万", "12 500". */
function append(numerals: Numeral[], next: Numeral, text: string): void {
  const last = numerals.at(-1);
  if (last && last.end === next.start && last.scale > next.scale && next.value < last.scale) {
    numerals.splice(-1, 1, { ...next, start: last.start, value: last.value + next.value });
    return;
  }
  const isSpaced = last && /^\d{1,3}( \d{3})+$/.test(text.slice(last.start, next.end)) && next.end - last.start < 16;
  if (!isSpaced) {
    numerals.push(next);
    return;
  }
  // In a table that has lost its rules these are two cells, so each half stays as a figure that can give support.
  last.incidental = true;
  numerals.push({ ...next, incidental: true }, { ...next, start: last.start, value: last.value * 1000 + next.value });
}
