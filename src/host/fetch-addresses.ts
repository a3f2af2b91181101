import ipaddr from "ipaddr.js";
import { bareHost, portOf } from "./outbound/proxy-choice.ts";

/** Where Clash, sing-box and Surge put the addresses that they make up for every name. */
const FAKE_RANGES = ["198.18.0.0/15", "fc00::/18"];
const LOCAL_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|intranet|lan|home|corp|private|arpa)$/;

/** Whether an IP address lies on the open internet, and not on this machine or a network behind it. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === "ipv4") return parsed.range() === "unicast";
  // A network with only IPv6 reaches every IPv4 host through this prefix, so the address inside it decides.
  if (parsed.match(ipaddr.parseCIDR("64:ff9b::/96"))) return isPublicAddress(parsed.toByteArray().slice(12).join("."));
  return parsed.range() === "unicast" && parsed.match(ipaddr.parseCIDR("2000::/3"));
}

/** Whether a fake-IP proxy made `address` up for a name that looks public. Never true of an address written out. */
export function isFakeAddress(url: URL, address: string): boolean {
  if (!looksPublic(url) || !ipaddr.isValid(address)) return false;
  const fake = FAKE_RANGES.map((range) => ipaddr.parseCIDR(range));
  return ipaddr.subnetMatch(ipaddr.process(address), { fake }, "real") === "fake";
}

/** As HANDOVER_FETCH_ALLOW spells it: always with the port. */
export function hostAndPort(url: URL): string {
  return `${url.hostname}:${portOf(url)}`;
}

/** The entry of HANDOVER_FETCH_ALLOW that admits made-up addresses on this port. */
export function fakeAddressEntry(url: URL): string {
  return `fake-ip:${portOf(url)}`;
}

/** Whether `url` may be fetched from `address`, one of those that its host resolves to. */
export function mayConnect(url: URL, address: string, allow: readonly string[]): boolean {
  const resolved = `${address.includes(":") ? `[${address}]` : address}:${portOf(url)}`;
  const fake = isFakeAddress(url, address) ? [fakeAddressEntry(url)] : [];
  return isPublicAddress(address) || listsAny(allow, [hostAndPort(url), resolved, ...fake]);
}

/** Where only the proxy can resolve a name, the name and the port are all that there is to judge. */
export function mayLeaveToProxy(url: URL, allow: readonly string[]): boolean {
  return (looksPublic(url) && [80, 443].includes(portOf(url))) || listsAny(allow, [hostAndPort(url)]);
}

function looksPublic(url: URL): boolean {
  const host = bareHost(url);
  return !ipaddr.isValid(host) && !LOCAL_NAME.test(host);
}

function listsAny(allow: readonly string[], entries: string[]): boolean {
  return allow.some((entry) => entries.includes(entry.trim().toLowerCase()));
}
