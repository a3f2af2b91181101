import { type Colour, colourOfHex, contrast } from "../../../core/colour.ts";
import { area, type Box, bottom, columnsOf, inset } from "../../../core/geometry.ts";
import type { PreparedPicture } from "../../pictures/prepare.ts";
import type { BlockOf } from "../outline.ts";
import type { Item, Look, Placed } from "./look.ts";

export type DescribedPicture = { picture: PreparedPicture; description: string };

type PictureItem = Extract<Item, { type: "picture" }>;

/** The least share of a photo that a crop keeps. More may go where that gives it the shape of its neighbours or of a cover's place. */
export const KEPT = { alone: 0.68, fitted: 0.42, cover: 0.2 };
/** Points a pixel. Screens have 96 pixels an inch, and a photo or a vector drawing bears more than a bitmap's lettering. */
const LARGEST_SCALE = { graphic: 0.75, drawing: 1.5, photo: 2 };
/** The side of a square as large as the smallest frame, in points. */
const SMALLEST_FRAME = 110;
const WHOLE = { x: 0, y: 0, width: 1, height: 1 };
const PAPER = colourOfHex("FFFFFF");

/** Pictures that follow each other get frames of one size, in the rows that show most of them. */
export function placePictures(block: BlockOf<"picture">, box: Box, look: Look): Placed {
  const pictures = block.pictures.flatMap(({ url, alt }) => {
    const picture = look.pictures.get(url);
    return picture ? { picture, description: alt } : [];
  });
  const kept = pictures.length > 1 ? KEPT.fitted : KEPT.alone;
  const grids = pictures.map((_, index) => framesOf(pictures, pictures.length - index, box, look));
  const frames = grids.reduce((best, grid) => (worthOf(grid) > worthOf(best) ? grid : best), grids[0] ?? []);
  const items = pictures.map((one, index) => pictureIn(frames[index] ?? box, one, kept, look));
  const roomEach = Math.sqrt(Math.max(0, area(box)) / pictures.length);
  return {
    items: withLogosAlike(items).flatMap((item) => withBacking(item, look.ground)),
    height: box.height,
    fits: Math.min(roomEach, box.height) >= SMALLEST_FRAME * look.design.unit,
  };
}

/** A photo is cropped to the frame as far as `kept` allows. Anything else shows whole, and no larger than it is. */
export function pictureIn(
  frame: Box,
  { picture, description }: DescribedPicture,
  kept: number,
  { design, ground }: Pick<Look, "design" | "ground">,
): PictureItem {
  const { width, height, focus, svg } = picture;
  const room = isLostOn(ground, picture) ? inset(frame, marginOf(frame)) : frame;
  const window = focus ? windowOf(picture, focus, room, kept) : WHOLE;
  const shown = { width: width * window.width, height: height * window.height };
  const largest = LARGEST_SCALE[focus ? "photo" : svg ? "drawing" : "graphic"] * design.unit;
  const scale = Math.min(room.width / shown.width, room.height / shown.height, largest);
  const box = centredIn(frame, shown.width * scale, shown.height * scale);
  return { type: "picture", box, picture, description, window, frame };
}

/** A picture that would be lost on the ground lies on a white card. */
export function withBacking(item: PictureItem, ground: Colour): Item[] {
  if (!isLostOn(ground, item.picture)) return [item];
  return [{ type: "rule", box: inset(item.box, -marginOf(item.frame)), fill: PAPER }, item];
}

/** Gives the pictures of columns one top and one height, whatever the length of the text around them. */
export function withPicturesLinedUp(columns: Placed[], look: Look): Placed[] {
  const pictures = columns.map(({ items }) => items.filter((item) => item.type === "picture"));
  const frames = pictures.flatMap((own) => (own.length === 1 ? own.map(({ frame }) => frame) : []));
  if (frames.length < 2) return columns;
  const y = Math.max(...frames.map((frame) => frame.y));
  const width = Math.min(...frames.map((frame) => frame.width));
  const room = { width, height: Math.min(...frames.map(bottom)) - y };
  const height = Math.min(room.height, width / commonAspectOf(pictures.flat(), room));
  if (height <= 0) return columns;
  return columns.map((column, index) => {
    const [own, another] = pictures[index] ?? [];
    if (!own || another) return column;
    const rise = bottom(own.frame) - (y + height);
    const [before, after] = [
      column.items.slice(0, column.items.indexOf(own)),
      column.items.slice(column.items.indexOf(own) + 1),
    ];
    const items = [
      ...(isLostOn(look.ground, own.picture) ? before.slice(0, -1) : before),
      ...withBacking(pictureIn({ ...own.frame, y, height }, own, KEPT.fitted, look), look.ground),
      ...after.map((item) => ({ ...item, box: { ...item.box, y: item.box.y - rise } })),
    ];
    return { ...column, items, height: column.height - rise };
  });
}

