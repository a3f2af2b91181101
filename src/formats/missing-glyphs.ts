import { listOf, listOfFirst } from "../core/words.ts";
import type { Fonts } from "./pptx/fonts.ts";

const NEVER_DRAWN = /[\s\p{Cc}\p{Cf}\p{Variation_Selector}]/u;
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Component}]/u;
const MOST_NAMED = 8;

/** Debian's packages, by what they draw. The first that matches counts. */
const PACKAGES = [
  { draws: EMOJI, font: "Noto Color Emoji", name: "fonts-noto-color-emoji" },
  { draws: /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/u, font: "Noto CJK", name: "fonts-noto-cjk" },
  { draws: /[\p{sc=Hebrew}\p{sc=Arabic}]/u, font: "DejaVu Sans", name: "fonts-dejavu-core" },
  { draws: /[\u{1d400}-\u{1d7ff}]/u, font: "DejaVu Math", name: "fonts-dejavu-extra" },
  { draws: /./su, font: "Noto", name: "fonts-noto-core" },
];

/** The characters that would be drawn as empty boxes, each once. A file's text still reads as if all were well. */
export function undrawable(text: string, fonts: Fonts): string[] {
  if (fonts.count === 0) return [];
  return [...new Set(text)].filter((character) => !NEVER_DRAWN.test(character) && !fonts.canDraw(character));
}

/** A writer can drop a symbol, but cannot help a language that has no font here. */
export function isLetter(character: string): boolean {
  return /\p{L}/u.test(character) && !EMOJI.test(character);
}

/** "✅ (U+2705) and ❌ (U+274C)": whoever reads this may have no font for them either. */
export function charactersInWords(characters: string[]): string {
  const codeOf = (character: string) => (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const named = characters.map((character) => `${character} (U+${codeOf(character)})`);
  return listOfFirst(named, MOST_NAMED);
}

/** "Install Noto Color Emoji (apt install fonts-noto-color-emoji)", for a sentence to go on from. */
export function installAdvice(characters: string[]): string {
  const wanted = [
    ...new Set(characters.flatMap((character) => PACKAGES.find(({ draws }) => draws.test(character)) ?? [])),
  ];
  return `Install ${listOf(wanted.map(({ font }) => font))} (apt install ${wanted.map(({ name }) => name).join(" ")})`;
}

/** Nothing, or a warning that `shown` has boxes for some of `text`. */
export function glyphWarnings(text: string, fonts: Fonts, shown: string): string[] {
  const missing = undrawable(text, fonts);
  if (missing.length === 0) return [];
  const problem = `No installed font can draw ${charactersInWords(missing)}, so ${shown} empty boxes instead.`;
  return [`${problem} ${installAdvice(missing)}, or use words.`];
}
