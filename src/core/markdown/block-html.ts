import type { Heading, Html, List, ListItem, Nodes, PhrasingContent, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { tableOf } from "./html-table.ts";
import { isBlock, marked, phrasingOf, trimmed, withoutTags } from "./inline-html.ts";
import { proseOf } from "./spans.ts";
import { BLOCK_ELEMENTS, type Element, type Item, isUnseen, nested, spanning, tagOf } from "./tags.ts";

/** Parses what the parser left as a block of raw HTML, in its place in the document. */
type Reparse = (block: Html) => RootContent[];

const PARAGRAPH_END: RootContent = { type: "paragraph", children: [] };

/** Turns raw HTML into the nodes that Markdown would give, in place, so that nothing after this reads a tag. */
export function resolveHtml(parent: Nodes, reparse: Reparse): void {
  if (!("children" in parent)) return;
  if (parent.type === "paragraph" || parent.type === "heading" || parent.type === "tableCell") {
    parent.children = withoutTags(parent.children);
    return;
  }
  // An element may open in one block and close in another, so the tags of all of them are paired as one run.
  const run = parent.children.flatMap((block): RootContent[] => {
    const isRaw = block.type === "html" && !isWhollyUnseen(block);
    return (isRaw ? reparse(block) : [block]).flatMap((node) => {
      if (node.type === "paragraph" && (isRaw || node.children.some(isBlockTag)))
        return [PARAGRAPH_END, ...node.children, PARAGRAPH_END];
      if (node.type === "html") return [PARAGRAPH_END, node, PARAGRAPH_END];
      resolveHtml(node, reparse);
      return [node];
    });
  });
  if (run.includes(PARAGRAPH_END)) parent.children = blocksOf(nested(run)) as never[];
}

function isWhollyUnseen(block: Html): boolean {
  const [, end = "-->"] = /^\s*<(?:!--|(script|style))/i.exec(block.value) ?? [];
  const after = block.value.split(end === "-->" ? end : new RegExp(`</${end}>`, "i")).slice(1);
  return isUnseen(block) && !after.join("").trim();
}

function isBlockTag(node: RootContent): boolean {
  return BLOCK_ELEMENTS.has(tagOf(node)?.name ?? "");
}

function blocksOf(items: Item[]): RootContent[] {
  const blocks: RootContent[][] = [];
  let line: Item[] = [];
  const endLine = () => {
    const children = trimmed(phrasingOf(line));
    const position = spanning(line[0], line.at(-1));
    blocks.push(children.every(isComment) ? children : [{ type: "paragraph", children, position }]);
    line = [];
  };
  for (const item of items) {
    if (!holdsBlocks(item)) line.push(item);
    else {
      endLine();
      if (item !== PARAGRAPH_END) blocks.push(item.type === "element" ? blocksOfElement(item) : [item]);
    }
  }
  endLine();
  return blocks.flat();
}

const isComment = (node: PhrasingContent) => node.type === "html";

function holdsBlocks(item: Item): boolean {
  return isBlock(item) || (item.type === "element" && item.children.some(holdsBlocks));
}

function blocksOfElement(element: Element): RootContent[] {
  const { name, children, position } = element;
  if (/^h\d$/.test(name)) {
    const depth = Number(name.charAt(1)) as Heading["depth"];
    return [{ type: "heading", depth, children: trimmed(phrasingOf(children)), position }];
  }
  switch (name) {
    case "hr":
      return [{ type: "thematicBreak", position }];
    case "table":
      return tableOf(element);
    case "ul":
    case "ol":
      return [listOf(element)];
    case "blockquote":
      return [{ type: "blockquote", children: blocksOf(children) as never[], position }];
    case "pre":
      return [{ type: "code", value: proseOf(phrasingOf(children)).replace(/^\n|\n$/g, ""), position }];
    default: {
      const blocks = blocksOf(children);
      visit({ type: "root" as const, children: blocks }, (node) => {
        if (node.type === "paragraph" || node.type === "heading" || node.type === "tableCell")
          node.children = marked(element, node.children);
      });
      return blocks;
    }
  }
}

/** What stands between the items, such as a further list, belongs to the item before it. */
function listOf({ name, attributes, children, position }: Element): List {
  const items: Item[][] = [[]];
  for (const child of children) {
    if (child.type === "element" && child.name === "li") items.push([child]);
    else items.at(-1)?.push(child);
  }
  const listed = items.flatMap((item, index): ListItem[] => {
    const blocks = blocksOf(item) as never[];
    if (index === 0 && blocks.length === 0) return [];
    return [{ type: "listItem", spread: false, children: blocks, position: item[0]?.position }];
  });
  const start = /^\d{1,9}$/.test(attributes.start ?? "") ? Number(attributes.start) : 1;
  return { type: "list", ordered: name === "ol", ...(name === "ol" && { start }), children: listed, position };
}
