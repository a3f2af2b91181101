import { readsRightToLeft } from "./wording.ts";

const FROM_THE_RIGHT = String.raw`\p{sc=Hebrew}\p{sc=Arabic}`;
const RIGHT_LETTER = new RegExp(`(?=\\p{L})[${FROM_THE_RIGHT}]`, "gu");
const LEFT_LETTER = String.raw`(?![${FROM_THE_RIGHT}])\p{L}`;
/** Words of another script with what stands between them, and figures that open with a sign: -5%, +$40. */
const FROM_THE_LEFT = new RegExp(
  String.raw`(?:\d+|[.#@])?${LEFT_LETTER}(?:[^${FROM_THE_RIGHT}\n]*(?:${LEFT_LETTER}|\d))?[%+#]*|(?<![\p{L}\d%])[-−+±]\p{Sc}?\d+(?:[.,]\d+)*%?`,
  "gu",
);
const BRACKETS = { "(": ")", "[": "]" };

export type Stretch = { text: string; rightToLeft: boolean };

export function hasRightToLeft(text: string): boolean {
  return text.search(RIGHT_LETTER) >= 0;
}

export function isMostlyRightToLeft(text: string): boolean {
  return (text.match(RIGHT_LETTER)?.length ?? 0) * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
}

/**
 * Office takes the direction of spaces and punctuation from their run, and not from the letters around them. So text is
 * cut into stretches that each read one way. What is between them reads as its paragraph does.
 */
export function stretchesOf(text: string, inRightToLeft: boolean): Stretch[] {
  const pattern = inRightToLeft
    ? FROM_THE_LEFT
    : new RegExp(`[${FROM_THE_RIGHT}](?:(?:(?!${LEFT_LETTER}).)*[${FROM_THE_RIGHT}]\\p{M}*)?`, "gu");
  const stretches: Stretch[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    const end = index + found.length + Number(closesBracketOf(found, text.charAt(index + found.length)));
    stretches.push({ text: text.slice(done, index), rightToLeft: inRightToLeft });
    stretches.push({ text: text.slice(index, end), rightToLeft: !inRightToLeft });
    done = end;
  }
  return [...stretches, { text: text.slice(done), rightToLeft: inRightToLeft }].filter((one) => one.text);
}

/** Keeps a figure's sign on its left, in programs that look only at the characters. The mark is unseen. */
export function withSignInPlace(text: string): string {
  return text.replace(/^(?=[-−+±]\p{Sc}?\d)/u, "\u200e");
}

/** The same for each figure of a line that is not cut into runs. */
export function withSignsInPlace(line: string): string {
  if (!hasRightToLeft(line)) return line;
  return stretchesOf(line, true)
    .map(({ text }) => withSignInPlace(text))
    .join("");
}

/** The language to mark a stretch with, in a text whose own is `language`. */
export function languageOfStretch({ text, rightToLeft }: Stretch, language: string): string {
  if (!rightToLeft) return readsRightToLeft(language) ? "en-US" : language;
  if (/\p{sc=Hebrew}/u.test(text)) return "he-IL";
  const isOwn = readsRightToLeft(language) && !(language.startsWith("he") && /\p{sc=Arabic}/u.test(text));
  return isOwn ? language : "ar-SA";
}

function closesBracketOf(text: string, next: string): boolean {
  return Object.entries(BRACKETS).some(
    ([open, close]) => next === close && text.lastIndexOf(open) > text.lastIndexOf(close),
  );
}
