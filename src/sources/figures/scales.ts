import { scaleOf } from "../../core/scale-words.ts";

const CURRENCY = "[$€£¥]|\\b(?:USD|EUR|GBP|RMB|CNY|JPY|CHF)";
const DECLARATIONS = [
  new RegExp(`(?:\\bin|[(,_]|${CURRENCY})\\s*(?:(?:${CURRENCY})\\s*)?(thousand|million|billion)s?(?![a-z])`, "gi"),
  /(?<![A-Za-z])([TkKM]|Tsd|Tausend|Mio|Mrd|Millionen|Milliarden)(?:(?<=[a-z]{2})\.? ?)?(?:€|(?:EUR|Euro|USD|CHF)\b)/g,
  /\bin ['’]?(000s?)\b/gi,
  /(?:^|\|\s*)(thousands|millions|billions) of\b/gim,
  new RegExp(`(?:${CURRENCY}|\\()\\s?['’]?(000s?|k|m|mn|bn)\\b(?![.,]\\d)(?<!\\(m)`, "gi"),
  /(?:单位|單位|単位)[:：]?\s*(?:人民币)?(万亿|百万|千万|千|万|萬|亿|億)|[（(](?:人民币)?(万亿|百万|千万|千(?![克米瓦])|万|萬|亿|億)\p{sc=Han}{0,4}[）)]/gu,
];

/** The scales that a heading or a note gives to other numbers: "in thousands", "(£m)", "TEUR", "单位：万元". */
export function declaredScales(text: string): number[] {
  const words = DECLARATIONS.flatMap((pattern) =>
    [...text.matchAll(pattern)].map((match) => match[1] ?? match[2] ?? ""),
  );
  return [...new Set(words.map(scaleOf))];
}

/** Any scale in a heading may be meant: "Million tonnes" and revenue_keur, but not length_m or "Cases per million". */
const SCALE_IN_A_NAME =
  /(?<![a-z\d])(?:eur|usd|gbp)?(k|m|mn|mm|mio|bn|000s?|(?:thousand|[mb]illion|trillion)s?)(?:eur|usd|gbp|t)?(?![a-z\d])|(万亿|[百千]?[万萬]|[亿億千])/i;

export function scaleInName(name: string): number | undefined {
  const [, latin, word = latin] = SCALE_IN_A_NAME.exec(name) ?? [];
  return word ? scaleOf(word) : undefined;
}
