import { contrast, legibleOn } from "../../../core/colour.ts";
import { area, type Box, bottom } from "../../../core/geometry.ts";
import { spansOfText } from "../../../core/markdown/spans.ts";
import { backdropOf } from "../../../formats/pptx/paint.ts";
import { isTitle, type Shape } from "../../../formats/pptx/sheet.ts";
import { frameOf, paragraphsOf, type RunStyle, styleOf } from "../../../formats/pptx/text.ts";
import { bestOf, textSlotsOf, titleSlotOf } from "../design/choose-layouts.ts";
import { plainStyle } from "../design/layout-markup.ts";
import type { SlideOutline, Span } from "../source/outline.ts";
import { type Composed, type Item, type Materials, SIZES } from "./look.ts";
import { extentOf, paragraphOf } from "./paragraphs.ts";
import { type Filled, fillSlot } from "./slots.ts";

/** A cover or a section: a title, and perhaps a line or two below it. */
export function composeDivider(outline: SlideOutline, materials: Materials): Composed {
  const { design, fonts } = materials;
  const layout = outline.kind === "cover" ? design.layouts.cover : design.layouts.section;
  const titleSlot = titleSlotOf(layout);
  if (!titleSlot) return { outline, layout, items: [], tooLong: ["title"] };
  const smallest = SIZES.title.smallest * design.unit;
  const title = fillSlot(titleSlot, "Title", [outline.title], fonts, {
    smallest,
    style: sampledStyle(titleSlot, materials),
  });
  const lines = outline.blocks.flatMap((block) => (block.type === "text" ? block.lines.map(({ spans }) => spans) : []));
  // A divider has no foot, so its notes stand with its strapline.
  lines.push(...outline.foot.map(spansOfText));
  const tooLong: Composed["tooLong"] = title.fits ? [] : ["title"];
  if (lines.length === 0) return { outline, layout, items: [title.item], tooLong };

  const others = textSlotsOf(layout).filter((slot) => slot !== titleSlot && !isTitle(slot));
  const slot = bestOf(others, ({ placeholder, box }) => (placeholder?.type === "subTitle" ? Infinity : area(box)));
  const { items, fits } = slot ? inSlot(slot, title, lines, materials) : belowTitle(titleSlot, title, lines, materials);
  return { outline, layout, items, tooLong: fits ? tooLong : [...tooLong, "subtitle"] };
}

type Subtitled = { items: Item[]; fits: boolean };

function inSlot(slot: Shape, title: Filled, lines: Span[][], materials: Materials): Subtitled {
  const { design, fonts } = materials;
  const sizes = {
    largest: Math.round(title.size * 0.7),
    smallest: 12 * design.unit,
    style: sampledStyle(slot, materials),
  };
  const stacked = fillSlot(slot, "Subtitle", lines, fonts, sizes);
  const oneLine = lines.flatMap((spans, index) => (index === 0 ? spans : [{ text: " · " }, ...spans]));
  const { item, fits } = stacked.fits ? stacked : fillSlot(slot, "Subtitle", [oneLine], fonts, sizes);
  return { items: [title.item, item], fits };
}

/** For a layout with no place for a subtitle: a text box under the title, in its font. */
function belowTitle(slot: Shape, title: Filled, lines: Span[][], { design, fonts }: Materials): Subtitled {
  const { unit, page } = design;
  const own = title.item.paragraphs[0]?.runs[0] ?? styleOf(slot);
  const used = extentOf(title.item.paragraphs, title.item.box.width, fonts).height;
  const above: Box = frameOf(slot).anchor === "t" ? { ...title.item.box, height: used } : title.item.box;
  const y = bottom(above) + frameOf(slot).insets.bottom + 16 * unit;
  const box = { ...above, y, height: Math.min(72 * unit, page.height - y) };
  const ground = backdropOf(slot.sheet, box).colour;
  const colour =
    ground && own.colour ? legibleOn(own.colour, ground, contrast(own.colour, ground) < 3 ? 7 : 3) : own.colour;
  const size = Math.round(Math.min(22 * unit, title.size * 0.8));
  const style = { ...plainStyle("body", size, colour), typeface: own.typeface, align: styleOf(slot).align };
  const paragraphs = lines.map((spans) => paragraphOf(spans, style));
  return {
    items: [
      { ...title.item, box: above },
      { type: "text", name: "Subtitle", box, paragraphs },
    ],
    fits: extentOf(paragraphs, box.width, fonts).height <= box.height,
  };
}

/** Authors often restyle a cover on the slide and leave its layout as it was. The slide is what they meant. */
function sampledStyle(slot: Shape, { design }: Materials): Partial<RunStyle> {
  const sample = design.samples.find(({ parent }) => parent?.part === slot.sheet.part);
  const shape = sample?.shapes.find(({ lineage }) => lineage.includes(slot.element));
  const run = shape && paragraphsOf(shape)[0]?.runs.find(({ text }) => text.trim());
  if (!run) return {};
  const { bold, typeface, colour } = run;
  const ground = backdropOf(slot.sheet, slot.box, slot).colour;
  const reads = colour && (!ground || contrast(colour, ground) >= 3);
  return { size: Math.max(Math.round(run.size), styleOf(slot).size), bold, typeface, ...(reads && { colour }) };
}
