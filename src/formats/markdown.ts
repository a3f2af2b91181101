import type { Nodes, Root } from "mdast";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { parseDocument } from "yaml";
import type { Length } from "../core/clauses.ts";
import { messageOf } from "../core/errors.ts";
import { type MeasuredLength, measureLength } from "../core/length.ts";

/** The text that a tree's offsets refer to: no byte-order mark, Unix line ends, composed accents, plain spaces after marks. */
export function normalizeMarkdown(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^(#{1,6}|[-*>]|\d+\.)[\u00a0\u3000]/gm, "$1 ")
    .normalize("NFC");
}

const parser = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkCjkFriendly);

/** GitHub's Markdown with footnotes and front matter. A single tilde is no strike-through: "3~5" is a range. */
export function parseMarkdown(text: string): Root {
  return parser.parse(normalizeMarkdown(text));
}

/** `values` is empty when there is no front matter, or when `fault` says why it cannot be read. */
export function frontMatterOf(tree: Root): { values: Record<string, unknown>; fault?: string } {
  const [first] = tree.children;
  if (first?.type !== "yaml") return { values: {} };
  const yaml = parseDocument(first.value);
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

const INLINE_PARENTS = new Set([
  "paragraph",
  "heading",
  "tableCell",
  "emphasis",
  "strong",
  "delete",
  "link",
  "linkReference",
]);

/** The running text that a reader sees, one block a line: no front matter, code blocks, tags, addresses or footnotes. */
export function proseOf(node: Nodes): string {
  if (node.type === "text" || node.type === "inlineCode") return node.value;
  if (node.type === "break") return "\n";
  if (node.type === "html") return textOfHtml(node.value);
  if (node.type === "footnoteDefinition" || !("children" in node)) return "";
  return node.children.map(proseOf).join(INLINE_PARENTS.has(node.type) ? "" : "\n");
}

function textOfHtml(html: string): string {
  return html
    .replace(/<!--.*?(-->|$)|<(script|style)\b.*?(<\/\2>|$)/gis, "")
    .replace(/<\/?(br|p|div|li|t[dh])\b[^<>]*>/gi, " ")
    .replace(/<[^<>]*>/g, "");
}

/** A Markdown text's length, exactly as `document.length` counts it. */
export function markdownLength(text: string, unit?: Length["unit"]): MeasuredLength {
  return measureLength(proseOf(parseMarkdown(text)), unit);
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}
