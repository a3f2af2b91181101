import { HandoverError } from "../../core/errors.ts";
import type { RunOptions, Waiver } from "../../core/requests.ts";
import { isLive } from "../../core/status.ts";
import { listOf } from "../../core/words.ts";
import { blocks } from "../../evidence/verdict.ts";
import type { Database } from "../../store/database.ts";
import { updateProject, updateRevision } from "../../store/rows.ts";
import type { RunSettings, TaskRow } from "../../store/schema.ts";
import { demoOf, whileReplaying } from "../demo.ts";
import { preflight } from "../planning/preflight.ts";
import { isUnfinishedReplay } from "../recorded.ts";
import { changeProject } from "../running/advance.ts";
import { templateOf } from "../running/job.ts";
import { overBudget } from "../running/meter.ts";
import type { Services } from "../services.ts";
import { waitUntil } from "./control.ts";
import { adopt, type Latest, latestWithEdits, refuseUnsavedEdits } from "./latest.ts";
import { openRun, refuseIfMoved, requireModel, runSettingsOf } from "./open-run.ts";
import { saveHandEdits } from "./revise.ts";

async function copyTasks(transaction: Database, runId: string, tasks: TaskRow[]): Promise<void> {
  const text = (value: unknown) => (value === null ? null : JSON.stringify(value));
  for (const task of tasks) {
    const columns = {
      step: JSON.stringify(task.step),
      files: JSON.stringify(task.files),
      failure: text(task.failure),
      judged: text(task.judged),
      activity: null,
    };
    await transaction
      .insertInto("tasks")
      .values({ ...task, ...columns, runId })
      .execute();
  }
}

/** Opens another run on the newest revision, with the user's hand edits taken in. */
function reopen(
  services: Services,
  latest: Latest,
  run: Omit<Parameters<typeof openRun>[2], "projectId" | "revision">,
  tasks: TaskRow[],
  also?: (transaction: Database) => Promise<unknown>,
) {
  const { project, revision } = latest;
  return changeProject(services, project.id, async (transaction, locked) => {
    refuseIfMoved(locked, project);
    await updateRevision(transaction, project.id, revision.number)
      .set({ snapshot: await adopt(transaction, latest) })
      .execute();
    await copyTasks(
      transaction,
      await openRun(services, transaction, { ...run, projectId: project.id, revision: revision.number }),
      tasks,
    );
    await also?.(transaction);
  });
}

/** A plan under review goes back to the user, or, if it was edited and started, has its contracts completed. */
function needsPlanning({ project, revision: { origin }, tasks }: Latest): boolean {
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

async function carryOn(services: Services, latest: Latest, options: RunSettings): Promise<void> {
  const { project, revision, run } = latest;
  const plans = needsPlanning(latest);
  const rejected =
    revision.outcome?.deliverables.filter(({ status }) => status === "rejected").map(({ task }) => task) ?? [];
  const tasks = latest.tasks.map((task): TaskRow => {
    if (task.status !== "done") return { ...task, status: "pending" };
    return rejected.includes(task.key)
      ? { ...task, status: "pending", failure: run.failure && { ...run.failure, code: "contract" } }
      : task;
  });
  const pending = tasks.filter(({ status }) => status === "pending");
  if (!plans && pending.length === 0) return checkAgain(services, latest, options);

  if (!options.recordingUrl) requireModel(services);
  const refusal = overBudget(revision, options);
  if (refusal) throw refusal;
  await preflight(
    services,
    pending.flatMap(({ step }) => step.contract ?? []),
    options,
    templateOf(services.store.records(project.id), project.request.template),
  );
  const message = plans ? "Resumed. Planning." : `Resumed, with ${pending.length} of ${tasks.length} tasks to do.`;
  await reopen(services, latest, { purpose: "work", options, status: plans ? "planning" : "running", message }, tasks);
}

export async function recheckProject(services: Services, id: string, asked: RunOptions = {}): Promise<void> {
  const latest = await latestWithEdits(services.store, id);
  await checkAgain(services, latest, runSettingsOf(services, asked, latest.run.options));
}

/** Hand edits to accepted work become a revision of their own, so that a bad edit cannot cost the hand-over. */
async function checkAgain(services: Services, latest: Latest, options: RunSettings): Promise<void> {
  if (latest.edits.paths.length > 0 && latest.revision.outcome?.status === "done")
    return saveHandEdits(services, latest, options);
  await reopen(
    services,
    latest,
    { purpose: "check", options, status: "running", message: "Checking again, with no rewriting." },
    latest.tasks,
  );
}

export async function waiveFinding(services: Services, id: string, waiver: Waiver): Promise<void> {
  const latest = await latestWithEdits(services.store, id);
  const open = (latest.revision.outcome?.checks ?? []).filter(({ state, waived }) => state !== "passed" && !waived);
  const chosen = open.filter(({ id: check, target }) => check === waiver.check && (waiver.target ?? target) === target);
  if (chosen.length === 0) {
    const waivable = [...new Set(open.filter(blocks).map((check) => check.id))];
    const fix = waivable.length > 0 ? `Name ${listOf(waivable, "disjunction")}.` : "No check stands in the way.";
    throw new HandoverError({
      code: "nothing-to-waive",
      problem: `Project ${id} has no open finding of ${waiver.check}.`,
      fix,
    });
  }
  if (latest.revision.outcome?.status === "done") refuseUnsavedEdits(latest, "Accepted work would take in unchecked");
  const at = new Date().toISOString();
  const waivers = [...latest.project.waivers, ...chosen.map(({ target, files }) => ({ ...waiver, target, files, at }))];
  const message = `The user waived ${waiver.check} on ${listOf(chosen.map(({ target }) => target))}.${waiver.reason ? ` ${waiver.reason}` : ""}`;
  const options = runSettingsOf(services, {}, latest.run.options);
  await reopen(
    services,
    latest,
    { purpose: "waive", options, status: "running", message },
    latest.tasks,
    (transaction) =>
      updateProject(transaction, id)
        .set({ waivers: JSON.stringify(waivers) })
        .execute(),
  );
}
