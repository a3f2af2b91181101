import { isBaseline, withoutYardsticks } from "../../sources/figures/comparison.ts";
import { agrees, areAlike, type Figure } from "../../sources/figures/figure.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { type Match, type Query, queryOf } from "../../sources/statement-index.ts";
import { isHeader, labelAround, labelOf, type StatedFigure, termOfFigure } from "../../sources/statements.ts";
import { termsOf, weightOfAll } from "../../sources/terms.ts";
import type { Claim } from "./claims.ts";
import { type Candidate, othersOf, Rivalry } from "./rivalry.ts";

export type Candidates = {
  /** The statements that were weighed, best first. */
  matches: Match[];
  /** The statement that matches the claim best, whatever figures it has. */
  best?: Match;
  /** The figures that agree with the claimed one, the best fitting first. */
  holders: Candidate[];
  /** The best fitting figures that the writer could have meant instead. */
  rivals: Candidate[];
  rivalry: Rivalry;
};

const OTHER_CLAUSES = 0.5;
const SENTENCE_BEFORE = 0.15;
/** The whole source is about the words of its title, whether or not a statement repeats them. */
const IN_THE_TITLE = 0.5;
const MOST_RIVALS = 5;
/** Figures further apart than this are not about the same thing. */
const WIDEST_RATIO = 1000;

/** The figure itself has no say in the matching, or one taken from elsewhere would choose its own passage. */
export function candidatesFor(figure: Figure, claim: Claim, { index, source }: SourceText): Candidates {
  const text = withoutYardsticks(claim.text);
  const said = termsOf(text);
  const around = labelAround(text, figure);
  const freedom = weightOfAll([...around].filter((term) => !index.has(term))) / (weightOfAll(around) + 0.5);
  const wanted = new Map([
    ...queryOf(labelOf(claim.context), claim.form === "cell" ? 1 : SENTENCE_BEFORE),
    ...queryOf([...said, ...othersOf(figure, claim).map(termOfFigure)], OTHER_CLAUSES),
    ...queryOf(around),
    [termOfFigure(figure), 0],
  ]);
  const title = termsOf(source.title);
  const query = index.weigh(
    new Map([...wanted].map(([term, weight]) => [term, title.has(term) ? weight * IN_THE_TITLE : weight])),
  );
  const matches = index.rank(query);
  const candidates = matches
    .flatMap((match) =>
      match.statement.figures.map((stated) => ({ ...match, stated, fit: fitOf(stated, match, query) })),
    )
    .sort((one, other) => other.fit - one.fit);
  return {
    matches,
    // A header has the words of every column, and says nothing.
    best: matches.find(({ statement, score }) => score > 0 && !isHeader(statement)),
    holders: candidates.filter(({ stated }) => agrees(figure, stated)),
    rivals: candidates.filter(({ fit, stated }) => fit > 0 && isRival(stated, figure, claim)).slice(0, MOST_RIVALS),
    rivalry: new Rivalry(figure, claim, { said, query, rarest: index.rarity(1), freedom }),
  };
}

/** A figure gains by the terms of its own clause or column, and loses by those that belong to its like beside it. */
function fitOf(stated: StatedFigure, { statement: { terms, figures }, score }: Match, query: Query): number {
  const isAnothers = (term: string) => figures.some(({ kind, label }) => kind === stated.kind && label.has(term));
  let fit = score;
  for (const [term, weight] of query) {
    if (stated.label.has(term)) fit += weight * (terms.has(term) ? 0.5 : 1);
    else if (terms.has(term) && isAnothers(term)) fit -= weight * 0.4;
  }
  return fit;
}

function isRival(stated: StatedFigure, figure: Figure, claim: Claim): boolean {
  if (stated.incidental || !areAlike(stated, figure) || claim.figures.some((used) => agrees(used, stated)))
    return false;
  // "Up 24% on 2024" does not say that it happened in 2024.
  if (figure.kind === "year" && stated.isBaseline) return isBaseline(claim.text, figure);
  return stated.tabular || Math.max(stated.value / figure.value, figure.value / stated.value) <= WIDEST_RATIO;
}
