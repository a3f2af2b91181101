import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";

export const PATIENCE_MS = 5000;

/** A page, and how long a step waits for it. A step that holds at once waits for nothing. */
export type Player = { page: Page; patienceMs: number };

/** The app did not do what a step asked. The message completes "Step 3 failed: …". */
export class StepFailure extends Error {}

/** The first truthy answer, or null once patience has run out. */
export async function until<Value>({ patienceMs }: Player, ask: () => Promise<Value>): Promise<Value | null> {
  const deadline = Date.now() + patienceMs;
  for (let pause = 20; ; pause = Math.min(pause * 2, 200)) {
    const isLast = Date.now() >= deadline;
    const answer = await ask().catch((error: unknown) => {
      if (/context was destroyed/.test(String(error))) return null;
      throw error;
    });
    if (answer || isLast) return answer || null;
    await sleep(pause);
  }
}
