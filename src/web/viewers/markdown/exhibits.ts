import type { Nodes, Root, Table } from "mdast";
import { visit } from "unist-util-visit";
import { markCallouts } from "../../../core/markdown/callouts.ts";
import { numberCaptions, textOfLabel } from "../../../core/markdown/captions.ts";
import { languageOfDocument } from "../../../core/markdown/report.ts";
import { columnsOf } from "../../../core/markdown/table-columns.ts";
import { totalRowsOf } from "../../../core/markdown/total-rows.ts";
import { valuesOf } from "./plugins.ts";

/** Captions, call-outs and tables, as the exports have them. */
export function showExhibits() {
  return (tree: Root) => {
    const [first] = tree.children;
    const values = first?.type === "yaml" ? valuesOf(first.value) : {};
    const language = languageOfDocument(tree, values);
    numberCaptions(tree, values, language);
    markCallouts(tree, language);
    visit(tree, (node) => {
      if (node.type === "table") classifyCells(node);
      if (node.type === "blockquote" && node.data?.callout) classify(node, "callout", node.data.callout);
      if (node.data?.titleInCaption) node.data.hProperties = { ...node.data.hProperties, dataTitleInCaption: true };
      if (node.type !== "paragraph" || !node.data?.caption) return;
      classify(node, "caption", node.data.caption.below ? "below" : "above");
      node.children.unshift({ type: "strong", children: [{ type: "text", value: textOfLabel(node.data.caption) }] });
    });
  };
}

function classifyCells(table: Table): void {
  for (const row of totalRowsOf(table)) classify(row, "total");
  for (const [column, { side, setOff }] of columnsOf(table).entries()) {
    const cells = table.children.flatMap((row) => row.children[column] ?? []);
    if (side === "right" || setOff) for (const cell of cells) classify(cell, setOff ? "set-off" : "figures");
  }
}

function classify(node: Nodes, ...className: string[]): void {
  node.data = { ...node.data, hProperties: { ...node.data?.hProperties, className } };
}
