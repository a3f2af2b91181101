import { agrees, areAlike, type Figure } from "../../sources/figures/figure.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { type Match, type Query, queryOf } from "../../sources/statement-index.ts";
import { labelAround, labelOf, type StatedFigure, type Statement, termOfFigure } from "../../sources/statements.ts";
import { type Language, languageOf, termsOf } from "../../sources/terms.ts";
import type { Claim } from "./claims.ts";

/** `passage` is the statement that the claim best matches; `holder` is the best of those that have the figure. */
export type Support = { holds: boolean; byNumberAlone?: boolean; passage?: Statement; holder?: Statement };

type Candidate = Match & { stated: StatedFigure; fit: number };

/** How well a statement with the figure must fit, as a share of the best one that gives another figure in its place. */
const AGAINST_A_RIVAL = 0.9;
/** The same, as a share of the best statement of all, when that offers no other figure. */
const AGAINST_THE_BEST = 0.4;
const OTHER_CLAUSES = 0.5;
const SENTENCE_BEFORE = 0.15;
/** A source this short is one passage. */
const ONE_PASSAGE = 4;

/**
 * Whether a figure stands in the passage that its claim best matches. The figure itself has no say in the matching,
 * or a number taken from elsewhere in the source would choose its own passage.
 */
export function supportFor(figure: Figure, claim: Claim, text: SourceText, byNumberAlone = false): Support {
  const { index } = text;
  const query = index.weigh(queryFor(figure, claim));
  const matches = index.rank(query);
  const [best] = matches;
  const candidates = matches.flatMap((match) => match.statement.figures.map((stated) => fitted(match, stated, query)));
  candidates.sort((one, other) => other.fit - one.fit);
  const holder = candidates.find(({ stated }) => agrees(figure, stated));
  const rival = candidates.find((candidate) => isRival(candidate, figure, claim));
  const passage =
    rival && best && rival.score >= best.score * AGAINST_A_RIVAL && rival.fit > 0
      ? rival
      : best?.score
        ? best
        : undefined;
  const outcome = { holds: false, passage: passage?.statement, holder: holder?.statement };

  if (isPartOfAName(figure, claim, text)) return { holds: true };
  if (byNumberAlone) {
    const holds =
      Boolean(holder) || index.statements.some(({ figures }) => figures.some((stated) => agrees(figure, stated)));
    return { holds, byNumberAlone };
  }
  const isOutdone = rival && (holder?.fit ?? 0) < rival.fit * AGAINST_A_RIVAL;
  if (figure.kind === "year" || figure.kind === "date") {
    // A source gives its dates once, often far from what happened on them.
    const isContradicted = isOutdone && rival === passage && !isNamedAbove(figure, rival);
    return !isContradicted && (holder || isDatedSo(figure, text, passage?.statement)) ? { holds: true } : outcome;
  }
  if (!holder || !best || isOutdone) return outcome;
  const isBeside = Math.abs(holder.position - best.position) <= 1 && holder.statement.part === best.statement.part;
  const isMatched = best.score > 0 && (holder.fit >= best.score * AGAINST_THE_BEST || isBeside);
  return isMatched || index.statements.length <= ONE_PASSAGE || (best.score === 0 && claim.form === "cell")
    ? { ...outcome, holds: true }
    : outcome;
}

/** Whether a claim's words cannot be expected in its source. One that mixes languages may have them after all. */
export function isTranslated(claim: Claim, documentLanguage: Language, { whole }: SourceText): boolean {
  const words = claim.form === "cell" ? `${claim.context} ${claim.text}` : claim.text;
  const own = languageOf(words);
  const language = own === "chinese" || own === "japanese" ? own : documentLanguage;
  if (!language || !whole.language || language === whole.language) return false;
  const terms = [...termsOf(words)];
  return terms.filter((term) => whole.index.has(term)).length < terms.length / 2;
}

function queryFor(figure: Figure, { text, context, figures, form }: Claim): Query {
  const others = figures.filter((other) => other !== figure && !other.incidental).map(termOfFigure);
  return new Map([
    ...queryOf(labelOf(context), form === "cell" ? 1 : SENTENCE_BEFORE),
    ...queryOf([...termsOf(text), ...others], OTHER_CLAUSES),
    ...queryOf(labelAround(text, figure)),
    [termOfFigure(figure), 0],
  ]);
}

