import { scaleOf } from "../../core/scale-words.ts";
import type { Numeral } from "./digits.ts";

const ONES =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth";
const anyOf = (words: string) => `(?:${words.replaceAll(" ", "|")})`;

const SMALL = `(?:${anyOf(TENS)}(?:[ -]${anyOf(ONES)}\\b)?|${anyOf(ONES)})\\b`;
const SCALE = "(?:hundred|thousand|million|billion|trillion|dozen)\\b";
const ENGLISH = new RegExp(
  `\\b(?:(?<share>${SMALL}|\\d\\d?)[ -](?:in|out of)(?: every)?[ -](?<whole>${SMALL}|\\d\\d?\\b(?![,.]\\d))` +
    `|(?<parts>a|${SMALL})[ -](?<part>third|quarter|fifth|tenth)s?\\b` +
    `|(?:half a(?= ${SCALE})|a(?= ${SCALE})|${SMALL})(?: ${SCALE}(?:(?<=hundred) and ${SMALL}| ${SMALL})?){0,4}` +
    `|(?<idiom>half|halve[ds]?|twice|doubled?|tripled?|decade|${anyOf(ORDINALS)})\\b)`,
  "gi",
);
const IDIOMS: Record<string, number> = { twice: 2, double: 2, doubled: 2, triple: 3, tripled: 3, decade: 10 };
const PARTS: Record<string, number> = { third: 3, quarter: 4, fifth: 5, tenth: 10 };

const HAN =
  "[零〇一二两兩三四五六七八九十][零〇一二两兩三四五六七八九十百千万萬亿億]{0,15}(?:点[零一二三四五六七八九]+[万亿]?)?";
const CHINESE = new RegExp(
  `百分之(?<percent>${HAN}|百)|(?<whole>${HAN})分之(?<share>${HAN})|(?<tenths>[一二两三四五六七八九1-9])成(?![本员为立功果熟长交绩都])(?<rest>[一二三四五六七八九半])?|(?<half>一半|半数|过半)|${HAN}`,
  "g",
);

/** The numbers that are written in English or Chinese words. */
export function spelledIn(text: string): Numeral[] {
  return [...[...text.matchAll(ENGLISH)].map(english), ...[...text.matchAll(CHINESE)].map(chinese)].filter(
    ({ value }) => Number.isFinite(value),
  );
}

function english({ 0: written, index: start, groups = {} }: RegExpExecArray): Numeral {
  const at = { start, end: start + written.length, scale: 1, step: 1 };
  const share = (value: number): Numeral => ({ ...at, kind: "percent", value: value * 100, incidental: true });
  const idiom = groups.idiom?.toLowerCase();
  if (groups.share) return share(englishNumber(groups.share) / englishNumber(groups.whole ?? ""));
  if (groups.parts) return share(englishNumber(groups.parts) / (PARTS[groups.part?.toLowerCase() ?? ""] ?? 1));
  if (idiom?.startsWith("hal")) return share(0.5);
  if (idiom) return { ...at, value: IDIOMS[idiom] ?? ORDINALS.split(" ").indexOf(idiom) + 1, incidental: true };
  const value = englishNumber(written);
  const scale = scaleOf(written.split(" ").at(-1) ?? "");
  const step = /^half/i.test(written) ? scale / 10 : scale;
  return { ...at, value, scale, step, incidental: value <= 10 || /^a |dozen/i.test(written) };
}

export function englishNumber(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const scale = word === "dozen" ? 12 : scaleOf(word);
    if (scale >= 1000) [total, group] = [total + (group || 1) * scale, 0];
    else if (scale > 1) group = (group || 1) * scale;
    else if (word === "half") group = 0.5;
    else if (word === "a") group ||= 1;
    else if (TENS.split(" ").includes(word)) group += (TENS.split(" ").indexOf(word) + 2) * 10;
    else group += Number(word) || Math.max(0, ONES.split(" ").indexOf(word));
  }
  return total + group;
}

function chinese({ 0: written, index: start, input, groups = {} }: RegExpExecArray): Numeral {
  const at = { start, end: start + written.length, scale: 1, step: 1 };
  const percent = { ...at, kind: "percent" } as const;
  const step = 10 ** -(/点([^万亿]+)/.exec(written)?.[1]?.length ?? 0);
  if (groups.percent) return { ...percent, step, value: chineseNumber(groups.percent) };
  if (groups.half) return { ...percent, value: 50, incidental: true };
  if (groups.whole) {
    return {
      ...percent,
      value: (100 * chineseNumber(groups.share ?? "")) / chineseNumber(groups.whole),
      incidental: true,
    };
  }
  if (groups.tenths) {
    const rest = groups.rest === "半" ? 5 : chineseNumber(groups.rest ?? "");
    return { ...percent, value: chineseNumber(groups.tenths) * 10 + rest, step: groups.rest ? 1 : 10 };
  }
  const value = chineseNumber(written);
  const scale = scaleOf(written.slice(-1));
  // Numerals also make up names and idioms (十四五, 三十而立), so only those that count something large are claims.
  const counts = value >= 100 && /[百千万萬亿億]/.test(written) && !/[几数]/.test(input.charAt(start - 1));
  return { ...at, value, scale, step: step * scale, incidental: !counts };
}

const HAN_DIGITS = "零一二三四五六七八九";
const digitOf = (character: string) =>
  /\d/.test(character) ? Number(character) : HAN_DIGITS.indexOf(character.replace(/[两兩]/, "二").replace("〇", "零"));

/** 五千 is 5,000, 一万五 is 15,000 and 二〇二四 is 2,024. */
export function chineseNumber(words: string): number {
  const [whole = "", fraction] = words.split("点");
  if (fraction) {
    const digits = [...fraction].map(digitOf).filter((digit) => digit >= 0);
    return Number(`${chineseNumber(whole)}.${digits.join("")}`) * scaleOf(fraction.slice(-1));
  }
  let [total, group, digits, lastUnit] = [0, 0, 0, 1];
  for (const character of whole) {
    const digit = digitOf(character);
    if (digit >= 0) {
      digits = digits * 10 + digit;
      if (digit === 0) lastUnit = 1;
      continue;
    }
    lastUnit = character === "十" ? 10 : scaleOf(character);
    if (lastUnit < 1e4) group += (digits || 1) * lastUnit;
    else
      [total, group] = [
        total < lastUnit ? (total + group + digits || 1) * lastUnit : total + (group + digits) * lastUnit,
        0,
      ];
    digits = 0;
  }
  // A closing digit counts in the next unit down.
  return total + group + (digits < 10 ? digits * Math.max(1, lastUnit / 10) : digits);
}
