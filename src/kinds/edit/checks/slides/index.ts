import { plural } from "../../../../core/words.ts";
import { slidesIn } from "../../addresses/slides/items.ts";
import type { Change } from "../../spec/changes.ts";
import { strayBookkeeping } from "../bookkeeping.ts";
import { CHART_FORMS } from "../chart-forms.ts";
import { strayForms } from "../forms.ts";
import { differingEntries, type ScopeProof, type Stray } from "../scope.ts";
import { differencesOf } from "./compare.ts";
import { type Expectation, Untrue } from "./expectation.ts";
import { copyOfFact } from "./facts.ts";
import { FORMS } from "./forms.ts";
import { listingOf, packageStrays } from "./package.ts";
import { factsOfSlide } from "./read-facts.ts";
import { expectChange } from "./told.ts";

/**
 * Reads both decks into facts, lays what each change tells over those of the original, and holds the edited deck to the
 * result. No markup is written, so a fault of the editor cannot repeat itself here.
 */
export const slidesScope: ScopeProof = async (comparison) => {
  const { original, edited, changes } = comparison;
  if (changes.length === 0 && differingEntries(comparison).length === 0) return [];
  const items = slidesIn(original);
  const deleted = new Set(
    changes.flatMap(({ operation, effect }) => (operation.op === "delete" ? effect.address : [])),
  );
  const removed = new Set(items.filter(({ address }) => deleted.has(address)).map(({ part }) => part));
  const slides = items.map((item) => {
    const asOpened = factsOfSlide(original, item, removed);
    return { ...copyOfFact(asOpened, (address) => address), asOpened };
  });
  const listing = listingOf(original);
  const expectation: Expectation = {
    slides,
    sections: new Map(slides.map((slide, index) => [slide, Math.max(0, listing[index]?.section ?? 0)])),
    numbers: new Map(slides.map((slide, index) => [slide, index + 1])),
    touched: new Set(),
  };
  const untrue = changes.flatMap((change) => untruthOf(expectation, change));
  if (untrue.length > 0) return untrue;

  const found = slidesIn(edited);
  if (found.length !== slides.length) {
    return [
      {
        where: "The deck",
        problem: `It has ${plural(found.length, "slide")}, where the listed changes leave ${slides.length}.`,
      },
    ];
  }
  const strays: Stray[] = [];
  for (const [index, item] of found.entries()) {
    const [expected, slide] = [slides[index], index + 1];
    const differences = expected ? await differencesOf(expected, factsOfSlide(edited, item, new Set()), edited) : [];
    for (const { fact, problem } of differences) {
      strays.push({
        where: fact === expected ? `Slide ${slide}` : `Slide ${slide}, ${fact.what} ${fact.address}`,
        problem,
        slide,
      });
    }
  }
  return [
    ...strays,
    ...packageStrays(comparison, expectation, removed),
    ...strayForms(comparison, [FORMS, CHART_FORMS]),
    ...strayBookkeeping(comparison),
  ];
};

function untruthOf(expectation: Expectation, change: Change): Stray[] {
  try {
    expectChange(expectation, change);
    return [];
  } catch (error) {
    if (!(error instanceof Untrue)) throw error;
    const { where, slide } = change.effect;
    return [
      {
        where,
        problem: `Change ${change.id} is not as it is listed: ${error.message}.`,
        ...(slide?.after && { slide: slide.after }),
      },
    ];
  }
}
