import { problemOf, rethrowIfHalted } from "../core/errors.ts";
import { plural } from "../core/words.ts";
import { viewDeck } from "../host/view-deck.ts";
import { type CheckTools, defineCheck, notRunBecause } from "./check.ts";

/** Its result has a picture of each slide, in order. */
export const deckRenders = defineCheck<{ path: string; bytes: Uint8Array; slides: number; tools: CheckTools }>({
  id: "deck.render",
  claim: "Every slide renders",
  async inspect({ path, bytes, slides, tools }) {
    const office = await tools.host.office.probe();
    if (!office.available) return notRunBecause(office);
    try {
      const view = await viewDeck(bytes, path, tools);
      const rendered = `${view.slides.length} of ${plural(slides, "slide")}`;
      const finding = { at: { path }, problem: `LibreOffice rendered ${rendered}.`, fix: "Build the deck again." };
      return {
        findings: view.slides.length === slides ? [] : [finding],
        measured: rendered,
        pictures: view.slides.map(({ number, picture }) => ({ label: `Slide ${number}`, record: picture })),
      };
    } catch (error) {
      rethrowIfHalted(error, tools.signal);
      const { problem, fix, fixOnPage } = problemOf(error);
      return { findings: [{ at: { path }, problem, fix, fixOnPage }], repairable: false };
    }
  },
});
