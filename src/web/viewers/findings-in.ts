import type { CheckResult, Finding } from "../../core/check.ts";

export type PlacedFinding = { check: CheckResult; finding: Finding; key: string };

/** `key` names a finding in the page's address. */
export function findingsOf(check: CheckResult): PlacedFinding[] {
  return check.findings.map((finding, index) => ({ check, finding, key: `${check.id}:${check.target}:${index}` }));
}

/** A slide belongs to the deck that was checked, whichever file its words came from. */
export function pathOf({ check, finding: { at } }: PlacedFinding): string {
  return at?.slide ? check.target : (at?.path ?? check.target);
}

export function findingsIn(checks: CheckResult[], path: string): PlacedFinding[] {
  return checks.flatMap(findingsOf).filter((placed) => pathOf(placed) === path);
}
