import type { PhrasingContent, RootContent } from "mdast";
import { proseOf } from "./spans.ts";
import { BLOCK_ELEMENTS, type Element, type Item, nested, spanning } from "./tags.ts";

const SAME_AS: Record<string, "strong" | "emphasis" | "delete"> = {
  b: "strong",
  strong: "strong",
  i: "emphasis",
  em: "emphasis",
  cite: "emphasis",
  dfn: "emphasis",
  var: "emphasis",
  s: "delete",
  del: "delete",
  strike: "delete",
};
const STYLED = { sup: "sup", sub: "sub", u: "u", ins: "u", mark: "mark" } as const;
const CODE = new Set(["code", "kbd", "samp", "tt"]);
/** The styles that say what an element would. */
const STYLES = {
  del: /text-decoration[^;]*line-through/i,
  sup: /vertical-align\s*:\s*super/i,
  sub: /vertical-align\s*:\s*sub/i,
  b: /font-weight\s*:\s*(?:bold|[6-9]00)/i,
  i: /font-style\s*:\s*italic/i,
};

/** What stands in a line, with its tags turned into nodes. */
export function withoutTags(nodes: RootContent[]): PhrasingContent[] {
  return phrasingOf(nested(nodes));
}

/** Blocks, such as a list in a table's cell, become lines. */
export function phrasingOf(items: Item[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  let isBroken = false;
  const add = (node: PhrasingContent) => {
    const last = result.at(-1);
    if (isBroken && node.type === "text" && !node.value.trim()) return;
    if (isBroken && last && last.type !== "break" && proseOf(last).trim()) result.push({ type: "break" });
    if (!isBroken && last?.type === "text" && !last.data?.isRespelt && node.type === "text")
      result[result.length - 1] = { ...last, value: last.value + node.value, position: spanning(last, node) };
    else result.push(node);
    isBroken = false;
  };
  for (const item of items) {
    isBroken ||= isBlock(item);
    for (const node of nodesOf(item)) add(node);
    isBroken ||= isBlock(item);
  }
  return result;
}

const BLOCKS = /^(?:paragraph|heading|thematicBreak|blockquote|list|listItem|code|table\w*|\w*[dD]efinition|yaml)$/;

export function isBlock(item: Item): boolean {
  return item.type === "element" ? BLOCK_ELEMENTS.has(item.name) : BLOCKS.test(item.type);
}

function nodesOf(item: Item): PhrasingContent[] {
  if (item.type === "element") return marked(item, phrasingOf(item.children));
  if (item.type === "code") return [{ type: "inlineCode", value: item.value, position: item.position }];
  if (!("children" in item)) return isBlock(item) ? [] : [item as PhrasingContent];
  const children = withoutTags(item.children);
  return isBlock(item) ? children : [{ ...item, children } as PhrasingContent];
}

/** `children` as the element sets them. */
export function marked(element: Element, children: PhrasingContent[]): PhrasingContent[] {
  const { style = "" } = element.attributes;
  const styles = Object.entries(STYLES).flatMap(([name, pattern]) => (pattern.test(style) ? name : []));
  return [...styles, element.name].reduce((inner, name) => wrapped({ ...element, name }, inner), children);
}

function wrapped({ name, attributes, position }: Element, children: PhrasingContent[]): PhrasingContent[] {
  const type = SAME_AS[name];
  const hName = STYLED[name as keyof typeof STYLED];
  if (name === "br") return [{ type: "break", position }];
  if (name === "img") return [{ type: "image", url: attributes.src ?? "", alt: attributes.alt ?? "", position }];
  if (name === "input") return [{ type: "text", value: "checked" in attributes ? "☑" : "☐" }];
  if (children.length === 0) return [];
  if (type) return [{ type, children, position }];
  if (hName) return [{ type: "styled", data: { hName }, children, position }];
  if (CODE.has(name)) return [{ type: "inlineCode", value: proseOf(children), position }];
  if (name === "q") return [{ type: "text", value: "“" }, ...children, { type: "text", value: "”" }];
  return name === "a" && attributes.href ? [{ type: "link", url: attributes.href, children, position }] : children;
}

/** Without the space that lays out the HTML. */
export function trimmed(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node, index) => {
    if (node.type !== "text") return node;
    const rest = index === 0 ? node.value.trimStart() : node.value;
    const value = index === nodes.length - 1 ? rest.trimEnd() : rest;
    const position = structuredClone(node.position);
    if (position?.start.offset !== undefined) {
      const cut = node.value.slice(0, node.value.length - rest.length);
      position.start.offset += cut.length;
      position.start.line += cut.split("\n").length - 1;
    }
    return value ? { ...node, value, position } : [];
  });
}
