import type { Problem } from "../../core/errors.ts";
import type { Project, ProjectStatus } from "../../core/project.ts";
import { type Database, lockProject } from "../../store/database.ts";
import { newId } from "../../store/ids.ts";
import { appendTrace } from "../../store/journal.ts";
import {
  loadProject,
  loadRun,
  loadTasks,
  updateProject,
  updateRevision,
  updateRun,
  updateTask,
} from "../../store/rows.ts";
import type { AttemptRow, Halt, ProjectRow, RunRow, TaskRow } from "../../store/schema.ts";
import type { Services } from "../services.ts";

type NextJob = Pick<AttemptRow, "job" | "taskKey">;

/** Makes a change to a project under its lock and, in the same transaction, queues whatever its run can do next. */
export function changeProject(
  services: Services,
  projectId: string,
  change: (transaction: Database, project: ProjectRow) => Promise<unknown>,
): Promise<void> {
  return commitAndAdvance(services, projectId, async (transaction) =>
    change(transaction, await lockProject(transaction, projectId)),
  );
}

/** The same without the lock, for a project that the change itself creates. */
export async function commitAndAdvance(
  services: Services,
  projectId: string,
  change: (transaction: Database) => Promise<unknown>,
): Promise<void> {
  const { db, changes } = services.store;
  const next = await db.transaction().execute(async (transaction) => {
    await change(transaction);
    return advance(transaction, await loadProject(transaction, projectId), services.workerId);
  });
  services.dispatch(next);
  changes.announce(projectId);
}

export async function setStatus(transaction: Database, project: ProjectRow, status: ProjectStatus): Promise<void> {
  await updateProject(transaction, project.id).set({ status }).execute();
  await updateRevision(transaction, project.id, project.revision).set({ status }).execute();
}

/** The first reason stands, except that anything overrides a spent budget, which lets running calls end. */
export async function haltRun(
  transaction: Database,
  runId: string,
  halt: Halt,
  failure: Project["failure"] = null,
): Promise<void> {
  await updateRun(transaction, runId)
    .set({ halt, failure: failure && JSON.stringify(failure) })
    .where("endedAt", "is", null)
    .where((run) => run.or([run("halt", "is", null), run("halt", "=", "over-budget")]))
    .execute();
}

/** A run that was halted, and whose closing has now failed, ends here: another try would only go round in circles. */
export async function closedAsLastResort(
  transaction: Database,
  project: ProjectRow,
  problem: Problem,
): Promise<boolean> {
  const run = await loadRun(transaction, project.runId);
  if (run.halt === null || run.halt === "over-budget") return false;
  await updateRun(transaction, run.id)
    .set({ endedAt: new Date().toISOString(), failure: JSON.stringify(run.failure ?? problem) })
    .execute();
  await setStatus(transaction, project, "failed");
  const entry = { kind: "status" as const, failed: true, message: `Failed. ${problem.problem}` };
  await appendTrace(transaction, project.id, [{ runId: run.id, entry }]);
  return true;
}

async function advance(transaction: Database, project: ProjectRow, workerId: string) {
  const run = await loadRun(transaction, project.runId);
  if (run.halt)
    await transaction.deleteFrom("attempts").where("runId", "=", run.id).where("state", "=", "queued").execute();
  const queued = (await nextJobs(transaction, project, run)).map((job) => ({
    ...job,
    id: newId("a"),
    projectId: project.id,
    runId: run.id,
    state: "queued" as const,
    // Whoever halts a run also closes it: its owner may be dead.
    workerId: run.halt ? workerId : run.owner,
    queuedAt: Date.now(),
  }));
  if (queued.length > 0) await transaction.insertInto("attempts").values(queued).execute();
  return { runId: run.id, halted: run.halt !== null && (run.halt !== "over-budget" || queued.length > 0), queued };
}

async function nextJobs(transaction: Database, project: ProjectRow, run: RunRow): Promise<NextJob[]> {
  if (run.endedAt) return [];
  const live = await transaction
    .selectFrom("attempts")
    .select(["job", "taskKey"])
    .where("runId", "=", run.id)
    .execute();
  const whenIdle = (job: NextJob["job"]) => (live.length === 0 ? [{ job, taskKey: null }] : []);
  if (run.halt || run.purpose !== "work") return whenIdle("finish");
  if (project.status === "waiting") return [];
  if (project.status === "planning") return whenIdle("plan");

  const tasks = await loadTasks(transaction, run.id);
  await skipDependants(transaction, run, tasks);
  const done = new Set(tasks.filter(({ status }) => status === "done").map(({ key }) => key));
  const ready = tasks
    .filter(({ status, step }) => status === "pending" && step.dependsOn.every((key) => done.has(key)))
    .filter(({ key }) => !live.some(({ taskKey }) => taskKey === key));
  return ready.length > 0 ? ready.map(({ key }) => ({ job: "task", taskKey: key })) : whenIdle("finish");
}

async function skipDependants(transaction: Database, run: RunRow, tasks: TaskRow[]): Promise<void> {
  const unfinished = tasks.filter(({ status }) => status === "failed");
  for (const cause of unfinished) {
    for (const task of tasks.filter(({ status, step }) => status === "pending" && step.dependsOn.includes(cause.key))) {
      task.status = "skipped";
      unfinished.push(task);
      await updateTask(transaction, run.id, task.key).set({ status: "skipped" }).execute();
      const message = `Skipped “${task.step.title}”, because “${cause.step.title}” did not finish.`;
      await appendTrace(transaction, run.projectId, [
        { runId: run.id, entry: { kind: "task", task: task.key, message } },
      ]);
    }
  }
}
