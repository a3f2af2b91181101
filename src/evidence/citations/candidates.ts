import { agrees, areAlike, type Figure } from "../../sources/figures/figure.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { type Match, type Query, queryOf } from "../../sources/statement-index.ts";
import {
  isHeader,
  labelAround,
  labelOf,
  type StatedFigure,
  termOfFigure,
  unitAfter,
} from "../../sources/statements.ts";
import { termsOf, weightOf } from "../../sources/terms.ts";
import type { Claim } from "./claims.ts";

/** A figure of the source, and how well the words around it fit the words around the claimed one. */
export type Candidate = Match & { stated: StatedFigure; fit: number };

export type Candidates = {
  /** The statements that were weighed, best first. */
  matches: Match[];
  /** The statement that matches the claim best, whatever figures it has. */
  best?: Match;
  /** The figures that agree with the claimed one, the best fitting first. */
  holders: Candidate[];
  /** The best fitting figure that the writer could have meant instead. */
  rival?: Candidate;
};

const OTHER_CLAUSES = 0.5;
const SENTENCE_BEFORE = 0.15;
/** The whole source is about the words of its title, whether or not a statement repeats them. */
const IN_THE_TITLE = 0.5;
/** How well a holder must fit, as a share of its rival's fit. */
const AGAINST_A_RIVAL = 0.9;
/** The same, when the claim has a telling word that only the holder has. */
const WITH_A_WORD_OF_ITS_OWN = 0.5;
const A_VAGUE_WORD = 0.6;
/** Figures further apart than this are not about the same thing. */
const WIDEST_RATIO = 1000;

/** The figure itself has no say in the matching, or one taken from elsewhere would choose its own passage. */
export function candidatesFor(figure: Figure, claim: Claim, { index, source }: SourceText): Candidates {
  const wanted = new Map([
    ...queryOf(labelOf(claim.context), claim.form === "cell" ? 1 : SENTENCE_BEFORE),
    ...queryOf([...termsOf(claim.text), ...othersOf(figure, claim).map(termOfFigure)], OTHER_CLAUSES),
    ...queryOf(labelAround(claim.text, figure)),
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
    rival: candidates.find((candidate) => candidate.fit > 0 && isRival(candidate, figure, claim)),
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

function isRival({ stated, statement }: Candidate, figure: Figure, claim: Claim): boolean {
  const isUsed = (each: Figure) => claim.figures.some((used) => agrees(used, each));
  if (stated.incidental || !areAlike(stated, figure) || isUsed(stated)) return false;
  if (stated.tabular) return true;
  if (Math.max(stated.value / figure.value, figure.value / stated.value) > WIDEST_RATIO) return false;
  // A claim that takes "412 buses" from a sentence has no quarrel with its "38 trams".
  const isDrawnOn =
    stated.kind === "count" && statement.figures.some((other) => other.kind === "count" && isUsed(other));
  return !isDrawnOn || stated.unit === undefined || termsOf(claim.text).has(stated.unit);
}

/** Whether the claim is so much more about the rival that its figure must have been taken from the wrong place. */
export function outdoes(rival: Candidate, holder: Candidate, figure: Figure, claim: Claim): boolean {
  const isSameStatement = holder.statement === rival.statement;
  if (!isSameStatement && isCorroborated(holder, figure, claim)) return false;
  // "80 days" is not borne out by "80 km/h" when "20 days" stands beside it.
  const unit = figure.kind === "count" ? unitAfter(claim.text, figure) : undefined;
  if (unit && rival.stated.unit === unit && holder.stated.unit && !holder.stated.label.has(unit)) {
    return isSameStatement || holder.fit * AGAINST_A_RIVAL < rival.fit;
  }
  if (unit && holder.stated.unit === unit && rival.stated.unit && rival.stated.unit !== unit) return false;
  // Within one sentence, only a telling word can say which of its figures is meant.
  const isRivals = (term: string) => rival.stated.label.has(term) && !holder.stated.label.has(term);
  const around = [...labelAround(claim.text, figure)];
  const weightOfThose = (test: (term: string) => boolean) =>
    around.filter(test).reduce((sum, term) => sum + weightOf(term), 0);
  if (isSameStatement && weightOfThose(isRivals) <= A_VAGUE_WORD) return false;
  const isOwn = (term: string) => holder.stated.label.has(term) && !rival.stated.label.has(term);
  const years = othersOf(figure, claim).filter(({ kind }) => kind === "year");
  if (isSameStatement && years.length === 1 && years.map(termOfFigure).some(isOwn)) return false;
  const isDistinct = !holder.stated.tabular && weightOfThose(isOwn) > 0.99;
  return holder.fit < rival.fit * (isDistinct ? WITH_A_WORD_OF_ITS_OWN : AGAINST_A_RIVAL);
}

/** Two figures of a claim seldom stand in one statement by chance. */
export function isCorroborated({ statement, stated }: Candidate, figure: Figure, claim: Claim): boolean {
  return othersOf(figure, claim)
    .filter(({ kind }) => kind !== "year")
    .some((other) =>
      statement.figures.some((beside) => beside !== stated && agrees({ ...other, hedge: undefined }, beside)),
    );
}

function othersOf(figure: Figure, { figures }: Claim): Figure[] {
  return figures.filter((other) => other !== figure && !other.incidental);
}
