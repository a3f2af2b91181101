import { type Block, type Chart, type Grid, type GridCell, isRich } from "../content/content.ts";
import { lineOfInlines } from "../ooxml/drawing-text.ts";
import { graphicOf } from "../ooxml/graphics.ts";
import type { Package } from "../ooxml/package.ts";
import { textOfCell } from "../table.ts";
import { openPresentation } from "./presentation.ts";
import { slidesOf } from "./sheet.ts";
import { readSlide } from "./slide.ts";

export type SlideText = {
  /** Counted from 1. */
  number: number;
  title: string;
  /** All that shows on the slide, title first: a paragraph, table row or chart series on each line. */
  text: string;
  notes: string;
  hidden: boolean;
};

/** The words of a .pptx, slide by slide, for the checks and views of a deck. */
export function readSlides(bytes: Uint8Array, name: string): SlideText[] {
  return slideTextsOf(openPresentation(bytes, name));
}

export function slideTextsOf(deck: Package): SlideText[] {
  return slidesOf(deck)
    .map(readSlide)
    .map(({ blocks, footers, speakerNotes, hidden }, index) => {
      const lines = linesOf([...blocks, ...footers]);
      const notes = linesOf(speakerNotes).join("\n");
      return { number: index + 1, title: lines[0] ?? "", text: lines.join("\n"), notes, hidden };
    });
}

/** The words that show, without bullets and numbers. A chart's series reads "Revenue: Q1 12, Q2 15". */
export function linesOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap(linesOfBlock).filter((line) => /[^\s|]/.test(line));
}

/** The lines of a part that is a chart or SmartArt. Other parts have none. */
export function graphicLines(file: Package, part: string): string[] {
  return linesOf(graphicOf(file, part).blocks);
}

export function rowsOf({ rows }: Grid): string[][] {
  return rows.map((row) => row.map(wordsOf));
}

function linesOfBlock(block: Block): string[] {
  if (block.type === "paragraph") return [lineOfInlines(block.inlines)];
  if (block.type === "grid") return rowsOf(block).map((cells) => cells.join(" | "));
  return block.type === "chart" ? linesOfChart(block) : [];
}

function linesOfChart({ title, data }: Chart): string[] {
  const [[, ...names] = [], ...rows] = rowsOf(data);
  const series = names.map((name, index) => {
    const points = rows.flatMap(([category, ...values]) =>
      values[index] ? `${category} ${values[index]}`.trim() : [],
    );
    return [name, points.join(", ")].filter(Boolean).join(": ");
  });
  return [title, ...series];
}

function wordsOf(cell: GridCell): string {
  if (!isRich(cell)) return textOfCell(cell);
  if (cell.hidden) return "";
  return typeof cell.shown === "string" ? cell.shown : linesOf(cell.shown).join(" ");
}
