import type { Report } from "../../core/report.ts";
import { stepInto, stepsInReadme } from "../../core/run-steps.ts";
import type { Change } from "../../core/snapshot.ts";
import { issuesOf } from "../../evidence/verdict.ts";
import type { App } from "../../kinds/app/apps.ts";
import type { CommandRecord } from "../../kinds/app/toolchain/records.ts";
import type { Outcome, TaskRow } from "../../store/schema.ts";

const MAX_SCREENSHOTS = 12;

/** All that a report is made from. */
export type RunRecord = {
  title: string;
  revision: number;
  outcome: Pick<Outcome, "runId" | "endedAt" | "status" | "checks" | "deliverables">;
  /** Why it failed, in a sentence. */
  failure: string | null;
  changes: Change[];
  tasks: Pick<TaskRow, "step" | "status" | "summary">[];
  app: AppRecord | null;
};

export type AppRecord = Pick<App, "folder" | "key" | "scripts" | "dependencies"> & {
  readme: string | null;
  tests: CommandRecord | null;
  /** How the live preview crashed, if it did so during this run. */
  previewCrash: string | null;
};

/** Asks no model and runs nothing: the same record always gives the same report. */
export function reportOf(record: RunRecord): Report {
  const { title, revision, outcome, changes, tasks, app } = record;
  const { runId, endedAt, status, checks } = outcome;
  const missing = [...(app ? missingFromApp(app) : []), ...openTasks(record), ...whyNotAccepted(record)];
  const pictures = checks.flatMap((check) => check.pictures ?? []);
  return {
    version: 1,
    title,
    revision,
    runId,
    endedAt,
    status,
    subject: subjectOf(record),
    finished: status === "done" && missing.length === 0,
    built: {
      files: changes,
      tasks: tasks
        .filter(({ status, summary }) => status === "done" || summary)
        .map(({ step, status, summary }) => ({ title: step.title, role: step.role, done: status === "done", summary })),
    },
    runIt: app && runIt(app),
    tested: app?.tests ? testedOf(app.tests) : null,
    missing,
    screenshots: [...new Map(pictures.map((picture) => [picture.record, picture])).values()].slice(0, MAX_SCREENSHOTS),
  };
}

function subjectOf({ app, outcome }: RunRecord): Report["subject"] {
  const kinds = new Set(outcome.deliverables.map(({ contract }) => contract.kind));
  if (app || kinds.has("app")) return "app";
  return kinds.has("deck") ? "deck" : kinds.has("document") ? "document" : "work";
}

function readmeSteps({ readme, dependencies }: AppRecord): string[] | null {
  return stepsInReadme(readme ?? "", { needsInstall: dependencies.size > 0 });
}

function runIt(app: AppRecord): string[] {
  const steps = readmeSteps(app);
  return steps ? [...stepInto(app.folder), ...steps] : [];
}

function testedOf({ command, exitCode, passed, at, milliseconds }: CommandRecord): Report["tested"] {
  return { command, exitCode, passed, at, milliseconds };
}

function missingFromApp(app: AppRecord): string[] {
  const { readme, scripts, tests, key, previewCrash } = app;
  return [
    readme === null
      ? "The app has no README."
      : !readmeSteps(app) && "The README gives no command that starts the app.",
    !scripts.test && 'The app\'s package.json has no "test" script.',
    !tests && "The tests were never run.",
    tests && tests.key !== key && "The tests were not run on the final files.",
    tests?.key === key && !tests.passed && "The tests did not pass.",
    previewCrash && `The live preview crashed. ${previewCrash}`,
  ].filter((line) => typeof line === "string");
}

function openTasks({ tasks }: RunRecord): string[] {
  const words = { pending: "was never started", running: "was cut short", failed: "failed", skipped: "was skipped" };
  return tasks.flatMap(({ step, status }) => (status === "done" ? [] : `The task “${step.title}” ${words[status]}.`));
}

/** Checks that could not run for a reason that another one reports would only repeat it. */
function whyNotAccepted({ outcome: { checks }, failure }: RunRecord): string[] {
  const failed = issuesOf(checks.filter(({ state }) => state === "failed"));
  const issues = failed.length > 0 ? failed : issuesOf(checks);
  return issues.length > 0 || !failure ? issues.map((issue) => issue.split("\n", 1).join("")) : [failure];
}
