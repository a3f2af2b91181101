import type { Source } from "../../../core/source.ts";
import { plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { readClaims } from "../../../evidence/citations/claims.ts";
import { addressKey } from "../../../sources/address.ts";
import { SourceCache } from "../../../sources/source-cache.ts";
import type { SourceStore } from "../../../sources/source-store.ts";
import type { Subject } from "./subject.ts";

/** `sources` is null for a lone file, where every cited address has to be taken at its word. */
export const enoughSources = defineCheck<Subject & { sources: SourceStore | null; canFetch: boolean }>({
  id: "document.sources",
  claim: ({ contract: { sources } }) =>
    `It cites at least ${plural(sources?.min ?? 0, "source")}${sources?.whenFound ? ", or all that were found" : ""}`,
  applies: ({ contract }) => contract.sources !== undefined,
  async inspect({ contract, path, text, tree, sources, canFetch }) {
    const { min = 0, whenFound } = contract.sources ?? {};
    const sourceCache = sources && (await SourceCache.of(sources));
    const addresses = readClaims(text, tree).citations.map(({ address }) => address);
    const cited = distinct(
      sourceCache ? addresses.flatMap((address) => originsOf(sourceCache.sourceAt(address))) : addresses,
    );
    const found = sourceCache ? distinct(sourceCache.sources.flatMap(originsOf)) : Infinity;
    const measured = found === 0 ? "no sources were found" : plural(cited, "source");
    const needed = whenFound ? Math.min(min, found) : min;
    if (cited >= needed) return { findings: [], measured };
    const repairable = found >= needed || canFetch;
    const problem = `${path} cites ${plural(cited, "source")}${sourceCache ? " that the project opened" : ""}; the contract asks for at least ${needed}.`;
    const fix = repairable
      ? "Cite more sources that were really opened, each as a link or footnote beside the claim that it supports. Results computed from one file count as that file."
      : "The web is off, and too few files are attached. Turn the web on, attach sources, or waive this check.";
    return { findings: [{ at: { path }, problem, fix }], measured, repairable };
  },
});

/** A computed result counts as its files. One from release 0.1.0 names none and counts by itself, as on its receipt. */
function originsOf(source: Source | null | undefined): string[] {
  return source ? (source.inputs ?? [source.address]) : [];
}

function distinct(addresses: string[]): number {
  return new Set(addresses.map(addressKey)).size;
}
