const WORD = /\p{N}+(?:[.,]\p{N}+)*|[\p{L}\p{M}]+/gu;
const GAP = String.raw`[^\p{L}\p{N}]`;
/** These scripts do not set words apart, so a match may start or end anywhere. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;

/**
 * The source of a pattern (flags `iu`) for these words as a person would recognise them. Case, spacing, punctuation,
 * icons and the way a number is grouped do not matter. Whole words and a number's value do: "Add" is not in
 * "Address", and "Score: 1" is not in "Score: 10" or "Score: -1".
 */
export function patternOf(words: string): string {
  const text = words.normalize("NFKC");
  const tokens = [...text.matchAll(WORD)];
  if (tokens.length === 0) return text.replace(/\s+/g, "").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const parts = tokens.map(({ 0: token, index }) =>
    /^\p{N}/u.test(token) ? numberPattern(token, isNegative(text.slice(0, index))) : token,
  );
  const [first, last] = [tokens[0]?.[0].at(0) ?? "", tokens.at(-1)?.[0].at(-1) ?? ""];
  const isWord = (letter: string) => !/\p{N}/u.test(letter) && !UNSPACED.test(letter);
  const before = isWord(first)
    ? String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}])`
    : "";
  const after = isWord(last) ? String.raw`(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}])` : "";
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
  const [, whole, fraction = ""] = /^(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?$/.exec(number) ?? [];
  const decimals = fraction.replace(/0+$/, "");
  const value =
    whole === undefined
      ? number.replaceAll(".", "\\.")
      : `0*${whole
          .replaceAll(",", "")
          .replace(/^0+(?=\d)/, "")
          .replace(/\B(?=(\d{3})+$)/g, "[, ]?")}${decimals ? `\\.${decimals}0*` : "(?:\\.0{1,2})?"}`;
  return String.raw`(?<${negative ? "=" : "!"}${MINUS})(?<!\p{N}[.,]?)${value}(?![.,]?\p{N})`;
}
