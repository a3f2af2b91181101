import type { Nodes, Root } from "mdast";
import { parseDocument } from "yaml";
import type { Length } from "../core/clauses.ts";
import { messageOf } from "../core/errors.ts";
import { type MeasuredLength, measureLength } from "../core/length.ts";
import { withCoverQuoted } from "../core/markdown/cover.ts";
import { normalizeMarkdown, parseMarkdown } from "../core/markdown/parse.ts";
import { countedProseOf, proseOf } from "../core/markdown/spans.ts";

export { normalizeMarkdown, parseMarkdown, proseOf };

/** `values` is empty when there is no front matter, or when `fault` says why it cannot be read. */
export function frontMatterOf(tree: Root): { values: Record<string, unknown>; fault?: string } {
  const [first] = tree.children;
  if (first?.type !== "yaml") return { values: {} };
  const yaml = parseDocument(withCoverQuoted(first.value));
  const [error] = yaml.errors;
  if (error) return { values: {}, fault: error.message.replace(/:?\n.*/s, "") };
  try {
    const values = yaml.toJS() ?? {};
    if (typeof values === "object" && !Array.isArray(values)) return { values };
    return { values: {}, fault: "It is not a list of `key: value` lines" };
  } catch (cause) {
    return { values: {}, fault: messageOf(cause) };
  }
}

/** A Markdown text's length, exactly as `document.length` counts it. */
export function markdownLength(text: string, unit?: Length["unit"]): MeasuredLength {
  return measureLength(countedProseOf(parseMarkdown(text)), unit);
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}
