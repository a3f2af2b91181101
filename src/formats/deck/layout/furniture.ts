import { legibleOn } from "../../../core/colour.ts";
import { area, type Box, bottom, coveredBy, inset } from "../../../core/geometry.ts";
import { spansOfText } from "../../../core/markdown/spans.ts";
import { paragraphsIn } from "../../ooxml/drawing-text.ts";
import { attribute, descendants } from "../../ooxml/xml.ts";
import { shapeFill } from "../../pptx/paint.ts";
import { decorationsOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { innerBoxOf, styleOf } from "../../pptx/text.ts";
import { hasArtwork } from "../artwork/quiet.ts";
import { groundIn, isFree } from "../design/rooms.ts";
import type { Item, Look } from "./look.ts";
import { extentOf, paragraphOf, plainAt } from "./paragraphs.ts";
import { fillSlot, inkIn } from "./slots.ts";

/** The small print at the foot of a slide's body. */
export function footItem(lines: string[], room: Box, look: Look): Item | undefined {
  if (lines.length === 0) return undefined;
  const style = plainAt(look, 1, { size: Math.round(11 * look.design.unit), colour: look.muted });
  const paragraphs = lines.map((text) => paragraphOf(spansOfText(text), style));
  const { height } = extentOf(paragraphs, room.width, look.fonts);
  return { type: "text", name: "Sources", box: { ...room, y: bottom(room) - height, height }, paragraphs, anchor: "b" };
}

/** What a content slide carries besides its content: a footer and its number. */
export function furnitureOf(layout: Sheet, look: Look, deckTitle: string): Item[] {
  const ofType = (type: string) =>
    layout.shapes.find(({ placeholder, box }) => placeholder?.type === type && area(box) > 0);
  const slot = look.design.showsFooter ? ofType("ftr") : undefined;
  const words = spansOfText(paragraphsIn(slot?.element).join(" ") || deckTitle);
  const footer = slot && fillSlot(slot, "Footer", [words], look.fonts, { smallest: 9 * look.design.unit });
  const isClear = footer && (isFree(layout, footer.item.box) || shapeFill(slot) !== "none");
  return [...(isClear && footer.fits ? [footer.item] : []), ...numberOf(layout, ofType("sldNum"), look)];
}

function numberOf(layout: Sheet, slot: Shape | undefined, look: Look): Item[] {
  const decorations = decorationsOf(layout);
  const isNumbered = ({ element }: Shape) =>
    descendants(element, "fld").some((field) => attribute(field, "type") === "slidenum");
  if (decorations.some(isNumbered)) return [];
  if (slot && !hasArtwork(layout, inset(digitsIn(slot), -4), ["picture"])) {
    const own = styleOf(slot);
    const colour = inkIn(slot, digitsIn(slot), own.colour);
    return [{ type: "number", slot, box: slot.box, style: colour === own.colour ? undefined : { ...own, colour } }];
  }
  const { page, unit } = look.design;
  const corners = [page.width - 74 * unit, 34 * unit].map((x) => ({
    x,
    y: page.height - 32 * unit,
    width: 40 * unit,
    height: 18 * unit,
  }));
  const box = corners.find(
    (corner) =>
      isFree(layout, corner) &&
      !decorations.some((shape) => area(shape.box) < area(page) / 20 && coveredBy(corner, shape.box) > 0),
  );
  if (!box) return [];
  const colour = legibleOn(look.muted, groundIn(layout, box) ?? look.ground, 4.5);
  return [
    {
      type: "number",
      box,
      style: plainAt(look, 1, { size: Math.round(11 * unit), colour, align: box === corners[0] ? "r" : "l" }),
    },
  ];
}

/** Where two digits come to lie in a placeholder, which is often far wider. */
function digitsIn(slot: Shape): Box {
  const [inner, { size, align }] = [innerBoxOf(slot), styleOf(slot)];
  const width = Math.min(inner.width, size * 2.5);
  return { ...inner, x: inner.x + (inner.width - width) * ({ ctr: 0.5, r: 1 }[align] ?? 0), width };
}
