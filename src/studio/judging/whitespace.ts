import type { Nodes } from "mdast";
import { outputKindOf } from "../../core/output-kind.ts";

const SPACES = /[\s\u200b]+/g;

/** Whether two versions of a text file differ only in whitespace that no reader sees. */
export async function readTheSame(path: string, before: string, after: string): Promise<boolean> {
  const kind = outputKindOf(path);
  if (kind !== "markdown") return linesOf(before, kind === "text") === linesOf(after, kind === "text");
  const { parseMarkdown } = await import("../../formats/markdown.ts");
  return shapeOf(parseMarkdown(before)) === shapeOf(parseMarkdown(after));
}

/** Indentation and line breaks are seen, and in code so is alignment. A second blank line adds nothing to the first. */
function linesOf(text: string, isProse = false): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const spaced = isProse ? lines.map((line) => line.replace(/(?<=\S)\s+/g, " ")) : lines;
  return spaced
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();
}

function shapeOf(node: Nodes): string {
  const { position: _, ...rest } = node;
  if (node.type === "text") return node.value.replace(SPACES, " ");
  if ("value" in node) return JSON.stringify({ ...rest, value: linesOf(node.value) });
  if (!("children" in node)) return JSON.stringify(rest);
  const content = node.children.map(shapeOf).join("").trim();
  if (node.type === "paragraph" && content === "") return "";
  return `${JSON.stringify({ ...rest, children: undefined })}(${content})`;
}
