import { unescape as unescapeQuery } from "node:querystring";
import type { Source } from "../core/source.ts";

export function isSourceAddress(address: string): boolean {
  return /^(https?:\/\/|attachment:|query:)\S/i.test(address);
}

/** The address to write in a Markdown link. */
export function citationAddress(source: Pick<Source, "address">, locator = ""): string {
  const address = locator ? `${source.address}#${locator.replace(/[%#]/g, encodeURIComponent)}` : source.address;
  return address.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** What two spellings of one address share: no fragment, escapes, tracking, "www.", closing slash or choice of scheme. */
export function addressKey(address: string): string {
  const [base = ""] = address.trim().split("#");
  const url = /^https?:/i.test(base) ? URL.parse(base) : null;
  if (!url) return decoded(base).toLowerCase();
  for (const name of [...url.searchParams.keys()]) if (name.startsWith("utm_")) url.searchParams.delete(name);
  url.searchParams.sort();
  return url.host.replace(/^www\./, "") + decoded(url.pathname.replace(/\/+$/, "") + url.search);
}

/** The page or cells that an address names. */
export function fragmentOf(address: string): string {
  return decoded(/#(.*?)(?:&?:~:|$)/s.exec(address)?.[1] ?? "");
}

export function decoded(text: string): string {
  return unescapeQuery(text).normalize("NFC");
}
