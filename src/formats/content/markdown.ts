import type { BlockContent, Heading, List, PhrasingContent, Root, Table } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { textOfCell } from "../table.ts";
import { type Block, blocksIn, type Grid, type GridCell, isRich, type Paragraph } from "./content.ts";
import { phrasingOf } from "./phrasing.ts";

const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkCjkFriendly)
  .use(remarkStringify, { bullet: "-" });

/** GitHub's Markdown for the body of a document. */
export function markdownOfBlocks(blocks: readonly Block[]): string {
  return writer.stringify(treeOfBlocks(blocks)).normalize();
}

/** The body, with its footnotes at the end. Hidden text, comments, and page headers and footers are no part of it. */
function treeOfBlocks(blocks: readonly Block[]): Root {
  const notes = [...blocksIn(blocks)].flatMap((block) =>
    block.type === "aside" && block.role === "footnote" && block.id !== undefined
      ? { type: "footnoteDefinition" as const, identifier: block.id, children: flowOf(block.blocks) }
      : [],
  );
  return { type: "root", children: [...flowOf(blocks), ...notes] };
}

/** The blocks that stand in the flow of the text, with those of text boxes among them. */
function bodyOf(blocks: readonly Block[]): Exclude<Block, { type: "aside" | "chart" }>[] {
  return blocks.flatMap((block) => {
    if (block.type === "chart")
      return [{ type: "paragraph", inlines: [{ type: "text", text: block.title, bold: true }] }, block.data];
    if (block.type !== "aside") return block;
    const isApart = block.role === "footnote" ? block.id !== undefined : block.role.startsWith("page ");
    return isApart ? [] : bodyOf(block.blocks);
  });
}

function flowOf(blocks: readonly Block[]): BlockContent[] {
  const flow: BlockContent[] = [];
  /** The items that a deeper one would belong to. */
  let open: { level: number; children: BlockContent[] }[] = [];
  for (const block of bodyOf(blocks)) {
    const last = flow.at(-1);
    if (block.type === "paragraph" && block.style === "code") {
      const value = block.inlines.map((one) => (one.type === "text" && !one.hidden ? one.text : "")).join("");
      if (last?.type === "code") last.value += `\n${value}`;
      else flow.push({ type: "code", value });
      open = [];
    } else if (block.type === "paragraph" && block.level !== undefined && !block.heading) {
      const { level } = block;
      open = open.filter((item) => item.level < level);
      const children = addItem(open.at(-1)?.children ?? flow, block);
      if (children) open.push({ level, children });
    } else {
      const node = nodeOf(block);
      if (!node) continue;
      if (node.type === "blockquote" && last?.type === "blockquote") last.children.push(...node.children);
      else flow.push(node);
      open = [];
    }
  }
  return flow;
}

/** Returns the item's children. Markdown cannot count 7.2 or (b), so such a clause is a paragraph with its number. */
function addItem(siblings: BlockContent[], item: Paragraph): BlockContent[] | undefined {
  const start = /^[1-9]\d{0,8}[.)]$/.test(item.label ?? "") ? Number.parseInt(item.label ?? "", 10) : undefined;
  const isClause = Boolean(item.label) && start === undefined;
  const words = isClause ? labelled(item) : phrasingOf(item.inlines);
  if (words.length === 0) return undefined;
  const children: BlockContent[] = [{ type: "paragraph", children: words }];
  if (isClause) return void siblings.push(...children);
  const last = siblings.at(-1);
  const next = last?.type === "list" && last.start ? last.start + last.children.length : undefined;
  const list: List =
    last?.type === "list" && next === start
      ? last
      : { type: "list", ordered: start !== undefined, start, spread: false, children: [] };
  if (list !== last) siblings.push(list);
  list.children.push({ type: "listItem", spread: false, children });
  return children;
}

function nodeOf(block: Paragraph | Grid | { type: "rule" }): BlockContent | undefined {
  if (block.type === "rule") return { type: "thematicBreak" };
  if (block.type === "grid") return tableOf(block);
  const children = labelled(block);
  if (children.length === 0) return undefined;
  if (block.heading) return { type: "heading", depth: Math.min(block.heading, 6) as Heading["depth"], children };
  const paragraph = { type: "paragraph" as const, children };
  return block.style === "quote" ? { type: "blockquote", children: [paragraph] } : paragraph;
}

function labelled({ label, level, inlines }: Paragraph): PhrasingContent[] {
  const words = phrasingOf(inlines);
  const standsAlone = inlines.length === 0 && level === undefined;
  return label && (words.length > 0 || standsAlone)
    ? phrasingOf([{ type: "text", text: `${label} ` }, ...inlines])
    : words;
}

/** Markdown merges no cells. As in the stored text, a merged label holds in every row, and a number counts once. */
function tableOf({ rows }: Grid): Table | undefined {
  const cells = rows.map((row) => Array.from(row, wordsOfCell));
  for (const [top, row] of rows.entries()) {
    for (const [left, cell] of row.entries()) {
      const label = cells[top]?.[left] ?? [];
      if (!isRich(cell) || !cell.rowSpan || !/\p{L}/u.test(textOf(label, { includeHtml: false }))) continue;
      for (const beneath of cells.slice(top + 1, top + cell.rowSpan)) beneath[left] = label;
    }
  }
  const filled = cells.filter((row, index) => index === 0 || row.some((cell) => cell?.length));
  if (!filled.some((row) => row.some((cell) => cell?.length))) return undefined;
  const length = filled.reduce((most, row) => Math.max(most, row.length), 0);
  return {
    type: "table",
    children: filled.map((row) => ({
      type: "tableRow",
      children: Array.from({ length }, (_, column) => ({ type: "tableCell", children: row[column] ?? [] })),
    })),
  };
}

/** A cell holds one line, so its paragraphs and the rows of a table within it are parted by `<br>`. */
function wordsOfCell(cell: GridCell | undefined): PhrasingContent[] {
  if (isRich(cell) && cell.hidden) return [];
  const shown = isRich(cell) ? cell.shown : textOfCell(cell);
  if (typeof shown === "string") return phrasingOf([{ type: "text", text: shown.replaceAll("\n", " ") }]);
  const lines = bodyOf(shown).flatMap((block) => {
    if (block.type === "grid") return block.rows.map((row) => parted(row.map(wordsOfCell), "text", " | "));
    return block.type === "paragraph" ? [labelled(block)] : [];
  });
  return parted(lines, "html", "<br>").map((node) => (node.type === "break" ? { type: "html", value: "<br>" } : node));
}

function parted(groups: PhrasingContent[][], type: "text" | "html", value: string): PhrasingContent[] {
  return groups.filter(({ length }) => length).flatMap((nodes, index) => (index ? [{ type, value }, ...nodes] : nodes));
}
