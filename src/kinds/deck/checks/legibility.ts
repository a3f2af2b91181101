import type { Finding } from "../../../core/check.ts";
import { type Colour, contrast, hexOf, over } from "../../../core/colour.ts";
import { plural, truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { groundUnder } from "../../../formats/deck/artwork/quiet.ts";
import { canDoWithout, glyphFault, NO_FONTS, undrawableOnSlide } from "../../../formats/deck/glyphs.ts";
import { child } from "../../../formats/ooxml/xml.ts";
import type { Fonts } from "../../../formats/pptx/fonts.ts";
import { letteringOf, tablesOf } from "../../../formats/pptx/lettering.ts";
import { fillIn } from "../../../formats/pptx/paint.ts";
import { isFurniture, type Sheet } from "../../../formats/pptx/sheet.ts";
import type { Paragraph, Run } from "../../../formats/pptx/text.ts";
import { onEachSlide, type Subject } from "./subject.ts";

/** WCAG's least for large text. Slide text is large, and this check is for what cannot be read at all. */
const READABLE = 3;
/** Below this, text is lost whoever chose its colour. */
const VISIBLE = 1.3;

type Faint = Finding & { byDesign: boolean };

export const readableContrast = defineCheck<Subject>({
  id: "deck.contrast",
  claim: "Text stands out from what is behind it",
  inspect: (subject) =>
    onEachSlide(subject, (slide) => faintText(slide, subject.fonts).filter(({ byDesign }) => !byDesign)),
});

export const templateColours = defineCheck<Subject>({
  id: "deck.template-colours",
  claim: "The template's own text colours are easy to read",
  required: false,
  inspect(subject) {
    const findings = onEachSlide(subject, (slide) =>
      faintText(slide, subject.fonts).filter(({ byDesign }) => byDesign),
    );
    const pairing = ({ problem }: Finding) => /#\w+ on #\w+/.exec(problem)?.[0];
    return findings
      .filter((finding, index) => findings.findIndex((other) => pairing(other) === pairing(finding)) === index)
      .map((finding) => ({ ...finding, fix: "The template chose these colours. Change them there, if they matter." }));
  },
});

// Text extraction reads a character that is drawn as an empty box, so only the fonts can tell.
export const glyphs = defineCheck<Subject>({
  id: "deck.glyphs",
  claim: "Every character can be drawn",
  inspect(subject) {
    const { texts, fonts } = subject;
    if (fonts.count === 0) return { notRun: NO_FONTS };
    const missing = texts.map(({ text }) => undrawableOnSlide(text, fonts));
    const findings = onEachSlide(subject, (_, index) => (missing[index]?.length ? [glyphFault(missing[index])] : []));
    return { findings, repairable: canDoWithout(missing.flat()) };
  },
});

export const brandFonts = defineCheck<Subject>({
  id: "deck.fonts",
  claim: "The deck's fonts are installed here, so the rendering is true to it",
  required: false,
  applies: ({ template }) => !template?.builtIn,
  inspect({ path, slides, fonts }) {
    const runs = slides.flatMap((slide) => letteringOf(slide, fonts).flatMap(({ paragraphs }) => runsOf(paragraphs)));
    const families = [...new Set(runs.map(({ typeface }) => typeface.family))];
    const findings = families
      .filter((family) => !fonts.has(family))
      .map((family) => ({
        at: { path },
        problem: `The font ${family} is not installed here, so the slides were measured and rendered in another.`,
        fix: "The deck still names it. Install it here to see the slides as they will look.",
      }));
    return { findings, measured: `${families.length - findings.length} of ${plural(families.length, "font")}` };
  },
});

function faintText(slide: Sheet, fonts: Fonts): Faint[] {
  const inShapes = letteringOf(slide, fonts).flatMap(({ shape, paragraphs, covers }) => {
    const { colour, inherited } = groundUnder(slide, covers, shape);
    return faintest(
      runsOf(paragraphs),
      colour,
      (run, ratio) =>
        isFurniture(shape) || Boolean(ratio >= VISIBLE && inherited && shape.placeholder && run.inheritsColour),
    );
  });
  const inTables = tablesOf(slide, fonts).flatMap(({ shape, cells, styled, covers }) => {
    const behind = groundUnder(slide, covers, shape).colour;
    const faint = cells.flatMap(({ element, paragraphs }) => {
      const fill = fillIn(child(element, "tcPr"), slide) ?? (styled ? "unknown" : "none");
      const ground =
        fill === "unknown"
          ? undefined
          : fill === "none"
            ? behind
            : fill.alpha === 1
              ? fill
              : behind && over(fill, behind);
      // A table style may colour the text too, and PowerPoint's own styles are not in the file.
      const runs = runsOf(paragraphs).filter((run) => !styled || !run.inheritsColour);
      return faintest(runs, ground, () => false);
    });
    return faint.slice(0, 1);
  });
  return [...inShapes, ...inTables];
}

function faintest(runs: Run[], ground: Colour | undefined, isDesigned: (run: Run, ratio: number) => boolean): Faint[] {
  if (!ground) return [];
  const rated = runs.flatMap((run) =>
    run.colour ? { run, colour: run.colour, ratio: contrast(run.colour, ground) } : [],
  );
  return rated
    .filter(({ ratio }) => ratio < READABLE)
    .sort((a, b) => a.ratio - b.ratio)
    .slice(0, 1)
    .map(({ run, colour, ratio }) => ({
      problem: `"${truncate(run.text.trim(), 40)}" is #${hexOf(colour)} on #${hexOf(ground)}, a contrast of ${(Math.floor(ratio * 10) / 10).toFixed(1)}; ${READABLE} is the least that reads well.`,
      fix: "Give the text a colour that stands out, or change what lies behind it.",
      byDesign: isDesigned(run, ratio),
    }));
}

function runsOf(paragraphs: Paragraph[]): Run[] {
  return paragraphs.flatMap(({ runs }) => runs).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}
