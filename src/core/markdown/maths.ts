import type { Root } from "mdast";
import { visit } from "unist-util-visit";

/** The signs that the parser would take for marks. Each has a stand-in of the same length, so that offsets hold. */
const SIGNS = "\\*_<[]&~+-=#>";
/** Unicode keeps these for a program's own use. */
const FIRST_STAND_IN = 0xfdd0;
const STAND_IN = /[\ufdd0-\ufddc]/g;

const FORMULA = new RegExp(
  [
    /\$\$(?:[^$`\n]|\n(?!\s*\n)){1,4000}\$\$/,
    /(?<!\\)\\\[(?:(?!\\\[|\n\s*\n)[^`]){1,4000}?\\\]/,
    /(?<!\\)\\\((?:(?!\\\()[^`\n]){1,1000}?\\\)/,
    // As in "$5 or $6", a dollar beside a figure is money.
    /(?<![\\$\w])\$(?![\s$])[^$`\n]{1,1000}(?<![\s\\])\$(?![\d$])/,
    // Emphasis would make 234 of 2*3*4.
    /(?<=\d)\*(?=\d)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const TEX = /\\[a-zA-Z{]|[\^=*]|(?<!\\)_|^\\\(|^\$\$/;
const MARKDOWN = /\*\*|~~|\]\(|\[\^|<\/|<br|:\/\/|\\[*_]/;

/** Hides the signs in mathematics from the parser, which would make "ab + de" of `$a*b + d*e$`. */
export function withMathsHidden(text: string): string {
  if (text.search(STAND_IN) >= 0) return text;
  return text.replace(FORMULA, (formula) => {
    if (!TEX.test(formula) || MARKDOWN.test(formula)) return formula;
    // At the start of a line, ">" continues a quotation, and the others would open a list or close a heading.
    return formula.replace(/[\\*_<[\]&~]|(?<=\n *)[-+=#]/g, (sign) =>
      String.fromCharCode(FIRST_STAND_IN + SIGNS.indexOf(sign)),
    );
  });
}

export function showMaths(tree: Root): void {
  visit(tree, (node) => {
    for (const [key, value] of Object.entries(node)) {
      if (typeof value !== "string") continue;
      const shown = value.replace(STAND_IN, (standIn) => SIGNS.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN));
      if (shown !== value) Object.assign(node, { [key]: shown });
    }
  });
}
