import type { Link, Nodes, PhrasingContent, Root } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { SKIP, visit } from "unist-util-visit";
import { componentsIn } from "../../../core/markdown/component-blocks.ts";
import { wordSourceLines } from "../../../core/markdown/component-lines.ts";
import { formulaInWords, midSentence, type SourceNames } from "../../../core/source-names.ts";
import { CITABLE } from "./document-context.ts";

const STORED = /\b(attachment:[^\s，。；）]*[^\s.,;)，。；）]|query:[\da-f]{4,}\b(?:#[\w:]*\w)?)/;

/** A reader sees a source's name where its address was written, and a formula in words. */
export function nameSources(names: SourceNames) {
  return (tree: Root) => {
    wordSourceLines(tree, names.wording);
    noteFormulasInShapes(tree);
    for (const block of tree.children) {
      const isNote = block.type === "footnoteDefinition";
      linkBareAddresses(block);
      visit(block, "link", (link) => nameLink(link, isNote, names));
      visit(block, "inlineCode", ({ value }, index = 0, parent) => {
        const words = formulaInWords(value, names.wording);
        const before = parent?.children.slice(0, index).map((node) => textOf(node));
        if (words && parent) parent.children[index] = { type: "text", value: joined(before?.join("") ?? "", words) };
      });
    }
  };
}

/** A shape has no room for a formula in words, so that becomes a note, as in an export. */
function noteFormulasInShapes(tree: Root): void {
  for (const block of componentsIn(tree.children)) {
    visit(block, "inlineCode", (code, index = 0, parent) => {
      if (!parent || formulaInWords(code.value) === null) return;
      const [before, identifier] = [parent.children[index - 1], `formula-at-${code.position?.start.offset}`];
      if (before?.type === "text") before.value = before.value.trimEnd();
      parent.children[index] = { type: "footnoteReference", identifier };
      tree.children.push({
        type: "footnoteDefinition",
        identifier,
        children: [{ type: "paragraph", children: [code] }],
      });
    });
  }
}

/** Markdown makes links only of web addresses. */
function linkBareAddresses(block: Nodes): void {
  visit(block, (node, index = 0, parent) => {
    if (node.type === "link" || node.type === "linkReference") return SKIP;
    if (!parent || (node.type !== "text" && node.type !== "inlineCode")) return;
    const parts = node.value.split(STORED);
    if (parts.length === 1 || (node.type === "inlineCode" && parts[1] !== node.value)) return;
    const nodes = parts.map((part, place): PhrasingContent => {
      const text = { type: "text", value: part } as const;
      return place % 2 ? { type: "link", url: part, children: [text] } : text;
    });
    parent.children.splice(index, 1, ...nodes);
    return [SKIP, index + nodes.length];
  });
}

/** The writer's own words for a source are kept. Cells are left to the mark, so that a sheet needs only one note. */
function nameLink(link: Link, isNote: boolean, names: SourceNames): void {
  if (!CITABLE.test(link.url)) return;
  link.title &&= formulaInWords(link.title, names.wording) ?? link.title;
  const [label, stored] = [textOf(link), names.storedTitle(link.url)];
  const isBareName = [stored, names.title(link.url)].includes(label) || (stored !== "" && /^https?:\/\//i.test(label));
  if (link.children.length === 0 || STORED.test(label) || (isNote && isBareName))
    link.children = [{ type: "text", value: names.nameAll([link.url], { cells: !isNote }) }];
}

function joined(before: string, words: string): string {
  if (/(^|[.!?。])\s*$/.test(before)) return words;
  return /[(（,;:，；：]\s*$/.test(before) ? midSentence(words) : `(${midSentence(words)})`;
}
