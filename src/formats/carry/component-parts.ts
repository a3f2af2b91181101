import type { Paragraph, PhrasingContent, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { componentNamed } from "../../core/components/list.ts";
import { type ComponentBlock, isSetting } from "../../core/markdown/component-blocks.ts";
import { headAndRestOf } from "../../core/markdown/component-entries.ts";

/** Each text that a component shows by itself, as a paragraph: a head, the rest of its line, a cell, its source. */
export function partsOf(block: ComponentBlock, siblings: RootContent[]): Paragraph[] {
  const parts: PhrasingContent[][] = [];
  const { namesOnce } = componentNamed(block.name) ?? {};
  visit(block, (node) => {
    // A name that is drawn once may be written in many lines, and changing one of them would make it two.
    if (node.type === "paragraph") parts.push(...headAndRestOf(node).slice(namesOnce && !node.data?.setting ? 1 : 0));
    if (node.type === "tableCell") parts.push(node.children.filter(({ data }) => !data?.isRespelt));
  });
  const next = siblings[siblings.indexOf(block) + 1];
  // The word before the source is code's own.
  if (isSetting(next, "source")) parts.push(next.children.slice(1));
  return parts.map(withoutLead).flatMap((children) => {
    const [start, end] = [children[0]?.position?.start, children.at(-1)?.position?.end];
    return start && end ? { type: "paragraph", children, position: { start, end } } : [];
  });
}

/** The space after a head is no part of the words that follow it. */
function withoutLead([first, ...rest]: PhrasingContent[]): PhrasingContent[] {
  if (first?.type !== "text" || !first.position) return first ? [first, ...rest] : [];
  const { start, end } = first.position;
  const value = first.value.replace(/^ +/, "");
  const offset = (start.offset ?? 0) + first.value.length - value.length;
  return [{ ...first, value, position: { start: { ...start, offset }, end } }, ...rest];
}
