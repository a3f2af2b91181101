import type { Root } from "mdast";
import { addressKey } from "../../sources/address.ts";
import type { Lookup } from "../../sources/source-cache.ts";
import type { SourceText } from "../../sources/source-text.ts";
import type { Claim } from "./claim.ts";
import type { Citation } from "./claims.ts";

/** What the citation checks judge. */
export type Cited = {
  path: string;
  tree: Root;
  claims: Claim[];
  citations: Citation[];
  /** What each cited address leads to. */
  lookups: ReadonlyMap<string, Lookup>;
  /** The user's words, as a source of their own. */
  brief: SourceText;
};

export function textsFor({ addresses }: Pick<Claim, "addresses">, { lookups }: Pick<Cited, "lookups">): SourceText[] {
  return addresses.flatMap((address) => {
    const lookup = lookups.get(address);
    return lookup?.state === "found" ? lookup.texts : [];
  });
}

/** Whether a claim cites a source whose text did not travel with the hand-over. */
export function restsOnAbsentText({ addresses }: Claim, { lookups }: Cited): boolean {
  return addresses.some((address) => lookups.get(address)?.state === "text-absent");
}

export function absentTextReason({ lookups }: Cited): string {
  const absent = [...lookups].flatMap(([address, { state }]) => (state === "text-absent" ? [address] : []));
  const names = [...new Set(absent.map((address) => addressKey(address).replace(/^attachment:/, "")))].join(", ");
  return `The text of ${names} did not travel with this hand-over. Check it where it was made, or export it again with the cited passages or whole attachments.`;
}
