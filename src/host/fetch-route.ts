import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import type { Dispatcher } from "undici";
import { HandoverError } from "../core/errors.ts";
import { fakeAddressEntry, hostAndPort, isFakeAddress, mayConnect, mayLeaveToProxy } from "./fetch-addresses.ts";
import { bareHost, type ProxyServer } from "./outbound/proxy-choice.ts";
import { proxyDispatcher } from "./outbound/proxy-tunnel.ts";

/** Networks that leave outside names to their proxy often let the question go unanswered. */
const LOOKUP_TIMEOUT_MS = 5000;

/** The way to a page that a model chose, which leads to no private address. The caller destroys it. */
export async function routeToPage(url: URL, proxy: ProxyServer | null, allow: readonly string[]): Promise<Dispatcher> {
  const host = bareHost(url);
  if (isIP(host) && !mayConnect(url, host, allow)) throw privateAddress(url, host);
  if (!proxy) return new (await import("undici")).Agent({ connect: { lookup: judgingLookup(url, allow) } });
  if (!isIP(host)) await judgeName(url, allow);
  return proxyDispatcher(proxy);
}

/** The socket gets only addresses that were judged, so a name cannot change its answer between check and use. */
function judgingLookup(url: URL, allow: readonly string[]): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const permitted = error ? [] : found.filter(({ address }) => mayConnect(url, address, allow));
      const [first] = permitted;
      if (!first) return done(error ?? privateAddress(url, found[0]?.address), []);
      return options.all ? done(null, permitted) : done(null, first.address, first.family);
    });
}

/** A proxy picks the address itself, so every one that the name has must pass. */
async function judgeName(url: URL, allow: readonly string[]): Promise<void> {
  const addresses = await addressesOf(url.hostname);
  const refused = addresses.find((address) => !mayConnect(url, address, allow));
  if (refused) throw privateAddress(url, refused);
  if (addresses.length > 0 || mayLeaveToProxy(url, allow)) return;
  throw refusal(`${url.href} may be a private address: only the proxy could tell.`, hostAndPort(url));
}

function addressesOf(hostname: string): Promise<string[]> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LOOKUP_TIMEOUT_MS, []);
    lookup(hostname, { all: true }, (error, found) => {
      clearTimeout(timer);
      resolve(error ? [] : found.map(({ address }) => address));
    });
  });
}

function privateAddress(url: URL, address = ""): HandoverError {
  return isFakeAddress(url, address)
    ? refusal(
        `${url.href} resolves to ${address}, as names do behind a fake-IP proxy such as Clash.`,
        fakeAddressEntry(url),
      )
    : refusal(`${url.href} is a private address, which agents may not fetch.`, hostAndPort(url));
}

function refusal(problem: string, entry: string): HandoverError {
  return new HandoverError({
    code: "private-address",
    kind: "forbidden",
    problem,
    fix: `The user can allow it by adding ${entry} to HANDOVER_FETCH_ALLOW.`,
    fixOnPage: `To allow it, add ${entry} to “Private hosts that agents may read” in Settings.`,
  });
}
