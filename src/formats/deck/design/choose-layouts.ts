import { area, bottom } from "../../../core/geometry.ts";
import { attribute } from "../../ooxml/xml.ts";
import { isFurniture, isTitle, layoutsOf, masterOf, pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { frameOf } from "../../pptx/text.ts";

/* Layouts are chosen by type and geometry, because their names are in the language of whoever made the template. */

const HOLDS_TEXT = new Set(["title", "ctrTitle", "subTitle", "body", "obj"]);

export function textSlotsOf(layout: Sheet): Shape[] {
  return layout.shapes.filter(({ placeholder, box }) => HOLDS_TEXT.has(placeholder?.type ?? "") && area(box) > 0);
}

/** The placeholders that are large enough for a slide's content, from left to right. */
export function bodiesOf(layout: Sheet): Shape[] {
  const page = pageOf(layout.deck);
  const isRoomy = ({ box }: Shape) => box.height > page.height * 0.28 && box.width > page.width * 0.25;
  const flows = (shape: Shape) => !frameOf(shape).vertical && frameOf(shape).columns === 1;
  return textSlotsOf(layout)
    .filter((shape) => /^(body|obj)$/.test(shape.placeholder?.type ?? "") && isRoomy(shape) && flows(shape))
    .sort((a, b) => a.box.x - b.box.x);
}

export function contentLayout(layouts: Sheet[], samples: Sheet[]): Sheet | undefined {
  const fitting = layouts.filter((layout) => bodiesOf(layout).length === 1 && isPlain(layout));
  return bestOf(fitting, (layout) => {
    const share = area(bodiesOf(layout)[0]?.box ?? pageOf(layout.deck)) / area(pageOf(layout.deck));
    const used = samples.filter(({ parent }) => parent?.part === layout.part).length / Math.max(1, samples.length);
    const standard = /^(obj|tx)$/.test(typeOf(layout)) ? 0.3 : 0;
    return share + standard + used * 0.4 - textSlotsOf(layout).length * 0.15;
  });
}

export function columnsLayout(layouts: Sheet[]): Sheet | undefined {
  return layouts.find((layout) => {
    const [left, right, ...more] = bodiesOf(layout);
    if (!left || !right || more.length > 0 || !isPlain(layout) || textSlotsOf(layout).length > 3) return false;
    return Math.abs(left.box.y - right.box.y) < 4 && Math.abs(left.box.width - right.box.width) < left.box.width * 0.1;
  });
}

export function coverLayout(layouts: Sheet[], first: Sheet | undefined): Sheet | undefined {
  const used = layouts.find(({ part }) => part === first?.parent?.part);
  if (used && typeOf(used) !== "secHead" && isDivider(used)) return used;
  const titled = layouts.filter((layout) => layout.shapes.some(isTitle));
  const centred = (layout: Sheet) => layout.shapes.some(({ placeholder }) => placeholder?.type === "ctrTitle");
  return titled.find((layout) => typeOf(layout) === "title") ?? titled.find(centred) ?? titled.find(isDivider);
}

/** The cover, or its variant, that has a place for a picture. */
export function pictureCoverLayout(cover: Sheet | undefined): Sheet | undefined {
  const opens = ({ shapes }: Sheet) =>
    shapes.some(({ placeholder }) => /^(ctr|sub)Title$/.test(placeholder?.type ?? ""));
  return cover && [cover, ...layoutsOf(masterOf(cover)).filter(opens)].find(pictureSlotOf);
}

/** A small one is for a logo or a portrait of the speaker. */
export function pictureSlotOf({ shapes, deck }: Sheet): Shape | undefined {
  const slots = shapes.filter(
    ({ placeholder, box }) => placeholder?.type === "pic" && area(box) > area(pageOf(deck)) / 12,
  );
  return bestOf(slots, ({ box }) => area(box));
}

export function subtitleSlotOf(layout: Sheet): Shape | undefined {
  const others = textSlotsOf(layout).filter((slot) => slot !== titleSlotOf(layout) && !isTitle(slot));
  return bestOf(others, ({ placeholder, box }) => (placeholder?.type === "subTitle" ? Infinity : area(box)));
}

export function sectionLayout(layouts: Sheet[], cover: Sheet | undefined): Sheet | undefined {
  const others = layouts.filter((layout) => layout.part !== cover?.part && textSlotsOf(layout).length > 0);
  const isBare = (layout: Sheet) => isDivider(layout) && typeOf(layout) === "cust" && !hasOtherSlots(layout);
  return others.find((layout) => typeOf(layout) === "secHead") ?? others.find(isBare);
}

/** The placeholder for the title. A few templates set theirs in an ordinary one, higher up than the real one. */
export function titleSlotOf(layout: Sheet): Shape | undefined {
  const slots = textSlotsOf(layout);
  const title = slots.find(isTitle);
  const banner = slots.find(({ placeholder }) => placeholder?.type === "obj");
  const outranked =
    title && banner && isDivider(layout) && bottom(banner.box) <= title.box.y && banner.box.height > title.box.height;
  return outranked ? banner : (title ?? slots[0]);
}

/** A cover or section: a line or two of text, away from the top, and no room for content. */
function isDivider(layout: Sheet): boolean {
  const slots = textSlotsOf(layout);
  const { height } = pageOf(layout.deck);
  const isCentral = (shape: Shape) => {
    const middle = shape.box.y + shape.box.height / 2;
    return middle > height * 0.25 && middle < height * 0.8 && !frameOf(shape).vertical;
  };
  const lead = slots.find(isTitle) ?? slots[0];
  return (
    typeOf(layout) === "title" ||
    (lead !== undefined && slots.length <= 3 && bodiesOf(layout).length === 0 && isCentral(lead))
  );
}

function isPlain(layout: Sheet): boolean {
  return layout.shapes.some(isTitle) && !hasOtherSlots(layout) && !/^(title|secHead)$/.test(typeOf(layout));
}

/** Such as a place for a picture, which would be left bare. */
function hasOtherSlots({ shapes }: Sheet): boolean {
  return shapes.some((shape) => shape.placeholder && !isFurniture(shape) && !HOLDS_TEXT.has(shape.placeholder.type));
}

function typeOf({ root }: Sheet): string {
  return attribute(root, "type") ?? "cust";
}

export function bestOf<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;
}
