import { colourOfHex } from "../../core/colour.ts";
import { countsIn, type Drawing, type Line } from "../../core/drawing/drawing.ts";
import { type Column, drawnIn, HANG } from "../../core/drawing/in-document.ts";
import { type Palette, paletteOf } from "../../core/drawing/palette.ts";
import { knownError, type Problem } from "../../core/errors.ts";
import { type ComponentBlock, componentsIn } from "../../core/markdown/component-blocks.ts";
import { prepareBlock, tooFull } from "../../core/markdown/component-drawing.ts";
import { readsRightToLeft } from "../../core/wording.ts";
import { lineOf } from "../markdown.ts";
import { installedFonts } from "../pptx/fonts.ts";
import { measure } from "../pptx/measure.ts";
import type { Paragraph } from "../pptx/text.ts";
import type { Design } from "./design.ts";
import { BODY_FONT, INK, MARGIN, PAPERS, TWIPS_PER_POINT } from "./docx-styles.ts";
import type { Manuscript } from "./manuscript.ts";

declare module "mdast" {
  interface Data {
    drawing?: Drawing;
  }
}

/** The width of a page's text in points, and the fonts that it is set in. */
export type Paper = { width: number; body: string; heading?: string; language: string };

const SIZES = [10, 9.5, 9, 8.5, 8];
/** In points, what a list or quotation takes from the width. */
const INDENTED = 40;
/** Text is fitted to a little less than its room, because another machine may put another font in. */
const WIDTH_MARGIN = 0.96;

/** `width` is a template's, in twips. */
export function paperInWord({ paper, design, language }: Manuscript, width = PAPERS[paper].width - 2 * MARGIN): Paper {
  const { body = BODY_FONT, heading } = design.fonts;
  return { width: width / TWIPS_PER_POINT, body, heading, language };
}

/**
 * Gives each component its drawing, in place, and returns the numbers that code put in them. One that cannot be drawn
 * is set as its own list or table, and `notes` say why.
 */
export async function drawComponents({ blocks }: Manuscript, paper: Paper, notes: string[]): Promise<string[]> {
  const counts: string[] = [];
  for (const block of componentsIn(blocks)) {
    const width = paper.width - (blocks.includes(block) ? 0 : INDENTED);
    const drawing = await drawnOn({ ...paper, width }, block);
    if ("parts" in drawing) {
      block.data = { ...block.data, drawing };
      counts.push(...countsIn(drawing));
    } else notes.push(`Line ${lineOf(block)}: ${drawing.problem} It is set as plain text.`);
  }
  return counts;
}

export async function drawnOn(paper: Paper, block: ComponentBlock): Promise<Drawing | Problem> {
  try {
    const drawing = drawnIn(await columnOf(paper), await prepareBlock(block));
    return "misfit" in drawing ? tooFull(block, drawing.misfit) : drawing;
  } catch (error) {
    const known = knownError(error);
    if (known) return known;
    throw error;
  }
}

export function paletteOfDesign({ accent, accents: [main = accent] }: Design): Palette {
  return paletteOf({ ink: colourOfHex(INK), ground: colourOfHex("FFFFFF"), accent: colourOfHex(main) });
}

async function columnOf(paper: Paper): Promise<Column> {
  const fonts = await installedFonts();
  const paragraphsOf = (lines: Line[]) => lines.map((line) => paragraphOf(line, paper));
  return {
    width: paper.width,
    sizes: SIZES,
    rightToLeft: readsRightToLeft(paper.language),
    measure: (lines, width) => measure(paragraphsOf(lines), width * WIDTH_MARGIN, fonts),
  };
}

function paragraphOf(line: Line, { body, heading = body }: Paper): Paragraph {
  const { words, size, bold = false, bullet, spaceBefore = 0 } = line;
  const runs = words.map((span) => {
    const family = span.code ? "Courier New" : line.inHeadingFont ? heading : body;
    const look = { size, italic: false, capitals: false, letterSpacing: 0, colour: undefined };
    const typeface = { family, reference: family, eastAsian: family };
    return { ...span, ...look, typeface, bold: bold || span.bold === true, raised: span.isMark || span.raised };
  });
  const margin = bullet ? size * HANG : 0;
  return { runs, level: 0, align: "l", margin, indent: 0, lineSpacing: 1, spaceBefore, spaceAfter: 0, bullet: null };
}
