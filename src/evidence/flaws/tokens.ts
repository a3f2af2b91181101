import { CJK, wordsOfRun } from "../../core/length.ts";

const TOKEN = new RegExp(String.raw`[${CJK}]|(?:(?![${CJK}])[\p{L}\p{M}\p{N}])+`, "gu");
const IDEOGRAPH = new RegExp(`[${CJK}]`, "u");

/** A text's words, whatever their case, spacing and punctuation. Each Chinese or Japanese character is one. */
export function tokensOf(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(TOKEN)?.flatMap(wordsOfRun) ?? [];
}

/** In words, with two Chinese or Japanese characters counting as one. */
export function weightOf(tokens: string[]): number {
  return tokens.reduce((sum, token) => sum + (IDEOGRAPH.test(token) ? 0.5 : 1), 0);
}
