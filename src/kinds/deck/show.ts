import type { ShowContext, Shown } from "../accounting.ts";
import { slidesInWords } from "../slide-parts.ts";
import { buildOf, deckPathOf } from "./builds.ts";
import type { DeckContract } from "./spec/contract.ts";

/** The slides as they were built, which may be more or fewer than their Markdown has. */
export async function showDeck(context: ShowContext<DeckContract>): Promise<Shown | null> {
  const { files, records, checks } = context;
  const path = await deckPathOf(context);
  const slides = files.has(path) ? await slidesInWords(await context.read(path), path, { withNotes: true }) : [];
  if (slides.length === 0) return null;
  const rendered = checks.find(({ id, target }) => id === "deck.render" && target === path)?.pictures ?? [];
  const parts = slides.map((part) => ({
    ...part,
    picture: rendered.find(({ label }) => label === part.label)?.record,
  }));
  const source = (await buildOf(path, files, records))?.inputs[0]?.path;
  return { parts, covers: source && files.has(source) ? [path, source] : [path] };
}
