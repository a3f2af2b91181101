const WORD = /\p{N}+(?:[.,]\p{N}+)*|[\p{L}\p{M}]+(?:\+\+|#(?!\p{N}))?/gu;
const GAP = String.raw`[^\p{L}\p{N}]`;
/** A letter of a script that sets words apart. In any other, a match may start or end anywhere. */
const SPACED = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]`;

/**
 * The source of a pattern (flags `iu`) for these words as a person would recognise them. Case, spacing, punctuation,
 * icons and the way a number is grouped do not matter. Whole words and a number's value do: "Add" is not in
 * "Address", and "Score: 1" is not in "Score: 10" or "Score: -1".
 */
export function patternOf(words: string): string {
  const text = words.normalize("NFKC");
  const tokens = [...text.matchAll(WORD)];
  if (tokens.length === 0) return escaped(text.replace(/\s+/g, ""));
  const parts = tokens.map(({ 0: token, index }) =>
    /^\p{N}/u.test(token) ? numberPattern(token, isNegative(text.slice(0, index))) : escaped(token),
  );
  const spelled = tokens.join("");
  const before = new RegExp(`^${SPACED}`, "u").test(spelled) ? `(?<!${SPACED})` : "";
  const after = new RegExp(`${SPACED}$`, "u").test(spelled) ? `(?!${SPACED})` : "";
  return before + parts.join(`${GAP}*`) + after;
}

/** The same, for text that holds those words and no others. */
export function wholePatternOf(words: string): string {
  return `^${GAP}*${patternOf(words)}${GAP}*$`;
}

export function says(text: string, pattern: string): boolean {
  return new RegExp(pattern, "iu").test(text.normalize("NFKC"));
}

/** A minus sign touches its number, and does not join it to a word as the hyphen of "2024-05" does. */
const MINUS = String.raw`(?<![\p{L}\p{N}])[-−]\p{Sc}?`;

function isNegative(textBefore: string): boolean {
  return new RegExp(`${MINUS}$`, "u").test(textBefore);
}

function numberPattern(number: string, negative: boolean): string {
  return String.raw`(?<${negative ? "=" : "!"}${MINUS})(?<!\p{N}[.,]?)${spellingsOf(number)}(?![.,]?\p{N})`;
}

/** 1200 is also 1,200 and 01200.00. Anything but a plain decimal, such as a version, is taken as written. */
function spellingsOf(number: string): string {
  const [, whole, fraction = ""] = /^(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?$/.exec(number) ?? [];
  if (whole === undefined) return escaped(number);
  const grouped = String(BigInt(whole.replaceAll(",", ""))).replace(/\B(?=(\d{3})+$)/g, "[, ]?");
  const decimals = fraction.replace(/0+$/, "");
  return decimals ? `0*${grouped}\\.${decimals}0*` : `0*${grouped}(?:\\.0{1,2})?`;
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
