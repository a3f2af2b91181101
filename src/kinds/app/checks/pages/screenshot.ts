import type { Page } from "playwright-core";
import { sha256 } from "../../../../store/hash.ts";
import type { Records } from "../../../../store/records.ts";
import { inPage } from "./in-page.ts";

const MAX_SCREENS = 3;
/** Of 255. Two tones that differ by less cannot be read against each other. */
const SHARP_STEP = 24;

/** The page as a PNG, from its top down to three screens. */
export async function takeScreenshot(page: Page): Promise<Buffer> {
  const { width, height, whole } = await inPage(page, () => ({
    width: innerWidth,
    height: innerHeight,
    whole: document.documentElement.scrollHeight,
  }));
  if (whole <= height) return page.screenshot();
  return page.screenshot({
    fullPage: true,
    clip: { x: 0, y: 0, width, height: Math.min(whole, height * MAX_SCREENS) },
  });
}

/** Returns the record's name. The same picture is kept once, and a later round never overwrites an earlier one's. */
export async function keepScreenshot(records: Records, png: Buffer): Promise<string> {
  const name = `screenshots/${sha256(png).slice(0, 16)}.png`;
  await records.write(name, png);
  return name;
}

/** How many pixels differ sharply from the one to their left. Flat colour, bands and gradients have none. */
export async function countEdges(png: Buffer): Promise<number> {
  const { decode } = await import("fast-png");
  const { data, width, height, channels } = decode(png);
  const step = (index: number) => Math.abs((data[index] ?? 0) - (data[index - channels] ?? 0));
  let edges = 0;
  for (let y = 0; y < height; y += 1) {
    let inRow = 0;
    for (let x = 1; x < width; x += 1) {
      const index = (y * width + x) * channels;
      if (step(index) > SHARP_STEP || step(index + 1) > SHARP_STEP || step(index + 2) > SHARP_STEP) inRow += 1;
    }
    // Up to two are the sides of an empty box.
    if (inRow > 2) edges += inRow;
  }
  return edges;
}
