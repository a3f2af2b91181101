import { blackOrWhiteOn, type Colour, contrast, legibleOn } from "../../../core/colour.ts";
import { type Box, inset, intersection } from "../../../core/geometry.ts";
import type { Fonts } from "../../pptx/fonts.ts";
import { pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { frameOf, type RunStyle, styleOf } from "../../pptx/text.ts";
import { isOnPicture } from "../artwork/quiet.ts";
import { groundIn, panelOf, roomIn } from "../design/rooms.ts";
import type { Span } from "../outline.ts";
import type { Item } from "./look.ts";
import { extentOf, paragraphOf, sizesBetween } from "./paragraphs.ts";

const PANEL_MARGIN = 16;
/** Below this the template's own colour is lost rather than faint, and a stronger shade of it is used. */
const INVISIBLE = 1.95;

/** The panel that a layout's text needs behind it, if any, as far as it lies `within` a part of the page. */
export function panelItems(layout: Sheet, within = pageOf(layout.deck)): Item[] {
  const panel = panelOf(layout);
  return panel ? [{ type: "rule", fill: panel.fill, box: intersection(panel.box, inset(within, -PANEL_MARGIN)) }] : [];
}

/**
 * The colour for a placeholder's text in `box`. One that the template chose for this ground stays, though faint. A
 * picture was often put behind afterwards, so on one the colour has to be easy to read.
 */
export function inkIn(slot: Shape, box: Box, colour: Colour | undefined): Colour | undefined {
  const ground = groundIn(slot.sheet, box, slot);
  if (!ground || !colour) return colour;
  const isGrey = Math.max(...colour.rgb) - Math.min(...colour.rgb) < 0.25;
  const isLight = Math.min(...colour.rgb) > 0.9;
  const least = isOnPicture(slot.sheet, box) ? (isGrey && !isLight ? 4.5 : 3) : INVISIBLE;
  if (contrast(colour, ground) >= least) return colour;
  // A hue is kept as far as it can be. Black that is lightened just enough would be a dull grey.
  return isGrey && contrast(colour, ground) < INVISIBLE ? blackOrWhiteOn(ground) : legibleOn(colour, ground, 5);
}

export type Filled = { item: Extract<Item, { type: "text" }>; size: number; fits: boolean };

/** Sets a few lines in a placeholder, as large as the template has them or as will fit. */
export function fillSlot(
  slot: Shape,
  name: string,
  lines: Span[][],
  fonts: Fonts,
  sizes: { room?: Box; largest?: number; smallest: number; style?: Partial<RunStyle> },
): Filled {
  const own = { ...styleOf(slot), ...sizes.style };
  const box = sizes.room ?? roomIn(slot);
  const colour = inkIn(slot, box, own.colour);
  const [length, depth] = frameOf(slot).vertical ? [box.height, box.width] : [box.width, box.height];
  const unbulleted = own.bullet || own.indent < 0 ? { bullet: null, margin: 0, indent: 0 } : {};
  const at = (size: number) => lines.map((spans) => paragraphOf(spans, { ...own, ...unbulleted, colour, size }));
  const fitsAt = (size: number) => {
    const extent = extentOf(at(size), length, fonts);
    return !extent.breaksWord && (extent.lines === 1 || extent.height <= depth);
  };
  const candidates = sizesBetween(Math.min(own.size, sizes.largest ?? own.size), sizes.smallest);
  const fitting = candidates.find(fitsAt);
  const linesAt = (size: number) => extentOf(at(size), length, fonts).lines;
  // A slightly smaller size is better than a word left alone on the last line.
  const tidier =
    fitting && candidates.find((size) => size < fitting && size >= fitting * 0.88 && linesAt(size) < linesAt(fitting));
  const size = tidier || fitting || Math.min(...candidates);
  return {
    item: { type: "text", name, slot, box, paragraphs: at(size), anchor: frameOf(slot).anchor },
    size,
    fits: fitting !== undefined,
  };
}
