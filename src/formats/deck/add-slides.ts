import { HandoverError } from "../../core/errors.ts";
import type { Package } from "../ooxml/package.ts";
import type { PreparedPicture } from "../pictures/prepare.ts";
import { installedFonts } from "../pptx/fonts.ts";
import { type Sheet, sheetOf } from "../pptx/sheet.ts";
import { styleOf } from "../pptx/text.ts";
import { footersOf } from "./beside/footers.ts";
import { withHabits } from "./beside/habits.ts";
import { type Gap, surveyAround } from "./beside/neighbours.ts";
import { ownLayoutOf, settle } from "./beside/settle.ts";
import { titleSlotOf } from "./design/choose-layouts.ts";
import { readDesign } from "./design/design.ts";
import { originOf } from "./design/drawn-layouts.ts";
import { composerOf } from "./layout/compose.ts";
import type { Composed } from "./layout/look.ts";
import { paginate } from "./layout/paginate.ts";
import { withSeriesColours } from "./layout/place-chart.ts";
import { prepareComponents } from "./layout/place-component.ts";
import { problemsOf } from "./layout/problems.ts";
import type { Outline } from "./outline.ts";
import { writeNotes } from "./write/write-notes.ts";
import { writeSlide } from "./write/write-slide.ts";
import { writeSurroundings } from "./write/write-surroundings.ts";

export type Addition = {
  outline: Outline;
  pictures: ReadonlyMap<string, PreparedPicture>;
  /** For the spelling check, such as "de-DE". */
  language: string;
  /** A copy of the deck to learn from, which is spoilt. */
  model: Package;
  gap: Gap;
  /** The number that the first new slide will have. */
  number: number;
};

const MOST_SLIDES = 200;

/**
 * Writes slides that look like those around a gap, on the deck's own layouts, and gives their parts. It lists them nowhere,
 * and changes no part that the deck has. In a thread, call it only through `ownInThreadWithSharp`.
 */
export async function writeSlidesBeside(deck: Package, addition: Addition): Promise<string[]> {
  const { outline, pictures, language, model, gap, number } = addition;
  const fonts = await installedFonts();
  const surveyed = surveyAround(model, gap);
  const numberOf = ({ part }: Sheet) => gap.slides.indexOf(part) + 1;
  const neighbours = surveyed.inner.filter(numberOf);
  const footers = footersOf(neighbours, numberOf);
  const read = await readDesign(model, surveyed);
  // Where the neighbours run their titles down the side, so do these.
  const content = upturned(read.layouts.content);
  const design = withHabits(
    { ...read, layouts: { ...read.layouts, content } },
    neighbours,
    footers.map(({ shape }) => shape),
    fonts,
  );
  const composer = composerOf(outline, { design, fonts, pictures, components: await prepareComponents(outline) });
  const title = titleSlotOf(design.layouts.content);
  const slides = paginate({ ...composer, titleSize: title ? styleOf(title).size : 0 }, MOST_SLIDES);
  refuseMisfits(slides);

  const footersOn = (layout: Sheet) =>
    footersOf(
      gap.slides.map((part) => sheetOf(model, part)).filter(({ parent }) => parent?.part === ownLayoutOf(layout).part),
      numberOf,
    );
  return withSeriesColours(slides).map((slide, index) => {
    const { kind, notes } = slide.outline;
    const part = writeSlide(deck, settle(slide), number + index, language);
    const drawn = originOf(slide.layout);
    const isLikeCover = kind !== "content" && drawn;
    writeSurroundings(deck, part, number + index, {
      drawn,
      footers: kind === "content" ? footers : isLikeCover ? [] : footersOn(slide.layout),
    });
    if (notes) writeNotes(deck, part, notes, language);
    return part;
  });
}

/** The layout itself, of a copy whose title was turned to run across. */
function upturned(layout: Sheet): Sheet {
  const origin = originOf(layout);
  return origin && origin.sample === origin.base ? origin.base : layout;
}

function refuseMisfits(slides: Composed[]): void {
  const problems = slides.flatMap((slide, index) => problemsOf(slide, index + 1, ""));
  if (problems.length === 0) return;
  const joined = (key: "problem" | "fix") => [...new Set(problems.map((one) => one[key]))].join(" ");
  throw new HandoverError({ code: "invalid-deck", problem: joined("problem"), fix: joined("fix") });
}
