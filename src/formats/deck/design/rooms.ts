import { blackOrWhiteOn, type Colour, colourOfHex } from "../../../core/colour.ts";
import {
  area,
  type Box,
  bottom,
  clearOf,
  coveredBy,
  inset,
  intersection,
  right,
  union,
} from "../../../core/geometry.ts";
import { shapeFill } from "../../pptx/paint.ts";
import { decorationsOf, pageOf, type Shape, type Sheet } from "../../pptx/sheet.ts";
import { frameOf, innerBoxOf, styleOf } from "../../pptx/text.ts";
import { groundUnder, hasArtwork, quietPartOf } from "../artwork/quiet.ts";
import { bodiesOf, subtitleSlotOf, titleSlotOf } from "./choose-layouts.ts";
import { isLogo } from "./ornaments.ts";

/*
 * Placeholders often ignore the artwork, above all when someone has put a picture behind PowerPoint's own layouts. Text
 * then gives way in three steps: its room is trimmed; or it moves to where the slide is quiet; or it gets a panel.
 */

/** Goes under the text where a design is quiet nowhere, as with a photo that fills the slide. */
export type Panel = { box: Box; fill: Colour };

type Plan = { rooms: Map<Shape, Box>; panel?: Panel };

/** Shares of the page's height. */
const GAP = 0.028;
const MARGIN = 0.075;
const LOW_BODY = 0.6;
/** The share of a placeholder that trimming must leave. */
const LEAST_KEPT = 0.5;
/** The share of the page that is worth moving to. */
const LEAST_ROOM = { content: 0.3, divider: 0.12 };
const PANEL_ALPHA = 0.97;

const plans = new WeakMap<Sheet, Plan & { grounds: Map<string, Colour | undefined> }>();

/** The room for letters in a layout's placeholder, clear of its artwork. */
export function roomIn(slot: Shape): Box {
  return planOf(slot.sheet).rooms.get(slot) ?? trimmed(slot) ?? innerBoxOf(slot);
}

export function panelOf(layout: Sheet): Panel | undefined {
  return planOf(layout).panel;
}

/** The colour behind a box on a layout, if one colour describes it. `slot` is the placeholder that it is in. */
export function groundIn(layout: Sheet, box: Box, slot?: Shape): Colour | undefined {
  const panel = panelOf(layout);
  if (panel && coveredBy(box, panel.box) > 0.9 && !(slot && hasOwnGround(slot))) return { ...panel.fill, alpha: 1 };
  // Every slide, at every size that is tried, asks about the same few boxes.
  const { grounds } = planOf(layout);
  const key = [...Object.values(box), slot && layout.shapes.indexOf(slot)].join();
  if (!grounds.has(key)) grounds.set(key, groundUnder(layout, box, slot).colour);
  return grounds.get(key);
}

function planOf(layout: Sheet) {
  const plan = plans.get(layout) ?? { ...planned(layout), grounds: new Map() };
  plans.set(layout, plan);
  return plan;
}

function planned(layout: Sheet): Plan {
  const [title, bodies] = [titleSlotOf(layout), bodiesOf(layout)];
  const isContent = bodies.length > 0 && !/^(title|secHead)$/.test(layout.root.getAttribute("type") ?? "");
  const slots = [title, ...(isContent ? bodies : [subtitleSlotOf(layout)])].flatMap((slot) =>
    slot && !frameOf(slot).vertical ? slot : [],
  );
  const rooms = new Map<Shape, Box>();
  for (const slot of slots) {
    const room = trimmed(slot);
    if (room) rooms.set(slot, isContent && slot !== title ? deepened(slot, room) : room);
  }
  if (rooms.size === slots.length) return { rooms: aligned(rooms) };

  // A content slide's title stays where it has room. A cover's goes along with its subtitle.
  const above = isContent && title ? rooms.get(title) : undefined;
  const moving = slots.filter((slot) => !above || slot !== title);
  const from = union(moving.map(innerBoxOf));
  const quiet = quietRoomFor(layout, from, above, isContent);
  const panel = quiet ? undefined : panelFor(layout, from, moving);
  const to = quiet ?? inset(panel?.box ?? from, pageOf(layout.deck).height * GAP * 1.5);
  for (const slot of moving) rooms.set(slot, carried(innerBoxOf(slot), from, to));
  return { rooms, panel };
}

function hasOwnGround(slot: Shape): boolean {
  const fill = shapeFill(slot);
  return typeof fill === "object" && fill.alpha > 0.8;
}

