import { digitsIn, type Numeral } from "./digits.ts";
import type { Figure } from "./figure.ts";
import { signAround, speaksOfLoss } from "./signs.ts";
import { spelledIn } from "./spelled.ts";
import { currencyAround, POINTS, unitAfter } from "./units.ts";

const MONTH =
  "(?:January|February|March|April|May|June|July|August|September|October|November|December|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Januar|Februar|März|Mai|Juni|Juli|Oktober|Dezember)";
const PERCENT_AFTER = /^[\s-]?(?:%|per[ -]?cent(?:age[ -]points?)?|pct\b|pp\b|prozent|个?百分点|パーセント)/i;
const DAYS_BEFORE = new RegExp(`\\b${MONTH}\\.? (?:\\d\\d?(?: ?[-–] ?| and | to | or ))*$`, "i");
const DAY_AFTER = new RegExp(`^(?:(?:st|nd|rd|th|\\.)?(?: of)? ${MONTH}\\b|\\s?[日号]|\\s?[ap]\\.?m\\b)`, "i");
const POINTER_BEFORE =
  /(?:\b(?:pp?\.|pages?|slides?|figure|fig\.|table|section|chapter|appendix|step|rows?|version|clause|article|§)\s?(?:\d+[-–])?|[图表]\s?)$/i;
/** "clauses 5.1, 5.2 and ", before a number of the same form. */
const POINTERS_BEFORE =
  /\b(?:clause|section|article|paragraph)s? (?:\d+(?:\.\d+)+(?:\([a-z]+\))*(?:,|,? and|,? or| to) )*$/i;
const POINTER_AFTER = /^(?:\. (?:Quartal|Halbjahr|Platz)|\s?(?:月|季度|[页章节]\P{L}|[页章节]$)|\/7\b|[GD]\b|0?s\b)/u;
/** After these, 2000 is no year. */
const COUNTING = /\b(?:has|have|had|employs?|employed|sold|serves?|served|hired|nearly|almost|roughly) $/i;
const RANGE_JOIN = /^\s?(?:[-–—~～至到]|to|and|or)\s?[$€£¥]?$/;

const SIGN = String.raw`\s*(?:[A-Z]{0,3}[$€£¥]|[A-Z]{3} )?$`;
const HEDGES: [NonNullable<Figure["hedge"]>, RegExp, RegExp][] = [
  [
    "below",
    new RegExp(
      `(?:\\b(?:under|below|(?:less|fewer|no more) than|up to|at most|short of|shy of)|不足|不到|低于|少于|不超过|<)${SIGN}`,
      "i",
    ),
    /^\P{N}{0,2}(?:以下|以内)/u,
  ],
  [
    "above",
    new RegExp(
      `(?:\\b(?:over|above|more than|at least|upwards of|exceed(?:s|ed|ing)?|top(?:s|ped)|(?:sur)?passed)|超过?了?|逾|突破了?|高于|至少|>)${SIGN}`,
      "i",
    ),
    /^(?:\+|-plus|[多余]|\p{sc=Han}{0,2}以上)/u,
  ],
  [
    "about",
    new RegExp(
      `(?:\\b(?:about|around|roughly|approximately|approx\\.|nearly|almost|some|close to|estimated|circa)|[约約近~≈][\\p{sc=Han}]{0,2})${SIGN}`,
      "iu",
    ),
    /^(?:\p{sc=Han}{0,3}(?:左右|上下)| or so)/u,
  ],
];

/** Every number in a text, in digits or in words, with what its neighbours say about it. */
export function figuresIn(original: string): Figure[] {
  const text = original.replace(/[０-９％．]/g, (wide) => wide.normalize("NFKC")).replaceAll("\n", " ");
  const digits = digitsIn(text);
  const taken = new Set(digits.flatMap(({ start, end }) => [start, end - 1]));
  const spelled = spelledIn(text).filter(({ kind, start }) => kind || !taken.has(start));
  const numerals = [...digits, ...spelled].sort((one, other) => one.start - other.start);
  const nearLoss = numerals.length > 0 && speaksOfLoss(text);
  const figures = numerals.map((numeral) => ({ ...described(numeral, text), nearLoss }));
  return figures.map((figure, index) => inRange(figure, figures[index - 1], figures[index + 1], text));
}

function described(numeral: Numeral, text: string): Figure {
  const before = text.slice(Math.max(0, numeral.start - 40), numeral.start);
  const after = text.slice(numeral.end, numeral.end + 24);
  const written = text.slice(numeral.start, numeral.end);
  const percentSign = PERCENT_AFTER.exec(after)?.[0] ?? "";
  const currency = currencyAround(before, after);
  const isPercent = percentSign !== "" || before.endsWith("百分之");
  const kind = numeral.kind ?? (isPercent ? "percent" : currency ? "money" : kindOf(written, before, after));
  const rest = after.slice(percentSign.length);
  const hedge = /\d[多余]/.test(written)
    ? "above"
    : HEDGES.find(([, lead, tail]) => lead.test(before) || tail.test(rest))?.[0];
  const isListed = /^\d+\.\d/.test(written) && !unitAfter(after) && POINTERS_BEFORE.test(before);
  const points =
    numeral.scale === 1 && kind !== "percent" && (isListed || POINTER_BEFORE.test(before) || POINTER_AFTER.test(after));
  const incidental = percentSign ? false : numeral.incidental || (points && kind !== "money");
  const symbol = /[$€£¥]$/.exec(before)?.[0] ?? "";
  return {
    ...numeral,
    end: numeral.end + percentSign.length,
    text: symbol + written + percentSign,
    kind,
    hedge,
    incidental,
    sign: signAround(before, rest),
    currency: kind === "money" ? currency : undefined,
    unit: /point|pp|百分点/i.test(percentSign) ? POINTS : kind === "count" ? unitAfter(after) : undefined,
  };
}

function kindOf(written: string, before: string, after: string): Figure["kind"] {
  if (unitAfter(after)?.family.match(/^(?!time)/) || (COUNTING.test(before) && /^ \p{Ll}/u.test(after))) return "count";
  if (/^(1[5-9]|20)\d\d$/.test(written) && !/^\s?[多余]?[人名个家户辆台吨件次例份位所座亩米张条种项]/.test(after))
    return "year";
  const isDay = DAYS_BEFORE.test(before) || (DAY_AFTER.test(after) && !/^ may \p{Ll}/u.test(after));
  return /^\d\d?$/.test(written) && Number(written) <= 31 && isDay ? "date" : "count";
}

/** The ends of a range share what only one of them says: "12 to 15%", "$3–4 million", "2023/24". */
function inRange(figure: Figure, previous: Figure | undefined, next: Figure | undefined, text: string): Figure {
  if (previous?.kind === "year" && /^[-–/]\d\d$/.test(text.slice(previous.end, figure.end))) {
    return { ...figure, kind: "year", value: previous.value - (previous.value % 100) + figure.value, incidental: true };
  }
  if (!next || figure.kind === "year" || !RANGE_JOIN.test(text.slice(figure.end, next.start))) return figure;
  if (figure.scale !== 1) return figure;
  if (figure.kind === "count" && (next.kind === "percent" || next.kind === "date"))
    return { ...figure, kind: next.kind, unit: next.unit };
  if (next.scale === 1 || figure.kind === "percent") return figure;
  return { ...figure, otherScales: [...(figure.otherScales ?? []), next.scale] };
}
