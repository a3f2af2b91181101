import { HandoverError } from "../../../core/errors.ts";
import { type Colour, colourOfHex } from "../../../formats/ooxml/colour.ts";
import type { Package } from "../../../formats/ooxml/package.ts";
import { area, type Box } from "../../../formats/pptx/geometry.ts";
import { layoutsOf, masterOf, mastersOf, pageOf, type Sheet, sheetOf, slidesOf } from "../../../formats/pptx/sheet.ts";
import { accentsOf } from "./accents.ts";
import { bestOf, columnsLayout, contentLayout, coverLayout, sectionLayout } from "./choose-layouts.ts";
import { liftContent, liftCover, sharedDesignOf } from "./drawn-layouts.ts";
import { coverOrnaments } from "./ornaments.ts";

/** What a template offers to build slides on. */
export type Design = {
  page: Box;
  /** 1 on a slide of the usual size. Sizes are multiplied by it, so that they look alike on any slide. */
  unit: number;
  layouts: { cover: Sheet; section: Sheet; content: Sheet; columns: Sheet | undefined };
  accents: [Colour, ...Colour[]];
  showsFooter: boolean;
  /** The old slides, which show how the layouts were meant to be used. */
  samples: Sheet[];
};

const USUAL_AREA = 960 * 540;

/** Reads a template's design. Layouts are added to the package where the design is drawn on its slides. */
export function designOf(template: Package): Design {
  const slides = slidesOf(template);
  const samplesOf = ({ part }: Sheet) => slides.filter((slide) => masterOf(slide).part === part);
  const master = bestOf(mastersOf(template), (one) => samplesOf(one).length);
  const layouts = master ? layoutsOf(master) : [];
  const [firstLayout] = layouts;
  if (!master || !firstLayout) throw noLayouts(template.name);
  const samples = samplesOf(master);
  const ownCover = coverLayout(layouts, samples[0]);
  const ownSection = sectionLayout(layouts, ownCover);
  const ownContent = contentLayout(layouts, samples);
  const isOn = (layout: Sheet | undefined) => (sample: Sheet) => sample.parent?.part === layout?.part;
  const opening =
    samples.find(isOn(ownCover)) ??
    (samples[0] === slides[0] && !samples.slice(0, 1).some(isOn(ownContent)) ? samples[0] : undefined);
  const rest = samples.filter((sample) => sample !== opening && !isOn(ownCover)(sample) && !isOn(ownSection)(sample));
  // With nothing to copy, a plain layout is made from the defaults.
  const blank = { ...firstLayout, parent: firstLayout, shapes: [] };
  const inner = rest.length > 0 ? rest : opening && !isOn(ownCover)(opening) ? [opening] : ownContent ? [] : [blank];
  const shared = sharedDesignOf(inner);
  const ornaments = shared?.ornaments.length || !opening ? (shared?.ornaments ?? []) : coverOrnaments(opening);
  const own = [ownContent, ownCover, ownSection].filter((layout) => layout !== undefined);
  const [accent = colourOfHex("2563EB"), ...accents] = accentsOf(
    master,
    own,
    ornaments.flatMap(({ shapes }) => shapes),
    samples,
  );

  const lifted = (part: string | undefined) => (part ? sheetOf(template, part) : undefined);
  const drawnCover = opening || !ownCover ? lifted(liftCover(opening ?? blank, Boolean(ownCover))) : undefined;
  const drawnContent = shared && lifted(liftContent(shared, ownContent, accent));
  const cover = drawnCover ?? ownCover ?? firstLayout;
  const page = pageOf(template);
  return {
    page,
    unit: Math.sqrt(area(page) / USUAL_AREA),
    layouts: {
      cover,
      section: (drawnContent ? drawnCover : undefined) ?? ownSection ?? cover,
      content: drawnContent ?? ownContent ?? firstLayout,
      columns: drawnContent ? undefined : columnsLayout(layouts),
    },
    accents: [accent, ...accents],
    samples,
    showsFooter:
      samples.length === 0 || rest.some(({ shapes }) => shapes.some(({ placeholder }) => placeholder?.type === "ftr")),
  };
}

function noLayouts(name: string): HandoverError {
  return new HandoverError({
    code: "unusable-template",
    problem: `${name} has no slide master with a layout, so it holds no design to build on.`,
    fix: "Open it in PowerPoint and save a new copy, or choose another template.",
  });
}
