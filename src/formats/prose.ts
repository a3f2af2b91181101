import type { Element } from "hast";
import type { Nodes, Root, Table as TableNode } from "mdast";
import rehypeParse from "rehype-parse";
import rehypeRemark, { type Options } from "rehype-remark";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { type Block, type Content, paragraphOf } from "./content/content.ts";
import { lineOf, type Sheet } from "./table.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function treeOfHtml(html: string, handlers: Options["handlers"] = {}): Root {
  const processor = unified()
    .use(rehypeParse, { fragment: true })
    .use(rehypeRemark, { handlers: { sup: superscript, ...handlers } });
  return processor.runSync(processor.parse(html));
}

/** A note's number or an exponent must not run into the figure before it. */
export const superscript: NonNullable<NonNullable<Options["handlers"]>[string]> = (state, element: Element) => {
  const nodes = state.all(element);
  for (const node of nodes) {
    visit(node, "text", (text) => {
      text.value = text.value.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
    });
  }
  return nodes;
};

export function readProse({ children }: Root): Content {
  const blocks = children.map(
    (node): Block =>
      node.type === "table"
        ? { type: "grid", rows: cellsIn(node).map((row) => row.map((cell) => cell || null)) }
        : paragraphOf(plainText(node)),
  );
  return { divisions: [{ place: {}, blocks }], notes: [] };
}

export function sheetsIn(tree: Root): Sheet[] {
  const sheets: Sheet[] = [];
  visit(tree, "table", (table) => {
    const rows = cellsIn(table).map((row) => row.map((cell) => cell || null));
    sheets.push({ name: `Table ${sheets.length + 1}`, rows });
  });
  return sheets;
}

function cellsIn(table: TableNode): string[][] {
  return table.children.map((row) => row.children.map((cell) => plainText(cell).trim()));
}

/** Keeps headings, lists and tables, but no escapes, emphasis or addresses: they would stand between a quotation's words. */
function plainText(node: Nodes): string {
  const inner = (separator: string) =>
    "children" in node ? node.children.map(plainText).filter(Boolean).join(separator) : "";
  switch (node.type) {
    case "root":
    case "blockquote":
      return inner("\n\n");
    case "heading":
      return `${"#".repeat(node.depth)} ${inner("")}`;
    case "list":
      return inner("\n");
    case "listItem":
      return `- ${inner("\n").replaceAll("\n", "\n  ")}`;
    case "table":
      return cellsIn(node)
        .filter((row) => row.some(Boolean))
        .map(lineOf)
        .join("\n");
    case "footnoteReference":
      return `[^${node.identifier}]`;
    case "footnoteDefinition":
      return `[^${node.identifier}]: ${inner("\n")}`;
    case "image":
      return node.alt ? `[Picture: ${node.alt}]` : "";
    case "break":
      return "\n";
    case "html":
      return "";
    default:
      return "value" in node ? node.value : inner("");
  }
}
