import type { Passage } from "../core/source.ts";
import { AbridgedText } from "./abridged-text.ts";
import { withHandles } from "./handles.ts";
import { SourceCache } from "./source-cache.ts";
import type { SourceStore } from "./source-store.ts";
import { type SourceText, statementsAround } from "./source-text.ts";
import type { Match } from "./statement-index.ts";

const SEARCH_MARGIN = 350;
const PASSAGE_MARGIN = 700;

/** `shown` is its text as a model gets it, with handles. */
export type Found = Passage & { shown: string };

/** The passages that best answer a query, from every stored source or from the one at `address`. */
export async function searchSources(
  sources: SourceStore,
  query: string,
  { address, limit = 8 }: { address?: string; limit?: number } = {},
): Promise<Found[]> {
  const sourceCache = await SourceCache.of(sources);
  const found: (Match & { text: SourceText })[] = [];
  for (const each of address ? [address] : new Set(sourceCache.sources.map((source) => source.address))) {
    const lookup = await sourceCache.lookUp(each);
    const text = lookup.state === "found" ? lookup.texts[0] : undefined;
    if (text instanceof AbridgedText) await text.openWords(query);
    if (text) found.push(...apart(text.index.search(query), limit).map((match) => ({ ...match, text })));
  }
  return found
    .sort((one, other) => other.score - one.score)
    .slice(0, limit)
    .map(({ text, statement }) => ({
      ...text.passageAround(statement, SEARCH_MARGIN),
      shown: withHandles(text, statement.part, statementsAround(statement, SEARCH_MARGIN)),
    }));
}

/** The stored passage behind a citation. Null when the address names nothing whose text is here. */
export async function passageFor(sources: SourceStore, address: string, claim: string): Promise<Passage | null> {
  const lookup = await (await SourceCache.of(sources)).lookUp(address);
  return lookup.state === "found" ? bestPassage(lookup.texts, claim, PASSAGE_MARGIN) : null;
}

/** An exact place is highlighted as it is. With nothing to match, the passage is the opening of what was cited, and nothing is highlighted. */
export function bestPassage(texts: readonly SourceText[], claim: string, margin: number): Passage | null {
  const exact = texts.find(({ isExact }) => isExact);
  if (exact?.focus?.spans[0]) return exact.passageAround(exact.focus.spans[0], margin);
  const quotation = /[“"「]([^”"」]{12,})/.exec(claim)?.[1];
  for (const text of quotation ? texts : []) {
    const quoted = text.quotations.find(quotation ?? "");
    if (quoted) return text.passageAround(quoted, margin);
  }
  const [best] = texts
    .flatMap((text) =>
      text.index
        .search(claim)
        .slice(0, 1)
        .map((match) => ({ ...match, text })),
    )
    .sort((one, other) => other.score - one.score);
  if (best) return best.text.passageAround(best.statement, margin);
  const [first] = texts;
  const part = first?.parts[0];
  if (!first || !part) return null;
  return { source: first.source, locator: part.locator, text: part.text.slice(0, margin * 2), highlight: null };
}

/** Leaves out matches that the passage of a better one already shows. */
function apart(matches: Match[], limit: number): Match[] {
  const kept: Match[] = [];
  for (const match of matches) {
    const { part, start, end } = match.statement;
    const isShown = ({ statement }: Match) =>
      statement.part === part && start >= statement.start - SEARCH_MARGIN && end <= statement.end + SEARCH_MARGIN;
    if (kept.length < limit && !kept.some(isShown)) kept.push(match);
  }
  return kept;
}
