import type { Package } from "../../ooxml/package.ts";
import { type Pixels, pixelsOf } from "../../picture-pixels.ts";
import { ancestryOf, type Sheet } from "../../pptx/sheet.ts";
import { backgroundFillOf, imageOf } from "./picture-fill.ts";

/** Small copies of a design's pictures, by their parts. One that cannot be decoded, such as an EMF, is absent. */
export type DesignPixels = ReadonlyMap<string, Pixels>;

const SIDE = 400;
const attached = new WeakMap<Package, DesignPixels>();

/** The pictures that lie behind whatever is put on these sheets. A slide's own are content, but for its background. */
export function designPicturesOf(sheets: Sheet[]): string[] {
  const designs = new Set(sheets.flatMap(ancestryOf).filter(({ root }) => root.localName !== "sld"));
  const backgrounds = sheets.flatMap((sheet) => {
    const background = backgroundFillOf(sheet);
    return (background && imageOf(background, sheet.deck)) ?? [];
  });
  return [...new Set([...backgrounds, ...[...designs].flatMap(({ deck, part }) => deck.related(part, "image"))])];
}

/** In a thread, call it only through `ownInThreadWithSharp`. */
export async function decodePictures(deck: Package, parts: string[]): Promise<DesignPixels> {
  const decoded = new Map<string, Pixels>();
  for (const part of new Set(parts.filter((one) => deck.has(one)))) {
    const { default: sharp } = await import("sharp");
    const small = () => pixelsOf(sharp(deck.bytes(part), { failOn: "none" }).resize(SIDE, SIDE, { fit: "inside" }));
    const pixels = await Promise.resolve()
      .then(small)
      .catch(() => null);
    if (pixels) decoded.set(part, pixels);
  }
  return decoded;
}

/** Decoding cannot be done in the midst of laying out, so it is done first and kept with the package. */
export function attachPixels(deck: Package, pixels: DesignPixels): void {
  attached.set(deck, pixels);
}

export function attachedPixels(deck: Package, part: string | undefined): Pixels | undefined {
  return part === undefined ? undefined : attached.get(deck)?.get(part);
}
