import { instructionsIn } from "../../../sources/brief/instructions.ts";
import type { DocumentContract } from "../spec/contract.ts";

type Format = NonNullable<DocumentContract["exports"]>[number];

const FORMAT = String.raw`(?:(?:ms |microsoft )?word(?![- ](?:count|limit|(?:for|by) word|of mouth)|[a-z])|\.?docx|\.?pdf|excel|\.?xlsx)(?![a-z])`;
const NOUN = "(?: ?(?:doc(?:ument)?|file|version|copy|format|workbook|spreadsheet|文档|文件|格式|版本?|表格?)s?)?";
const LIST = `${FORMAT}${NOUN}(?:\\s*(?:,|,? and|,? or|&|/|\\+|、|和|与|及|或)\\s*(?:as |in |to )?(?:an? )?${FORMAT}${NOUN})*`;
const DELIVER =
  "export|deliver|save|send|provide|output|convert|hand|give|return|supply|produce|make|create|generate|write|need|want|format";

/** A format counts where it is what to make. "Summarise the PDF" and "a guide to Excel" ask for none. */
const REQUESTS = [
  new RegExp(`\\bas (?:both |well as )?(?:an? )?(?<list>${LIST})`, "g"),
  new RegExp(
    `\\b(?:export|convert|deliver|save|send|output|provide)(?:ed)?(?: (?:it|this|them|both|also|the \\w+(?: \\w+)?))* (?:to|in|into) (?:both |an? )?(?<list>${LIST})`,
    "g",
  ),
  new RegExp(
    `\\b(?:${DELIVER}|add|include|also|plus|with(?= an? ))(?: (?:me|us|it|both|also))*(?: an?)? (?<list>${LIST})(?= ?(?:$|[.,;)…]|too|as well|please|of|for|with|that|report|on|about|export))`,
    "gm",
  ),
  new RegExp(`\\b(?:it in|in(?=.{0,24} format)) (?:both |an? )?(?<list>${LIST})`, "g"),
  new RegExp(`(?:^|[.,;(] ?)(?:in )?(?<list>${LIST})(?=,? please| too|\\)|\\.?$)`, "gm"),
  new RegExp(
    `(?:导出|输出|生成|保存|另存|转换?|交付|提供|给我|做成|需要|整理成)[为成到]?(?:一[份个])?\\s*(?<list>${LIST})|以\\s*(?=${FORMAT}.{0,16}(?:交付|输出|提交|提供|导出))(?<also>${LIST})`,
    "g",
  ),
];
const REFUSAL = new RegExp(
  `(?:\\b(?:no|without|drop|skip|remove|not as|(?:don't|do not|no longer) (?:need|want|export|make))(?: need for)?(?: (?:the|an?|it|as|to))* |不(?:需?要|用|必)再?(?:导出|生成)?\\s*)(?<list>${LIST})`,
  "g",
);
const ABOUT_SOMETHING_ELSE = /\b(?:such|attached|came|comes|arrives?|sent|uploaded|users? (?:can|to))\b[^.,;]{0,30}$/;

export function readExports(brief: string): { wanted: Format[]; refused: Format[] } {
  const text = instructionsIn(brief)
    .replace(/\ba word\b(?! (?:doc|file|version|copy))/g, "")
    .toLowerCase();
  const named = (patterns: RegExp[]) =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .filter(({ index }) => !ABOUT_SOMETHING_ELSE.test(text.slice(Math.max(0, index - 50), index)))
      .flatMap(({ groups }) => (groups?.list ?? groups?.also ?? "").match(/word|docx|pdf|excel|xlsx/g) ?? [])
      .map((name): Format => (name === "pdf" ? "pdf" : name === "word" || name === "docx" ? "docx" : "xlsx"));
  return { wanted: [...new Set(named(REQUESTS))], refused: named([REFUSAL]) };
}
