import { toString as textOf } from "mdast-util-to-string";
import { blocksIn } from "../content/content.ts";
import { phrasingOf } from "../content/phrasing.ts";
import { readDocument } from "./document.ts";
import { findAll } from "./markup.ts";

/** Charts, shapes, equations, and fields such as a contents list. */
const OBJECTS = ["drawing", "pict", "object", "oMath", "fldChar", "fldSimple", "hyperlink"];

/** The text of each paragraph of a Word file that holds, or is followed by, something that its Markdown may lack. */
export function paragraphsAboveObjects(name: string, bytes: Uint8Array): Set<string> {
  const { blocks, word } = readDocument(name, bytes, { placeholders: true, tabs: true });
  const paragraphs = [...blocksIn(blocks)].filter((block) => block.type === "paragraph");
  const readFrom = new Map(paragraphs.map((paragraph) => [word.origins.get(paragraph), paragraph]));
  const texts = new Set<string>();
  let above: string[] = [];
  for (const element of findAll(word.body, ["p"])) {
    const { inlines = [], label } = readFrom.get(element) ?? {};
    const words = textOf(phrasingOf(inlines), { includeHtml: false, includeImageAlt: false }).normalize();
    // In Markdown, a number is part of the text only where no list can show it.
    const own = words ? [words, ...(label ? [`${label} ${words}`] : [])] : above;
    if (findAll(element, OBJECTS).length > 0) for (const text of [...above, ...own]) texts.add(text);
    above = own;
  }
  return texts;
}
