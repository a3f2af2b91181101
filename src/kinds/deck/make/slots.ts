import { contrast, legibleOn } from "../../../core/colour.ts";
import { area, type Box, clearOf, coveredBy } from "../../../core/geometry.ts";
import { paragraphsIn } from "../../../formats/ooxml/drawing-text.ts";
import type { Fonts } from "../../../formats/pptx/fonts.ts";
import { backdropOf } from "../../../formats/pptx/paint.ts";
import { decorationsOf, type Shape } from "../../../formats/pptx/sheet.ts";
import { frameOf, innerBoxOf, type RunStyle, styleOf } from "../../../formats/pptx/text.ts";
import type { Span } from "../source/outline.ts";
import type { Item } from "./look.ts";
import { extentOf, paragraphOf, sizesBetween } from "./paragraphs.ts";

const CLEARANCE = 10;
/** Below this the template's own colour is lost rather than faint, and a stronger shade of it is used. */
const INVISIBLE = 1.95;

/** The room for letters in a placeholder, short of any logo or fixed text that reaches into it. */
export function roomIn(slot: Shape): Box {
  const whole = innerBoxOf(slot);
  const isObstacle = ({ element, box }: Shape) =>
    (element.localName === "pic" || paragraphsIn(element).length > 0) && coveredBy(whole, box) < 0.5;
  return decorationsOf(slot.sheet)
    .filter(isObstacle)
    .reduce((room, { box }) => {
      const clear = clearOf(room, box, CLEARANCE);
      return area(clear) > area(whole) * 0.55 ? clear : room;
    }, whole);
}

export type Filled = { item: Extract<Item, { type: "text" }>; size: number; fits: boolean };

/** Sets a few lines in a placeholder, as large as the template has them or as will fit. */
export function fillSlot(
  slot: Shape,
  name: string,
  lines: Span[][],
  fonts: Fonts,
  sizes: { largest?: number; smallest: number; style?: Partial<RunStyle> },
): Filled {
  const own = { ...styleOf(slot), ...sizes.style };
  const ground = backdropOf(slot.sheet, slot.box, slot).colour;
  const colour =
    ground && own.colour && contrast(own.colour, ground) < INVISIBLE ? legibleOn(own.colour, ground, 4.5) : own.colour;
  const box = roomIn(slot);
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
