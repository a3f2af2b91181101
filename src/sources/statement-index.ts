import type { SourcePart } from "../core/source.ts";
import { type Statement, statementsOf } from "./statements.ts";
import { weightOf } from "./terms.ts";

/** Terms, each with how much it matters to the asker. */
export type Query = ReadonlyMap<string, number>;
export type Match = { statement: Statement; position: number; score: number };

/** A search weighs this many statements at most, so its cost does not grow with the source. */
const CANDIDATES = 300;
const CONTEXT_WEIGHT = 0.45;

/** Finds the statements of a source that share the most telling terms with a query. */
export class StatementIndex {
  readonly statements: Statement[];
  readonly #positions = new Map<string, number[]>();

  constructor(parts: readonly SourcePart[]) {
    this.statements = parts.flatMap(statementsOf);
    for (const [position, { terms }] of this.statements.entries()) {
      for (const term of terms) {
        const positions = this.#positions.get(term);
        if (positions) positions.push(position);
        else this.#positions.set(term, [position]);
      }
    }
  }

  has(term: string): boolean {
    return this.#positions.has(term);
  }

  /** What a term weighs that so many statements have. */
  rarity(statements: number): number {
    return Math.log(1 + (this.statements.length + 3) / statements);
  }

  /** The query with each term weighted by its rarity here. */
  weigh(query: Query): Query {
    const rarity = (term: string) => this.rarity(this.#positions.get(term)?.length ?? 1);
    return new Map(
      [...query]
        .filter(([term]) => this.has(term))
        .map(([term, weight]) => [term, weight * weightOf(term) * rarity(term)]),
    );
  }

  /** Best first, for a query from `weigh`. A term of weight 0 brings its statements in without favouring them. */
  rank(weighed: Query): Match[] {
    const matches: Match[] = [];
    for (const position of this.#candidates(weighed)) {
      const statement = this.statements[position];
      if (!statement) continue;
      let score = 0;
      for (const [term, weight] of weighed) {
        if (statement.terms.has(term)) score += weight;
        else if (statement.context.some((terms) => terms.has(term))) score += weight * CONTEXT_WEIGHT;
      }
      matches.push({ statement, position, score });
    }
    return matches.sort((one, other) => other.score - one.score || one.position - other.position);
  }

  /** The statements that hold the rarest terms, and those that follow them. */
  #candidates(query: Query): Iterable<number> {
    if (this.statements.length <= CANDIDATES) return this.statements.keys();
    const lists = [...query.keys()]
      .map((term) => this.#positions.get(term) ?? [])
      .sort((one, other) => one.length - other.length);
    const candidates = new Set<number>();
    for (const positions of lists) {
      for (const position of positions) {
        if (candidates.size >= CANDIDATES * 2) return candidates;
        candidates.add(position).add(position + 1);
      }
    }
    return candidates;
  }
}

export function queryOf(terms: Iterable<string>, weight = 1): Map<string, number> {
  return new Map([...terms].map((term) => [term, weight]));
}
