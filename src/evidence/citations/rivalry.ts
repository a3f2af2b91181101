import { isBaseline, isOutcome } from "../../sources/figures/comparison.ts";
import { agrees, type Figure } from "../../sources/figures/figure.ts";
import type { Match, Query } from "../../sources/statement-index.ts";
import { type StatedFigure, termOfFigure } from "../../sources/statements.ts";
import { weightOfAll } from "../../sources/terms.ts";
import type { Claim } from "./claims.ts";

/** A figure of the source, and how well the words around it fit the words around the claimed one. */
export type Candidate = Match & { stated: StatedFigure; fit: number };

export type Wording = {
  /** The claim's terms. */
  said: ReadonlySet<string>;
  /** Those terms, weighed against the source. */
  query: Query;
  /** What a term weighs that only one statement has. */
  rarest: number;
  /** The share of the words around the figure that the source never uses. */
  freedom: number;
};

/** What each sign is worth, rounded from a logistic regression over bench/citations/tuned. */
const WORTH = {
  fit: 2.3,
  coverage: 2.8,
  wordsOfItsSentence: 1.7,
  wordsOfItsClause: 1.4,
  year: 2.4,
  anotherUnit: 1.3,
  baseline: 1.7,
  corroboration: 2.7,
  tenfoldGap: 1.3,
  freeParaphrase: 1.1,
};
/** The lead that a rival needs. It is set high, since to flag an honest sentence is the worse error. */
const CLEAR_LEAD = 0.9;

/** Which of two figures of a source a claim is about: the one that agrees with its own, or a rival. */
export class Rivalry {
  readonly #figure: Figure;
  readonly #claim: Claim;
  readonly #wording: Wording;
  readonly #others: Figure[];

  constructor(figure: Figure, claim: Claim, wording: Wording) {
    this.#figure = figure;
    this.#claim = claim;
    this.#wording = wording;
    this.#others = othersOf(figure, claim);
  }

  /** Whether the claim is so much more about the rival that its figure must have been taken from the wrong place. */
  outdoes(rival: Candidate, holder: Candidate): boolean {
    const gap = Math.abs(Math.log10((rival.stated.value || 1) / (this.#figure.value || 1)));
    const lead =
      this.#caseFor(rival, holder) -
      this.#caseFor(holder, rival) +
      WORTH.baseline * this.#leadByRole(rival.stated, holder.stated) -
      WORTH.corroboration * Number(this.isCorroborated(holder)) -
      WORTH.freeParaphrase * this.#wording.freedom -
      WORTH.tenfoldGap * Math.min(3, gap);
    return lead > CLEAR_LEAD && !this.#endsTheSameRange(holder);
  }

  /** Two figures of a claim seldom stand in one statement by chance. */
  isCorroborated({ statement, stated }: Candidate): boolean {
    return this.#others
      .filter(({ kind }) => kind !== "year")
      .some((other) =>
        statement.figures.some((beside) => beside !== stated && agrees({ ...other, hedge: undefined }, beside)),
      );
  }

  #caseFor(one: Candidate, other: Candidate): number {
    const { said, query, rarest } = this.#wording;
    const { label, unit } = one.stated;
    const weightOfItsOwn = (has: (candidate: Candidate, term: string) => boolean) =>
      [...query].reduce((sum, [term, weight]) => sum + (has(one, term) && !has(other, term) ? weight : 0), 0) / rarest;
    const coverage = weightOfAll([...label].filter((term) => said.has(term))) / (weightOfAll(label) + 0.5);
    const hasTheYear = this.#others.some((each) => each.kind === "year" && label.has(termOfFigure(each)));
    const countsAnother = this.#figure.kind === "count" && unit !== undefined && !said.has(unit);
    return (
      WORTH.fit * Math.log1p(Math.max(0, one.fit) / rarest) +
      WORTH.coverage * coverage +
      WORTH.wordsOfItsSentence * Math.sqrt(weightOfItsOwn(hasInSentence)) +
      WORTH.wordsOfItsClause * Math.sqrt(weightOfItsOwn(hasInClause)) +
      WORTH.year * Number(hasTheYear) -
      WORTH.anotherUnit * Number(countsAnother)
    );
  }

  /** Of "rose to 7 from 5", a claim means the 5 only if it looks back too, and never by "rose to". */
  #leadByRole(rival: StatedFigure, holder: StatedFigure): number {
    const { text } = this.#claim;
    if (rival.isBaseline && !holder.isBaseline) return isBaseline(text, this.#figure) ? 0 : -1;
    return Number(Boolean(holder.isBaseline) && !rival.isBaseline && isOutcome(text, this.#figure));
  }

  /** The two ends of a range belong together, whatever the words around them. */
  #endsTheSameRange({ statement: { figures: given }, stated }: Candidate): boolean {
    const claimed = this.#claim.figures;
    const [here, there] = [claimed.indexOf(this.#figure), given.indexOf(stated)];
    return [-1, 0].some((step) => {
      const [low, high] = [claimed[here + step], claimed[here + step + 1]];
      const [from, to] = [given[there + step], given[there + step + 1]];
      return low?.opensRange && from?.opensRange && high && to && agrees(low, from) && agrees(high, to);
    });
  }
}

function hasInClause({ stated }: Candidate, term: string): boolean {
  return stated.label.has(term);
}

function hasInSentence(candidate: Candidate, term: string): boolean {
  return candidate.statement.terms.has(term) || hasInClause(candidate, term);
}

export function othersOf(figure: Figure, { figures }: Claim): Figure[] {
  return figures.filter((other) => other !== figure && !other.incidental);
}
