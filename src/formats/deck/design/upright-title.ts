import { legibleOn } from "../../../core/colour.ts";
import { type Box, bottom } from "../../../core/geometry.ts";
import { shapeFill } from "../../pptx/paint.ts";
import { pageOf, type Sheet } from "../../pptx/sheet.ts";
import { frameOf, innerBoxOf, styleOf } from "../../pptx/text.ts";
import { bodiesOf, textSlotsOf, titleSlotOf } from "./choose-layouts.ts";
import type { SlotPlan } from "./layout-markup.ts";

/** In points, on a slide 540 high. */
const TITLE = { height: 58, size: 22, gap: 20 };

/**
 * Some designs run the title down the side and have a heading bar above the body. A title that states a claim must be
 * read first, so it takes the bar, grown to two lines. Undefined for any other layout.
 */
export function uprightSlots(layout: Sheet): SlotPlan[] | undefined {
  const [title, [body]] = [titleSlotOf(layout), bodiesOf(layout)];
  if (!title || !body || !frameOf(title).vertical) return undefined;
  const bar = textSlotsOf(layout).find((slot) => slot !== title && bottom(slot.box) <= body.box.y + 1);
  if (!bar) return undefined;
  const unit = pageOf(layout.deck).height / 540;
  const fill = shapeFill(bar);
  const style = styleOf(bar);
  const colour = style.colour && typeof fill === "object" ? legibleOn(style.colour, fill, 3) : style.colour;
  const above: Box = { ...bar.box, height: Math.max(bar.box.height, TITLE.height * unit) };
  const [room, y] = [innerBoxOf(body), bottom(above) + TITLE.gap * unit];
  return [
    {
      name: "Title",
      placeholder: { type: "title", index: undefined },
      box: above,
      anchor: "ctr",
      levels: [{ ...style, colour, size: TITLE.size * unit, bullet: null, margin: 0, indent: 0, spaceBefore: 0 }],
      bar: { fill: typeof fill === "object" ? fill : undefined, insets: frameOf(bar).insets },
    },
    {
      name: "Content",
      placeholder: { type: "obj", index: "1" },
      box: { ...room, y, height: bottom(room) - y },
      anchor: "t",
      levels: [0, 1, 2, 3, 4].map((level) => styleOf(body, level)),
    },
  ];
}
