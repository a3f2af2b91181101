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
  return new RegExp(before + phrase.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") + after, "u").test(text);
}

/** Terms about the old subject would reject good work on a new one, so only those that an input fills are kept. */
export function generalTerms(terms: string[] | undefined, general: (text: string) => string): string[] | undefined {
  const filled = terms?.map(general).filter((term) => term.includes("{{"));
  return filled?.length ? filled : undefined;
}
