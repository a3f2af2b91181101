import ipaddr from "ipaddr.js";

/** Whether an IP address lies on the open internet, and not on this machine or a network behind it. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === "ipv4") return parsed.range() === "unicast";
  // A network with only IPv6 reaches every IPv4 host through this prefix, so the address inside it decides.
  if (parsed.match(ipaddr.parseCIDR("64:ff9b::/96"))) return isPublicAddress(parsed.toByteArray().slice(12).join("."));
  return parsed.range() === "unicast" && parsed.match(ipaddr.parseCIDR("2000::/3"));
}

/** As HANDOVER_FETCH_ALLOW spells it: always with the port. */
export function hostAndPort(url: URL): string {
  return `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
}

/** Whether `url` may be fetched from `address`, one of those that its host resolves to. */
export function mayConnect(url: URL, address: string, allow: readonly string[]): boolean {
  const named = hostAndPort(url);
  const resolved = named.replace(url.hostname, address.includes(":") ? `[${address}]` : address);
  return isPublicAddress(address) || allow.some((entry) => [named, resolved].includes(entry.trim().toLowerCase()));
}
