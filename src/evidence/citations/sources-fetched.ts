import type { Finding } from "../../core/check.ts";
import { plural } from "../../core/words.ts";
import { addressKey, fragmentOf } from "../../sources/address.ts";
import type { Lookup } from "../../sources/source-cache.ts";
import { directivesOf } from "../../sources/text-fragments.ts";
import { defineCheck } from "../check.ts";
import { brokenCitations } from "./references.ts";
import type { Cited } from "./subject.ts";

const OR_REMOVE = "or remove the citation together with any figure or quotation that rests on it.";

// A model can invent a believable address, so the fetch log decides, not the text.
export const sourcesFetched = defineCheck<Cited>({
  id: "document.sources-fetched",
  claim: "Every cited source was opened for this project",
  applies: ({ citations, tree }) => citations.length > 0 || brokenCitations(tree).length > 0,
  inspect: ({ path, tree, citations, lookups }) => ({
    measured: plural(new Set(citations.map(({ address }) => addressKey(address))).size, "source"),
    findings: [
      ...citations.flatMap(({ address, line }) => {
        const fault = faultOf(address, lookups.get(address));
        return fault ? [{ at: { path, line }, ...fault }] : [];
      }),
      ...brokenCitations(tree).map(({ written, line, fix }) => ({
        at: { path, line },
        problem: `The citation ${written} on line ${line} leads nowhere.`,
        fix,
      })),
    ],
  }),
});

function faultOf(address: string, lookup: Lookup | undefined): Finding | null {
  if (lookup?.state === "no-such-part" && directivesOf(address).length > 0) {
    return {
      problem: `Cites ${address}, but those words do not stand there in ${lookup.source.title}.`,
      fix: "Search the source for the claim, and cite the sentence by its mark.",
    };
  }
  if (lookup?.state === "no-such-part") {
    const { locators, source } = lookup;
    const range = locators.length > 1 ? `${locators[0]} to ${locators.at(-1)}` : locators[0];
    return {
      problem: `Cites ${address}, but ${source.title} has nothing at "${fragmentOf(address)}"${range ? `; its parts are ${range}` : ""}.`,
      fix: "Search the source for the claim, and cite the address that the search gives.",
    };
  }
  if (lookup?.state !== "never-opened") return null;
  if (lookup.failure) {
    const reason = lookup.failure.reason.replace(/\.$/, "");
    return {
      problem: `Cites ${address}, which could not be read: ${reason}.`,
      fix: `Cite a source that was read, ${OR_REMOVE}`,
    };
  }
  if (/^https?:/i.test(address)) {
    return {
      problem: `Cites ${address}, which was never opened.`,
      fix: `Open the page and confirm the claim, ${OR_REMOVE} An address that is only an example goes in backticks.`,
    };
  }
  return {
    problem: `Cites ${address}, which is not among this project's attachments and query results.`,
    fix: `List the sources and copy the address exactly, ${OR_REMOVE}`,
  };
}