const marginOf = ({ width, height }: Box) => Math.min(16, width / 8, height / 8);
const aspectOf = ({ width, height }: { width: number; height: number }) => width / height;
const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/**
 * Around the subject, but drawn towards the middle, since what catches the eye is often a bright detail at its edge.
 * It never sinks below the middle, and in a portrait stays near the top, or it would cut off heads.
 */
function windowOf(picture: PreparedPicture, focus: { x: number; y: number }, room: Box, kept: number): Box {
  const wider = clamp(aspectOf(room) / aspectOf(picture), kept, 1 / kept);
  const [width, height] = [Math.min(1, wider), Math.min(1, 1 / wider)];
  const start = (at: number, length: number) => clamp(0.5 + (at - 0.5) * 0.6 - length / 2, 0, 1 - length);
  const lowest = (1 - height) * (aspectOf(picture) < 1 ? 0.1 : 0.5);
  return { x: start(focus.x, width), y: Math.min(start(focus.y, height), lowest), width, height };
}

/** The shape nearest to the room's that suits them all. */
function commonAspectOf(pictures: DescribedPicture[], room: { width: number; height: number }): number {
  const logs = pictures.map(({ picture }) => Math.log(aspectOf(picture)));
  const mean = Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
  const kept = pictures.every(({ picture }) => picture.focus) ? KEPT.alone : 1;
  return clamp(aspectOf(room), mean * kept, mean / kept);
}

/** The rows stand close together in the middle of the box, and a shorter last one is centred. */
function framesOf(pictures: DescribedPicture[], columns: number, box: Box, look: Look): Box[] {
  if (pictures.length === 1) return [box];
  const rows = Math.ceil(pictures.length / columns);
  const gap = look.gap * (pictures.some(({ picture }) => picture.outline) ? 2 : 0.7);
  const room = {
    width: Math.max(1, (box.width - gap * (columns - 1)) / columns),
    height: Math.max(1, (box.height - gap * (rows - 1)) / rows),
  };
  const aspect = commonAspectOf(pictures, room);
  const width = Math.min(room.width, room.height * aspect);
  const height = width / aspect;
  const all = centredIn(box, box.width, rows * (height + gap) - gap);
  return Array.from({ length: rows }).flatMap((_, row) => {
    const count = Math.min(columns, pictures.length - row * columns);
    const line = centredIn({ ...all, y: all.y + row * (height + gap), height }, count * (width + gap) - gap, height);
    return columnsOf(line, Array(count).fill(1), gap);
  });
}

/** Large frames are worth most. A gap in the last row costs, the more so the fewer there are, and so does a tower. */
function worthOf(frames: Box[]): number {
  const [first] = frames;
  if (!first) return 0;
  const columns = frames.filter(({ y }) => y === first.y).length;
  const evenness = frames.length % columns === 0 ? 1 : frames.length < 5 ? 0.2 : 0.6;
  return area(first) * evenness * (frames.length / columns > Math.max(2, columns) ? 0.2 : 1);
}

/** Files of logos come in any size, and none should outweigh its neighbours for that. */
function withLogosAlike(items: PictureItem[]): PictureItem[] {
  if (items.some(({ picture }) => picture.focus) || !items.some(({ picture }) => picture.outline)) return items;
  const areas = items.map(({ box }) => area(box)).sort((a, b) => a - b);
  const usual = areas[Math.floor((areas.length - 1) / 2)] ?? 0;
  return items.map((item) => {
    const scale = Math.min(1, Math.sqrt(usual / area(item.box)));
    return { ...item, box: centredIn(item.box, item.box.width * scale, item.box.height * scale) };
  });
}

/** As a dark logo or drawing on a dark slide. A light one was made for such a slide. */
function isLostOn(ground: Colour, { outline = [] }: PreparedPicture): boolean {
  const lost = outline.filter((colour) => contrast(colour, ground) < 3 && contrast(colour, PAPER) > 3);
  return contrast(ground, PAPER) > 3 && lost.length > outline.length / 4;
}

function centredIn(box: Box, width: number, height: number): Box {
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}
