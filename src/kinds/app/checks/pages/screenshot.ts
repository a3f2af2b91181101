import type { Page } from "playwright-core";
import { sha256 } from "../../../../store/hash.ts";
import type { Records } from "../../../../store/records.ts";
import { inPage } from "./in-page.ts";

const MAX_SCREENS = 3;
/** Of 255. Two tones that differ by less cannot be read against each other. */
const MIN_TONE_STEP = 24;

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

/**
 * Returns the picture's record. The same screen is kept once, and a later round never overwrites an earlier one's.
 * The name covers the words too, because screens that look alike may differ below the picture's edge.
 */
export async function keepScreenshot(records: Records, png: Buffer, words = ""): Promise<string> {
  const name = `screenshots/${sha256(Buffer.concat([png, Buffer.from(words)])).slice(0, 16)}.png`;
  await records.write(name, png);
  if (words) await records.write(wordsRecordOf(name), words);
  return name;
}

/** What a screenshot's screen said. Null where that was not kept. */
export async function wordsBeside(records: Records, screenshot: string): Promise<string | null> {
  const name = wordsRecordOf(screenshot);
  return (await records.exists(name)) ? records.readText(name) : null;
}

function wordsRecordOf(screenshot: string): string {
  return `${screenshot.replace(/\.png$/, "")}.txt`;
}

/**
 * How much detail a picture has: the pixels that differ sharply from the one to their left, where the pixel above did
 * not. Letters have many. Flat colour, gradients and the straight sides of empty boxes have next to none.
 */
export async function detailOf(png: Buffer): Promise<number> {
  const { default: sharp } = await import("sharp");
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const { width, channels } = info;
  const isStep = (index: number) => Math.abs((data[index] ?? 0) - (data[index - channels] ?? 0)) > MIN_TONE_STEP;
  const wasEdge = new Uint8Array(width);
  let detail = 0;
  for (let index = 0, x = 0; index < data.length; index += channels, x = (x + 1) % width) {
    const isEdge = x > 0 && (isStep(index) || isStep(index + 1) || isStep(index + 2));
    if (isEdge && !wasEdge[x]) detail += 1;
    wasEdge[x] = Number(isEdge);
  }
  return detail;
}
