import type { Nodes, PhrasingContent } from "mdast";
import type { Words } from "../drawing/drawing.ts";
import { marksOf, spansOf } from "./spans.ts";

type Span = Words[number];

/** The words of a document's component. A note's mark has its identifier for a text. `extra` tags what stands in a node. */
export function wordsOfNodes<Extra>(nodes: Nodes[], extra?: (node: Nodes) => Extra): (Span & Partial<Extra>)[] {
  const read = (node: Nodes, outer: object): (Span & Partial<Extra>)[] => {
    const marks = { ...outer, ...marksOf(node), ...(node.type === "link" && { link: node.url }), ...extra?.(node) };
    const said = (text: string, more?: object) => [{ ...marks, ...more, text } as Span & Partial<Extra>];
    if (node.type === "footnoteReference") return said(node.identifier, { isMark: true, bold: false });
    if (node.type === "text") return said(node.value.replaceAll("\n", " "));
    if (!("children" in node)) return spansOf([node]).flatMap(({ text }) => said(text));
    return node.children.flatMap((child) => read(child, marks));
  };
  return nodes.flatMap((node) => read(node, {})).filter(({ text }) => text);
}

/** The other way, so that a format sets the words in a shape as it sets any others. */
export function nodesOfWords(words: Words): PhrasingContent[] {
  return words.flatMap((span): PhrasingContent[] => {
    if (span.isMark) return [{ type: "footnoteReference", identifier: span.text }];
    let children = leavesOf(span);
    if (span.bold) children = [{ type: "strong", children }];
    if (span.italic) children = [{ type: "emphasis", children }];
    if (span.struck) children = [{ type: "delete", children }];
    for (const [mark, hName] of STYLED) if (span[mark]) children = [{ type: "styled", data: { hName }, children }];
    return span.link ? [{ type: "link", url: span.link, children }] : children;
  });
}

const STYLED = [
  ["raised", "sup"],
  ["lowered", "sub"],
  ["underlined", "u"],
  ["highlighted", "mark"],
] as const;

function leavesOf({ text, code, maths }: Span): PhrasingContent[] {
  if (maths) return [{ type: "maths", value: text, ...maths }];
  if (code) return [{ type: "inlineCode", value: text }];
  return text.split(/(\n)/).flatMap((value): PhrasingContent[] => {
    if (value === "\n") return [{ type: "break" }];
    return value ? [{ type: "text", value }] : [];
  });
}
