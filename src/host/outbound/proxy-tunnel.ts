import { STATUS_CODES } from "node:http";
import { unescape as decode } from "node:querystring";
import type { Duplex } from "node:stream";
import type { Dispatcher } from "undici";
import { causesOf, NetworkFault, networkFault } from "./network-fault.ts";
import type { ProxyServer } from "./proxy-choice.ts";

export const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/** Sends https through a tunnel, and plain http as it is, since most proxies tunnel only to port 443. */
export async function proxyDispatcher(proxy: ProxyServer): Promise<Dispatcher> {
  const { Pool, ProxyAgent } = await import("undici");
  return new ProxyAgent({
    uri: proxy.url.origin,
    token: authorization(proxy),
    proxyTunnel: false,
    factory: (origin, options) => new Pool(origin, { ...options, ...NO_TIMEOUTS }),
    clientFactory(origin, options) {
      const pool = new Pool(origin, options);
      const connect: Connect = pool.connect.bind(pool);
      // Left alone, undici reports a refusal as an abort, and retries for ever on a proxy that hangs up.
      return Object.assign(pool, { connect: (request: Dispatcher.ConnectOptions) => tunnel(proxy, connect, request) });
    },
  });
}

/** A bare connection to `host:port`, through the proxy. */
export async function openTunnel(proxy: ProxyServer, target: string): Promise<Duplex> {
  const { origin } = proxy.url;
  const client = new (await import("undici")).Client(origin);
  const headers = { host: target, "proxy-authorization": authorization(proxy) };
  const opening = tunnel(proxy, (request) => client.connect(request), { origin, path: target, headers });
  return (await opening.finally(() => client.close())).socket;
}

type Connect = (request: Dispatcher.ConnectOptions) => Promise<Dispatcher.ConnectData>;

async function tunnel(proxy: ProxyServer, connect: Connect, request: Dispatcher.ConnectOptions) {
  const opened = await connect(request).catch((error) => {
    throw networkFault(error) ? error : proxyDown(proxy, error);
  });
  if (opened.statusCode === 200) return opened;
  // The refusal is the news, whatever becomes of its connection.
  opened.socket.on("error", () => {}).destroy();
  throw proxyRefusal(proxy, opened.statusCode, request.path);
}

/** Words the failure of a request that needed no tunnel. The only connection that it makes is to the proxy. */
export function blameProxy(proxy: ProxyServer, target: URL, error: unknown): unknown {
  const causes = causesOf(error);
  if (causes.some(({ message }) => message.includes("Required (407)"))) return proxyRefusal(proxy, 407, target.host);
  const neverConnected = causes.some(
    ({ syscall, code }) => syscall === "connect" || syscall === "getaddrinfo" || code === "UND_ERR_CONNECT_TIMEOUT",
  );
  return neverConnected ? proxyDown(proxy, error) : error;
}

function authorization({ url: { username, password } }: ProxyServer): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(`${decode(username)}:${decode(password)}`).toString("base64")}`;
}

function proxyDown({ url, variable }: ProxyServer, error: unknown): NetworkFault {
  const why = causesOf(error).at(-1)?.message || "the connection failed";
  return new NetworkFault({
    cause: "proxy",
    problem: `The proxy at ${url.host} does not answer (${why}).`,
    fix: `Start the proxy or join its network. Otherwise correct or unset ${variable}, and restart Handover.`,
  });
}

function proxyRefusal({ url, variable }: ProxyServer, status: number, target: string): NetworkFault {
  const fault = (what: string, fix: string) =>
    new NetworkFault({
      cause: "proxy",
      problem: `The proxy at ${url.host} ${what} (${`${status} ${STATUS_CODES[status] ?? ""}`.trim()}).`,
      fix,
    });
  // Tinyproxy answers a wrong password with 401.
  if (status === 407 || status === 401) {
    return fault(
      url.username ? "did not accept the user name and password" : "asks for a user name and password",
      `Set ${variable} to ${url.protocol}//user:password@${url.host}, and restart Handover. ` +
        "For NTLM or Kerberos, point it at a local relay such as Px.",
    );
  }
  const bypass = "If that host is on your own network, add it to NO_PROXY and restart Handover.";
  return status >= 500
    ? fault(`could not reach ${target}`, `Check the address and try again. ${bypass}`)
    : fault(`refuses ${target}`, `Ask whoever runs the proxy to allow it. ${bypass}`);
}
