import ipaddr from "ipaddr.js";
import { NetworkFault } from "./network-fault.ts";

/** `variable` is where it came from. `url` may hold a password, so only its `host` is ever shown. */
export type ProxyServer = { variable: string; url: URL };

/** The proxy that the environment names for this address, or null to connect directly. */
export function proxyFor(target: URL, env: NodeJS.ProcessEnv = process.env): ProxyServer | null {
  const names = [...(target.protocol === "https:" ? ["https_proxy", "HTTPS_PROXY"] : []), "http_proxy", "HTTP_PROXY"];
  const variable = names.find((name) => env[name]?.trim());
  if (!variable || isLoopback(target)) return null;
  const exceptions = (env.no_proxy || env.NO_PROXY || "").toLowerCase().match(/[^\s,]+/g) ?? [];
  if (exceptions.some((exception) => covers(exception, target))) return null;
  return { variable, url: parseProxy(variable, env[variable]?.trim() ?? "") };
}

/** The same for a connection that Handover only relays. Proxies seldom tunnel to other ports than 443. */
export function tunnelProxyFor(hostAndPort: string): ProxyServer | null {
  return hostAndPort.endsWith(":443") ? proxyFor(new URL(`https://${hostAndPort}`)) : null;
}

/** A host as a socket takes it: an IPv6 address without brackets, a name without its final dot. */
export function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|[\].]$/g, "");
}

export function portOf({ port, protocol }: URL): number {
  return Number(port) || (protocol === "https:" ? 443 : 80);
}

function isLoopback(target: URL): boolean {
  const host = bareHost(target);
  if (!ipaddr.isValid(host)) return /(^|\.)localhost$/.test(host);
  return ["loopback", "unspecified"].includes(ipaddr.process(host).range());
}

/** As curl and Go read NO_PROXY: a name covers its subdomains, and a range covers addresses that are written out. */
function covers(exception: string, target: URL): boolean {
  if (exception === "*") return true;
  const host = bareHost(target);
  if (ipaddr.isValidCIDR(exception)) {
    const range = ipaddr.parseCIDR(exception);
    return ipaddr.isValid(host) && ipaddr.parse(host).kind() === range[0].kind() && ipaddr.parse(host).match(range);
  }
  const [, name = exception, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(exception) ?? [];
  const domain = name.replace(/^\*?\.|^\[|[\].]$/g, "");
  return (!port || Number(port) === portOf(target)) && (host === domain || host.endsWith(`.${domain}`));
}

function parseProxy(variable: string, value: string): URL {
  const address = value.includes("://") ? value : `http://${value}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  // An @ past the host means that a / ? or # cut the password short, and that "the host" is part of it.
  if (url && /^https?:$/.test(url.protocol) && !`${url.pathname}${url.search}${url.hash}`.includes("@")) return url;
  throw new NetworkFault({
    cause: "proxy",
    problem: `${variable} is not the address of an HTTP proxy.`,
    fix: /^socks/i.test(value)
      ? `SOCKS is not supported. Set ${variable} to the proxy's HTTP port, as http://host:port, or unset it, and restart Handover.`
      : "Write it as http://user:password@host:port, with the password's / ? and # percent-encoded, and restart Handover.",
  });
}
