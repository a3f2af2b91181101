import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import type { Log } from "../store/log.ts";
import type { ProxyServer } from "./outbound/proxy-choice.ts";
import { openTunnel } from "./outbound/proxy-tunnel.ts";

export type Gate = { server: string; close(): void };

/** A proxy for the browser. It hangs up on every caller, except to lead a `host:port` of `ways` to the user's proxy. */
export async function openGate(log: Log, ways = new Map<string, ProxyServer>()): Promise<Gate> {
  const gate = createServer(({ socket }) => socket.destroy()).unref();
  gate.on("connect", async ({ url = "" }, inside) => {
    // The browser hangs up whenever a page closes.
    inside.on("error", () => {});
    const proxy = ways.get(url);
    const unreached = (err: unknown) => log.warn({ err, host: url }, "The proxy opened no way for the browser");
    const outside = proxy && (await openTunnel(proxy, url).catch(unreached));
    if (!outside) return void inside.destroy();
    inside.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(inside, outside, inside, () => {});
  });
  await once(gate.listen(0, "127.0.0.1"), "listening");
  return { server: `http://127.0.0.1:${(gate.address() as AddressInfo).port}`, close: () => void gate.close() };
}
