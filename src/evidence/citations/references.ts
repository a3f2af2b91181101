import type { Nodes, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { lineOf, proseOf } from "../../formats/markdown.ts";
import { isAssumptionNote } from "../../sources/assumptions.ts";
import { withDigits } from "./code.ts";
import { backingOf, inlineOf, type Labels } from "./inline.ts";

const REFERENCES_HEADING =
  /^(?:[\d.一二三四五六七八九十、 ]*)(?:sources?|references?|bibliography|works cited|further reading|notes|参考(?:文献|资料|来源|链接)|(?:资料|数据|引用)?来源)$/i;

/** The blocks under a heading such as "Sources". They name sources, and claim nothing. */
export function referenceBlocks(tree: Root): Set<RootContent> {
  const blocks = new Set<RootContent>();
  let inside = false;
  for (const block of tree.children) {
    if (block.type === "heading") inside = REFERENCES_HEADING.test(proseOf(block).trim());
    else if (inside && (block.type === "list" || /^\[\d+\]/.test(proseOf(block)))) blocks.add(block);
  }
  return blocks;
}

export function labelsOf(tree: Root, markdown: string): Labels {
  const labels: Labels = { markdown, links: new Map(), notes: new Map(), numbered: new Map() };
  const backing = (node: Nodes) => backingOf(inlineOf(node, labels).marks);
  visit(tree, "definition", ({ identifier, url }) => void labels.links.set(identifier, url));
  visit(tree, "footnoteDefinition", (note) => {
    const { marks, ...words } = inlineOf(note, labels);
    const text = withDigits(words, markdown);
    labels.notes.set(note.identifier, { ...backingOf(marks), ...(isAssumptionNote(text) && { assumed: text }) });
  });
  for (const block of referenceBlocks(tree)) {
    if (block.type === "list" && block.ordered) {
      for (const [index, item] of block.children.entries())
        labels.numbered.set(String((block.start ?? 1) + index), backing(item));
      continue;
    }
    // Entries written "[3] Title, address" may share a paragraph.
    let number = "";
    visit(block, (node) => {
      if (node.type === "text") number = [...node.value.matchAll(/^\[(\d+)\]/gm)].at(-1)?.[1] ?? number;
      if (node.type === "link" && number) labels.numbered.set(number, backing(node));
    });
  }
  return labels;
}

/** Marks that were meant as citations, and that a reader would see as stray brackets. */
export function brokenCitations(tree: Root): { written: string; line: number; fix: string }[] {
  const broken: ReturnType<typeof brokenCitations> = [];
  visit(tree, "text", (node) => {
    for (const { 0: written, 1: note, index } of node.value.matchAll(
      /(\[\^[\p{L}\d_-]{1,40}\])|\]\((?:attachment|query):[^)\n]{1,200}\)/gu,
    )) {
      const line = lineOf(node) + node.value.slice(0, index).split("\n").length - 1;
      const fix = note
        ? `Copy the mark again from its source, add the line "${note}: [Title](address)" at the end, or remove the mark together with what it was to support.`
        : "Write each space in the address as %20.";
      broken.push({ written: note ?? written.slice(1), line, fix });
    }
  });
  return broken;
}
