import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import { truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { lineOf } from "../../../formats/markdown.ts";
import type { Subject } from "./subject.ts";

const FIELD = "name|date|title|address|email|phone|number|url|link|logo|signature";
const PLACEHOLDERS = [
  /\blorem ipsum dolor\b|^\s*lorem ipsum\b/gim,
  /(?<=^[ \t]*|[.:(] ?)(?:TODO|TBD|FIXME)(?=[ \t]*(?:[:：).]|$))|\b(?:TODO|FIXME)[:：]/gm,
  /\[(?:TODO|TBD|TBC|TK|placeholder|citation needed|source needed|(?:insert|add|enter|your) )[^[\]\n]{0,80}\]/gi,
  new RegExp(
    String.raw`\[(?:(?:company|client|customer|product|recipient|author|sender|contact|full)(?:'s)? )?(?:${FIELD})\]`,
    "gi",
  ),
  /\[[^[\]\n]{1,60} (?:goes here|here|to come)\]/gi,
  /\{\{\s*[\w.-]+\s*\}\}/g,
  /(?<![\w-])(?:XX+(?:\.X+)? ?%|[$€£]X[X,]+\b|20XX\b)/g,
  /[[(](?:\.{3}|…)? ?(?:the )?(?:rest|remainder) of (?:the )?\w+ (?:is |remains )?(?:unchanged|omitted|continues)[^\])\n]{0,40}[\])]/gi,
  /[[【（(](?:待补充|待填写?|待完善|此处(?:插入|填写|添加|省略)|请(?:插入|填写)|占位符)[^\]】）)\n]{0,40}[\]】）)]/g,
  /[[【](?:公司名称|姓名|日期|产品名称)[\]】]/g,
  /<!--\s*(?:to write|TODO)\b[^\n]{0,80}/gi,
];
const THINKING_TAGS = [
  /<\/?(?:think|thinking|thought|reasoning|reflection|scratchpad|tool_call|function_calls?)>/gi,
  /<\|[a-z_]+\|>|◁\/?think▷|\[\/?THINK\]/g,
];

export const placeholders = defineCheck<Subject>({
  id: "document.placeholders",
  claim: "No placeholder is left in it",
  inspect: ({ path, tree }) =>
    occurrences(tree, PLACEHOLDERS).map(({ found, line }) => ({
      at: { path, line },
      problem: `${path} still has the placeholder "${found}" on line ${line}.`,
      fix: "Write the real text. If the fact is not known, word the passage so that it is not needed.",
    })),
});

export const thinkingTags = defineCheck<Subject>({
  id: "document.thinking-tags",
  claim: "No model's thinking is left in it",
  inspect: ({ path, tree }) =>
    occurrences(tree, THINKING_TAGS).map(({ found, line }) => ({
      at: { path, line },
      problem: `${path} has the tag ${found} on line ${line}.`,
      fix: "Remove the tag and the reasoning that it marks. To write about such a tag, put it in backticks.",
    })),
});

/** The first match on each line. Code is left alone: there these marks are the subject, not leftovers. */
function occurrences(tree: Root, patterns: RegExp[]): { found: string; line: number }[] {
  const byLine = new Map<number, string>();
  visit(tree, (node) => {
    if (node.type !== "text" && node.type !== "html" && node.type !== "yaml") return;
    const firstLine = lineOf(node) + (node.type === "yaml" ? 1 : 0);
    for (const [offset, text] of node.value.split("\n").entries()) {
      const found = patterns.map((pattern) => text.match(pattern)?.[0]).find(Boolean);
      if (found && !byLine.has(firstLine + offset)) byLine.set(firstLine + offset, truncate(found.trim(), 60));
    }
  });
  return [...byLine].map(([line, found]) => ({ found, line }));
}
