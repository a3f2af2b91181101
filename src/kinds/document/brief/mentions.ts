import type { LengthUnit } from "../../../core/length.ts";
import { instructionsIn } from "../../../sources/brief/instructions.ts";
import { chineseNumber, englishNumber } from "../../../sources/figures/spelled.ts";

/** A number of words or characters that a brief's instructions name, with the rest of its sentence on either side. */
export type Mention = { from: number; to?: number; unit: LengthUnit; before: string; after: string; written: string };

const SPELLED =
  "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)";
const NUMBER = [
  String.raw`(?<![\da-z]|\d[.,](?=\d{3}(?!\d))|\d\.)(?:\d{1,3}(?:[,. ']\d{3})+(?!\d)|\d+(?:\.\d+)?)(?:\s?(?:k(?![a-z])|thousand|千|万|w(?![a-z])))?`,
  `\\b${SPELLED}(?:(?:[ -]|(?<=hundred) and )${SPELLED}\\b){0,6}\\b`,
  "[一二两三四五六七八九十百千万][零一二两三四五六七八九十百千万]{0,10}",
].join("|");
const UNIT = String.raw`(?:english |chinese |japanese )?(?:words?|wds|characters?|chars)\b|个?(?:中文|英文|汉)?(?:字符|文字|字(?![节段母体幕典])|单词|词(?![语汇]))`;
const AMOUNT = `(?<from>${NUMBER})(?:[\\s-]*(?:${UNIT})?\\s*(?<join>[-–—~〜]{1,2}|to|and|or|到|至)[\\s-]*(?<to>${NUMBER}))?`;
const MENTIONS = [
  new RegExp(
    `${AMOUNT}(?<more>\\s?\\+|[ -]plus| or more| or (?:less|fewer)| or so|-?ish|[多余来])?[\\s-]*(?<unit>${UNIT})`,
    "g",
  ),
  new RegExp(
    `(?<unit>word[ -](?:count|limit|length)|character (?:count|limit)|number of (?:words|characters)|字数|词数)(?<lead>[^\\d.。;；,\\n一二两三四五六七八九]{0,40}?)${AMOUNT}(?![\\d%])`,
    "g",
  ),
];
const SENTENCE_END = /[.!?;](?:\s|$)|[。\n]/;

export function mentionsIn(brief: string): Mention[] {
  const text = instructionsIn(brief)
    .toLowerCase()
    .replace(/\b(approx|min|max|ca|c)\./g, "$1");
  const found: (Mention & { start: number })[] = [];
  const taken = new Uint8Array(text.length);
  for (const { 0: written, index: start, groups = {} } of MENTIONS.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const end = start + written.length;
    if (taken.subarray(start, end).includes(1)) continue;
    taken.fill(1, start, end);
    const before =
      text
        .slice(Math.max(0, start - 160), start)
        .split(SENTENCE_END)
        .at(-1) ?? "";
    const after = text.slice(end, end + 80).split(SENTENCE_END)[0] ?? "";
    const unit = /word|wds|词/.test(groups.unit ?? "") ? "words" : "characters";
    const lead = groups.lead === undefined ? "" : `${groups.unit}${groups.lead}`;
    found.push({
      ...amountOf(groups, before + lead),
      unit,
      before: before + lead,
      after: (groups.more ?? "") + after,
      written,
      start,
    });
  }
  return found.sort((one, other) => one.start - other.start);
}

function amountOf(
  { from = "", to, join }: Record<string, string | undefined>,
  before: string,
): Pick<Mention, "from" | "to"> {
  // 两三千 is two or three thousand.
  const [, low, high, unit] = /^([一二两三四五六七八])([二两三四五六七八九])([十百千万])$/.exec(from) ?? [];
  if (unit) return { from: chineseNumber(low + unit), to: chineseNumber(high + unit) };
  if (!to) return { from: numberOf(from) };
  const [first, second] = [numberOf(from), numberOf(to)];
  // "3-4k" and "三到五千" share their scale.
  const scale = /\d$/.test(to) || first >= 100 ? 1 : 10 ** Math.floor(Math.log10(second));
  const scaled = first * scale < second ? first * scale : first;
  // "From 1,000 to 500 words" and "chapter 3 - 500 words" are no ranges.
  const isChange = /\b(?:expand|extend|grow|lengthen|increase)\b.*\bfrom $|[扩加增].*从$/.test(before);
  const isRange =
    scaled < second && scaled * 10 >= second && !isChange && (join !== "and" || /between\s*$/.test(before));
  return isRange ? { from: scaled, to: second } : { from: second };
}

function numberOf(written: string): number {
  if (!/\d/.test(written)) return /[a-z]/.test(written) ? englishNumber(written) : chineseNumber(written);
  const scale = /[万w]$/.test(written) ? 10_000 : /(k|千|thousand)$/.test(written) ? 1000 : 1;
  return Math.round(Number.parseFloat(written.replace(/[,. '](?=\d{3})/g, "")) * scale);
}