/** A figure gains by the terms of its own clause or column, and loses by those that belong to its like in the sentence. */
function fitted(match: Match, stated: StatedFigure, query: Query): Candidate {
  const { terms, figures } = match.statement;
  let fit = match.score;
  for (const [term, weight] of query) {
    if (stated.label.has(term)) fit += weight * (terms.has(term) ? 0.5 : 1);
    else if (terms.has(term) && figures.some((other) => other.kind === stated.kind && other.label.has(term)))
      fit -= weight * 0.4;
  }
  return { ...match, stated, fit };
}

/** A figure of the same sort that the claim does not use: what the writer should perhaps have written. */
function isRival({ stated, statement }: Candidate, figure: Figure, claim: Claim): boolean {
  const isUsed = (each: Figure) => claim.figures.some((used) => agrees(used, each));
  if (stated.incidental || !areAlike(stated, figure) || isUsed(stated)) return false;
  // A claim that takes "412 buses" from a sentence has no quarrel with its "38 trams".
  const isDrawnOn = statement.figures.some((other) => other.kind === "count" && isUsed(other));
  if (stated.kind !== "count" || stated.tabular || !isDrawnOn) return true;
  const inClaim = termsOf(claim.text);
  const after = statement.start + stated.end;
  const [counted] = termsOf(statement.part.text.slice(after, Math.min(statement.end, after + 20)));
  return counted === undefined || inClaim.has(counted);
}

function isNamedAbove(figure: Figure, { statement }: Match): boolean {
  const term = termOfFigure(figure);
  return statement.context.some((terms) => terms.has(term)) || statement.figures.some(({ label }) => label.has(term));
}

const ANOTHER_YEAR =
  /\b(?:last|previous|prior|next|following) year|year (?:earlier|before|ago|later|on year)|同比|[上去明次前]一?年/i;

function isDatedSo(figure: Figure, { whole, source }: SourceText, passage: Statement | undefined): boolean {
  const heading = `${source.title} ${source.address}`;
  const isGiven = (value: number) =>
    whole.index.has(termOfFigure({ ...figure, value })) || (figure.kind === "year" && heading.includes(String(value)));
  if (isGiven(figure.value)) return true;
  if (figure.kind !== "year") return false;
  const isRelative = passage && ANOTHER_YEAR.test(passage.part.text.slice(passage.start, passage.end));
  return (
    source.fetchedAt.startsWith(String(figure.value)) ||
    Boolean(isRelative && [-1, 1].some((step) => isGiven(figure.value + step)))
  );
}

/** "ISO 9001", "Windows 11" and "the Top 100 list" only need to be so named in the source or its title. */
function isPartOfAName(figure: Figure, claim: Claim, { whole, source }: SourceText): boolean {
  if (figure.kind !== "count" && figure.kind !== "year") return false;
  const before = claim.text.slice(Math.max(0, figure.start - 30), figure.start);
  const word = /(?<=\S )\p{Lu}[\p{L}.]*[ -]$/u.exec(before)?.[0];
  if (word && figure.kind === "count" && whole.quotations.find(word + figure.text)) return true;
  const inTitle = figuresIn(source.title).find((stated) => agrees(figure, stated));
  if (!inTitle) return false;
  const beside = (text: string, { start, end }: Figure) => termsOf(text.slice(Math.max(0, start - 12), end + 16));
  const inClaim = beside(claim.text, figure);
  return [...beside(source.title, inTitle)].some((term) => inClaim.has(term));
}

/** The figures of a source that a claim's formula may draw on: those of the passages that it matches at all. */
export function figuresNear(claim: Claim, formula: string, { index }: SourceText): Figure[] {
  const operands = queryOf(figuresIn(formula).map(termOfFigure), 0);
  const matches = index.rank(
    index.weigh(new Map([...operands, ...queryOf(labelOf(`${claim.context} ${claim.text}`))])),
  );
  const isShort = index.statements.length <= 100;
  return matches.filter(({ score }) => isShort || score > 0).flatMap(({ statement }) => statement.figures);
}
