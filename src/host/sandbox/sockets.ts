import { once } from "node:events";
import { lstat, rename } from "node:fs/promises";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { type Duplex, pipeline } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { HandoverError } from "../../core/errors.ts";
import type { Log } from "../../store/log.ts";
import { tunnelProxyFor } from "../outbound/proxy-choice.ts";
import { openTunnel } from "../outbound/proxy-tunnel.ts";
import type { Address } from "./command.ts";

const START_SECONDS = 45;

export type Route = { host: string; port: number; socket: string };

/** One unix socket for each granted host. Each leads to that host alone, so there is no request to judge. */
export async function openRoutes(
  hosts: string[],
  folder: string,
  log: Log,
): Promise<{ routes: Route[]; close(): void }> {
  const routes = hosts.map((grant, index) => ({ ...parseGrant(grant), socket: join(folder, `${index}.sock`) }));
  const servers = routes.map((route) => createServer((inside) => void relay(inside, route, log)).listen(route.socket));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const close = () => {
    for (const server of servers) server.close();
  };
  return { routes, close };
}

async function relay(inside: Socket, route: Route, log: Log): Promise<void> {
  // An app may hang up at any time, and a connection that breaks later is its own to notice.
  inside.on("error", () => {});
  const unreached = (err: unknown) => log.warn({ err, host: route.host }, "A granted host could not be reached");
  const outside = await connectTo(route).catch(unreached);
  if (outside) pipeline(inside, outside, inside, () => {});
  else inside.destroy();
}

/** The tunnel is opened here, so the proxy's password stays outside. */
async function connectTo({ host, port }: Route): Promise<Duplex> {
  const proxy = tunnelProxyFor(`${host}:${port}`);
  return proxy ? openTunnel(proxy, `${host}:${port}`) : connected(connect({ host, port }));
}

async function connected(socket: Socket): Promise<Socket> {
  await once(socket, "connect");
  return socket;
}

function parseGrant(grant: string): { host: string; port: number } {
  const address = grant.includes("://") ? grant.trim() : `https://${grant.trim()}`;
  if (!URL.canParse(address) || address.includes("*")) {
    throw new HandoverError({
      code: "invalid-grant",
      problem: `The granted host "${grant}" is not a host's name.`,
      fix: "Grant a name such as api.example.com, or db.example.com:5432 for a port other than 443.",
    });
  }
  const { hostname, port, protocol } = new URL(address);
  return { host: hostname, port: Number(port) || (protocol === "http:" ? 80 : 443) };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Sandboxed code could swap the socket for a link, so it is moved out of reach before its type is trusted. */
export async function claimSocket(shared: string, claimed: string): Promise<Address | null> {
  // Until the server listens there is nothing to move, and the caller asks again.
  await rename(shared, claimed).catch(() => {});
  const entry = await lstat(claimed).catch(() => null);
  return entry?.isSocket() ? { socketPath: claimed } : null;
}

export async function reachPort(port: number): Promise<Address | null> {
  const address = { host: "127.0.0.1", port };
  const socket: Socket = connect(address);
  // Refused until the server listens.
  const reached = await once(socket, "connect").catch(() => null);
  socket.destroy();
  return reached && address;
}

export async function waitForAddress(
  find: () => Promise<Address | null>,
  ended: Promise<unknown>,
): Promise<Address | null> {
  let deadline = Date.now() + START_SECONDS * 1000;
  void ended.then(() => {
    deadline = 0;
  });
  while (Date.now() < deadline) {
    const address = await find();
    if (address) return address;
    await delay(25);
  }
  return null;
}
