import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "./context.ts";

const LONGEST_WAIT_MS = 5000;

/**
 * Closing cuts the connections, but not their handlers. Those that change something are waited for, so that none opens
 * a run behind a studio that has already stopped its runs.
 */
export function finishChangesOnClose(app: App): void {
  const underWay = new Set<Promise<unknown>>();
  app.addHook("onRoute", (route) => {
    const { handler, method } = route;
    if (method === "GET" || method === "HEAD") return;
    route.handler = function (request, reply) {
      const result = handler.call(this, request, reply);
      const ended = Promise.allSettled([result]).finally(() => underWay.delete(ended));
      underWay.add(ended);
      return result;
    };
  });
  app.addHook("onClose", async () => {
    await Promise.race([Promise.all(underWay), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
  });
}
