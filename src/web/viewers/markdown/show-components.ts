import type { Nodes, Root } from "mdast";
import { visit } from "unist-util-visit";
import { isSetting } from "../../../core/markdown/component-blocks.ts";

/** What is more than words: a link, a note's mark, or whatever an overlay has put there. */
const isControl = ({ type, data }: Nodes) =>
  /^(?:link|linkReference|footnoteReference)$/.test(type) || (type !== "styled" && data?.hName !== undefined);

/**
 * Makes each component a `figure` that holds its content as plain text, and has its nodes in `data-block`. Its controls
 * are numbered in `data-control`, so that the drawing can show the very same ones.
 */
export function showComponents() {
  return (tree: Root) => {
    visit(tree, "paragraph", (line) => {
      const kind = ["title", "source"].find((name) => isSetting(line, name));
      if (kind) line.data = { ...line.data, hProperties: { className: [`exhibit-${kind}`] } };
    });
    visit(tree, "component", (block) => {
      let count = 0;
      visit(block, (node) => {
        if (isControl(node))
          node.data = { ...node.data, hProperties: { ...node.data?.hProperties, dataControl: String(count++) } };
      });
      block.data = { hName: "figure", hProperties: { dataBlock: JSON.stringify(block) } };
    });
  };
}
