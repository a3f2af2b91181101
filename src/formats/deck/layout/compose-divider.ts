import { contrast, legibleOn } from "../../../core/colour.ts";
import { type Box, bottom, coveredBy, inset, intersection, union } from "../../../core/geometry.ts";
import { spansOfText } from "../../../core/markdown/spans.ts";
import type { Shape, Sheet } from "../../pptx/sheet.ts";
import { frameOf, paragraphsOf, type RunStyle, styleOf } from "../../pptx/text.ts";
import { pictureSlotOf, subtitleSlotOf, titleSlotOf } from "../design/choose-layouts.ts";
import { plainStyle } from "../design/layout-markup.ts";
import { groundIn, isFree, roomIn } from "../design/rooms.ts";
import type { SlideOutline, Span } from "../outline.ts";
import { coverPlansFor } from "./cover-picture.ts";
import { type Composed, type Item, type Materials, SIZES } from "./look.ts";
import { extentOf, paragraphOf } from "./paragraphs.ts";
import { type DescribedPicture, KEPT, pictureIn, withBacking } from "./place-picture.ts";
import { type Filled, fillSlot, panelItems } from "./slots.ts";

/** The share of a title's room that it keeps when a subtitle has to share it. */
const TITLE_SHARE = 0.62;

/** A cover or a section: a title, perhaps a line or two below it, and on a cover perhaps a picture. */
export function composeDivider(outline: SlideOutline, materials: Materials): Composed {
  const { layouts, page } = materials.design;
  const picture = outline.picture && materials.pictures.get(outline.picture.url);
  if (picture) return withPicture(outline, { picture, description: outline.picture?.alt ?? "" }, materials);
  return lettered(outline, outline.kind === "cover" ? layouts.cover : layouts.section, page, materials);
}

function withPicture(outline: SlideOutline, described: DescribedPicture, materials: Materials): Composed {
  const { design } = materials;
  const layout = design.layouts.pictureCover ?? design.layouts.cover;
  const plain = lettered(outline, layout, design.page, materials);
  const text = union(plain.items.flatMap(({ type, box }) => (type === "text" ? box : [])));
  const tried = coverPlansFor(layout, text, described.picture).map(({ frame, textRoom }) => ({
    frame,
    composed: lettered(outline, layout, textRoom, materials),
  }));
  const chosen = tried.find(({ composed }) => composed.tooLong.length <= plain.tooLong.length) ?? tried[0];
  if (!chosen) return { ...plain, tooLong: [...plain.tooLong, "picture"] };

  const { frame, composed } = chosen;
  const ground = groundIn(layout, frame) ?? groundIn(layout, text) ?? design.accents[0];
  const room = described.picture.focus ? frame : inset(frame, Math.min(frame.width, frame.height) * 0.12);
  const item = pictureIn(room, described, KEPT.cover, { design, ground });
  const slot = pictureSlotOf(layout);
  const placed = slot && coveredBy(item.box, slot.box) > 0.9 ? { ...item, slot } : item;
  return { ...composed, items: [...composed.items, ...withBacking(placed, ground)] };
}

/** The text alone, kept within a part of the page. */
function lettered(outline: SlideOutline, layout: Sheet, within: Box, materials: Materials): Composed {
  const titleSlot = titleSlotOf(layout);
  if (!titleSlot) return { outline, layout, items: [], tooLong: ["title"] };
  const lines = outline.blocks.flatMap((block) => (block.type === "text" ? block.lines.map(({ spans }) => spans) : []));
  // A divider has no foot, so its notes stand with its strapline.
  lines.push(...outline.foot.map(spansOfText));
  const titleIn = (room: Box) =>
    fillSlot(titleSlot, "Title", [outline.title], materials.fonts, {
      room,
      smallest: SIZES.title.smallest * materials.design.unit,
      style: sampledStyle(titleSlot, materials),
    });
  const room = intersection(roomIn(titleSlot), within);
  const slot = subtitleSlotOf(layout);
  const { title, subtitle }: Lettered =
    lines.length === 0
      ? { title: titleIn(room) }
      : slot
        ? inSlot(slot, intersection(roomIn(slot), within), titleIn(room), lines, materials)
        : belowTitle(titleSlot, room, titleIn, lines, materials);
  return {
    outline,
    layout,
    items: [...panelItems(layout, within), title.item, ...(subtitle ? [subtitle.item] : [])],
    tooLong: [...(title.fits ? [] : ["title" as const]), ...(subtitle?.fits === false ? ["subtitle" as const] : [])],
  };
}

