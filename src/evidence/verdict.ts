import type { CheckResult, Verdict } from "../core/check.ts";

export function blocks(check: CheckResult): boolean {
  return check.required && check.state !== "passed" && !check.waived;
}

/** The one place where work is accepted. An opinion can block it, but only a fact can carry it. */
export function verdictOf(checks: CheckResult[]): Verdict {
  const restsOnFact = checks.some(({ required, basis }) => required && basis === "fact");
  return { accepted: restsOnFact && !checks.some(blocks), checks };
}
