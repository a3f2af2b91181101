import { agrees, type Figure } from "../../sources/figures/figure.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { type Match, queryOf } from "../../sources/statement-index.ts";
import { labelOf, type Statement, termOfFigure } from "../../sources/statements.ts";
import { type Language, languageOf, termsOf } from "../../sources/terms.ts";
import { candidatesFor } from "./candidates.ts";
import { CellMatch } from "./cells.ts";
import type { Claim } from "./claims.ts";
import type { Candidate } from "./rivalry.ts";

export type Support = {
  holds: boolean;
  /** The source is in another language, so only the number could be looked for. */
  byNumberAlone?: boolean;
  /** The statement that the claim best matches. */
  passage?: Statement;
  /** The best of the statements that have the figure. */
  holder?: Statement;
};

/** How well a holder must fit, as a share of the best statement's score, when no other figure outdoes it. */
const AGAINST_THE_BEST = 0.4;
/** A statement that scores this share of the best one's is as good a match. */
const AS_GOOD = 0.9;
/** In a source of so few statements, a free paraphrase is likelier than a coincidence. */
const ONE_PAGE = 40;

/** Whether a figure stands in the passage that its claim best matches. */
export function supportFor(figure: Figure, claim: Claim, text: SourceText, byNumberAlone = false): Support {
  const { statements } = text.index;
  const { matches, best, holders, rivals, rivalry } = candidatesFor(figure, claim, text);
  const cells = new CellMatch(figure, claim, text.tables, matches);
  const possible = holders.filter((candidate) => !cells.rulesOut(candidate));
  const rivalOf = (candidate: Candidate) => rivals.find((each) => rivalry.outdoes(each, candidate));
  const unrivalled = possible.find((candidate) => !rivalOf(candidate));
  const holder = unrivalled ?? possible[0];
  const winner = holder && rivalOf(holder);
  const rival = winner ?? rivals[0];
  const nearest = rival && best && rival.score >= best.score * AS_GOOD ? rival : best;
  const passage = winner ?? nearest;
  const outcome = (holds: boolean) => ({
    holds,
    byNumberAlone,
    passage: (!holds && passage?.statement.row && cells.rowMeant()) || passage?.statement,
    holder: (holder ?? holders[0])?.statement,
  });

  if (isPartOfAName(figure, claim, text)) return outcome(true);
  if (byNumberAlone) return outcome(statements.some(({ figures }) => figures.some((stated) => agrees(figure, stated))));
  const isOutdone = rival !== undefined && !unrivalled;
  if (figure.kind === "year" || figure.kind === "date") {
    // A source gives its dates once, often far from what happened on them.
    const isContradicted = !text.tables.isAll && isOutdone && rival === nearest && !isNamedAbove(figure, rival);
    return outcome(!isContradicted && (holder !== undefined || isDatedSo(figure, text, nearest?.statement)));
  }
  const betterProse = (cell: Candidate) =>
    rivals.find((each) => !each.statement.row && rivalry.outdoes(each, cell))?.statement;
  const cell = holders.find((each) => cells.bearsOut(each, betterProse(each)));
  if (cell) return { holds: true, passage: cell.statement, holder: cell.statement };
  if (!holder || isOutdone) return outcome(false);
  if (statements.length <= ONE_PAGE || rivalry.isCorroborated(holder)) return outcome(true);
  if (!best) return outcome(claim.form === "cell");
  const isBeside = Math.abs(holder.position - best.position) <= 1 && holder.statement.part === best.statement.part;
  return outcome(isBeside || holder.fit >= best.score * AGAINST_THE_BEST);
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
  // A query's result need not repeat the year that it was filtered by, or compared with.
  const isQuery = source.kind === "query";
  if (isQuery && !whole.tables.hasYears) return true;
  const isRelative = isQuery || (passage && ANOTHER_YEAR.test(passage.part.text.slice(passage.start, passage.end)));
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