type Lettered = { title: Filled; subtitle?: { item: Item; fits: boolean } };

function inSlot(slot: Shape, room: Box, title: Filled, lines: Span[][], materials: Materials): Lettered {
  const { design, fonts } = materials;
  const sizes = {
    room,
    largest: Math.round(title.size * 0.7),
    smallest: 12 * design.unit,
    style: sampledStyle(slot, materials),
  };
  const stacked = fillSlot(slot, "Subtitle", lines, fonts, sizes);
  const oneLine = lines.flatMap((spans, index) => (index === 0 ? spans : [{ text: " · " }, ...spans]));
  return { title, subtitle: stacked.fits ? stacked : fillSlot(slot, "Subtitle", [oneLine], fonts, sizes) };
}

/** For a layout with no place for a subtitle: a text box under the title, in its font. Artwork there sends it into the title's room. */
function belowTitle(
  slot: Shape,
  room: Box,
  titleIn: (room: Box) => Filled,
  lines: Span[][],
  materials: Materials,
): Lettered {
  const { fonts } = materials;
  const { unit, page } = materials.design;
  const under = (title: Filled, end: number): Required<Lettered> & { used: Box } => {
    const own = title.item.paragraphs[0]?.runs[0] ?? styleOf(slot);
    const { height } = extentOf(title.item.paragraphs, room.width, fonts);
    const above: Box = frameOf(slot).anchor === "t" ? { ...title.item.box, height } : title.item.box;
    const y = bottom(above) + frameOf(slot).insets.bottom + 16 * unit;
    const box = { ...above, y, height: Math.min(72 * unit, end - y) };
    const ground = groundIn(slot.sheet, box);
    const colour =
      ground && own.colour ? legibleOn(own.colour, ground, contrast(own.colour, ground) < 3 ? 7 : 3) : own.colour;
    const size = Math.round(Math.min(22 * unit, title.size * 0.8));
    const style = { ...plainStyle("body", size, colour), typeface: own.typeface, align: styleOf(slot).align };
    const paragraphs = lines.map((spans) => paragraphOf(spans, style));
    const used = { ...box, height: extentOf(paragraphs, box.width, fonts).height };
    return {
      title: { ...title, item: { ...title.item, box: above } },
      subtitle: { item: { type: "text", name: "Subtitle", box, paragraphs }, fits: used.height <= box.height },
      used,
    };
  };
  const usual = under(titleIn(room), page.height);
  if (isFree(slot.sheet, usual.used)) return usual;
  return under(titleIn({ ...room, height: room.height * TITLE_SHARE - 16 * unit }), bottom(room));
}

/** Authors often restyle a cover on the slide and leave its layout as it was. The slide is what they meant. */
function sampledStyle(slot: Shape, { design }: Materials): Partial<RunStyle> {
  const sample = design.samples.find(({ parent }) => parent?.part === slot.sheet.part);
  const shape = sample?.shapes.find(({ lineage }) => lineage.includes(slot.element));
  const run = shape && paragraphsOf(shape)[0]?.runs.find(({ text }) => text.trim());
  if (!run) return {};
  const { bold, typeface, colour } = run;
  const ground = groundIn(slot.sheet, roomIn(slot), slot);
  const reads = colour && (!ground || contrast(colour, ground) >= 3);
  return { size: Math.max(Math.round(run.size), styleOf(slot).size), bold, typeface, ...(reads && { colour }) };
}
