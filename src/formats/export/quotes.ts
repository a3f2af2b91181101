import type { Root } from "mdast";
import { visit } from "unist-util-visit";

const OPENS_AFTER = /^$|[\s([{—–“‘]$/;

/** Gives typed quotation marks and apostrophes their English shapes, in place. Code and addresses are left alone. */
export function curlQuotes(tree: Root): void {
  let before = "";
  visit(tree, (node) => {
    if (node.type === "paragraph" || node.type === "heading" || node.type === "tableCell") before = "";
    if (node.type === "inlineCode" || node.type === "maths") before = node.value;
    if (node.type !== "text" || /^(https?|attachment):/.test(node.value)) return;
    const text = node.value;
    node.value = text.replace(/["']/g, (mark, at: number) => {
      const previous = text.slice(Math.max(0, at - 2), at).replace(/["']$/, "") || (at > 0 ? "" : before);
      const opens = OPENS_AFTER.test(previous) && !/^'\d\ds?\b/.test(text.slice(at, at + 5));
      return mark === '"' ? (opens ? "“" : "”") : opens ? "‘" : "’";
    });
    before = text;
  });
}
