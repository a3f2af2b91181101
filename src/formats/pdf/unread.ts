import type { Drawing } from "./drawing.ts";
import type { Page } from "./pdfium.ts";
import { areaOf, overlapAcross, overlapDown, type Rect } from "./text/geometry.ts";
import { shareOf } from "./text/lists.ts";
import type { Glyph } from "./text/words.ts";

export const NOTES = {
  page: (pages: string) => `Nothing could be read of the damaged ${pages}.`,
  letters: (pages: string) => `Some letters on ${pages} are in a font that does not name them, and read as \ufffd.`,
  recognised: (pages: string) =>
    `The text of ${pages} is what a program recognised in a scan, and may differ from the picture.`,
  picture: (pages: string) => `Pictures on ${pages} were not read.`,
  chart: (pages: string) =>
    `The numbers of a drawn chart on ${pages} could not be tied to their labels from the file alone.`,
  drawing: (pages: string) => `Handwriting or stamps on ${pages} were not read.`,
  file: (pages: string) => `Files that are pinned to ${pages} were not read.`,
  signature: (pages: string) => `Signature fields on ${pages} were not read or verified.`,
};

export type Unread = keyof typeof NOTES;

/** A scanner's stamp or a page number is text too, but it does not make a page readable. */
const STAMP_LETTERS = 50;
/** Letters that were turned into outlines are drawn as many shapes. */
const OUTLINED_LETTERS = 50;
/** As a share of the page. Less is a logo or an icon. */
const SMALLEST_PICTURE = 0.02;

/** A font without a map to Unicode yields private-use, control or replacement characters. */
export function isUnmapped({ text }: Glyph): boolean {
  return (text < " " || text > "~") && /[\p{Co}\ufffd]|(?!\s)\p{Cc}/u.test(text);
}

export function isScan(seen: Glyph[], { pictures, shapes }: Drawing): boolean {
  if (seen.filter(({ text }) => text.trim()).length >= STAMP_LETTERS) return false;
  return pictures.length > 0 || shapes.filter(({ slanted }) => slanted).length > OUTLINED_LETTERS;
}

export function unreadOf({ page }: Page, seen: Glyph[], { box, pictures, texts }: Drawing): Unread[] {
  if (!page) return ["page"];
  const letters: Unread[] = seen.some(({ text }) => text === "\ufffd") ? ["letters"] : [];
  if (shareOf(seen, ({ object }) => texts.get(object)?.unpainted) > 0.5) return [...letters, "recognised"];
  const isLarge = (picture: Rect) =>
    Math.max(0, overlapAcross(picture, box)) * overlapDown(picture, box) > areaOf(box) * SMALLEST_PICTURE;
  return pictures.some(isLarge) ? [...letters, "picture"] : letters;
}
