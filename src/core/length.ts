import type { Length } from "./clauses.ts";
import { formatNumber, plural } from "./words.ts";

export type LengthUnit = NonNullable<Length["unit"]>;
export type MeasuredLength = { count: number; unit: LengthUnit };

/** For use inside a character class: the scripts whose texts are measured in characters. */
export const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;

const CJK_CHARACTER = new RegExp(`[${CJK}]`, "gu");
const WORD_BREAK = new RegExp(`[\\s${CJK}—–…、。，；：！？（）「」『』《》\\u200b]+|--+`, "u");
const WRITTEN_WITHOUT_SPACES = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/**
 * A length as its readers would count it. Chinese and Japanese count each character, and each foreign word or number
 * as one, whichever unit is asked for. In other scripts "characters" includes spaces and punctuation.
 */
export function measureLength(text: string, unit: LengthUnit = "words"): MeasuredLength {
  const composed = text.normalize("NFC");
  const characters = composed.match(CJK_CHARACTER)?.length ?? 0;
  const words = countWords(composed);
  if (characters > words) return { count: characters + words, unit: "characters" };
  if (unit === "words") return { count: characters + words, unit };
  return { count: [...composed.trim().replace(/\s+/g, " ")].length, unit };
}

function countWords(text: string): number {
  return text
    .split(WORD_BREAK)
    .flatMap(wordsOfRun)
    .filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

let segmenter: Intl.Segmenter | undefined;

/** What stands between two spaces is one word, except in the scripts that need a dictionary. */
export function wordsOfRun(run: string): string[] {
  if (!WRITTEN_WITHOUT_SPACES.test(run)) return [run];
  segmenter ??= new Intl.Segmenter("th", { granularity: "word" });
  const words: string[] = [];
  // The segmenter's time grows with the square of its input.
  for (const piece of run.match(/.{1,1000}/gu) ?? []) {
    for (const { segment, isWordLike } of segmenter.segment(piece)) if (isWordLike) words.push(segment);
  }
  return words;
}

/** "1,200 words", "1 character". */
export function describeLength({ count, unit }: MeasuredLength): string {
  return plural(count, unit.slice(0, -1));
}

/** "at least 800", "at most 400", "300 to 400". */
export function describeBounds({ min, max }: Pick<Length, "min" | "max">): string {
  if (min && max !== undefined) {
    return min === max ? `exactly ${formatNumber(min)}` : `${formatNumber(min)} to ${formatNumber(max)}`;
  }
  return max === undefined ? `at least ${formatNumber(min ?? 0)}` : `at most ${formatNumber(max)}`;
}

/** The length to write towards: far enough inside the bounds that a small miss still meets them. */
export function aimOf({ min = 0, max }: Length): number {
  if (max === undefined) return Math.round(min * 1.15);
  return Math.round(min ? (min + max) / 2 : max * 0.85);
}
