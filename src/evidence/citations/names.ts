import { isDate } from "../../sources/figures/figure.ts";
import type { SourceText } from "../../sources/source-text.ts";
import { type Claim, type ClaimedFigure, isCell, isOnChart } from "./claim.ts";
import { type Cited, textsFor } from "./subject.ts";

export const ANOTHER_YEAR =
  /\b(?:last|previous|prior|next|following) year|year (?:earlier|before|ago|later|on year)|同比|[上去明次前]一?年/i;

/**
 * The years, days and numbered names in a cited sentence that its sources nowhere give. A source gives its dates once,
 * often far from what happened on them, so all of it counts. A sentence that calculates or assumes may look ahead.
 */
export function unknownNames(claim: Claim, cited: Cited): ClaimedFigure[] {
  const texts = textsFor(claim, cited);
  const looksAhead = claim.formulas.length > 0 || claim.figures.some(({ own }) => own.assumed);
  if (texts.length === 0 || looksAhead || isOnChart(claim)) return [];
  const others = textsFor({ addresses: isCell(claim) ? claim.nearby : [] }, cited);
  return claim.figures.filter(
    (figure) =>
      figure.role === "name" &&
      !has(cited.brief, figure.value) &&
      ![...texts, ...others].some((text) => allows(text, figure)),
  );
}

export const digitsOf = (value: number) => new RegExp(`(?<![\\d.,])0?${value}(?![\\d]|[.,]\\d{3})`);

function has({ source, parts, holders }: SourceText, value: number): boolean {
  const digits = digitsOf(value);
  return (
    [source.title, source.address, ...parts.map(({ text }) => text)].some((text) => digits.test(text)) ||
    holders.some(({ figure }) => figure.value === value)
  );
}

/** A computed result need not repeat what it was filtered by, and a source without years contradicts none. */
function allows({ whole, parts, source }: SourceText, figure: ClaimedFigure): boolean {
  if (source.kind === "query" || has(whole, figure.value)) return true;
  if (!isDate(figure) || figure.kind !== "year") return false;
  const isUndated = !whole.parts.some(({ text }) => /(?<![\d.,])(?:1[5-9]|20)\d\d(?!\d)/.test(text));
  const isRelative = parts.some(({ text }) => ANOTHER_YEAR.test(text));
  return (
    isUndated ||
    source.fetchedAt.startsWith(String(figure.value)) ||
    (isRelative && [-1, 1].some((step) => has(whole, figure.value + step)))
  );
}
