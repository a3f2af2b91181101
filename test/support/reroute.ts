import { onTestFinished, vi } from "vitest";
import * as outbound from "../../src/host/outbound.ts";

/**
 * For the rest of the test, what this process would send to a provider's own address goes to `origin` instead.
 * A request for any other outside host is refused before it is made.
 */
export function reroute(address, origin) {
  const { sendOut } = outbound;
  const spy = vi.spyOn(outbound, "sendOut").mockImplementation(async (given, init) => {
    const url = new URL(given);
    if (url.origin === new URL(address).origin) return sendOut(origin + url.pathname + url.search, init);
    if (url.hostname === "127.0.0.1") return sendOut(url, init);
    throw new Error(`A test may not reach ${url.origin}.`);
  });
  onTestFinished(() => spy.mockRestore());
}
