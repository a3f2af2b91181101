import type { CheckResult, Finding, Verdict } from "../../core/check.ts";
import { targetInWords } from "../../core/paths.ts";
import { blocks, resultInWords, resultOf, tallyInWords } from "../../core/standing.ts";
import { bold, dim, dotted, indented, MARK } from "./style.ts";

const FINDINGS_SHOWN = 8;
const DETAIL_LINES_SHOWN = 12;

/** One row a check, under its deliverable. Failures come last, next to the prompt, where the eye is. */
export function checkLines(checks: CheckResult[]): string[] {
  return [...new Set(checks.map(({ target }) => target))].flatMap((target) => {
    const own = checks.filter((check) => check.target === target).sort((one, other) => rank(one) - rank(other));
    return ["", `${bold("Checks")} ${dim(`of ${targetInWords(target)}`)}`, ...own.flatMap(rowLines)];
  });
}

export function verdictLines({ accepted, checks }: Verdict): string[] {
  const word = accepted ? `${MARK.good} Accepted` : `${MARK.bad} Not accepted`;
  return [...checkLines(checks), "", dotted(bold(word), tallyInWords(checks))];
}

export function placeOf({ at = {} }: Pick<Finding, "at">): string {
  const file = at.path && at.line ? `${at.path}:${at.line}` : at.path;
  return [file, at.cell, at.slide && `slide ${at.slide}`, at.page, at.viewport, at.scenario].filter(Boolean).join(", ");
}

function rank(check: CheckResult): number {
  return check.state === "passed" ? 0 : blocks(check) ? 2 : 1;
}

function rowLines(check: CheckResult): string[] {
  const { state, claim, measured, basis, reason, findings, id } = check;
  const mark = [MARK.good, state === "not-run" ? MARK.skipped : MARK.warning, MARK.bad][rank(check)];
  const remarks = dotted(
    measured,
    basis === "opinion" && "a model's opinion",
    basis === "hint" && "a hint",
    !["passed", "failed"].includes(resultOf(check)) && resultInWords(check).toLowerCase(),
    state !== "passed" && id,
  );
  const hidden = findings.length - FINDINGS_SHOWN;
  return [
    `  ${mark} ${claim}${remarks && `  ${dim(remarks)}`}`,
    ...(reason ? indented(reason, 6) : []),
    ...findings.slice(0, FINDINGS_SHOWN).flatMap(findingLines),
    ...(hidden > 0 ? [`      ${dim(`and ${hidden} more, which --json lists`)}`] : []),
  ];
}

function findingLines(finding: Finding): string[] {
  const place = namesItsPlace(finding) ? "" : placeOf(finding);
  const detail = finding.detail?.trimEnd().split("\n").slice(-DETAIL_LINES_SHOWN) ?? [];
  return [
    ...indented(`${place && `${bold(place)}  `}${finding.problem}`, 6),
    ...detail.map((line) => `      ${dim(`│ ${line}`)}`),
    ...indented(`${dim("fix:")} ${finding.fix}`, 6),
  ];
}

function namesItsPlace({ at = {}, problem }: Finding): boolean {
  if (at.cell) return problem.includes(at.cell);
  return Object.entries(at).every(([part, value]) => part === "screenshot" || problem.includes(String(value)));
}
