import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { acrossNavigations, inPage } from "../pages/in-page.ts";
import { scrollThrough } from "../pages/reveal.ts";

export const STEP_TIMEOUT_MS = 5000;

/** A page, and how long a step waits for it. A step that holds at once waits for nothing. */
export type Player = { page: Page; stepTimeoutMs: number };

/** The app did not do what a step asked. The message completes "Step 3 failed: …". */
export class StepFailure extends Error {}

/** The first truthy answer, or null once the time is up. */
export async function until<Value>({ page, stepTimeoutMs }: Player, ask: () => Promise<Value>): Promise<Value | null> {
  const deadline = Date.now() + stepTimeoutMs;
  for (let tries = 0; ; tries += 1) {
    const isLast = Date.now() >= deadline;
    const answer = await acrossNavigations(page, ask);
    if (answer || isLast) return answer || null;
    // A person who cannot find something scrolls for it.
    if (tries === 1) await acrossNavigations(page, () => inPage(page, scrollThrough));
    await sleep(Math.min(20 * 2 ** tries, 200));
  }
}
