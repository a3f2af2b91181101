import type { Data, Nodes, Parent, PhrasingContent } from "mdast";
import { type Marks, type Span, shifted } from "../marks.ts";
import { equationsIn, texOf } from "./find-maths.ts";

/** A mark that Markdown has no sign for. It is named after its element, which is how the page shows it. */
export interface Styled extends Parent {
  type: "styled";
  data: Data & { hName: "sup" | "sub" | "u" | "mark" };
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
  if (node.type === "maths") return { maths: { tex: node.tex, display: node.display } };
  return MARKS[node.type === "styled" ? node.data.hName : node.type] ?? {};
}

/** The running text that a reader sees, one block a line: no front matter, code blocks, comments, addresses or footnotes. */
export function spansOf(nodes: readonly Nodes[]): Span[] {
  const spans: Span[] = [];
  const read = (node: Nodes, outer: Marks) => {
    const marks = { ...outer, ...marksOf(node) };
    if (node.type === "text" || node.type === "inlineCode" || node.type === "maths")
      spans.push({ type: "text", text: node.value, ...marks });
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

/** Such text in a place that can strike words and set mathematics after all. */
export function spansOfText(text: string): Omit<Span, "type">[] {
  return text.split(/~~(.+?)~~/).flatMap((piece, index) => {
    const cuts = [0, ...equationsIn(piece).flatMap(({ start, end }) => [start, end])];
    return cuts.map((cut, at) => {
      const text = piece.slice(cut, cuts[at + 1]);
      return {
        text,
        ...(index % 2 && { struck: true }),
        ...(at % 2 && { maths: { tex: texOf(text), display: false } }),
      };
    });
  });
}

/** The prose whose length is counted. An equation is one word, however long its TeX. */
export function countedProseOf(tree: Nodes): string {
  return textOfSpans(spansOf([tree]).map((span) => (span.maths ? { text: "x" } : span)));
}

export function proseOf(nodes: Nodes | readonly Nodes[]): string {
  return textOfSpans(spansOf("type" in nodes ? [nodes] : nodes));
}
