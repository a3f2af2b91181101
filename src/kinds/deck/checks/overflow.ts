import type { Finding } from "../../../core/check.ts";
import { type Box, bottom, coveredBy, inset } from "../../../core/geometry.ts";
import { truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import type { Fonts } from "../../../formats/pptx/fonts.ts";
import { type Lettering, letteringOf, tablesOf } from "../../../formats/pptx/lettering.ts";
import { shapeFill } from "../../../formats/pptx/paint.ts";
import { isFurniture, pageOf, type Sheet } from "../../../formats/pptx/sheet.ts";
import { frameOf } from "../../../formats/pptx/text.ts";
import { onEachSlide, type Subject } from "./subject.ts";

const FIX = "Shorten it, move detail to the notes, or split the slide.";
/** In points: a line's box is a little larger than its letters. */
const SLACK = 4;

export const overflow = defineCheck<Subject>({
  id: "deck.overflow",
  claim: "All text fits its box and stays on the slide",
  inspect(subject) {
    const measured = onEachSlide(subject, (slide) => faultsOn(slide, subject.fonts));
    const isNew = ({ at }: Finding) => !measured.some((other) => other.at?.slide === at?.slide);
    return [...measured, ...subject.unfitted.filter(isNew)];
  },
});

function faultsOn(slide: Sheet, fonts: Fonts): Finding[] {
  const page = inset(pageOf(slide.deck), -SLACK);
  const texts = letteringOf(slide, fonts).filter(({ shape }) => !shape.rotated);
  const tables = tablesOf(slide, fonts).filter(({ covers, shape }) => {
    const grown = { ...covers, y: bottom(shape.box), height: covers.height - shape.box.height };
    return leaves(covers, page) || (grown.height > SLACK && texts.some((text) => coveredBy(text.covers, grown) > 0.3));
  });
  const fix = "Use fewer rows or shorter cells, or split the table.";
  return [
    ...texts.flatMap((text) => faultOf(text, texts, page)),
    ...tables.map(() => ({ problem: "the table runs past the room that it has.", fix })),
  ];
}

function faultOf(text: Lettering, all: Lettering[], page: Box): Finding[] {
  const { shape, extent, room, covers } = text;
  const quoted = `"${truncate(text.words, 50)}"`;
  if (isFurniture(shape)) return [];
  if (leaves(covers, page)) return [{ problem: `${quoted} runs off the slide.`, fix: FIX }];
  const spills =
    extent.lines > 1 && extent.height > room.height + Math.max(SLACK, (extent.height / extent.lines) * 0.5);
  if (!spills) return [];
  // A bare text box has no visible edge, so its text does harm only where it meets other text.
  const hasEdge = !frameOf(shape).grows && (shape.placeholder !== undefined || shapeFill(shape) !== "none");
  const collides = all.some(
    (other) => other !== text && coveredBy(other.covers, covers) > 0.3 && coveredBy(other.covers, shape.box) < 0.1,
  );
  const problem = `${quoted} needs ${Math.round(extent.height)} pt, and its box has ${Math.round(room.height)} pt.`;
  return hasEdge || collides ? [{ problem, fix: FIX }] : [];
}

function leaves(box: Box, page: Box): boolean {
  return coveredBy(box, page) < 0.99;
}
