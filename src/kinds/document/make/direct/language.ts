import { measureLength } from "../../../../core/length.ts";
import { judgeLanguage } from "../../../../evidence/content/read-language.ts";

const ASKS_FOR_ANOTHER = /[英法德俄韩韓][文语語]|[语語]版|牙[文语]|日[文语]|中国語|翻[译訳]|English/i;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/gu;
/** Chinese has a few too, in names. */
const KANA_IN_JAPANESE = 0.15;

const isCjk = (text: string) => measureLength(text).unit === "characters";

/** The tag of the language that a brief plainly wants, where its script tells. Small models drift into English. */
export function languageOf(brief: string): "zh" | "ja" | undefined {
  if (!isCjk(brief) || ASKS_FOR_ANOTHER.test(brief)) return undefined;
  return (brief.match(KANA)?.length ?? 0) > KANA_IN_JAPANESE * measureLength(brief).count ? "ja" : "zh";
}

/** False only for a text that is plainly in another language than the one wanted, if any is. */
export async function mayBeIn(language: string | undefined, text: string): Promise<boolean> {
  if (!language) return true;
  const judgement = await judgeLanguage(language, text.split("\n"));
  if (judgement.is !== "unknown") return judgement.is === "wanted";
  // A few English words have as many characters as a whole Chinese text, and would pass for its length.
  return isCjk(text) || !["zh", "ja"].includes(new Intl.Locale(language).language);
}
