import { plural } from "../../../../core/words.ts";
import { type Package, ROOT, referencesIn } from "../../../../formats/ooxml/package.ts";
import { markupOf, remove } from "../../../../formats/ooxml/xml.ts";
import { mainPartOf } from "../../../../formats/pptx/presentation.ts";
import type { Saved } from "../../editor.ts";
import { mendAnimations } from "./animations.ts";
import { finishChart } from "./chart-remarks.ts";
import { type Deck, living } from "./deck.ts";
import { nameOfSlide } from "./effects.ts";
import { writeListing } from "./listing.ts";

/** What follows from all the changes together is done here, on a copy, so that the draft can go on. */
export function saveDeck(deck: Deck): Saved {
  const file = deck.file.copy();
  const notes = [...deck.notes];
  for (const part of deck.changedParts) file.write(part, markupOf(deck.file.xml(part)));
  for (const slide of living(deck.slides)) {
    if (deck.changedParts.has(slide.part)) {
      notes.push(...mendAnimations(file.xml(slide.part), slide));
      file.write(slide.part, markupOf(file.xml(slide.part)));
    }
    for (const chart of living(slide.members, "chart")) notes.push(...finishChart(file, chart));
  }
  writeListing(file, deck.slides);
  notes.push(...unlinkRemoved(file, deck));
  removeLeftovers(file, deck.original);
  return { bytes: file.toBytes(), notes };
}

/** A link to a removed slide goes, and its words stay. So does the slide's place in custom shows and the outline view. */
function unlinkRemoved(file: Package, { slides }: Deck): string[] {
  const removed = slides.filter(({ removedBy }) => removedBy);
  const parts = new Set(removed.map(({ part }) => part));
  for (const part of parts) file.delete(part);
  return [...file.reachable()].flatMap((source) => {
    const dead = file.relationships(source).filter(({ target, external }) => !external && parts.has(target));
    if (dead.length === 0) return [];
    file.unrelate(source, (relationship) => dead.includes(relationship));
    const links = referencesIn(file.xml(source)).filter(({ id }) =>
      dead.some((relationship) => relationship.id === id),
    );
    if (links.length === 0) return [];
    for (const { element } of links) remove(element);
    file.write(source, markupOf(file.xml(source)));
    if (source === mainPartOf(file)) return "A removed slide was also taken out of the custom shows that had it.";
    const slide = slides.find(({ part }) => part === source);
    return slide ? `${nameOfSlide(slide)} lost ${plural(links.length, "link")} to a slide that was removed.` : [];
  });
}

/** Only what the changes cut off. A part that nothing led to in the original stays. */
function removeLeftovers(file: Package, original: Package): void {
  const [now, before] = [file.reachable(ROOT), original.reachable(ROOT)];
  for (const part of file.parts()) if (!now.has(part) && (before.has(part) || !original.has(part))) file.delete(part);
}
