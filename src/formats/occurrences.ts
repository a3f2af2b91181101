import type { Nodes, Root } from "mdast";
import { visit } from "unist-util-visit";
import { truncate } from "../core/words.ts";
import { lineOf } from "./markdown.ts";

export type Occurrence = { found: string; line: number };

/** The first match on each line. Code is left alone: there these marks are the subject, not leftovers. */
export function occurrences(tree: Root, patterns: RegExp[]): Occurrence[] {
  const byLine = new Map<number, string>();
  visit(tree, (node) => {
    const firstLine = lineOf(node) + (node.type === "yaml" || node.type === "code" ? 1 : 0);
    for (const [offset, text] of wordsOf(node).split("\n").entries()) {
      const found = patterns.map((pattern) => text.match(pattern)?.[0]).find(Boolean);
      if (found && !byLine.has(firstLine + offset)) byLine.set(firstLine + offset, truncate(found.trim(), 60));
    }
  });
  return [...byLine].map(([line, found]) => ({ found, line }));
}

/** A chart's labels and a picture's caption are shown as text too. */
function wordsOf(node: Nodes): string {
  if (node.type === "code") return node.lang?.toLowerCase() === "chart" ? node.value : "";
  if (node.type === "image") return `${node.alt ?? ""} ${node.title ?? ""}`;
  return node.type === "text" || node.type === "html" || node.type === "yaml" ? node.value : "";
}
