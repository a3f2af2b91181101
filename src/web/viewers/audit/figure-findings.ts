import type { CheckResult } from "../../../core/check.ts";
import type { Ledger } from "../../../core/ledger.ts";
import { findingsOf, type PlacedFinding } from "../findings-in.ts";

/** So much of a sentence's opening shows that a finding quotes it. */
const OPENING = 30;

/** The findings of failed checks on each figure's line, but for those that the ledger states itself. */
export function findingsByFigure(checks: CheckResult[], { path, entries }: Ledger): Map<number, PlacedFinding[]> {
  const byFigure = new Map<number, PlacedFinding[]>();
  const failed = checks.filter(({ state }) => state === "failed");
  const stated = new Set(entries.map(({ problem }) => problem));
  for (const placed of failed.flatMap(findingsOf)) {
    const { at, problem } = placed.finding;
    if ((at?.path ?? placed.check.target) !== path || stated.has(problem)) continue;
    const onLine = entries.filter(({ line }) => line === at?.line);
    // A paragraph is often one line, and then only the words tell which of its sentences is meant.
    const quoted = onLine.filter(({ context }) => problem.includes(context.replace(/\s+/g, " ").slice(0, OPENING)));
    for (const { number } of quoted.length > 0 ? quoted : onLine)
      byFigure.set(number, [...(byFigure.get(number) ?? []), placed]);
  }
  return byFigure;
}
