import type { Colour } from "../../core/colour.ts";
import type { Pixels } from "../picture-pixels.ts";

/** Smaller than this, a picture is an icon or a badge whatever it shows. */
const SMALLEST_PHOTO = 240;
const COMMONEST_COLOURS = 4;
/** The share that those colours may cover in a photo. Cameras write no PNG, so there it takes stronger evidence. */
const MOST_PLAIN = { lossy: 0.5, lossless: 0.2 };
/** The share of a photo's pixels that may match their neighbours. More is a drawn gradient. */
const MOST_SMOOTH = 0.8;

/**
 * Logos, screenshots and drawings have areas of one colour, which a camera never gives. In doubt it is no photo, since
 * showing a photo whole does less harm than cropping a chart. `sample` must be picked from the picture, not averaged.
 */
export function isPhoto(sample: Pixels, isLossless: boolean): boolean {
  const { width, height, data } = sample;
  if (Math.max(width, height) < SMALLEST_PHOTO || isSeeThrough(sample)) return false;
  const uses = new Map<number, number>();
  let smooth = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
    uses.set(key, (uses.get(key) ?? 0) + 1);
    if ([red, green, blue].every((value, channel) => Math.abs(value - (data[at + 4 + channel] ?? 0)) <= 1)) smooth++;
  }
  const commonest = [...uses.values()].sort((a, b) => b - a).slice(0, COMMONEST_COLOURS);
  const plain = commonest.reduce((sum, count) => sum + count, 0) / (width * height);
  return plain < MOST_PLAIN[isLossless ? "lossless" : "lossy"] && smooth / (width * height) < MOST_SMOOTH;
}

export function isSeeThrough({ data }: Pixels): boolean {
  return data.some((value, at) => at % 4 === 3 && value < 250);
}

/** The colours that touch whatever a transparent picture lies on, and so must stand out from it. */
export function outlineColoursOf({ width, data }: Pixels): Colour[] {
  const colours: Colour[] = [];
  const isClear = (at: number) => (data[at + 3] ?? 255) < 128;
  for (let at = 0; at < data.length; at += 4) {
    if (isClear(at) || ![4, -4, width * 4, -width * 4].some((step) => isClear(at + step))) continue;
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    colours.push({ rgb: [red / 255, green / 255, blue / 255], alpha: 1 });
  }
  const stride = Math.ceil(colours.length / 32);
  return colours.filter((_, index) => index % stride === 0);
}
