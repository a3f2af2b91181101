import type { Aside, Block, Division } from "../content/content.ts";
import { textOfBlocks } from "../content/text.ts";
import type { Reader } from "../reader.ts";
import { commentsOn } from "./comments.ts";
import { openPresentation } from "./presentation.ts";
import { blocksOfShape } from "./shape-blocks.ts";
import { inheritedDecorationsOf, type Sheet, slidesOf } from "./sheet.ts";
import { isSeen, readSlide } from "./slide.ts";
import { notesOnUnread } from "./unread.ts";

export const readPptx: Reader = async (name, bytes) => {
  const sheets = slidesOf(openPresentation(bytes, name));
  const slides = sheets.map((sheet) => ({ sheet, ...readSlide(sheet) }));
  const isNew = firstSight();
  const divisions = slides.map(({ sheet, blocks, footers, speakerNotes, hidden }, index): Division => {
    // What a hidden slide shares with others is told where it can be seen.
    const running = hidden ? footers : [...footers, ...textOfDesign(sheet)].filter(isNew);
    return {
      place: { slide: index + 1 },
      blocks: [
        ...blocks,
        ...aside("page footer", running),
        ...commentsOn(sheet),
        ...aside("speaker notes", speakerNotes),
      ],
      hidden,
    };
  });
  const onCharts = slides.flatMap(({ notes }, index) => notes.map((note) => `Slide ${index + 1}: ${note}`));
  return { divisions, notes: [...onCharts, ...notesOnUnread(sheets)] };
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
