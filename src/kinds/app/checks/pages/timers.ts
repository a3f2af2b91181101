import type { Page } from "playwright-core";
import { inPage, sourceOf } from "./in-page.ts";

type Progress = "nothing-due" | "finished" | "fetching";

declare global {
  interface Window {
    handoverSkipAhead?(): Promise<Progress>;
  }
}

/** Call before the page loads, so that `skipAhead` knows its timers. */
export async function trackTimers(page: Page): Promise<void> {
  await page.addInitScript(`${sourceOf(track)}()`);
}

/**
 * Fires the timers of the page's next ten seconds now, in order, so that late content and late errors need no wait.
 * It stops at a request, which must be answered before its own time-out may fire.
 */
export function skipAhead(page: Page): Promise<Progress> {
  return inPage(page, () => window.handoverSkipAhead?.() ?? "nothing-due");
}

// Playwright's clock would do this too, but it turns an error in a timer into a console message.
function track(): void {
  type Timer = { due: number; every: number | null; run(): void };
  const HORIZON_MS = 10_000;
  const BUDGET_MS = 1000;
  const timers = new Map<number, Timer>();
  const { setTimeout, setInterval, clearTimeout, fetch } = window as Window;
  const started = performance.now();
  let horizon: number | undefined;
  let skipped = 0;
  let requests = 0;
  const now = () => performance.now() - started + skipped;

  const tracked =
    (schedule: Window["setTimeout"], repeats: boolean) =>
    (handler: TimerHandler, delay = 0, ...rest: unknown[]) => {
      if (typeof handler !== "function") return schedule(handler, delay);
      const run = () => {
        if (repeats) timer.due = now() + (timer.every ?? 0);
        else timers.delete(id);
        handler.apply(window, rest);
      };
      const timer = {
        due: now() + (Number(delay) || 0),
        every: repeats ? Math.max(Number(delay) || 0, 50) : null,
        run,
      };
      const id = schedule(run, delay);
      timers.set(id, timer);
      return id;
    };
  const clear = (id: number) => {
    timers.delete(id);
    clearTimeout(id);
  };
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  async function handoverSkipAhead(): Promise<Progress> {
    const deadline = performance.now() + BUDGET_MS;
    horizon ??= now() + HORIZON_MS;
    const requestsBefore = requests;
    for (let fired = 0; performance.now() < deadline; fired += 1) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!id || !timer || timer.due > horizon) return fired ? "finished" : "nothing-due";
      skipped += Math.max(0, timer.due - now());
      if (timer.every === null) clearTimeout(id);
      try {
        timer.run();
      } catch (error) {
        reportError(error);
      }
      await nextTask();
      if (requests > requestsBefore) return "fetching";
    }
    return "finished";
  }

  Object.assign(window, {
    setTimeout: tracked(setTimeout, false),
    setInterval: tracked(setInterval, true),
    clearTimeout: clear,
    clearInterval: clear,
    fetch(...request: Parameters<typeof fetch>) {
      requests += 1;
      return fetch(...request);
    },
    handoverSkipAhead,
  });
}
