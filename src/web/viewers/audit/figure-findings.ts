import type { CheckResult, Finding } from "../../../core/check.ts";
import type { Ledger, LedgerEntry } from "../../../core/ledger.ts";
import { findingsOf, type PlacedFinding } from "../findings-in.ts";

/** So much of a sentence's opening shows that a finding quotes it. */
const OPENING = 40;
/** A finding has the line on which its sentence starts, and a wrapped sentence goes on for a few more. */
const SENTENCE_LINES = 5;

/** The findings of failed checks on each figure's line, but for those that the ledger states itself. */
export function findingsByFigure(checks: CheckResult[], { path, entries }: Ledger): Map<number, PlacedFinding[]> {
  const byFigure = new Map<number, PlacedFinding[]>();
  const stated = new Set(entries.map(({ problem }) => problem));
  for (const placed of checks.filter(({ state }) => state === "failed").flatMap(findingsOf)) {
    const { finding, check } = placed;
    if ((finding.at?.path ?? check.target) !== path || stated.has(finding.problem)) continue;
    for (const { number } of figuresMeant(finding, entries))
      byFigure.set(number, [...(byFigure.get(number) ?? []), placed]);
  }
  return byFigure;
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
