import { type Box, bottom, coveredBy, inset } from "../../core/geometry.ts";
import { truncate } from "../../core/words.ts";
import type { Fonts } from "./fonts.ts";
import { type Lettering, letteringOf, tablesOf } from "./lettering.ts";
import { shapeFill } from "./paint.ts";
import { isFurniture, pageOf, type Shape, type Sheet } from "./sheet.ts";
import { frameOf } from "./text.ts";

/** Text or a table that does not fit. `needs` is the room that it takes, and `problem` goes on from the slide's name. */
export type Overflow = { shape: Shape; needs: Box; problem: string; fix: string };

const FIX = "Shorten it, move detail to the notes, or split the slide.";
/** In points: a line's box is a little larger than its letters. */
export const SLACK = 4;

export function overflowsOn(slide: Sheet, fonts: Fonts): Overflow[] {
  const page = inset(pageOf(slide.deck), -SLACK);
  const texts = letteringOf(slide, fonts).filter(({ shape }) => !shape.rotated);
  const tables = tablesOf(slide, fonts).filter(({ covers, shape }) => {
    const grown = { ...covers, y: bottom(shape.box), height: covers.height - shape.box.height };
    return leaves(covers, page) || (grown.height > SLACK && texts.some((text) => coveredBy(text.covers, grown) > 0.3));
  });
  const fix = "Use fewer rows or shorter cells, or split the table.";
  return [
    ...texts.flatMap((text) => faultOf(text, texts, page)),
    ...tables.map(({ shape, covers }) => ({
      shape,
      needs: covers,
      problem: "the table runs past the room that it has.",
      fix,
    })),
  ];
}

function faultOf(text: Lettering, all: Lettering[], page: Box): Overflow[] {
  const { shape, extent, room, covers } = text;
  const quoted = `"${truncate(text.words, 50)}"`;
  if (isFurniture(shape)) return [];
  if (leaves(covers, page)) return [{ shape, needs: covers, problem: `${quoted} runs off the slide.`, fix: FIX }];
  const spills =
    extent.lines > 1 && extent.height > room.height + Math.max(SLACK, (extent.height / extent.lines) * 0.5);
  if (!spills) return [];
  // A bare text box has no visible edge, so its text does harm only where it meets other text.
  const hasEdge = !frameOf(shape).grows && (shape.placeholder !== undefined || shapeFill(shape) !== "none");
  const collides = all.some(
    (other) => other !== text && coveredBy(other.covers, covers) > 0.3 && coveredBy(other.covers, shape.box) < 0.1,
  );
  const problem = `${quoted} needs ${Math.round(extent.height)} pt, and its box has ${Math.round(room.height)} pt.`;
  return hasEdge || collides ? [{ shape, needs: covers, problem, fix: FIX }] : [];
}

function leaves(box: Box, page: Box): boolean {
  return coveredBy(box, page) < 0.99;
}
