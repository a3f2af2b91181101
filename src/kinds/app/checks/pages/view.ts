import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Viewport } from "../../../../host/browser.ts";
import { blanknessOf } from "./blankness.ts";
import { acrossNavigations, inPage } from "./in-page.ts";
import { type Content, readContent } from "./read-content.ts";
import { type Overflow, readOverflow } from "./read-overflow.ts";
import { readOverlay } from "./read-overlay.ts";
import { finishLoading, scrollThrough } from "./reveal.ts";
import { detailOf, takeScreenshot } from "./screenshot.ts";
import { skipAhead } from "./timers.ts";
import type { Watch } from "./watch.ts";

export const DESKTOP: Viewport = { width: 1280, height: 800 };
/** A plain narrow window: phone emulation zooms out and hides the overflow of a page without a viewport tag. */
export const PHONE: Viewport = { width: 390, height: 844 };

export function nameOfViewport({ width, height }: Viewport): string {
  return `${width} × ${height}`;
}

/** What a page showed once it had come to rest. */
export type View = {
  content: Content;
  overflow: Overflow | null;
  overlay: string | null;
  blankness: string | null;
  screenshot: Buffer;
};

/** Only a page that looks wrong is waited for: it may still be drawing, or sliding something in. */
const SECOND_LOOKS_MS = { blank: [150, 350, 700, 1300], overflow: [150, 500] };
const MAX_SKIPS = 4;

export async function waitUntilSettled(page: Page, watch: Watch): Promise<void> {
  await watch.settled();
  for (let skips = 0; skips < MAX_SKIPS; skips += 1) {
    const progress = await acrossNavigations(page, () => skipAhead(page));
    if (progress !== "nothing-due") await watch.settled();
    if (progress !== "fetching") return;
  }
}

export async function viewOf(page: Page, watch: Watch): Promise<View> {
  for (let looks = 0; ; looks += 1) {
    const view = await acrossNavigations(page, () => lookOnce(page, watch));
    const pauses = view.blankness ? SECOND_LOOKS_MS.blank : view.overflow ? SECOND_LOOKS_MS.overflow : [];
    const pause = pauses[looks];
    if (pause === undefined || view.overlay) return view;
    await sleep(pause);
  }
}

async function lookOnce(page: Page, watch: Watch): Promise<View> {
  await inPage(page, scrollThrough);
  await inPage(page, finishLoading);
  await watch.settled();
  const [content, overflow, overlay] = await Promise.all([
    inPage(page, readContent),
    inPage(page, readOverflow),
    inPage(page, readOverlay),
  ]);
  const screenshot = await takeScreenshot(page);
  const blankness = overlay ? null : blanknessOf(content, await detailOf(screenshot));
  return { content, overflow, overlay, blankness, screenshot };
}
