import type { Step } from "../../core/plan.ts";
import type { Database } from "../../store/database.ts";
import { loadRevision, loadTasks, updateRevision, updateTask } from "../../store/rows.ts";
import { withChange } from "../asks/clauses.ts";
import { drawAsks, withAsksOfBrief } from "../asks/of-brief.ts";
import { endAttempt, type Job, unlessHalted } from "../jobs/job.ts";
import { withSkillsForContract } from "./contracts.ts";
import { traceAsks, writeTaskRecord } from "./task-record.ts";

// A generator needs no planner, so its first tasks start at once, on what patterns read in the brief. The planning job
// stays to draw the asks beside them, and no task is checked before it has ended.

/** `unbound` are the generator's steps, and `started` the same as the patterns left them. */
export type Provisional = { unbound: Step[]; started: Step[] };

export async function drawBesideTasks(job: Job, { unbound, started }: Provisional, planned: Step[]): Promise<void> {
  const drawn = await unlessHalted(drawAsks(job, unbound), job.signal);
  if (drawn.length === 0) return endAttempt(job, async () => {});
  const { steps, asks } = await withAsksOfBrief(job, unbound, drawn, (message) => job.trace({ kind: "plan", message }));

  function rebound(step: Step): Step {
    const [before, after] = [started, steps].map((each) => each.find(({ key }) => key === step.key)?.contract);
    if (!step.contract || !before || !after) return step;
    return withSkillsForContract({ ...step, contract: withChange(step.contract, before, after) });
  }
  await writeTaskRecord(job, planned.map(rebound), asks);
  traceAsks(job, asks);
  await endAttempt(job, async (transaction) => {
    for (const { key, step } of await loadTasks(transaction, job.run.id)) {
      await updateTask(transaction, job.run.id, key)
        .set({ step: JSON.stringify(rebound(step)) })
        .execute();
    }
    await updateRevision(transaction, job.project.id, job.revision.number)
      .set({ asks: JSON.stringify(asks) })
      .execute();
  });
}

async function isPlanning(db: Database, runId: string): Promise<boolean> {
  const attempt = db.selectFrom("attempts").select("id").where("runId", "=", runId).where("job", "=", "plan");
  return (await attempt.executeTakeFirst()) !== undefined;
}

/** Waits for asks that are still being drawn, and brings the job's rows up to date with them. */
export async function awaitAsks({ services: { store }, project, revision, run, tasks, tools, signal }: Job) {
  if (!project.request.generator || !tools.settings.reading || !revision.asks.some(({ isRest }) => isRest)) return;
  for await (const _ of store.changes.watch(project.id, signal)) if (!(await isPlanning(store.db, run.id))) break;
  signal.throwIfAborted();
  revision.asks = (await loadRevision(store.db, project)).asks;
  const stored = await loadTasks(store.db, run.id);
  for (const task of tasks) Object.assign(task.step, stored.find(({ key }) => key === task.key)?.step);
}
