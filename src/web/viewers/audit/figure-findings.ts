import type { CheckResult, Finding } from "../../../core/check.ts";
import type { LedgerEntry, ProjectLedger } from "../../../core/ledger.ts";
import { findingsOf, type PlacedFinding } from "../findings-in.ts";

/** So much of a sentence's opening shows that a finding quotes it. */
const OPENING = 40;
/** A finding has the line on which its sentence starts, and a wrapped sentence goes on for a few more. */
const SENTENCE_LINES = 5;

type Audited = Pick<ProjectLedger, "path" | "entries" | "markdown">;

/**
 * The findings of failed checks on each figure's line, but for those that the ledger states itself. `wordsOnly` are a
 * model's opinions of claims without a figure.
 */
export function findingsOnLedger(checks: CheckResult[], ledger: Audited) {
  const byFigure = new Map<number, PlacedFinding[]>();
  const wordsOnly: PlacedFinding[] = [];
  const stated = new Set(ledger.entries.map(({ problem }) => problem));
  for (const placed of checks.filter(({ state }) => state === "failed").flatMap(findingsOf)) {
    const { finding, check } = placed;
    if ((finding.at?.path ?? check.target) !== ledger.path || stated.has(finding.problem)) continue;
    const figures = figuresOfChart(finding, ledger) ?? figuresMeant(finding, ledger.entries);
    for (const { number } of figures) byFigure.set(number, [...(byFigure.get(number) ?? []), placed]);
    if (figures.length === 0 && check.basis === "opinion" && finding.at?.line) wordsOnly.push(placed);
  }
  return { byFigure, wordsOnly };
}

/** A finding on a chart has the line of its opening fence. */
function figuresOfChart({ at }: Finding, { entries, markdown }: Audited): LedgerEntry[] | undefined {
  const first = at?.line ?? Infinity;
  const [opening = "", ...rest] = markdown.split("\n").slice(first - 1);
  const [, fence] = /(`{3,}|~{3,})\s*chart\b/.exec(opening) ?? [];
  if (!fence) return undefined;
  const length = rest.findIndex((line) => line.includes(fence));
  return entries.filter(({ line }) => line > first && (length < 0 || line <= first + length));
}

/** A paragraph is often one line, and then only the quoted words tell which of its sentences is meant. */
function figuresMeant({ at, problem }: Finding, entries: LedgerEntry[]): LedgerEntry[] {
  const first = at?.line ?? Infinity;
  const quoted = entries.filter(
    ({ form, line, context }) =>
      form === "sentence" &&
      line >= first &&
      line < first + SENTENCE_LINES &&
      problem.includes(context.replace(/\s+/g, " ").slice(0, OPENING)),
  );
  if (quoted.length > 0) return quoted;
  const isAboutOtherSentence = problem.startsWith("“");
  return entries.filter(({ form, line }) => line === first && !(isAboutOtherSentence && form === "sentence"));
}
