import { problemOf, rethrowIfHalted } from "../../../core/errors.ts";
import { describeBounds } from "../../../core/length.ts";
import { plural, truncate } from "../../../core/words.ts";
import { type CheckTools, defineCheck, notRunBecause } from "../../../evidence/check.ts";
import { contentChecks } from "../../../evidence/content/index.ts";
import type { ContentKind } from "../../../evidence/content/subject.ts";
import { paragraphsIn } from "../../../formats/ooxml/drawing-text.ts";
import { child } from "../../../formats/ooxml/xml.ts";
import { isFurniture, type Shape } from "../../../formats/pptx/sheet.ts";
import { viewDeck } from "../../../host/view-deck.ts";
import { contentOf } from "./read-content.ts";
import { onEachSlide, type Subject } from "./subject.ts";

const STAND_IN =
  /\blorem ipsum\b|^click to (add|edit) (\w+ ){0,3}(title|subtitle|text|notes|styles?)$|\[(insert|add|your|todo|tbd|placeholder)\b[^\]]*\]|^(todo|tbd)\W*$|^[单点]击此处(添加|编辑)|^クリックして.{0,12}入力/i;

export const renders = defineCheck<{ path: string; bytes: Uint8Array; slides: number; tools: CheckTools }>({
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

export const slideCount = defineCheck<Subject>({
  id: "deck.slides",
  claim: ({ contract }) => `Its number of slides is ${describeBounds(contract.slides ?? {})}`,
  applies: ({ contract }) => contract.slides?.min !== undefined || contract.slides?.max !== undefined,
  inspect({ path, texts, contract: { slides: bounds = {} } }) {
    const { min = 0, max = Infinity } = bounds;
    const count = texts.filter(({ hidden }) => !hidden).length;
    const measured = plural(count, "slide");
    const finding = {
      at: { path },
      problem: `${path} has ${measured}; the contract asks for ${describeBounds(bounds)}.`,
      fix: `${count < min ? `Add ${plural(min - count, "slide")}` : `Remove or merge ${plural(count - max, "slide")}`}. The cover, sections and the list of sources count.`,
    };
    return { findings: count < min || count > max ? [finding] : [], measured };
  },
});

const DECK: ContentKind<Subject> = {
  id: "deck",
  contentOf,
  termsClaim: "Every required term is on a slide",
  missingTerm: (term, path) => ({
    problem: `No slide of ${path} mentions "${term}".`,
    fix: `Use "${term}", spelled so, on a slide. Notes do not count.`,
  }),
  fixes: {
    tables: "Put a table on a slide, with a header and at least one row of data.",
    charts: "Put a chart of the type asked for on a slide. A table, big numbers or a picture of a chart is not one.",
    pictures: "Put a picture on a slide. The logos and ornaments of its design do not count.",
  },
};

export const CLAUSE_CHECKS = [slideCount, ...contentChecks(DECK)];

export const placeholders = defineCheck<Subject>({
  id: "deck.placeholders",
  claim: "No slide is blank, and no placeholder is left empty or holds stand-in text",
  inspect: (subject) =>
    onEachSlide(subject, (slide) => {
      const content = slide.shapes.filter((shape) => !isFurniture(shape));
      if (content.length === 0 && !child(slide.root, "cSld", "bg"))
        return [{ problem: "it is blank.", fix: "Fill it or remove it." }];
      const standIns = content
        .flatMap(({ element }) => (element.localName === "sp" ? paragraphsIn(element) : []))
        .filter((text) => STAND_IN.test(text));
      return [
        ...content
          .filter(isEmpty)
          .map((shape) => ({ problem: `its ${nameOf(shape)} placeholder is empty.`, fix: "Fill it or remove it." })),
        ...standIns.map((text) => ({
          problem: `"${truncate(text, 60)}" is stand-in text.`,
          fix: "Write the real content, or leave it out.",
        })),
      ];
    }),
});

function isEmpty({ element, placeholder }: Shape): boolean {
  return (
    Boolean(placeholder) &&
    element.localName === "sp" &&
    paragraphsIn(element).length === 0 &&
    !child(element, "spPr", "blipFill")
  );
}

function nameOf({ placeholder }: Shape): string {
  const names: Record<string, string> = { title: "title", ctrTitle: "title", subTitle: "subtitle", pic: "picture" };
  return names[placeholder?.type ?? ""] ?? "content";
}
