import type { Nodes, Parent, PhrasingContent } from "mdast";
import { type Marks, type Span, shifted } from "../marks.ts";

/** A mark that Markdown has no sign for. It is named after its element, which is how the page shows it. */
export interface Styled extends Parent {
  type: "styled";
  data: { hName: "sup" | "sub" | "u" | "mark" };
  children: PhrasingContent[];
}

declare module "mdast" {
  interface PhrasingContentMap {
    styled: Styled;
  }
  interface RootContentMap {
    styled: Styled;
  }
}

const MARKS: Record<string, Marks> = {
  strong: { bold: true },
  emphasis: { italic: true },
  delete: { struck: true },
  inlineCode: { code: true },
  sup: { raised: true, lowered: false },
  sub: { lowered: true, raised: false },
  u: { underlined: true },
  mark: { highlighted: true },
};

const HOLD_BLOCKS = new Set(["root", "blockquote", "component", "list", "listItem", "table", "tableRow"]);

/** What a node does to the words in it. */
export function marksOf(node: Nodes): Marks {
  return MARKS[node.type === "styled" ? node.data.hName : node.type] ?? {};
}

/** The running text that a reader sees, one block a line: no front matter, code blocks, comments, addresses or footnotes. */
export function spansOf(nodes: readonly Nodes[]): Span[] {
  const spans: Span[] = [];
  const read = (node: Nodes, outer: Marks) => {
    const marks = { ...outer, ...marksOf(node) };
    if (node.type === "text" || node.type === "inlineCode") spans.push({ type: "text", text: node.value, ...marks });
    if (node.type === "break") spans.push({ type: "text", text: "\n" });
    if (node.type === "footnoteDefinition" || !("children" in node)) return;
    for (const [index, child] of node.children.entries()) {
      if (index > 0 && HOLD_BLOCKS.has(node.type)) spans.push({ type: "text", text: "\n" });
      read(child, marks);
    }
  };
  for (const node of nodes) read(node, {});
  return spans;
}

/** For a place that has no marks. Those that bear on the meaning are spelt, as in stored text: 10⁶, CO₂, ~~40~~25. */
export function textOfSpans(spans: readonly Omit<Span, "type">[]): string {
  const pieces = spans.map((span, index) => {
    const opens = span.struck && !spans[index - 1]?.struck;
    const closes = span.struck && !spans[index + 1]?.struck;
    return `${opens ? "~~" : ""}${shifted(span)}${closes ? "~~" : ""}`;
  });
  return pieces.join("");
}

/** Such text in a place that can strike words after all. */
export function spansOfText(text: string): Omit<Span, "type">[] {
  return text.split(/~~(.+?)~~/).map((piece, index) => (index % 2 ? { text: piece, struck: true } : { text: piece }));
}

export function proseOf(nodes: Nodes | readonly Nodes[]): string {
  return textOfSpans(spansOf("type" in nodes ? [nodes] : nodes));
}
