import type { CheckResult, Verdict } from "../core/check.ts";
import { blocks } from "../core/standing.ts";

/** The one place where work is accepted. An opinion can block it, but only a fact can carry it. */
export function verdictOf(checks: CheckResult[]): Verdict {
  const restsOnFact = checks.some(({ required, basis }) => required && basis === "fact");
  return { accepted: restsOnFact && !checks.some(blocks), checks };
}

/** No model could mend this, so none is asked again. */
export function isMachineFault(check: CheckResult): boolean {
  return blocks(check) && check.repairable === false;
}

/** One sentence or two for each thing that stands in the way. */
export function issuesOf(checks: CheckResult[]): string[] {
  return checks.filter(blocks).map(({ claim, reason, findings: [first, ...rest] }) => {
    if (!first) return `Not checked: ${claim}. ${reason ?? ""}`.trim();
    const more = rest.length > 0 ? ` (and ${rest.length} more)` : "";
    return `${first.problem}${more}${first.detail ? `\n${first.detail.slice(-1500)}` : ""}`;
  });
}
