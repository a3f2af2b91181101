import type { CheckResult } from "../../core/check.ts";
import {
  type CheckedFigure,
  doubtAbout,
  FIGURES_CHECK,
  type FileVerdict,
  FOUND_IS_NOT_RIGHT,
  GROUPS,
  type Group,
  groupOf,
  nearestInWords,
  positionInWords,
  spotName,
  spotWords,
} from "../../core/file-check.ts";
import type { Spot } from "../../core/ledger.ts";
import { plural, truncate } from "../../core/words.ts";
import { checkLines, verdictLines } from "./checks.ts";
import { bold, dim, dotted, MARK, oneLine, spendInWords } from "./style.ts";

const QUOTE_CHARACTERS = 140;
const MARKS: Partial<Record<Group, string>> = { "not-found": MARK.bad, contradicted: MARK.bad, doubtful: MARK.warning };

/** Every figure, with what needs attention last, next to the prompt. Without figures it is the plain verdict. */
export function fileVerdictLines(verdict: FileVerdict): string[] {
  const { figures, checks, notes = [], spend } = verdict;
  if (!figures) return verdictLines(verdict);
  const groups = (Object.keys(GROUPS) as Group[]).toReversed().flatMap((group) => {
    const own = figures.filter((figure) => groupOf(figure) === group);
    const rows = own.flatMap((figure) => figureLines(figure, MARKS[group] ?? dim("·")));
    return own.length > 0 ? ["", `${bold(GROUPS[group])} ${dim(String(own.length))}`, ...rows] : [];
  });
  return [
    ...groups,
    ...checkLines(checks.map(withoutListed)),
    "",
    ...notes.map((note) => `${MARK.warning} ${note}`),
    dim(FOUND_IS_NOT_RIGHT),
    "",
    dotted(verdictLines(verdict).at(-1), spend && `the reading used ${spendInWords(spend)}`),
  ];
}

/** The list above has named each figure, so only the advice is left to give. */
function withoutListed(check: CheckResult): CheckResult {
  if (check.basis === "opinion") return { ...check, findings: [] };
  if (check.id !== FIGURES_CHECK || check.findings.length === 0) return check;
  const problem = `Not found: ${check.findings.map(({ item }) => item).join("; ")}`;
  const fix =
    "Correct each, add the source that holds it, or say in the text that it is assumed. For one that was calculated, --read has a model look for the formula.";
  return { ...check, findings: [{ problem: truncate(problem, 400), fix }] };
}

function figureLines(figure: CheckedFigure, mark: string): string[] {
  const { text, at, context, span, places, count, nearest, formula, quote, problem, reading } = figure;
  const from = Math.max(0, Math.min(span.start - QUOTE_CHARACTERS / 2, context.length - QUOTE_CHARACTERS));
  const sentence = truncate(oneLine(from > 0 ? `…${context.slice(from)}` : context), QUOTE_CHARACTERS + 1);
  const spot = (each: Spot, remark?: string) =>
    `${dotted(spotName(each), remark)}  ${dim(spotWords(each, QUOTE_CHARACTERS))}`;
  const details = [
    ...places.map((place) => spot(place, place.rounded ? `rounded from ${place.stated}` : "")),
    count > places.length && dim(`and ${plural(count - places.length, "more place")}`),
    formula && dotted(formula.written, formula.by === "model" && "a model's formula, worked by code"),
    ...(formula?.inputs ?? []).map((input) => `  ${spot(input)}`),
    quote && quote !== context && dim(`“${truncate(oneLine(quote), QUOTE_CHARACTERS)}”`),
    doubtAbout(figure),
    nearest ? `${nearestInWords(nearest)}: ${spot(nearest)}` : problem,
    reading?.reason && `Model: ${oneLine(reading.reason)}`,
    ...(reading?.quote?.split("\n") ?? []).map((line) => dim(`│ ${line}`)),
  ];
  return [
    `  ${mark} ${bold(text)}  ${positionInWords(at)}  ${dim(`“${sentence}”`)}`,
    ...details.flatMap((line) => (line ? `      ${line}` : [])),
  ];
}
