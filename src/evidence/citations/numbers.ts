import { type Figure, isDate } from "../../sources/figures/figure.ts";

/**
 * A figure measures something, and needs an origin. A name, such as a year or ISO 9001, need only be known to the
 * source that is cited for it. The rest is the writer's own numbering and manner of speaking.
 */
export type Role = "figure" | "name" | "none";

const NUMBERING =
  /(?:\b(?:phase|option|stage|step|item|point|part|tier|level|priority|question|scenario|top|week|day|month|year|no\.)\s|#|第|\bFY ?)$/i;
const PERIOD_BEFORE = /\b(?:last|past|next|first|previous|coming|trailing|rolling) $/i;
/** "ISO 9001" and "on Route 66", but not "In Leeds 340 people". */
const NAME_BEFORE =
  /(?:\b[A-Z][A-Z&]+ ?|(?<=\S )(?<!\b(?:[Ii]n|[Aa]t|[Bb]y|[Ff]or|[Ss]ince|[Dd]uring) (?:the )?)\p{Lu}[\p{L}.]*[ -])$/u;
const MEASURE = /\b(?:EBIT(?:DA)?|[AM]RR|NPS|FTEs?|GMV|GDP|CAPEX|OPEX) $/;
const NAME_AFTER =
  /^(?:(?:st|nd|rd|th)\b|[A-Z]{2}\b|(?: \p{Lu}\p{Ll}+){1,2} (?:Street|Road|Avenue|Lane|Way|Square|Boulevard|St|Rd|Ave)\b)/u;
/** Telephone numbers and dates in digits. */
const CODE =
  /(?:\+|\b0(?=\d)|\(\d{3}\))[\d ()-]{7,}\d|\b\d{3}-\d{3,4}(?:-\d{4})?\b(?<=\d{4})|\b\d\d?\/\d\d?\/\d{2,4}\b|\b24\/7\b|\b0\d+\b(?<![.,]\d+)/g;

export function roleOf(figure: Figure, text: string): Role {
  const { start, end, kind, unit, scale } = figure;
  const [before, after] = [text.slice(Math.max(0, start - 40), start), text.slice(end, end + 40)];
  if (figure.incidental) return "none";
  if (isDate(figure)) return "name";
  if (kind !== "count" || scale !== 1) return "figure";
  if (unit) return unit.family === "time" && PERIOD_BEFORE.test(before) ? "none" : "figure";
  const isCode = [...text.matchAll(CODE)].some(({ 0: code, index }) => index <= start && end <= index + code.length);
  const isSmall = /^\d\d?$/.test(figure.text);
  const isListed =
    isSmall &&
    ((start === 0 && /^[.):、]/.test(after)) || (/(?:^|[:;,]|\band) ?\($/.test(before) && after.startsWith(")")));
  if (isCode || isListed || (isSmall && NUMBERING.test(before))) return "none";
  const isWhole = /^\d+$/.test(figure.text) && !figure.sign;
  return isWhole && ((NAME_BEFORE.test(before) && !MEASURE.test(before)) || NAME_AFTER.test(after)) ? "name" : "figure";
}
