import { HandoverError } from "../core/errors.ts";
import { ownInThread } from "../formats/in-thread.ts";
import { contentsOf, type SlideItem } from "../formats/pptx/contents.ts";
import { openPresentation } from "../formats/pptx/presentation.ts";
import { slidesOf } from "../formats/pptx/sheet.ts";
import { slideTextsOf } from "../formats/pptx/slide-text.ts";
import type { WorkPart } from "./accounting.ts";

/** The slides that an audience sees, in words for a model. None for a file that is no deck, which a check reports. */
export function slidesInWords(bytes: Uint8Array, path: string, { withNotes = false } = {}): Promise<WorkPart[]> {
  return ownInThread(import.meta.url, partsOf, [bytes, path, { withNotes }]);
}

export function partsOf(bytes: Uint8Array, path: string, { withNotes = true } = {}): WorkPart[] {
  try {
    const deck = openPresentation(bytes, path);
    const contents = contentsOf(slidesOf(deck));
    return slideTextsOf(deck)
      .filter(({ hidden }) => !hidden)
      .map(({ number, notes }) => {
        const shown = (contents[number - 1] ?? []).flatMap(inWords);
        const text = [...shown, ...(withNotes && notes ? ["[Speaker notes, not shown on the slide]", notes] : [])].join(
          "\n",
        );
        return { label: `Slide ${number}`, at: { path, slide: number }, text };
      });
  } catch (error) {
    if (error instanceof HandoverError) return [];
    throw error;
  }
}

function inWords(item: SlideItem): string[] {
  switch (item.type) {
    case "text":
      return item.paragraphs;
    case "table":
      return ["[Table]", ...item.rows.map((cells) => cells.join(" | "))];
    case "chart":
      return [`[Chart: ${item.types.join(" and ")}]`, ...item.lines];
    case "shape":
      return [`[Shape: ${item.description}]`];
    case "picture":
      return [item.description ? `[Picture: ${item.description}]` : "[Picture]"];
  }
}
