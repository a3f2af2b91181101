/** Where an equation stands in a text, with its delimiters. */
export type Range = { start: number; end: number };

const OPENING = /(?<code>(?<!`)(`+)(?!`)[^\n]{1,2000}?(?<!`)\2(?!`)|\]\([^\s)]*|:\/\/\S*|\\[\\$`])|\$+|\\[([]/g;
/** None holds code or a blank line. As in "$5 or $6", a dollar beside a figure or a name is money or a variable. */
const DELIMITED = new RegExp(
  [
    /\$\$(?:[^$`\n\\]|\\[^`\n]|\\?\n(?![\s>]*\n)){1,4000}\$\$(?!\$)/,
    /\\\[(?:[^`\n\\]|\\[^[\]`\n]|\\?\n(?![\s>]*\n)){1,4000}\\\]/,
    /\\\((?:[^`\n\\]|\\[^()`\n]){1,1000}\\\)/,
    /(?<!\w)\$(?!\s)(?:[^$`\n\\]|\\[^`\n]){1,1000}(?<!\s)\$(?:(?![\w${(])|(?<=[\w}]\$)(?=(?:th|st|nd|rd|s)\b))/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "y",
);

const COMMAND = /\\[a-zA-Z]{2}/;
const SIGN_OF_TEX = /\\[a-zA-Z{]|[\^=]|(?<!\\)_/;
const MARKDOWN = /\*\*|~~|\]\(|<\/|<br/;
const CITATION = /\[\^[^\]\s]+\]|\]\((?:https?|attachment|query):|:\/\//;
const FUNCTIONS = /\b(?:sin|cos|tan|log|exp|min|max|mod|lim|det|gcd)\b/g;
const PROSE =
  /^(?:or|to|and)$|(?:^|\s)\p{L}{3,}[.,;:]?\s|\s\p{L}{3}|[\p{sc=Han}\p{sc=Hangul}\p{sc=Hebrew}\p{sc=Arabic}，。、]/u;
/** "$5 or 6$", "|$5|6$|", "$5-10$". */
const PRICE = /^\d[\d.,]*\w{0,2}(?:,? \p{L}{2,} | ?\||[-–][\d.,]+$)/u;
/** "Price ($) and cost ($)", "$/€ and €/$", "$BUILD_ID$". */
const FRAGMENT = /^[)\]},;:/?!"]|[({/:"]$|^[A-Z]{2,}_[A-Z_]{2,}$|^[A-Z]{5,}$/;

/** Finds `$…$`, `$$…$$`, `\(…\)` and `\[…\]`, unless they are prices, variables of a shell or escaped brackets. */
export function equationsIn(text: string): Range[] {
  const found: Range[] = [];
  const openings = new RegExp(OPENING);
  for (let opening = openings.exec(text); opening; opening = openings.exec(text)) {
    DELIMITED.lastIndex = opening.index;
    const [written] = (!opening.groups?.code && DELIMITED.exec(text)) || [];
    if (!written || !isMathematics(written)) continue;
    openings.lastIndex = opening.index + written.length;
    found.push({ start: opening.index, end: openings.lastIndex });
  }
  return found;
}

/** What stands between an equation's delimiters. */
export function texOf(written: string): string {
  const delimiter = /^\$[^$]/.test(written) ? 1 : 2;
  return written.slice(delimiter, -delimiter).trim();
}

function isMathematics(written: string): boolean {
  const tex = texOf(written);
  if (!tex || CITATION.test(tex)) return false;
  if (COMMAND.test(tex) || /^..[ \t]*\n/.test(written)) return true;
  if (MARKDOWN.test(tex) || FRAGMENT.test(tex) || PRICE.test(tex)) return false;
  if (SIGN_OF_TEX.test(tex)) return true;
  return !written.startsWith("\\[") && /[\p{L}\d]/u.test(tex) && !PROSE.test(tex.replace(FUNCTIONS, "f"));
}
