import type { List, Nodes, Parents, PhrasingContent, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { isScalar, parseDocument } from "yaml";
import { type ComponentBlock, isSetting } from "../../core/markdown/component-blocks.ts";
import { isCitationMarker } from "../citation-marker.ts";
import { formulaRoles } from "../cited/formulas.ts";
import { parseMarkdown } from "../markdown.ts";
import { partsOf } from "./component-parts.ts";
import { CELL } from "./passage.ts";

/** A character that the reader sees, with the Markdown that spells it; or, with no `text`, markup. */
export type Piece = {
  raw: string;
  text: string;
  /** "open" and "close" surround words. A "note" is a citation or a formula that shows only as a mark. */
  is?: "open" | "close" | "note";
  /** What a character stands in, where that bears on what may be typed beside it. */
  within?: "link" | "code";
  /** On the piece that closes a link. */
  link?: { words: string; cites: boolean };
};

/** A paragraph, heading, row or front matter field, whose pieces spell `start` to `end`; or something with no prose. */
export type Block = {
  /** The types of the nodes that lead to it, such as "list listItem paragraph". */
  path: string;
  start: number;
  end: number;
  pieces: Piece[];
  /** The numbered list that it opens an item of. */
  list?: List;
  /** The fenced component that it is one text of. Its words can be changed, but it cannot come or go. */
  component?: { start: number; end: number };
};

export const FIELD = "field";
const SPELLING = /\\[!-/:-@[-`{-~]|&#?\w{1,31};|[ \t]*\n[ \t>]*|./suy;

export const wordingOf = (pieces: Piece[]) => pieces.map(({ text }) => text).join("");
export const lettersOf = (text: string): Piece[] => [...text].map((letter) => ({ raw: letter, text: letter }));

/** `source` must be normalised. */
export function blocksOf(source: string): Block[] {
  const walk = (node: Nodes, parents: Parents[]): Block[] => {
    const [start, end] = rangeOf(node);
    const path = [...parents.slice(1), node].map(({ type }) => type).join(" ");
    if (node.type === "yaml") return fieldsOf(node.value, source.indexOf("\n", start) + 1);
    if (node.type === "component") return inComponent(node, parents.at(-1)?.children ?? [], path);
    if (isSetting(node as RootContent, "source")) return [];
    if (node.type === "paragraph" || node.type === "heading" || node.type === "tableRow") {
      const [list, item] = parents.slice(-2);
      const isNumbered = list?.type === "list" && list.ordered && item?.children[0] === node;
      return [{ path, start, end, pieces: piecesOf(node, source, formulas), ...(isNumbered && { list }) }];
    }
    if ("children" in node && node.children.length > 0)
      return node.children.flatMap((child) => walk(child, [...parents, node]));
    return [{ path, start, end, pieces: [{ raw: source.slice(start, end), text: "" }] }];
  };
  const inComponent = (block: ComponentBlock, siblings: RootContent[], path: string): Block[] => {
    const [start, end] = rangeOf(block);
    return partsOf(block, siblings).map((part) => {
      const [from, to] = rangeOf(part);
      return { path, start: from, end: to, pieces: piecesOf(part, source, formulas), component: { start, end } };
    });
  };
  const tree = parseMarkdown(source);
  const formulas = formulaRoles(tree);
  return tree.children.flatMap((node) => walk(node, [tree]));
}

const rangeOf = ({ position }: Nodes) => [position?.start.offset ?? -1, position?.end.offset ?? -1] as const;

function fieldsOf(yaml: string, offset: number): Block[] {
  const document = parseDocument(yaml);
  const fields = ["title", "subtitle"].flatMap((name) => {
    const field = document.get(name, true);
    if (!isScalar(field) || !field.range || field.type?.startsWith("BLOCK")) return [];
    const [start, end] = field.range;
    return [
      { path: `${FIELD} ${name}`, start: offset + start, end: offset + end, pieces: lettersOf(`${field.value}`) },
    ];
  });
  return fields.sort((a, b) => a.start - b.start);
}

function piecesOf(block: Parents, source: string, formulas: Map<Nodes, string>): Piece[] {
  const pieces: Piece[] = [];
  let [cursor] = rangeOf(block);
  const take = (end: number, piece: Partial<Piece> = {}) => {
    if (end > cursor || piece.text) pieces.push({ raw: source.slice(cursor, end), text: "", ...piece });
    cursor = Math.max(cursor, end);
  };
  const read = (node: Nodes, within?: Piece["within"]): void => {
    const [start, end] = rangeOf(node);
    take(start);
    if (formulas.get(node) === "note") take(end, { is: "note" });
    // An equation is not spelt as it is shown, so no change to it can be carried.
    else if (node.type === "maths") take(end);
    else if (node.type === "text") {
      for (const letter of node.value) {
        SPELLING.lastIndex = cursor;
        const [spelling = ""] = SPELLING.exec(source) ?? [];
        take(cursor + spelling.length, { text: letter, within });
      }
    } else if (node.type === "inlineCode" && source.slice(start, end).includes(node.value)) {
      take(source.indexOf(node.value, start + 1), { is: "open" });
      for (const letter of node.value) take(cursor + letter.length, { text: letter, within: "code" });
      take(end, { is: "close" });
    } else if (node.type === "tableCell") {
      const [first] = node.children;
      take(first ? rangeOf(first)[0] : start + (source.startsWith("|  ", start) ? 2 : 1), { text: CELL });
      for (const child of node.children) read(child);
    } else if (isNote(node)) take(end, { is: "note" });
    else if ("children" in node) {
      const [first] = node.children as PhrasingContent[];
      take(first ? rangeOf(first)[0] : start, { is: "open" });
      const link = node.type.startsWith("link") ? { words: textOf(node), cites: cites(node) } : undefined;
      for (const child of node.children) read(child, link ? "link" : within);
      take(end, { is: "close", link });
    } else take(end, { text: /^(\\|\s|<br\b)/i.test(source.slice(start, end)) ? " " : "" });
  };
  for (const child of block.children) read(child);
  take(rangeOf(block)[1]);
  return withWholeNotes(pieces);
}

const cites = (node: Nodes) =>
  node.type === "linkReference" || (node.type === "link" && /^(https?|attachment|query):/i.test(node.url));

function isNote(node: Nodes): boolean {
  return (
    node.type === "footnoteReference" ||
    (cites(node) && isCitationMarker(textOf(node).trim(), "url" in node ? node.url : "") && isPlain(node))
  );
}

const isPlain = (node: Nodes) => "children" in node && node.children.every(({ type }) => type === "text");

/** In "grew ([source](…))", the space and the brackets vanish with the citation. */
function withWholeNotes(pieces: Piece[]): Piece[] {
  for (const [index, note] of pieces.entries()) {
    if (note.is !== "note") continue;
    let first = index;
    if (/[(（]/.test(pieces[index - 1]?.text ?? "") && /[)）]/.test(pieces[index + 1]?.text ?? "")) {
      first--;
      note.raw += pieces.splice(index + 1, 1)[0]?.raw;
    }
    while (/\s/.test(pieces[first - 1]?.text ?? "")) first--;
    for (const piece of pieces.slice(first, index).reverse()) {
      note.raw = piece.raw + note.raw;
      [piece.raw, piece.text] = ["", ""];
    }
  }
  return pieces.filter(({ raw, text }) => raw || text);
}
