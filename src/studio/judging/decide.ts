import { isAskId } from "../../core/ask.ts";
import type { CheckResult } from "../../core/check.ts";
import { joinAdvice, type Problem } from "../../core/errors.ts";
import { isResearchNote } from "../../core/output-kind.ts";
import type { Review, Task } from "../../core/project.ts";
import { blocks, tallyInWords } from "../../core/standing.ts";
import { issuesOf, verdictOf } from "../../evidence/verdict.ts";

type Evidence = {
  projectId: string;
  tasks: Pick<Task, "status" | "failure">[];
  /** Files that would be handed over. */
  paths: string[];
  checks: CheckResult[];
};

export type Decision = { status: "done" | "failed"; review: Review | null; failure: Problem | null };

export function unfinishedInWords(tasks: Evidence["tasks"]): string | null {
  const unfinished = tasks.filter(({ status }) => status !== "done").length;
  return unfinished === 0 ? null : `${unfinished} of ${tasks.length} tasks did not finish`;
}

/** Whether a run is done. It is given files and check results, among which a model's word can only block. */
export function decide(evidence: Evidence): Decision {
  const issues = issuesOf(evidence.checks);
  const summary = `${tallyInWords(evidence.checks.filter(({ id }) => !isAskId(id)))}.`;
  const review: Review | null =
    issues.length > 0
      ? { verdict: "needs-work", source: "contract", summary, strengths: [], issues, ambiguity: null }
      : null;
  const failure = failureOf(evidence, review);
  return { status: failure ? "failed" : "done", review, failure };
}

function failureOf({ projectId, tasks, paths, checks }: Evidence, review: Review | null): Problem | null {
  const resume = `Run \`handover resume ${projectId}\` to try again`;
  const broke = tasks.find(({ failure }) => failure && failure.code !== "contract")?.failure;
  const unfinished = unfinishedInWords(tasks);
  if (broke) return { ...broke, problem: `${unfinished}. ${broke.problem}` };
  if (review) {
    const first = checks.find(blocks)?.id ?? "";
    const problem = isAskId(first) ? `${review.issues[0]}` : `${review.summary} ${review.issues[0]}`;
    // No repair settles a conflict, so its finding's own advice is the next step.
    const [conflict] = checks.find((check) => blocks(check) && check.id.endsWith(".conflict"))?.findings ?? [];
    if (conflict) return { code: "contract", problem, fix: conflict.fix, fixOnPage: conflict.fixOnPage };
    const waive = `\`handover waive ${projectId} ${first}\``;
    if (isAskId(first)) {
      const fix = `Supply what is missing with \`handover revise ${projectId} "…"\`, try again with \`handover resume ${projectId}\`, or accept the work without it with ${waive}. The work is kept.`;
      const fixOnPage = "Supply what is missing in a follow-up, resume to try again, or accept the work without it.";
      return { code: "contract", problem, fix, fixOnPage };
    }
    const fix = `${resume}, mend the files and run \`handover recheck ${projectId}\`, or accept the finding with ${waive}. The work is kept.`;
    const fixOnPage = "Resume to have it repaired, ask for a change, or accept a finding under Checks.";
    return { code: "contract", problem, fix, fixOnPage };
  }
  if (unfinished) {
    const advice = joinAdvice(
      { fix: `${resume}.`, fixOnPage: "Press Resume to try again." },
      "Finished tasks are kept.",
    );
    return { code: "unfinished", problem: `${unfinished}.`, ...advice };
  }
  if (paths.every(isResearchNote) || !verdictOf(checks).accepted) {
    const problem = paths.length > 0 ? "Nothing was made but research notes." : "Nothing was made.";
    return {
      code: "nothing-made",
      problem,
      fix: `Say what is missing with \`handover revise ${projectId} "…"\`.`,
      fixOnPage: "Say what is missing in a follow-up.",
    };
  }
  return null;
}
