import { describeBounds } from "../../../core/length.ts";
import { plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { contentChecks } from "../../../evidence/content/index.ts";
import type { ContentKind } from "../../../evidence/content/subject.ts";
import { unfilledOn } from "../../../formats/pptx/unfilled.ts";
import { contentOf } from "./read-content.ts";
import { onEachSlide, type Subject } from "./subject.ts";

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
  inspect: (subject) => onEachSlide(subject, unfilledOn),
});
