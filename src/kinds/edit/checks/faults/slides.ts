import type { Finding } from "../../../../core/check.ts";
import { canDoWithout, glyphFault, NO_FONTS, undrawableOnSlide } from "../../../../formats/deck/glyphs.ts";
import { ownInThread } from "../../../../formats/in-thread.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { attribute } from "../../../../formats/ooxml/xml.ts";
import { type Fonts, installedFonts } from "../../../../formats/pptx/fonts.ts";
import { type Overflow, overflowsOn, SLACK } from "../../../../formats/pptx/overflow.ts";
import { openPresentation } from "../../../../formats/pptx/presentation.ts";
import { propertiesOf, type Shape, type Sheet, slidesOf } from "../../../../formats/pptx/sheet.ts";
import { slideTextsOf } from "../../../../formats/pptx/slide-text.ts";
import { type Unfilled, unfilledOn } from "../../../../formats/pptx/unfilled.ts";
import type { Compared, FaultFinder, Sorted, Versions } from "./fault.ts";
import { compareRenderings } from "./rendering.ts";
import { pairSlides, type SlidePair } from "./slide-pairs.ts";

type Decks = { path: string; original: Package; edited: Package; pairs: SlidePair[] };

export const slideFaults: FaultFinder = async (versions, tools) => {
  const { pairs, compared } = await ownInThread(import.meta.url, compareSlides, [versions], tools.signal);
  return [await compareRenderings(versions, pairs, tools), ...compared];
};

export async function compareSlides(versions: Versions): Promise<{ pairs: SlidePair[]; compared: Compared[] }> {
  const { path } = versions;
  const [original, edited] = [openPresentation(versions.original, path), openPresentation(versions.edited, path)];
  const decks = { path, original, edited, pairs: pairSlides(original, edited) };
  const fonts = await installedFonts();
  const compared = [
    {
      id: "edit.overflow",
      claim: "No change made text overflow its box or the slide",
      outcome: sortOnSlides(decks, (slide) => overflowsOn(slide, fonts), isNoWorse),
    },
    {
      id: "edit.placeholders",
      claim: "No change left a slide blank, a placeholder empty or stand-in text",
      outcome: sortOnSlides<Unfilled>(decks, unfilledOn, (now, old) => now.problem === old.problem),
    },
    { id: "edit.glyphs", claim: "Every character that was added can be drawn", outcome: sortGlyphs(decks, fonts) },
  ];
  return { pairs: decks.pairs, compared };
}

function isNoWorse({ needs }: Overflow, old: Overflow): boolean {
  const isWider = needs.width > Math.max(old.needs.width, old.shape.box.width) + SLACK;
  return !isWider && needs.height <= old.needs.height + SLACK;
}

/** A slide answers for its own shapes. A new one may be a copy of any other, and brings that one's faults along. */
function sortOnSlides<Found extends Unfilled>(
  { path, original, edited, pairs }: Decks,
  inspect: (slide: Sheet) => Found[],
  isAsBefore: (now: Found, old: Found) => boolean,
): Sorted {
  const before = slidesOf(original).map(inspect);
  const sorted: Sorted = { added: [], old: [] };
  for (const [index, slide] of slidesOf(edited).entries()) {
    const number = pairs[index]?.before;
    const known = number === undefined ? before.flat() : (before[number - 1] ?? []);
    for (const now of inspect(slide)) {
      const isOld = known.some((old) => identityOf(old.shape) === identityOf(now.shape) && isAsBefore(now, old));
      sorted[isOld ? "old" : "added"].push(onSlide(path, index, now));
    }
  }
  return sorted;
}

function identityOf(shape: Shape | undefined): string | undefined {
  const properties = shape && propertiesOf(shape.element);
  return shape && [attribute(properties, "id"), attribute(properties, "name"), shape.box.x, shape.box.y].join();
}

/** A character that the original has too is this machine's lack, wherever it now stands. */
function sortGlyphs({ path, original, edited }: Decks, fonts: Fonts): Compared["outcome"] {
  if (fonts.count === 0) return { notRun: NO_FONTS };
  const missingIn = (deck: Package) => slideTextsOf(deck).map(({ text }) => undrawableOnSlide(text, fonts));
  const known = new Set(missingIn(original).flat());
  const missing = missingIn(edited);
  const findings = (isOld: boolean) =>
    missing.flatMap((all, index) => {
      const characters = all.filter((character) => known.has(character) === isOld);
      return characters.length > 0 ? onSlide(path, index, glyphFault(characters)) : [];
    });
  const added = missing.flat().filter((character) => !known.has(character));
  return { added: findings(false), old: findings(true), repairable: canDoWithout(added) };
}

function onSlide(path: string, index: number, { problem, fix }: Finding): Finding {
  return { at: { path, slide: index + 1 }, problem: `Slide ${index + 1}: ${problem}`, fix };
}
