import { CJK } from "./length.ts";

const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;

/** Text as it is compared: without differences of case, width, apostrophes, dashes or spacing. */
export function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[\s\p{Pd}]+/gu, " ");
}

/** "AI" is not in "said", while "upgrade" is in "upgrades". Scripts that join their words have no such edges. */
export function mentions(text: string, phrase: string, ending: "whole" | "inflected"): boolean {
  const isLetter = (character = "") => new RegExp(LETTER, "u").test(character);
  const suffix = ending === "inflected" && phrase.length > 3 ? "(?:e?[sd]|ing)?" : "s?";
  const before = isLetter(phrase[0]) ? `(?<!${LETTER})` : "";
  const after = isLetter(phrase.at(-1)) ? `${suffix}(?!${LETTER})` : "";
  return new RegExp(before + escaped(phrase) + after, "u").test(text);
}

/** Such as "," or "—", which `comparable` would blur. */
export const isSign = (phrase: string) => !/[\p{L}\p{N}]/u.test(phrase);

const JOINS_ITS_WORDS = String.raw`[${CJK}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const IN_A_WORD = String.raw`(?!${JOINS_ITS_WORDS})[\p{L}\p{M}\p{N}]`;

/**
 * Finds a sign as it is, or whole words in NFKC text. Unlike `mentions` it allows no ending, since "new" must not
 * forbid "news". Case counts only in short capitals, so that "US" does not forbid "us".
 */
export function literalPattern(phrase: string): RegExp {
  if (isSign(phrase)) return new RegExp(escaped(phrase), "gu");
  const words = phrase.normalize("NFKC");
  const body = escaped(words)
    .replace(/['‘’]/g, "['‘’]")
    .replace(/\s+|(?<=\p{L})[-‐](?=\p{L})/gu, String.raw`(?:\s+|[-‐])`);
  const before = new RegExp(`^${IN_A_WORD}`, "u").test(words) ? `(?<!${IN_A_WORD})` : "";
  const after = new RegExp(`${IN_A_WORD}$`, "u").test(words) ? `(?!${IN_A_WORD})` : "";
  return new RegExp(before + body + after, /^\p{Lu}{1,3}$/u.test(words) ? "gu" : "giu");
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Terms about the old subject would reject good work on a new one, so only those that an input fills are kept. */
export function generalTerms(terms: string[] | undefined, general: (text: string) => string): string[] | undefined {
  const filled = terms?.map(general).filter((term) => term.includes("{{"));
  return filled?.length ? filled : undefined;
}
