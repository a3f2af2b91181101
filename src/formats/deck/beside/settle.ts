import { isDeepStrictEqual } from "node:util";
import { shapeFill } from "../../pptx/paint.ts";
import { isTitle, type Shape, type Sheet, sheetOf } from "../../pptx/sheet.ts";
import { bodiesOf } from "../design/choose-layouts.ts";
import { originOf } from "../design/drawn-layouts.ts";
import type { Composed, Item } from "../layout/look.ts";

/** The layout as the deck has it, of one that was lifted from slides or has habits laid over it. */
export function ownLayoutOf(layout: Sheet): Sheet {
  const origin = originOf(layout);
  return origin ? ownLayoutOf(origin.base) : sheetOf(layout.deck, layout.part);
}

/**
 * Moves a composed slide onto a layout that the deck has, and looks as it did: whatever that layout does not say is then
 * written on the slide. Its footer and number go, since it takes those of its neighbours.
 */
export function settle(slide: Composed): Composed {
  const layout = ownLayoutOf(slide.layout);
  const items = slide.items.flatMap((item): Item[] => {
    const { slot: planned } = item;
    if (item.type === "number" || planned?.placeholder?.type === "ftr") return [];
    if (!planned) return [item];
    const slot = counterpartOf(planned, layout);
    const fill = shapeFill(planned);
    const lacksFill = typeof fill === "object" && !isDeepStrictEqual(fill, slot && shapeFill(slot));
    return [...(lacksFill ? [{ type: "rule" as const, box: planned.box, fill }] : []), { ...item, slot }];
  });
  return { ...slide, layout, items };
}

function counterpartOf(slot: Shape, layout: Sheet): Shape | undefined {
  if (isTitle(slot)) return layout.shapes.find(isTitle);
  const same = layout.shapes.find(({ placeholder }) => isDeepStrictEqual(placeholder, slot.placeholder));
  return same ?? bodiesOf(layout).find(({ placeholder }) => placeholder?.type === slot.placeholder?.type);
}
