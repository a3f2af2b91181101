import { defineCheck } from "../../../evidence/check.ts";
import { controlCharacterFindings, NO_CONTROL_CHARACTERS } from "../../../evidence/flaws/control-characters.ts";
import { occurrences } from "../../../formats/occurrences.ts";
import { REMOVE_THINKING, thinkingTagsIn } from "../../../formats/thinking.ts";
import type { Subject } from "./subject.ts";

const FIELD = "name|date|title|address|email|phone|number|url|link|logo|signature";
/** What a writer leaves for later. Not even a template may have these. */
const UNFINISHED = [
  /\blorem ipsum dolor\b|^\s*lorem ipsum\b/gim,
  /(?<=^[ \t]*|[.:(] ?)(?:TODO|TBD|FIXME)(?=[ \t]*(?:[:：).]|$))|\b(?:TODO|FIXME)[:：]/gm,
  /\[(?:TODO|TBD|TBC|TK|citation needed|source needed)[^[\]\n]{0,80}\]/gi,
  /[[(](?:\.{3}|…)? ?(?:the )?(?:rest|remainder) of (?:the )?\w+ (?:is |remains )?(?:unchanged|omitted|continues)[^\])\n]{0,40}[\])]/gi,
  /[[【（(](?:待补充|待完善|此处省略)[^\]】）)\n]{0,40}[\]】）)]/g,
  /<!--\s*(?:to write|TODO)\b[^\n]{0,80}/gi,
];
/** What a reader is to fill in. */
const BLANKS = [
  /\[(?:placeholder|(?:insert|add|enter|your) )[^[\]\n]{0,80}\]/gi,
  new RegExp(
    String.raw`\[(?:(?:company|client|customer|product|recipient|author|sender|contact|full)(?:'s)? )?(?:${FIELD})\]`,
    "gi",
  ),
  /\[[^[\]\n]{1,60} (?:goes here|here|to come)\]/gi,
  // Not the doubled braces of a formula, as in \hat{{x}}.
  /\{\{(?<!(?:\\[a-zA-Z]{1,20}|\^|\b[a-zA-Z]_)\{\{)\s*[\w.-]+\s*\}\}/g,
  /(?<![\w-])(?:XX+(?:\.X+)? ?%|[$€£]X[X,]+\b|20XX\b)/g,
  /[[【（(](?:待填写?|此处(?:插入|填写|添加)|请(?:插入|填写)|占位符)[^\]】）)\n]{0,40}[\]】）)]/g,
  /[[【](?:公司名称|姓名|日期|产品名称)[\]】]/g,
];

export const placeholders = defineCheck<Subject>({
  id: "document.placeholders",
  claim: ({ contract }) =>
    `No placeholder is left in it${contract.placeholders ? ", other than blanks to fill in" : ""}`,
  inspect: ({ contract, path, tree }) =>
    occurrences(tree, contract.placeholders ? UNFINISHED : [...UNFINISHED, ...BLANKS]).map(({ found, line }) => ({
      at: { path, line },
      problem: `${path} still has the placeholder "${found}" on line ${line}.`,
      fix: "Write the real text. If the fact is not known, word the passage so that it is not needed.",
    })),
});

export const thinkingTags = defineCheck<Subject>({
  id: "document.thinking-tags",
  claim: "No model's thinking is left in it",
  inspect: ({ path, tree }) =>
    thinkingTagsIn(tree).map(({ found, line }) => ({
      at: { path, line },
      problem: `${path} has the tag ${found} on line ${line}.`,
      fix: REMOVE_THINKING,
    })),
});

/** `stored` is the text before its line ends are made alike, which would hide a stray carriage return. */
export const controlCharacters = defineCheck<Subject & { stored: string }>({
  id: "document.control-characters",
  claim: NO_CONTROL_CHARACTERS,
  inspect: ({ path, stored }) => controlCharacterFindings(path, stored),
});
