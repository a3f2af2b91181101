import { HandoverError } from "../../../core/errors.ts";
import type { Package } from "../../ooxml/package.ts";
import { isFurniture, layoutsOf, masterOf, mastersOf, type Sheet, slidesOf } from "../../pptx/sheet.ts";
import {
  bestOf,
  columnsLayout,
  contentLayout,
  coverLayout,
  pictureCoverLayout,
  sectionLayout,
} from "./choose-layouts.ts";

/** A template as it came: its own layouts for each role, and the sample slides that show them in use. */
export type Survey = {
  master: Sheet;
  own: { first: Sheet } & Partial<Record<"cover" | "section" | "content" | "columns" | "pictureCover", Sheet>>;
  samples: Sheet[];
  /** The sample of a cover. */
  opening: Sheet | undefined;
  /** The samples of content slides. */
  inner: Sheet[];
};

/** `slides` are those to learn from, the cover first. */
export function survey(template: Package, slides = slidesOf(template)): Survey {
  const [firstSlide] = slides;
  const isUnder = (master: Sheet) => (slide: Sheet) => masterOf(slide).part === master.part;
  // The cover does not count, because it often has a master to itself.
  const counted = slides.length > 1 ? slides.slice(1) : slides;
  const master = bestOf(mastersOf(template), (one) => counted.filter(isUnder(one)).length);
  const layouts = master ? layoutsOf(master) : [];
  const [first] = layouts;
  if (!master || !first) throw noLayouts(template.name);

  const samples = slides.filter(isUnder(master));
  const beside = coverLayout(layouts, samples[0]);
  const isApart = firstSlide && firstSlide !== samples[0] && !samples.some(isOn(beside));
  const cover = isApart ? coverLayout(layoutsOf(masterOf(firstSlide)), firstSlide) : beside;
  const own = {
    first,
    cover,
    pictureCover: pictureCoverLayout(cover),
    section: sectionLayout(layouts, cover),
    content: contentLayout(layouts, samples),
    columns: columnsLayout(layouts),
  };
  const opening =
    isApart || (firstSlide === samples[0] && firstSlide && isDrawn(firstSlide))
      ? firstSlide
      : samples.find(isOn(cover));
  const rest = samples.filter((sample) => sample !== opening && !isOn(cover)(sample) && !isOn(own.section)(sample));
  // With nothing to copy, a plain layout is made from the defaults.
  const blank = { ...first, parent: first, shapes: [] };
  const standIn = opening && isDrawn(opening) && !isApart ? [opening] : own.content ? [] : [blank];
  return {
    master,
    own,
    samples: isApart ? [firstSlide, ...samples] : samples,
    opening: opening ?? (cover ? undefined : blank),
    inner: rest.length > 0 ? rest : standIn,
  };
}

/** A slide drawn with text boxes may lie on any layout, so its layout says nothing of what it is. */
function isDrawn({ shapes }: Sheet): boolean {
  return shapes.every((shape) => !shape.placeholder || isFurniture(shape));
}

function isOn(layout: Sheet | undefined): (sample: Sheet) => boolean {
  return (sample) => !isDrawn(sample) && sample.parent?.part === layout?.part;
}

function noLayouts(name: string): HandoverError {
  return new HandoverError({
    code: "unusable-template",
    problem: `${name} has no slide master with a layout, so it holds no design to build on.`,
    fix: "Open it in PowerPoint and save a new copy, or choose another template.",
  });
}
