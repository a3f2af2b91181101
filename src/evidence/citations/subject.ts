import type { Root } from "mdast";
import { addressKey } from "../../sources/address.ts";
import type { Lookup } from "../../sources/source-cache.ts";
import type { SourceText } from "../../sources/source-text.ts";
import type { Records } from "../../store/records.ts";
import type { Citation, Claim } from "./claims.ts";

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
  records: Records;
};

export function textsFor({ addresses }: Claim, { lookups }: Pick<Cited, "lookups">): SourceText[] {
  return addresses.flatMap((address) => {
    const lookup = lookups.get(address);
    return lookup?.state === "found" ? lookup.texts : [];
  });
}

/** Whether a claim cites a source whose text did not travel with the hand-over. */
export function restsOnAbsentText({ addresses }: Claim, { lookups }: Cited): boolean {
  return addresses.some((address) => lookups.get(address)?.state === "text-absent");
}

export function absentTextReason(claims: Claim[], { lookups }: Cited): string {
  const absent = claims
    .flatMap(({ addresses }) => addresses)
    .filter((address) => lookups.get(address)?.state === "text-absent");
  const names = [...new Set(absent.map((address) => addressKey(address).replace(/^attachment:/, "")))].join(", ");
  return `The text of ${names} did not travel with this hand-over. Check it where it was made, or export it again with its attachments.`;
}
