import { isDate } from "./figures/figure.ts";
import { figuresIn } from "./figures/read.ts";
import type { Statement } from "./statements.ts";
import { termsOf, weightOf } from "./terms.ts";

/** `score` is the share of the query that the statement answers, so that it compares between sources of any length. */
export type Match = { statement: Statement; score: number };

/** A search weighs this many statements at most, so its cost does not grow with the source. */
const CANDIDATES = 600;
const CONTEXT_WEIGHT = 0.45;
/** A header has the words of every column, but it is a row that says something. */
const HEADER_WEIGHT = 0.1;

/** Finds the statements of a source that share the most telling words and numbers with a query. */
export class StatementIndex {
  /** `context` holds the terms of what it leans on: its heading, its table's header or the sentence before it. */
  readonly #entries: { statement: Statement; terms: Set<string>; context: Set<string>[] }[] = [];
  readonly #positions = new Map<string, number[]>();

  constructor(statements: readonly Statement[]) {
    let [heading, above] = [new Set<string>(), new Set<string>()];
    for (const statement of statements) {
      const terms = searchTerms(statement.text);
      for (const term of terms) {
        const positions = this.#positions.get(term) ?? [];
        positions.push(this.#entries.length);
        this.#positions.set(term, positions);
      }
      this.#entries.push({ statement, terms, context: [heading, above] });
      if (statement.text.startsWith("#")) heading = terms;
      if (!statement.row || statement.isHeader) above = terms;
    }
  }

  /** Best first. */
  search(words: string): Match[] {
    const query = [...searchTerms(words)];
    const known = query
      .flatMap((term) => {
        const positions = this.#positions.get(term);
        const rarity = Math.log(1 + (this.#entries.length + 3) / (positions?.length ?? 1));
        return positions ? [{ term, positions, weight: weightOf(term) * rarity }] : [];
      })
      .sort((one, other) => one.positions.length - other.positions.length);
    const total = (known.reduce((sum, { weight }) => sum + weight, 0) * query.length) / known.length;
    const candidates = new Set(known.flatMap(({ positions }) => positions.slice(0, CANDIDATES)).slice(0, CANDIDATES));
    return [...candidates]
      .sort((one, other) => one - other)
      .flatMap((position) => this.#entries[position] ?? [])
      .map(({ statement, terms, context }) => {
        const shareOf = (term: string) =>
          terms.has(term) ? 1 : context.some((each) => each.has(term)) ? CONTEXT_WEIGHT : 0;
        const score = known.reduce((sum, { term, weight }) => sum + weight * shareOf(term), 0) / total;
        return { statement, score: statement.isHeader ? score * HEADER_WEIGHT : score };
      })
      .sort((one, other) => other.score - one.score);
  }
}

/** A number is found by its value, and by its first two digits when it is large enough to be rounded. */
function searchTerms(text: string): Set<string> {
  const terms = termsOf(text);
  for (const figure of /\d/.test(text) ? figuresIn(text) : []) {
    if (figure.incidental) continue;
    terms.add(`=${Number(figure.value.toPrecision(12))}`);
    if (figure.value >= 1000 && !isDate(figure)) terms.add(`~${figure.value.toPrecision(2)}`);
  }
  return terms;
}
