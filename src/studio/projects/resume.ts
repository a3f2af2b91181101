import { HandoverError } from "../../core/errors.ts";
import type { RunOptions } from "../../core/requests.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { isLive } from "../../core/status.ts";
import { loadRevisions } from "../../store/rows.ts";
import type { RevisionRow, RunSettings, TaskRow } from "../../store/schema.ts";
import { demoOf, whileReplaying } from "../demo.ts";
import { overBudget, spentOn } from "../jobs/meter.ts";
import { preflight } from "../planning/preflight.ts";
import { tasksToRepair } from "../planning/tasks-to-repair.ts";
import { isUnfinishedReplay } from "../recorded.ts";
import type { Services } from "../services.ts";
import { waitUntil } from "./control.ts";
import { type Latest, latestWithEdits } from "./latest.ts";
import { checkAgain, holdsHandEdits, type NewRevision, type NextRun, openNextRun } from "./next-run.ts";
import { requireModel, runSettingsOf } from "./open-run.ts";

/** A plan under review goes back to the user, or, if it was edited and started, has its contracts completed. */
function needsPlanning(latest: Latest): boolean {
  const { project, run, tasks, editedPaths } = latest;
  const { origin } = latest.revision;
  // A refresh that was cut short may have its wording still to read.
  if (origin === "refresh")
    return (
      run.purpose === "work" && run.halt !== null && tasks.length + editedPaths.length === 0 && !holdsHandEdits(latest)
    );
  if (origin === "brief" && project.request.reviewPlan) return tasks.every(({ startedAt }) => !startedAt);
  return tasks.length === 0 && (origin === "brief" || origin === "follow-up");
}

/** Runs only what had not finished, which includes a task whose contract a later one broke. */
export async function resumeProject(services: Services, id: string, asked: RunOptions = {}): Promise<void> {
  const latest = await latestWithEdits(services.store, id);
  const { project, run } = latest;
  if (project.status === "done") {
    throw new HandoverError({
      code: "already-done",
      kind: "conflict",
      problem: `Project ${id} is done, so there is nothing to resume.`,
      fix: `Ask for a change with \`handover revise ${id} "…"\`.`,
      fixOnPage: "Write what should change in the follow-up box, and press Revise.",
    });
  }
  const options = runSettingsOf(services, asked, run.options);
  const demo = isUnfinishedReplay(run) && (await demoOf(project.brief));
  if (!demo) return carryOn(services, latest, options);
  await whileReplaying(
    demo,
    ({ baseUrl }) => carryOn(services, latest, { ...options, web: false, recordingUrl: baseUrl }),
    () => waitUntil(services.store, id, ({ status }) => !isLive(status)),
  );
}

function carryOn(services: Services, latest: Latest, options: RunSettings): Promise<void> {
  const tasks = tasksToRepair(latest, latest.revision.outcome);
  const pending = tasks.filter(({ status }) => status === "pending").length;
  if (needsPlanning(latest))
    return workOn(services, latest, { options, tasks, plans: true, message: "Resumed. Planning." });
  if (pending === 0) return checkAgain(services, latest, { options });
  return workOn(services, latest, {
    options,
    tasks,
    message: `Resumed, with ${pending} of ${tasks.length} tasks to do.`,
  });
}

/** Has agents take up the pending tasks. They never work on a revision that holds hand edits, but on the next. */
export async function workOn(services: Services, latest: Latest, run: Omit<NextRun, "purpose"> & { tasks: TaskRow[] }) {
  const { editedPaths } = latest;
  const revision = await revisionOfTasks(services, latest);
  const { options, tasks } = run;
  if (!options.recordingUrl) requireModel(services);
  const refusal = overBudget(revision, options);
  if (refusal) throw refusal;
  await preflight(
    services,
    tasks.flatMap(({ status, step }) => (status === "pending" && step.contract) || []),
    options,
    latest.project.request,
  );
  const next = holdsHandEdits(latest) || editedPaths.length > 0 ? continuationOf(revision, latest.files) : undefined;
  await openNextRun(services, latest, { ...run, purpose: "work", revision: next });
}

/** The revision for which the newest one's tasks were planned. Hand edits carry unfinished tasks along. */
async function revisionOfTasks({ store }: Services, { project, revision, tasks }: Latest): Promise<RevisionRow> {
  if (revision.origin !== "edit" || tasks.length === 0) return revision;
  return (await loadRevisions(store.db, project.id)).findLast(({ origin }) => origin !== "edit") ?? revision;
}

function continuationOf(revision: RevisionRow, files: Snapshot): NewRevision {
  const { origin, words, carried, baseSnapshot, number } = revision;
  if (origin === "edit" || origin === "restore" || origin === "refresh")
    return { origin: "repair", words: `Repair what the checks found in revision ${number}.`, files, carried };
  return { origin, words, files, carried, baseSnapshot, continues: spentOn(revision) };
}
