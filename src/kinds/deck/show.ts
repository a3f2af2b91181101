import { HandoverError } from "../../core/errors.ts";
import { ownInThread } from "../../formats/in-thread.ts";
import { contentsOf, type SlideItem } from "../../formats/pptx/contents.ts";
import { openPresentation } from "../../formats/pptx/presentation.ts";
import { slidesOf } from "../../formats/pptx/sheet.ts";
import { slideTextsOf } from "../../formats/pptx/slide-text.ts";
import type { ShowContext, Shown, WorkPart } from "../accounting.ts";
import { buildOf, deckPathOf } from "./builds.ts";
import type { DeckContract } from "./spec/contract.ts";

/** The slides as they were built, which may be more or fewer than their Markdown has. */
export async function showDeck(context: ShowContext<DeckContract>): Promise<Shown | null> {
  const { files, records, checks } = context;
  const path = await deckPathOf(context);
  const slides = files.has(path) ? await ownInThread(import.meta.url, partsOf, [await context.read(path), path]) : [];
  if (slides.length === 0) return null;
  const rendered = checks.find(({ id, target }) => id === "deck.render" && target === path)?.pictures ?? [];
  const parts = slides.map((part) => ({
    ...part,
    picture: rendered.find(({ label }) => label === part.label)?.record,
  }));
  const source = (await buildOf(path, files, records))?.inputs[0]?.path;
  return { parts, covers: source && files.has(source) ? [path, source] : [path] };
}

/** What an audience sees, without the notes. */
export function slidesInWords(bytes: Uint8Array, path: string): Promise<WorkPart[]> {
  return ownInThread(import.meta.url, partsOf, [bytes, path, { withNotes: false }]);
}

/** None for a file that is no deck, which deck.package reports. */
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
