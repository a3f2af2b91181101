import type { Aside, Block, Division } from "../content/content.ts";
import { hide } from "../content/hide.ts";
import { textOfBlocks } from "../content/text.ts";
import type { Reader } from "../reader.ts";
import { arrowsOn } from "./arrows.ts";
import { commentsOn } from "./comments.ts";
import { openPresentation } from "./presentation.ts";
import { blocksOfShape } from "./shape-blocks.ts";
import { inheritedDecorationsOf, type Sheet, slidesOf } from "./sheet.ts";
import { readSlide } from "./slide.ts";
import { noteOnSlides, notesOnUnread } from "./unread.ts";
import { isSeen } from "./visibility.ts";

export const readPptx: Reader = async (name, bytes) => {
  const sheets = slidesOf(openPresentation(bytes, name));
  const slides = sheets.map((sheet) => {
    const slide = readSlide(sheet);
    return { sheet, ...slide, arrows: arrowsOn(slide.shapes) };
  });
  const isNew = firstSight();
  const divisions = slides.map(({ sheet, blocks, footers, arrows, speakerNotes, hidden }, index): Division => {
    // What a hidden slide shares with others is told where it can be seen.
    const running = hidden ? footers : [...footers, ...textOfDesign(sheet)].filter(isNew);
    const all = [
      ...blocks,
      ...arrows.lines,
      ...aside("page footer", running),
      ...commentsOn(sheet),
      ...aside("speaker notes", speakerNotes),
    ];
    return { place: { slide: index + 1 }, blocks: hidden ? all.map(hide) : all, hidden };
  });
  const onCharts = slides.flatMap(({ notes }, index) => notes.map((note) => `Slide ${index + 1}: ${note}`));
  const notes = [
    ...onCharts,
    ...notesOnUnread(sheets),
    ...noteOnSlides(
      "Figures in boxes of their own may not stand beside the right labels. Look at the original before relying on them",
      slides.map(({ hasLooseFigures, hidden }) => hasLooseFigures && !hidden),
    ),
    ...noteOnSlides(
      "Arrows that are not attached to words at both ends were not read",
      slides.map(({ arrows }) => arrows.hasLoose),
    ),
    ...noteOnSlides(
      "What a hidden slide says is marked as hidden, and is no evidence until the slide is shown",
      slides.map(({ hidden }) => hidden),
    ),
  ];
  return { divisions, notes };
};

/** What a slide's layout and master print on it. */
function textOfDesign(sheet: Sheet): Block[] {
  return inheritedDecorationsOf(sheet)
    .filter(isSeen)
    .flatMap((shape) => blocksOfShape(shape).blocks);
}

function firstSight(): (block: Block) => boolean {
  const seen = new Set<string>();
  return (block) => {
    const text = textOfBlocks([block]);
    const isNew = !seen.has(text);
    seen.add(text);
    return isNew;
  };
}

function aside(role: Aside["role"], blocks: Block[]): Aside[] {
  return blocks.length > 0 ? [{ type: "aside", role, blocks }] : [];
}
