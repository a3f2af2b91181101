import { type Colour, colourOfHex } from "../../../core/colour.ts";
import { area, type Box, union } from "../../../core/geometry.ts";
import type { Package } from "../../ooxml/package.ts";
import { pageOf, type Sheet, sheetOf } from "../../pptx/sheet.ts";
import { attachPixels, decodePictures, designPicturesOf } from "../artwork/pixels.ts";
import { accentsOf } from "./accents.ts";
import { bodiesOf } from "./choose-layouts.ts";
import { liftContent, liftCover, liftUpright, sharedDesignOf } from "./drawn-layouts.ts";
import { coverOrnaments } from "./ornaments.ts";
import { isFree, roomIn } from "./rooms.ts";
import { type Survey, survey } from "./survey.ts";

/** What a template offers to build slides on. */
export type Design = {
  page: Box;
  /** 1 on a slide of the usual size. Sizes are multiplied by it, so that they look alike on any slide. */
  unit: number;
  layouts: {
    cover: Sheet;
    section: Sheet;
    content: Sheet;
    columns: Sheet | undefined;
    pictureCover: Sheet | undefined;
  };
  accents: [Colour, ...Colour[]];
  showsFooter: boolean;
  /** Of the body text on the slides among which these will stand. Such text also keeps their spacing and colour. */
  textSize?: number;
  /** The old slides, which show how the layouts were meant to be used. */
  samples: Sheet[];
};

const USUAL_AREA = 960 * 540;

/**
 * Reads a template's design. Layouts are added to the package where the design is drawn on its slides.
 * In a thread, call it only through `ownInThreadWithSharp`.
 */
export async function readDesign(template: Package, surveyed: Survey = survey(template)): Promise<Design> {
  const { master, samples, opening, inner, own } = surveyed;
  const shared = sharedDesignOf(inner);
  const onCover = opening ? coverOrnaments(opening) : [];
  const sheets = [...Object.values(own), opening, shared?.sample].filter((sheet) => sheet !== undefined);
  const pictures = [...(shared?.ornaments ?? []), ...onCover].flatMap((ornament) => ornament.pictures);
  attachPixels(template, await decodePictures(template, [...designPicturesOf(sheets), ...pictures]));

  const ornaments = shared?.ornaments.length ? shared.ornaments : onCover;
  const layouts = [own.content, own.cover, own.section].filter((layout) => layout !== undefined);
  const shapes = ornaments.flatMap((ornament) => ornament.shapes);
  const [accent = colourOfHex("2563EB"), ...accents] = accentsOf(master, layouts, shapes, samples);

  const lifted = (part: string | undefined) => (part ? sheetOf(template, part) : undefined);
  const drawnCover = opening && lifted(liftCover(opening, Boolean(own.cover)));
  const drawnContent = shared && lifted(liftContent(shared, own.content, accent));
  const content = drawnContent ?? own.content ?? own.first;
  const upright = lifted(liftUpright(content));
  const cover = drawnCover ?? own.cover ?? own.first;
  const page = pageOf(template);
  const hasFooter = (sample: Sheet) => sample.shapes.some(({ placeholder }) => placeholder?.type === "ftr");
  return {
    page,
    unit: Math.sqrt(area(page) / USUAL_AREA),
    layouts: {
      cover,
      section: (drawnContent && drawnCover) ?? own.section ?? cover,
      content: upright ?? content,
      columns: !drawnContent && !upright && own.columns && isOpenBetweenColumns(own.columns) ? own.columns : undefined,
      pictureCover: drawnCover ? undefined : own.pictureCover,
    },
    accents: [accent, ...accents],
    samples,
    showsFooter: samples.length === 0 || inner.some(hasFooter),
  };
}

/** Columns are laid out across both placeholders, and may not meet where those do. */
function isOpenBetweenColumns(layout: Sheet): boolean {
  return isFree(layout, union(bodiesOf(layout).map(roomIn)));
}
