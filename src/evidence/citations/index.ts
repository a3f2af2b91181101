import type { CheckResult, FileHash } from "../../core/check.ts";
import type { ContentClauses } from "../../core/clauses.ts";
import type { Ledger } from "../../core/ledger.ts";
import { addressKey } from "../../sources/address.ts";
import { type Lookup, SourceCache } from "../../sources/source-cache.ts";
import type { SourceStore } from "../../sources/source-store.ts";
import { SourceText } from "../../sources/source-text.ts";
import { type Check, type CheckTools, runChecks } from "../check.ts";
import { chartNotes, partOf } from "./chart-notes.ts";
import { type MarkdownFile, readClaims } from "./claims.ts";
import { figures, type TracedSubject, untracedFigures } from "./figures.ts";
import { entriesOf } from "./ledger.ts";
import { quotes } from "./quotes.ts";
import { sourcesFetched } from "./sources-fetched.ts";
import type { Cited } from "./subject.ts";
import { traceFigures } from "./trace.ts";

/** `sources` is null for a lone file, which has no fetch log. */
export type CitationTools = Pick<CheckTools, "brief" | "settings"> & { sources: SourceStore | null };

const NO_FETCH_LOG =
  "A lone file has no record of what its author read. `handover verify` checks the citations of a hand-over.";

/** The facts about a Markdown text's citations and figures. There are none when it cites nothing and need not. */
export async function checkCitations(
  file: MarkdownFile,
  tools: CitationTools & { contract?: Pick<ContentClauses, "figures"> },
  judged: { target: string; files: FileHash[] },
): Promise<CheckResult[]> {
  const cited = await readCited(file, tools);
  const subject = { ...cited, traces: traceFigures(cited), mustTrace: tools.contract?.figures === "traced" };
  const run = (checks: Check<TracedSubject>[], part: TracedSubject) => {
    const unrunnable = checks.map((check) => ({
      ...check,
      required: false,
      inspect: () => ({ notRun: NO_FETCH_LOG }),
    }));
    return runChecks(tools.sources || cited.citations.length === 0 ? checks : unrunnable, part, judged);
  };
  const checks = tools.sources || cited.citations.length > 0 ? [sourcesFetched, quotes, figures] : [];
  return [
    ...(await run([...checks, untracedFigures], partOf(subject, "rest"))),
    ...(await run([chartNotes], partOf(subject, "chart-notes"))),
  ];
}

/** Every figure of a Markdown text, with its origin. */
export async function ledgerOf(file: MarkdownFile, tools: CitationTools): Promise<Ledger> {
  return { path: file.path, entries: entriesOf(traceFigures(await readCited(file, tools))) };
}

/** A text's claims, with the stored sources that they cite. */
export async function readCited(file: MarkdownFile, { sources, brief, settings }: CitationTools): Promise<Cited> {
  const { tree, claims, citations } = readClaims(file.text, file.tree);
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
  return { path: file.path, tree, claims, citations, lookups, brief: briefText };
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
