import { area, type Box, bottom, isNear, union } from "../../../core/geometry.ts";
import { readsRightToLeft } from "../../../core/wording.ts";
import type { Shape } from "../../pptx/sheet.ts";
import { styleOf } from "../../pptx/text.ts";
import { bestOf, bodiesOf, textSlotsOf, titleSlotOf } from "../design/choose-layouts.ts";
import type { Design } from "../design/design.ts";
import { roomIn } from "../design/rooms.ts";
import { type Outline, plainText, type SlideOutline } from "../outline.ts";
import { arrange } from "./arrange.ts";
import { composeDivider } from "./compose-divider.ts";
import { fallbackOf } from "./drawn-equations.ts";
import { footItem, furnitureOf } from "./furniture.ts";
import { type Composed, type Item, type Look, lookOf, type Materials, type Placed, SIZES } from "./look.ts";
import { fromTheRight, mirrored } from "./mirror.ts";
import { sizesBetween } from "./paragraphs.ts";
import { fillSlot, panelItems } from "./slots.ts";

export type Composer = Materials & { outline: Outline; titleSize: number };

export function composerOf(outline: Outline, materials: Omit<Materials, "rightToLeft">): Composer {
  const { design, fonts } = materials;
  const slot = titleSlotOf(design.layouts.content);
  const own = slot ? styleOf(slot).size : 0;
  const smallest = slot ? sharedTitleFloor(slot, design) : 0;
  const titles = outline.slides.filter(({ kind }) => kind === "content").map(({ title }) => title);
  const sizes = slot ? titles.map((title) => fillSlot(slot, "Title", [title], fonts, { smallest }).size) : [];
  return {
    ...materials,
    rightToLeft: readsRightToLeft(outline.language),
    outline,
    titleSize: Math.min(own, SIZES.title.largest * design.unit, ...sizes),
  };
}

/** Titles share one size, down to this. A single very long one shrinks alone rather than take the others down with it. */
export function sharedTitleFloor(slot: Shape, { unit }: Design): number {
  return Math.max(SIZES.title.smallest * unit, Math.min(styleOf(slot).size * 0.8, 28 * unit));
}

export function compose(slide: SlideOutline, composer: Composer): Composed {
  const composed = slide.kind === "content" ? composeContent(slide, composer) : composeDivider(slide, composer);
  const items = composer.rightToLeft ? composed.items.map(fromTheRight) : composed.items;
  const finished = (item: Item): Item =>
    item.type === "text"
      ? { ...item, fallback: fallbackOf(item.paragraphs, item.box, item.anchor ?? "t", composer.fonts) }
      : item;
  return { ...composed, items: items.map(finished) };
}

function composeContent(outline: SlideOutline, composer: Composer): Composed {
  const { design, fonts, titleSize } = composer;
  const inTwo = outline.blocks.some((block) => block.type === "columns" && block.columns.length === 2);
  const layout = (inTwo && outline.blocks.length === 1 && design.layouts.columns) || design.layouts.content;
  const titleSlot = titleSlotOf(layout);
  const sizes = { largest: titleSize, smallest: SIZES.title.smallest * design.unit };
  const title = titleSlot && fillSlot(titleSlot, "Title", [outline.title], fonts, sizes);
  const bodies = bodiesOf(layout);
  const body = bodies[0] ?? bestOf(textSlotsOf(layout), ({ box }) => area(box));
  if (!body || !title) return { outline, layout, items: [], tooLong: ["body"] };

  const look = lookOf(composer, body, titleSlot);
  const whole = union([body, ...bodies].map(roomIn));
  const foot = footItem(outline.foot, whole, look);
  const room = foot ? { ...whole, height: foot.box.y - whole.y - look.gap / 2 } : whole;
  const placed = fitted(outline, room, look, titleSize);
  const slotted = inSlots(placed.items, bodies, room);
  const items = composer.rightToLeft ? mirrored(slotted, room, bodies) : slotted;
  return {
    outline,
    layout,
    items: [
      ...panelItems(layout),
      ...(plainText(outline.title) ? [title.item] : []),
      ...items,
      ...(foot ? [foot] : []),
      ...furnitureOf(layout, look, composer.outline.title),
    ],
    tooLong: [...(title.fits ? [] : ["title" as const]), ...(placed.fits ? [] : ["body" as const])],
  };
}

function fitted({ blocks, isSmallPrint }: SlideOutline, room: Box, look: Look, titleSize: number): Placed {
  const { unit, textSize } = look.design;
  const { least, most, smallest, smallPrint } = SIZES.body;
  const usual = Math.round(Math.max(least * unit, Math.min(look.size, most * unit, titleSize * 0.85)));
  const largest =
    textSize && blocks.every(({ type }) => type === "text") ? textSize : Math.min(usual, textSize ?? usual);
  const sizes = sizesBetween(isSmallPrint ? Math.round(smallPrint * unit) : largest, smallest * unit);
  const tightest = arrange(blocks, room, { ...look, size: Math.min(...sizes) });
  for (const size of tightest.fits ? sizes : []) {
    const placed = arrange(blocks, room, { ...look, size });
    if (placed.fits) return placed;
  }
  return tightest;
}

/** Gives each body placeholder to the first item that starts in it, so that outline view and Reset Slide work. */
function inSlots(items: Item[], bodies: Shape[], room: Box): Item[] {
  const result = [...items];
  for (const slot of bodies) {
    const isFree = (item: Item) => !item.slot && item.box.x >= roomIn(slot).x - slot.box.width * 0.2;
    const isText = (item: Item) => item.type === "text" && item.flows === true;
    const isGraphic = ({ type }: Item) =>
      slot.placeholder?.type === "obj" && ["table", "chart", "picture"].includes(type);
    const item =
      result.find((one) => isFree(one) && isText(one)) ?? result.find((one) => isFree(one) && isGraphic(one));
    if (!item) continue;
    const fillsRoom =
      items.length === 1 && isText(item) && isNear({ ...item.box, height: 0 }, { ...room, height: 0 }, 0.1);
    const box = fillsRoom ? { ...item.box, height: bottom(room) - item.box.y } : item.box;
    result[result.indexOf(item)] = { ...item, slot, box };
  }
  return result;
}
