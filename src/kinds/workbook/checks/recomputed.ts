import type { CheckResult, FileHash, Finding } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { formatNumber, listOfFirst, plural } from "../../../core/words.ts";
import { defineCheck, type NotRun, notRunBecause, runChecks } from "../../../evidence/check.ts";
import type { WorkbookInspection } from "../../../evidence/workbook/inspect.ts";
import { inTime } from "../../../formats/calc/in-time.ts";
import { ownInThread } from "../../../formats/in-thread.ts";

export type Judged = { target: string; files: FileHash[] };
type Subject = { path: string; inspection: WorkbookInspection | NotRun };

const MOST_FINDINGS = 200;

const values = defineCheck<Subject>({
  id: "workbook.values",
  claim: "Every stored result is what its formula gives",
  inspect: (subject) => judge(subject, ({ values }) => values),
});

const errors = defineCheck<Subject>({
  id: "workbook.errors",
  claim: "No cell gives an error or depends on itself",
  inspect: (subject) => judge(subject, ({ errors }) => errors),
});

const checkCells = defineCheck<Subject>({
  id: "workbook.check-cells",
  claim: "Its own check cells hold",
  applies({ inspection }) {
    if ("notRun" in inspection) return false;
    const { held, findings, unknown } = inspection.checkCells;
    return held + findings.length + unknown.length > 0;
  },
  inspect({ path, inspection }) {
    if ("notRun" in inspection) return inspection;
    const { held, findings, unknown } = inspection.checkCells;
    if (findings.length === 0 && unknown.length > 0)
      return { notRun: `There is no result for ${listOfFirst(unknown, 3)}.` };
    return { findings: placed(findings, path), measured: `${held} of ${held + findings.length + unknown.length} hold` };
  },
});

const hint = (id: string, claim: string, found: (inspection: WorkbookInspection) => Finding[]) =>
  defineCheck<Subject>({
    id,
    claim,
    basis: "hint",
    required: false,
    applies: ({ inspection }) => "results" in inspection && inspection.results > 0,
    inspect: ({ path, inspection }) => ("notRun" in inspection ? inspection : placed(found(inspection), path)),
  });

const CHECKS = [
  values,
  errors,
  checkCells,
  hint("workbook.constants", "No assumption seems to be typed into a formula", ({ constants }) => constants),
  hint(
    "workbook.patterns",
    "No cell seems to break the pattern of its row or column",
    ({ patternBreaks }) => patternBreaks,
  ),
  hint("workbook.sums", "No sum seems to stop short", ({ shortSums }) => shortSums),
];

/** For a file that cannot be read as a workbook at all. */
export function checkUnreadable(path: string, error: HandoverError, judged: Judged): Promise<CheckResult[]> {
  return runChecks(CHECKS, { path, inspection: notRunBecause(error) }, judged);
}

/** What recomputing tells of any workbook. A file that cannot be read is refused. */
export async function checkRecomputed(
  path: string,
  bytes: Uint8Array,
  judged: Judged,
  signal: AbortSignal,
): Promise<CheckResult[]> {
  const inspection = await withinLimits(
    (limited) => ownInThread(import.meta.url, inspectHere, [path, bytes], limited),
    signal,
  );
  return runChecks(CHECKS, { path, inspection }, judged);
}

export async function inspectHere(path: string, bytes: Uint8Array): Promise<WorkbookInspection> {
  return (await import("../../../evidence/workbook/inspect.ts")).inspectWorkbook(path, bytes);
}

/** A workbook that is too large to recompute is not judged. */
export function withinLimits<Result>(
  work: (limited: AbortSignal) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result | NotRun> {
  return inTime(work, signal).catch((error) => {
    if (error instanceof HandoverError && error.kind === "too-large") return notRunBecause(error);
    throw error;
  });
}

/** What could be computed can fail the check. It passes only if that is everything. */
function judge({ path, inspection }: Subject, found: (inspection: WorkbookInspection) => Finding[]) {
  if ("notRun" in inspection) return inspection;
  const { results, unknown } = inspection;
  const findings = found(inspection);
  const all = plural(results, "formula");
  const computed = unknown ? `${formatNumber(results - unknown.cells)} of ${all}` : all;
  if (unknown && findings.length === 0) {
    const rest = unknown.cells < results ? ", and nothing is wrong with those" : "";
    return {
      notRun: `${computed} could be recomputed${rest}. ${unknown.reason} Look at the rest in a spreadsheet program.`,
    };
  }
  const cut =
    findings.length > MOST_FINDINGS ? `; the first ${MOST_FINDINGS} of ${plural(findings.length, "finding")}` : "";
  return { findings: placed(findings, path), measured: `${computed} recomputed${cut}` };
}

function placed(findings: Finding[], path: string): Finding[] {
  return findings.slice(0, MOST_FINDINGS).map((finding) => ({ ...finding, at: { path, ...finding.at } }));
}
