import { causesBesideGaps, gapInWords, gapsAmong } from "../../core/ask-standing.ts";
import type { Report } from "../../core/report.ts";
import type { Change } from "../../core/snapshot.ts";
import { issuesOf } from "../../evidence/verdict.ts";
import type { ReportPart } from "../../kinds/delivering.ts";
import type { Outcome, TaskRow } from "../../store/schema.ts";

const MAX_SCREENSHOTS = 12;

/** All that a report is made from. */
export type RunRecord = {
  title: string;
  revision: number;
  outcome: Pick<Outcome, "runId" | "endedAt" | "status" | "checks" | "asks">;
  /** Why it failed, in a sentence. */
  failure: string | null;
  changes: Change[];
  tasks: Pick<TaskRow, "step" | "status" | "summary">[];
  /** What each kind of work in the run adds, in the order of the kinds. */
  parts: (ReportPart & { subject: string })[];
};

/** Asks no model and runs nothing: the same record always gives the same report. */
export function reportOf(record: RunRecord): Report {
  const { title, revision, outcome, changes, tasks, parts } = record;
  const { runId, endedAt, status, checks, asks = [] } = outcome;
  const missing = [
    ...gapsAmong(asks).map(gapInWords),
    ...parts.flatMap((part) => part.missing ?? []),
    ...openTasks(record),
    ...whyNotAccepted(record),
  ];
  // What can be run names the report, whatever documents come with it.
  const main = parts.find(({ runIt }) => runIt) ?? parts.at(-1);
  const pictures = checks.flatMap((check) => check.pictures ?? []);
  return {
    version: 1,
    title,
    revision,
    runId,
    endedAt,
    status,
    subject: main?.subject ?? "work",
    finished: status === "done" && missing.length === 0,
    built: {
      files: changes,
      tasks: tasks
        .filter(({ status, summary }) => status === "done" || summary)
        .map(({ step, status, summary }) => ({ title: step.title, role: step.role, done: status === "done", summary })),
    },
    runIt: main?.runIt ?? null,
    tested: main?.tested ?? null,
    missing,
    asks: asks.map(({ text, state }) => ({ text, state })),
    screenshots: [...new Map(pictures.map((picture) => [picture.record, picture])).values()].slice(0, MAX_SCREENSHOTS),
  };
}

function openTasks({ tasks }: RunRecord): string[] {
  const words = { pending: "was never started", running: "was cut short", failed: "failed", skipped: "was skipped" };
  return tasks.flatMap(({ step, status }) => (status === "done" ? [] : `The task “${step.title}” ${words[status]}.`));
}

/** The failure's own sentence would only repeat a gap or a check, so it stands in where there is neither. */
function whyNotAccepted({ outcome, failure }: RunRecord): string[] {
  const issues = issuesOf(causesBesideGaps(outcome)).map((issue) => issue.split("\n", 1).join(""));
  return failure && issues.length === 0 && gapsAmong(outcome.asks).length === 0 ? [failure] : issues;
}
