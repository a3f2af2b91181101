import type { Passage } from "../core/source.ts";
import { agrees } from "./figures/figure.ts";
import { figuresIn } from "./figures/read.ts";
import { SourceCache } from "./source-cache.ts";
import type { SourceStore } from "./source-store.ts";
import type { SourceText } from "./source-text.ts";
import { type Match, queryOf } from "./statement-index.ts";
import { isHeader, termOfFigure } from "./statements.ts";
import { termsOf } from "./terms.ts";

const SEARCH_MARGIN = 350;
const PASSAGE_MARGIN = 700;
/** A header has the words of every column, but it is a row that says something. */
const HEADER_WEIGHT = 0.1;

/** The passages that best answer a query, from every stored source or from the one at `address`. */
export async function searchSources(
  sources: SourceStore,
  query: string,
  { address, limit = 8 }: { address?: string; limit?: number } = {},
): Promise<Passage[]> {
  const sourceCache = await SourceCache.of(sources);
  const found: (Match & { text: SourceText })[] = [];
  for (const each of address ? [address] : new Set(sourceCache.sources.map((source) => source.address))) {
    const lookup = await sourceCache.lookUp(each);
    const text = lookup.state === "found" ? lookup.texts[0] : undefined;
    if (text) found.push(...apart(matchesIn(text, query), limit).map((match) => ({ ...match, text })));
  }
  return found
    .sort((one, other) => other.score - one.score)
    .slice(0, limit)
    .map(({ text, statement }) => text.passageAround(statement, SEARCH_MARGIN));
}

/** The stored passage behind a citation. Null when the address names nothing whose text is here. */
export async function passageFor(sources: SourceStore, address: string, claim: string): Promise<Passage | null> {
  const lookup = await (await SourceCache.of(sources)).lookUp(address);
  return lookup.state === "found" ? bestPassage(lookup.texts, claim, PASSAGE_MARGIN) : null;
}

/** With nothing to match, the passage is the opening of what was cited, and nothing is highlighted. */
export function bestPassage(texts: readonly SourceText[], claim: string, margin: number): Passage | null {
  const quotation = /[“"「]([^”"」]{12,})/.exec(claim)?.[1];
  for (const text of quotation ? texts : []) {
    const quoted = text.quotations.find(quotation ?? "");
    if (quoted) return text.passageAround(quoted, margin);
  }
  const [best] = texts
    .flatMap((text) =>
      matchesIn(text, claim)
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

/** Scores are shares of the query, so that they compare between a short source and a long one. */
function matchesIn({ index }: SourceText, words: string): Match[] {
  const figures = figuresIn(words).filter(({ incidental }) => !incidental);
  const query = queryOf([...termsOf(words), ...figures.map(termOfFigure)]);
  const weighed = index.weigh(query);
  const total = [...weighed.values()].reduce((sum, weight) => sum + weight, 0) || 1;
  const rounded = figures.filter((figure) => !index.has(termOfFigure(figure)));
  return index
    .rank(weighed)
    .map((match) => {
      const held = rounded.filter((figure) => match.statement.figures.some((stated) => agrees(figure, stated)));
      const score = ((match.score / total) * weighed.size + held.length) / query.size;
      return { ...match, score: isHeader(match.statement) ? score * HEADER_WEIGHT : score };
    })
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score);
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
