import type { Nodes, Paragraph, Root } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { tokensOf, weightOf } from "../../../evidence/flaws/tokens.ts";
import { lineOf, proseOf } from "../../../formats/markdown.ts";

/** How freely a passage may repeat others follows from its form. A "frame" is a heading, a table, a component or code. */
export type Passage = { form: "prose" | "verse" | "item" | "frame"; line: number; text: string; tokens: string[] };

/** A list item of more words is a paragraph with a bullet. */
const ITEM_WORDS = 25;
/** A paragraph of no more words may be one line of a song. */
const LINE_WORDS = 10;
/** Prose is not wrapped as narrowly as this. */
const NARROW_CHARACTERS = 55;
const LONGEST_VERSE_WORDS = 16;
/** Tells a stanza whose lines have run together, as they do in Word. */
const CHORUS_LABEL = /^[[(]?(?:chorus|refrain)[\]):]/i;

export function passagesOf(tree: Root): Passage[] {
  const passages: Passage[] = [];
  visit(tree, (node: Nodes, _, parent) => {
    if (node.type === "footnoteDefinition") return SKIP;
    if (!["paragraph", "heading", "table", "component", "code"].includes(node.type)) return;
    const text = proseOf(node);
    const tokens = tokensOf(text);
    const isItem = parent?.type === "listItem" && weightOf(tokens) <= ITEM_WORDS;
    const form = node.type === "paragraph" ? (isItem ? "item" : formOf(node, tokens)) : "frame";
    passages.push({ form, line: lineOf(node), text, tokens });
    return SKIP;
  });
  return passages;
}

function formOf(paragraph: Paragraph, tokens: string[]): Passage["form"] {
  const isChorus = CHORUS_LABEL.test(proseOf(paragraph));
  return isChorus || weightOf(tokens) <= LINE_WORDS || isVerse(paragraph) ? "verse" : "prose";
}

/** Whether its lines were broken on purpose, as in a poem or an address, and not merely wrapped. */
export function isVerse(paragraph: Paragraph): boolean {
  const lines = proseOf(paragraph).split(/\n+| \/ /);
  if (lines.length < 2 || lines.some((line) => weightOf(tokensOf(line)) > LONGEST_VERSE_WORDS)) return false;
  return (
    paragraph.children.some(({ type }) => type === "break") ||
    lines.every((line) => line.length <= NARROW_CHARACTERS) ||
    lines.every((line) => !/^\p{Ll}/u.test(line))
  );
}
