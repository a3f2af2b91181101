import type { Root } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import type { Wording } from "../wording.ts";
import { isSetting } from "./component-blocks.ts";

/** Gives each component's line of sources its opening in the document's language. In place. */
export function wordSourceLines(tree: Root, { source }: Wording): void {
  visit(tree, "paragraph", (line) => {
    if (isSetting(line, "source")) line.children[0] = { type: "text", value: source };
  });
}

/** A sheet has no drawings, so each component gives way to what it holds. In place. */
export function unwrapComponents(tree: Root): void {
  visit(tree, "component", (block, index = 0, parent) => {
    parent?.children.splice(index, 1, ...(block.children as never[]));
  });
}

/** In a document, a component's title is a paragraph above it, where it can become its caption. In place. */
export function liftComponentTitles(tree: Root): void {
  visit(tree, "component", (block, index = 0, parent) => {
    const title = block.children.find((node) => isSetting(node, "title"));
    if (!title) return SKIP;
    block.children = block.children.filter((node) => node !== title);
    parent?.children.splice(index, 0, title);
    return [SKIP, index + 2];
  });
}
