import type { Dispatcher, RequestInit, Response } from "undici";
import { proxyFor } from "./outbound/proxy-choice.ts";
import { blameProxy, NO_TIMEOUTS, proxyDispatcher } from "./outbound/proxy-tunnel.ts";

export { type NetworkProblem, networkFault } from "./outbound/network-fault.ts";

/** One for each proxy, and one for going direct, so that connections are kept between calls. */
const dispatchers = new Map<string, Promise<Dispatcher>>();

/**
 * The one `fetch` for services that the user configured: models, search, MCP servers. It follows HTTP_PROXY,
 * HTTPS_PROXY and NO_PROXY, except for loopback. It has no time limit, so callers bring a signal.
 */
export async function sendOut(url: string | URL, init?: RequestInit): Promise<Response> {
  const { Agent, fetch } = await import("undici");
  const target = new URL(url);
  const proxy = proxyFor(target);
  const key = proxy ? `${proxy.variable}=${proxy.url.href}` : "direct";
  const dispatcher = dispatchers.get(key) ?? (proxy ? proxyDispatcher(proxy) : Promise.resolve(new Agent(NO_TIMEOUTS)));
  dispatchers.set(key, dispatcher);
  try {
    return await fetch(target, { ...init, dispatcher: await dispatcher });
  } catch (error) {
    throw proxy ? blameProxy(proxy, target, error) : error;
  }
}
