import { charactersInWords, installAdvice, isLetter, undrawable } from "../missing-glyphs.ts";
import type { Fonts } from "../pptx/fonts.ts";

export const NO_FONTS = "No fonts were found. Install some, such as fonts-liberation and fonts-noto-cjk.";

/** Symbol fonts such as Wingdings put their signs here, and a renderer has stand-ins for those. */
const PRIVATE_USE = /\p{Co}/gu;
const MOST_AVOIDABLE_LETTERS = 4;

export function undrawableOnSlide(text: string, fonts: Fonts): string[] {
  return [...new Set([...undrawable(text.replace(PRIVATE_USE, ""), fonts), ...(text.match(/\ufffd/) ?? [])])];
}

/** `problem` goes on from the slide's name. */
export function glyphFault(characters: string[]): { problem: string; fix: string } {
  return {
    problem: `no installed font can draw ${charactersInWords(characters)}.`,
    fix: `${installAdvice(characters)} and check again, or leave out emoji and rare symbols.`,
  };
}

/** Whether a writer can help it, or a whole language has no font here. */
export function canDoWithout(characters: string[]): boolean {
  return new Set(characters.filter(isLetter)).size <= MOST_AVOIDABLE_LETTERS;
}
