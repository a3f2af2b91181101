import { measureLength } from "../../../../core/length.ts";

const ASKS_FOR_ANOTHER = /[英法德俄韩韓][文语語]|[语語]版|牙[文语]|日[文语]|中国語|翻[译訳]|English/i;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

const isCjk = (text: string) => measureLength(text).unit === "characters";

/** The language that a brief plainly wants, where its script tells. Small models drift into English. */
export function languageOf(brief: string): "Chinese" | "Japanese" | null {
  if (!isCjk(brief) || ASKS_FOR_ANOTHER.test(brief)) return null;
  return KANA.test(brief) ? "Japanese" : "Chinese";
}

/** A few English words have as many characters as a whole Chinese text, and would pass for its length. */
export const isInLanguageOf = (brief: string, text: string) => !languageOf(brief) || isCjk(text);