/** Undefined when too little would be left. */
function trimmed(slot: Shape): Box | undefined {
  const whole = innerBoxOf(slot);
  if (hasOwnGround(slot)) return whole;
  const room = quietPartOf(slot.sheet, whole, pageOf(slot.sheet.deck).height * GAP);
  return room && area(room) >= area(whole) * LEAST_KEPT ? room : undefined;
}

/** A body that was drawn for three bullets is too low for a chart, and takes the quiet room beneath it. */
function deepened(slot: Shape, room: Box): Box {
  const { sheet } = slot;
  const { height } = pageOf(sheet.deck);
  const beneath = { ...room, y: bottom(room), height };
  const others = sheet.shapes.filter((one) => one !== slot && one.placeholder && coveredBy(one.box, beneath) > 0);
  const end = Math.min(height * (1 - MARGIN), ...others.map(({ box }) => box.y - height * GAP * 0.5));
  if (room.height >= height * LOW_BODY || end <= bottom(room) || shapeFill(slot) !== "none") return room;
  const asWide = (box: Box) => (box.width >= room.width - 1 && box.y <= room.y + 1 ? box.height : 0);
  const deeper = quietPartOf(sheet, { ...room, height: end - room.y }, height * GAP, asWide);
  return deeper && deeper.height > room.height ? deeper : room;
}

/** Rooms that began at one edge still do, unless that would cost one of them much of its width. */
function aligned(rooms: Map<Shape, Box>): Map<Shape, Box> {
  const all = [...rooms];
  return new Map(
    all.map(([slot, room]) => {
      const fellows = all.filter(([other]) => Math.abs(innerBoxOf(other).x - innerBoxOf(slot).x) < 2);
      const x = Math.max(...fellows.map(([, other]) => other.x));
      const isPushed = room.x > innerBoxOf(slot).x + 2 || (slot === titleSlotOf(slot.sheet) && x > room.x + 2);
      return [slot, isPushed && x - room.x < room.width * 0.25 ? { ...room, x, width: right(room) - x } : room];
    }),
  );
}

function quietRoomFor(layout: Sheet, from: Box, above: Box | undefined, isContent: boolean): Box | undefined {
  const page = pageOf(layout.deck);
  const inner = inset(page, page.height * MARGIN);
  const y = above ? bottom(above) + page.height * GAP : inner.y;
  const worth = (box: Box) => (box.width > page.width * 0.28 && box.height > page.height * 0.22 ? area(box) : 0);
  const room = quietPartOf(layout, { ...inner, y, height: bottom(inner) - y }, page.height * GAP * 2, worth);
  if (!room || area(room) < area(page) * LEAST_ROOM[isContent ? "content" : "divider"]) return undefined;
  if (isContent) return room;
  // A narrower title needs more lines.
  const height = Math.min(room.height, from.height * Math.max(1, Math.min(1.3, from.width / room.width)));
  return { ...room, y: room.y + (room.height - height) * 0.45, height };
}

/** As light or dark as the template's text colour expects, and short of its logos. */
function panelFor(layout: Sheet, around: Box, [first]: Shape[]): Panel {
  const page = pageOf(layout.deck);
  const gap = page.height * GAP;
  const whole = intersection(inset(around, -gap * 1.5, -gap * 0.5), page);
  const box = decorationsOf(layout)
    .filter(isLogo)
    .reduce((rest, logo) => {
      const clear = clearOf(rest, logo.box, gap / 2);
      return area(clear) > area(whole) * LEAST_KEPT ? clear : rest;
    }, whole);
  const ink = (first && styleOf(first).colour) ?? colourOfHex("000000");
  return { box, fill: { ...blackOrWhiteOn(ink), alpha: PANEL_ALPHA } };
}

/** Where `box` comes to lie when `from` is stretched onto `to`. */
function carried(box: Box, from: Box, to: Box): Box {
  const [across, down] = [to.width / from.width, to.height / from.height];
  const [x, y] = [to.x + (box.x - from.x) * across, to.y + (box.y - from.y) * down];
  return { x, y, width: box.width * across, height: box.height * down };
}

/** Whether text can go anywhere in this box: it is quiet, or on the layout's panel. */
export function isFree(layout: Sheet, box: Box): boolean {
  const panel = panelOf(layout);
  return panel && coveredBy(box, panel.box) > 0 ? coveredBy(box, panel.box) > 0.99 : !hasArtwork(layout, box);
}
