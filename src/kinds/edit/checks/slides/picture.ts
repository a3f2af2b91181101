import { type Package, RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import { child, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { headerOf } from "../../../../formats/picture-header.ts";
import { sheetOf, storedShapesOf } from "../../../../formats/pptx/sheet.ts";
import { sha256 } from "../../../../store/hash.ts";
import type { Fact } from "./facts.ts";

/** A picture that was scaled down has whole pixels, and so not quite the proportions that it had. */
const TOLERANCE = 0.02;

/** A replaced picture must be the one that is told, in its own proportions. */
export function pictureFaults(told: string, { part, element }: Fact, edited: Package): string[] {
  const fill = child(element, "blipFill");
  const media = edited.target(part, child(fill, "blip")?.getAttributeNS(RELATIONSHIPS, "embed"));
  if (!media || !edited.has(media) || sha256(edited.bytes(media)) !== told || child(fill, "blip", "extLst"))
    return ["image"];
  const frame = storedShapesOf(sheetOf(edited, part), "newest").find((shape) => shape.element === element)?.box;
  if (!frame?.width || !frame.height) return [];
  const { width, height } = headerOf(media, edited.bytes(media));
  const shown = (...sides: string[]) =>
    sides.reduce((share, side) => share - (numberAttribute(child(fill, "srcRect"), side) ?? 0) / 100_000, 1);
  const stretch = (width * shown("l", "r")) / (height * shown("t", "b")) / (frame.width / frame.height);
  return Math.abs(stretch - 1) <= TOLERANCE ? [] : ["proportions"];
}
