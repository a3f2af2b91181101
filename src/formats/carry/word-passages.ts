import { type Block, blocksIn, type GridCell, isRich, type Paragraph } from "../content/content.ts";
import { textOfBlocks } from "../content/text.ts";
import { readDocument } from "../docx/document.ts";
import { listIdOf } from "../docx/numbering.ts";
import type { WordFile } from "../docx/word-file.ts";
import { textOfCell } from "../table.ts";
import { generated, MARK, type Passage, rowOf } from "./passage.ts";

/** The name of the style that the words in a component's shapes have. */
const IN_A_COMPONENT = "shape text";

/** The body, then the footnotes, then what has no source: page headers and footers, and charts. */
export function passagesOfWord(name: string, bytes: Uint8Array): Passage[] {
  const { blocks, word } = readDocument(name, bytes, { contents: true, placeholders: true, tabs: true });
  const placeOf = (block: Block) => {
    if (block.type !== "aside") return block.type === "chart" ? "apart" : "body";
    return block.role === "footnote" ? "notes" : block.role === "text box" ? "body" : "apart";
  };
  return ["body", "notes", "apart"]
    .flatMap((place) => blocks.filter((block) => placeOf(block) === place))
    .flatMap((block) => passagesOf(block, word));
}

function passagesOf(block: Block, word: WordFile): Passage[] {
  switch (block.type) {
    case "paragraph":
      return [{ text: wordsOf(block), ...lookOf(block, word) }];
    case "grid":
      return block.rows
        .map((row) => row.filter((cell) => cell !== null).map(wordsOfCell))
        .map((cells) => rowOf(cells, `row ${cells.length}`));
    case "aside":
      return block.blocks
        .flatMap((inner) => passagesOf(inner, word))
        .map((one) => {
          if (block.role === "footnote") return { ...one, role: "footnote" };
          return one.look === IN_A_COMPONENT ? one : generated(one.text);
        });
    default:
      return textOfBlocks([block]).split("\n").map(generated);
  }
}

function wordsOf({ inlines }: Paragraph): string {
  return inlines.map((one) => (one.type === "text" ? one.text : one.type === "footnote" ? MARK : "")).join("");
}

function wordsOfCell(cell: GridCell): string {
  const shown = isRich(cell) ? cell.shown : textOfCell(cell);
  if (typeof shown === "string") return shown;
  return [...blocksIn(shown)].flatMap((block) => (block.type === "paragraph" ? wordsOf(block) : [])).join(" ");
}

function lookOf(paragraph: Paragraph, word: WordFile): Pick<Passage, "role" | "look"> {
  const element = word.origins.get(paragraph);
  if (!element) return { role: "generated", look: "" };
  const style = word.styles.ofParagraph(element);
  const look = style.name || "normal";
  if (/^(toc|contents) \d/.test(look)) return { role: "contents", look };
  if (/^(chart|byline|toc|contents)/.test(look)) return { role: "generated", look };
  if (paragraph.heading) return { role: "heading", look };
  if (paragraph.level === undefined) return { role: "paragraph", look };
  return { role: "item", look: `item ${paragraph.level} ${listIdOf(element, style)}` };
}
