import type { Root } from "mdast";
import type { CheckResult, FileHash } from "../../core/check.ts";
import { parseMarkdown } from "../../formats/markdown.ts";
import { addressKey } from "../../sources/address.ts";
import { type Lookup, SourceCache } from "../../sources/source-cache.ts";
import type { SourceStore } from "../../sources/source-store.ts";
import { SourceText } from "../../sources/source-text.ts";
import { type CheckTools, runChecks } from "../check.ts";
import { readClaims } from "./claims.ts";
import { figures } from "./figures.ts";
import { recall } from "./flagged.ts";
import { quotes } from "./quotes.ts";
import { sourcesFetched } from "./sources-fetched.ts";
import type { Cited } from "./subject.ts";

export { CITATION_RECORDS } from "./flagged.ts";

/** `sources` is null for a lone file, which has no fetch log. */
export type CitationTools = Pick<CheckTools, "records" | "brief" | "settings"> & { sources: SourceStore | null };

const NO_FETCH_LOG =
  "A lone file has no record of what its author read. `handover verify` checks the citations of a hand-over.";

/** The facts about a Markdown text's citations. There are none when it cites nothing, and never did. */
export async function checkCitations(
  { path, markdown }: { path: string; markdown: string | Root },
  tools: CitationTools,
  judged: { target: string; files: FileHash[] },
): Promise<CheckResult[]> {
  const cited = await readCited(path, typeof markdown === "string" ? parseMarkdown(markdown) : markdown, tools);
  const checks = [sourcesFetched, quotes, figures];
  const cites = cited.citations.length > 0;
  if (!tools.sources) {
    const unrunnable = checks.map((check) => ({
      ...check,
      required: false,
      inspect: () => ({ notRun: NO_FETCH_LOG }),
    }));
    return cites ? runChecks(unrunnable, cited, judged) : [];
  }
  const hasFigures =
    cites || cited.claims.some(({ formulas }) => formulas.length) || (await recall(tools.records, path)).length;
  return runChecks(hasFigures ? checks : [sourcesFetched], cited, judged);
}

/** A text's claims, with the stored sources that they cite. */
export async function readCited(
  path: string,
  tree: Root,
  { sources, records, brief, settings }: CitationTools,
): Promise<Cited> {
  const { claims, citations } = readClaims(tree);
  const sourceCache = sources && citations.length ? await SourceCache.of(sources) : null;
  const briefText = textOfBrief(brief);
  // With the web off, a link that the user asked for could not have been opened. All that is known of it is the brief.
  const given =
    settings.search.backend === "none" ? (brief.match(/https?:\/\/[!-~]*[\w/]/g) ?? []).map(addressKey) : [];
  const lookups = new Map<string, Lookup>();
  for (const { address } of citations) {
    const lookup = (await sourceCache?.lookUp(address)) ?? { state: "never-opened" };
    const isGiven = lookup.state === "never-opened" && !lookup.failure && given.includes(addressKey(address));
    lookups.set(address, isGiven ? { state: "found", texts: [briefText] } : lookup);
  }
  return { path, tree, claims, citations, lookups, brief: briefText, records };
}

function textOfBrief(text: string): SourceText {
  const about = {
    id: "",
    address: "",
    aliases: [],
    title: "The brief",
    mediaType: "text/plain",
    fetchedAt: "",
    sha256: "",
  };
  return new SourceText({ ...about, kind: "attachment", characters: text.length }, [{ locator: "", text }]);
}
