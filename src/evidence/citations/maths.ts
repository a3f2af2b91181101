import { shifted } from "../../core/marks.ts";

const GROUP = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}`;
const TOKEN = new RegExp(
  [
    String.raw`(?<layout>\\(?:begin\{(?:array|alignat\*?)\}|begin|end|tag\*?|label|[hv]space|color|textcolor|[hv]?phantom)\s*${GROUP}|\\\\(?:\[[^\]]*\])?|\\sqrt\[[^\]]*\])`,
    String.raw`(?<power>(?<=(?:\\times|\\cdot|×)\s*10)\^(?:\d|\{[-+]?\d+\}))`,
    String.raw`(?<script>[_^]\s*(?:${GROUP}|\w))`,
    String.raw`(?<number>\d+(?:(?:[.,]|\{[.,]\}|\\,(?=\d{3}))\d+)*)`,
    String.raw`\\[a-zA-Z]+|\\.|.`,
  ].join("|"),
  "gsu",
);
const SIGNS: Record<string, string> = {
  "\\%": "%",
  "\\$": "$",
  "\\euro": "€",
  "\\pounds": "£",
  "\\yen": "¥",
  "\\times": "×",
  "\\cdot": "×",
  "\\pm": "±",
  "\\approx": "≈",
  "\\le": "≤",
  "\\leq": "≤",
  "\\ge": "≥",
  "\\geq": "≥",
  "\\,": " ",
  "\\;": " ",
  "\\ ": " ",
  "\\quad": " ",
  "\\qquad": " ",
  "~": " ",
  "&": " ",
  "\n": " ",
  "{": "",
  "}": "",
};
const FONT = /^\\(?:text\w*|math\w+|operatorname|left|right|[bB]igg?[lr]?|displaystyle|boxed|!)$/;
const UNIT_AFTER = /^(?:[\s~}]|\\[,; ])*(?:\\?%|[€£¥]|\\(?:text|mathrm|euro)|(?:\\times|\\cdot|×)\s*10\^)/;
const UNIT_BEFORE = /(?:\\\$|[€£¥]|\\(?:euro|pounds|yen)|\\text\{[^{}]*\})(?:[\s~{]|\\[,; ])*$/;
const RELATION = String.raw`[=<>≈≤≥]|\\(?:approx|sim|[lg]eq?)`;
const SIDE_STARTS = new RegExp(String.raw`(?:^|${RELATION})(?:[\s&{+-]|\\(?:math\w+|boxed)\b)*$`);
const SIDE_ENDS = new RegExp(String.raw`^[\s}]*(?:$|[.,;&]|\\(?:\\|q?quad|end|tag)|${RELATION})`);
/** A script that says more than an index or a power does: the "4,200 units" under a brace. */
const STATES_AMOUNT = /\\?%|\\\$|[€£¥]|\d(?:,|\{,\})\d{3}|\d(?:\s|\\,)*\\text/;

/**
 * An equation as the words of a claim. Its amounts are figures like any other. Its algebra is not: the digits of indices,
 * exponents and small whole constants are blanked, as are those of code.
 */
export function locatedMaths(tex: string, offsets: number[]): { text: string; offsets: number[] } {
  const claimed = { text: "", offsets: [] as number[] };
  const read = (from: number, to: number) => {
    for (const { 0: token, index, groups = {} } of tex.slice(from, to).matchAll(TOKEN)) {
      const [start, end] = [from + index, from + index + token.length];
      if (groups.script && STATES_AMOUNT.test(token)) {
        add(" ", start, start + 1);
        read(start + 1, end);
      } else if (groups.number) add(numberOf(token, tex.slice(0, start), tex.slice(end)), start, end);
      else if (groups.power) add(shifted({ text: token.replace(/[{}^]/g, ""), raised: true }), start, end);
      else if (groups.script) add(token.replace(/\d/g, "_"), start, end);
      else add(groups.layout ? " " : wordOf(token, tex.charAt(end)), start, end);
    }
  };
  // The last character stands for the token's end, so that a figure's place takes in all of it.
  const add = (text: string, start: number, end: number) => {
    claimed.text += text;
    for (let at = 0; at < text.length; at++) {
      const isLast = at === text.length - 1 && (at > 0 || text !== "$");
      claimed.offsets.push(offsets[isLast ? end - 1 : Math.min(start + at, end - 1)] ?? 0);
    }
  };
  read(0, tex.length);
  return claimed;
}

function wordOf(token: string, next: string): string {
  if (token === "}" && next === "{") return " / ";
  if (FONT.test(token)) return "";
  return SIGNS[token] ?? (token.startsWith("\\") ? `${token.slice(1)} ` : token);
}

function numberOf(written: string, before: string, after: string): string {
  const number = written.replace(/\\,/g, ",").replace(/[{}]/g, "");
  const [near, value] = [before.slice(-40), Number(number)];
  const isPercentFactor = value === 100 && /(?:\\times|\\cdot|[×*/]|\}\{)\s*$/.test(near);
  const isPowerBase = value === 10 && after.startsWith("^") && /(?:\\times|\\cdot|×)\s*$/.test(near);
  const hasUnit = UNIT_AFTER.test(after) || UNIT_BEFORE.test(near);
  const isResult = value > 1 && SIDE_STARTS.test(near) && SIDE_ENDS.test(after);
  const isConstant = /^\d+$/.test(number) && value <= 12 && !isPowerBase && !isResult && !(hasUnit && value > 1);
  const isAmount = !isConstant || /^\s*\\?%/.test(after) || /(?:\\\$|[€£¥])$/.test(near);
  if (!isAmount || isPercentFactor) return "_".repeat(number.length);
  // In prose, digits that touch a letter are part of a name.
  return /^[a-zA-Z]/.test(after) ? `${number} ` : number;
}
