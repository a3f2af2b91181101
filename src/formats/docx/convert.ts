import { listOf, plural, truncate } from "../../core/words.ts";
import { blocksIn, isRich } from "../content/content.ts";
import { markdownOfBlocks } from "../content/markdown.ts";
import { textOfBlocks } from "../content/text.ts";
import { readDocument } from "./document.ts";

const LONGEST_QUOTATION = 80;

/** A Word file as Markdown to export, with pictures as data: addresses. The notes say what the export will lack. */
export function docxToConvert(name: string, bytes: Uint8Array): { markdown: string; notes: string[] } {
  const { blocks, word } = readDocument(name, bytes, { pictures: true, placeholders: true });
  const all = [...blocksIn(blocks)];
  const inlines = all.flatMap((block) => (block.type === "paragraph" ? block.inlines : []));
  const margins = blocks.flatMap((block) =>
    block.type === "aside" && block.role.startsWith("page ")
      ? `"${truncate(textOfBlocks(block.blocks).trim(), LONGEST_QUOTATION)}"`
      : [],
  );
  const comments = inlines.filter(({ type }) => type === "comment").length;
  const hasHidden =
    inlines.some((one) => one.type === "text" && one.hidden && one.text.trim()) ||
    all.some((block) => block.type === "grid" && block.rows.flat().some((cell) => isRich(cell) && cell.hidden));
  const notes = [
    margins.length > 0 && `Left out: the page headers and footers, ${listOf(margins)}.`,
    comments > 0 && `Left out: ${plural(comments, "comment")}.`,
    hasHidden && "Left out: text that is hidden, tiny or in the colour of its background.",
    all.some(({ type }) => type === "chart") && "Each chart became a table of its values.",
  ];
  return {
    markdown: markdownOfBlocks(blocks),
    notes: [...notes.filter((note) => note !== false), ...word.omissions.notes({ except: "picture" })],
  };
}
