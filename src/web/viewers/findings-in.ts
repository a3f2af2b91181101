import type { CheckResult, Finding, Place } from "../../core/check.ts";

export type PlacedFinding = { check: CheckResult; finding: Finding; key: string };

/** `key` names a finding in the page's address. */
export function findingsOf(check: CheckResult): PlacedFinding[] {
  return check.findings.map((finding, index) => ({ check, finding, key: `${check.id}:${check.target}:${index}` }));
}

/** A slide belongs to the deck that was checked, whichever file its words came from. */
export function pathOf({ check, finding: { at } }: PlacedFinding): string {
  return at?.slide ? check.target : (at?.path ?? check.target);
}

/** The words of a link to a place in the output at `path`. */
export function placeInWords({ line, cell, slide, page, viewport, scenario, screenshot }: Place, path: string): string {
  if (cell) return cell;
  if (slide) return `Slide ${slide}`;
  if (screenshot) return ["Screenshot", page && `of ${page}`, viewport && `at ${viewport}`].filter(Boolean).join(" ");
  if (line) return `${path}, line ${line}`;
  if (scenario) return `Scenario “${scenario}”`;
  if (page) return `Page ${page}`;
  return path === "." ? "The app" : path;
}

export function findingsIn(checks: CheckResult[], path: string): PlacedFinding[] {
  return checks.flatMap(findingsOf).filter((placed) => pathOf(placed) === path);
}
