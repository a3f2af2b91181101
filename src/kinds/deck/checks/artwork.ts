import { coveredBy, inset } from "../../../core/geometry.ts";
import { truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { hasArtwork } from "../../../formats/deck/artwork/quiet.ts";
import { contentsOf } from "../../../formats/pptx/contents.ts";
import type { Fonts } from "../../../formats/pptx/fonts.ts";
import { type Lettering, letteringOf } from "../../../formats/pptx/lettering.ts";
import { shapeFill } from "../../../formats/pptx/paint.ts";
import type { Sheet } from "../../../formats/pptx/sheet.ts";
import { frameOf } from "../../../formats/pptx/text.ts";
import { onEachSlide, type Subject } from "./subject.ts";

const clearOfArtwork = defineCheck<Subject>({
  id: "deck.artwork",
  claim: "No text lies over the design's artwork",
  inspect: (subject) =>
    onEachSlide(subject, (slide) =>
      textOverArtwork(slide, subject.fonts).map(({ words }) => ({
        problem: `"${truncate(words, 50)}" lies over a logo, an edge or a busy part of the design.`,
        fix: "Shorten it, or move it to a quiet part of the slide.",
      })),
    ),
});

const altText = defineCheck<Subject>({
  id: "deck.alt-text",
  claim: "Every picture has a description, for those who cannot see it",
  applies: ({ slides }) => contentsOf(slides).some((items) => items.some(({ type }) => type === "picture")),
  inspect(subject) {
    const contents = contentsOf(subject.slides);
    const problem = "a picture has no description.";
    const fix = "Say what it shows, as in ![what it shows](photo.jpg), or under Alt Text in PowerPoint.";
    return onEachSlide(subject, (_, index) =>
      contents[index]?.some((item) => item.type === "picture" && !item.description.trim()) ? [{ problem, fix }] : [],
    );
  },
});

/** They bind what Handover builds. In anyone else's deck, a title over a photo may be meant, so they only warn. */
export function pictureChecks(isBuilt: boolean) {
  return [clearOfArtwork, altText].map((check) => ({ ...check, required: isBuilt }));
}

/** A slide's number is often set into an ornament. Where turned text lies is not measured. */
function textOverArtwork(slide: Sheet, fonts: Fonts): Lettering[] {
  return letteringOf(slide, fonts).filter(({ shape, covers, extent }) => {
    if (shape.rotated || frameOf(shape).vertical || shape.placeholder?.type === "sldNum") return false;
    const isShielded = slide.shapes.slice(0, slide.shapes.indexOf(shape) + 1).some((under) => {
      const fill = coveredBy(covers, under.box) > 0.9 ? shapeFill(under) : "none";
      return fill === "unknown" || (fill !== "none" && fill.alpha > 0.8);
    });
    // A line's box is higher than its letters.
    return !isShielded && hasArtwork(slide, inset(covers, 0, (extent.height / extent.lines) * 0.1));
  });
}
