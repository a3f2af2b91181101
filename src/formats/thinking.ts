import type { Root } from "mdast";
import { HandoverError } from "../core/errors.ts";
import { type Occurrence, occurrences } from "./occurrences.ts";

const THINKING_TAGS = [
  /<\/?(?:\w+:)?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad|tool_call|function_calls?)(?:\s+\w+=[^<>\n]{0,80})?\s*>/gi,
  /<\|[a-z_]+\|>|◁\/?think▷|\[\/?THINK\]/g,
];

export const REMOVE_THINKING =
  "Remove the tag and the reasoning that it marks. To write about such a tag, put it in backticks.";

/** The marks that a model puts around its reasoning, outside code. */
export function thinkingTagsIn(tree: Root): Occurrence[] {
  return occurrences(tree, THINKING_TAGS);
}

/** The same for plain text, where only backticks can mark code. */
export function thinkingTagIn(text: string): string | undefined {
  const outsideCode = text.replace(/`[^`\n]*`/g, "");
  return THINKING_TAGS.map((pattern) => outsideCode.match(pattern)?.[0]).find(Boolean);
}

/** Nothing is left out instead: where the thoughts end, or whether the tags are the subject, would be a guess. */
export function refuseThinking(name: string, tree: Root): void {
  const [first] = thinkingTagsIn(tree);
  if (!first) return;
  throw new HandoverError({
    code: "thinking-tags",
    problem: `${name} has the tag ${first.found} on line ${first.line}, so a model's thinking would be exported with it.`,
    fix: REMOVE_THINKING,
  });
}
