import type { CheckResult } from "../../core/check.ts";
import { ancestorsOf, leavesOf } from "../../core/plan-graph.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import { sameDeliverable } from "../../kinds/contracts.ts";
import type { Judged, TaskRow } from "../../store/schema.ts";
import { snapshotId } from "../../store/snapshots.ts";
import { conflictChecks } from "../changes/settle.ts";
import type { Job } from "../jobs/job.ts";
import { derive, judge } from "../judging/judge.ts";
import { revisionCheck } from "../judging/revision-check.ts";
import { plannedBy } from "../planning/deliverables.ts";
import type { Draft } from "./draft.ts";

/** `checks` is all that the task must answer for; `judged` is the part about its own contract. */
export type Round = { checks: CheckResult[]; judged: Judged | null };

export async function inspectDraft(job: Job, task: TaskRow, draft: Draft): Promise<Round> {
  await draft.catchUp();
  const conflicts = applyWaivers(conflictChecks(job.project.id, draft.files, task.key), job.project.waivers);
  const own = plannedBy({ ...task, files: [...new Set([...task.files, ...draft.changedPaths])] }, job.tasks);
  const inherited = touchedEarlierWork(job, task, draft).flatMap((earlier) => plannedBy(earlier, job.tasks));
  if (own.length + inherited.length === 0) return { checks: conflicts, judged: null };

  job.services.store.journal.activity(job.project.id, job.run.id, task.key, { doing: "Checking the work" });
  await draft.become(await derive(job, [...own, ...inherited], draft.files));
  const checks: CheckResult[] = [];
  let judged: Judged | null = null;
  for (const deliverable of [...own, ...inherited]) {
    const results = await judge(job, deliverable, draft.files);
    if (own.includes(deliverable)) judged = { snapshot: snapshotId(draft.files), runId: job.run.id, checks: results };
    checks.push(...results);
  }
  const isLeaf = leavesOf(job.tasks.map(({ step }) => step)).includes(task.step);
  return { checks: [...conflicts, ...checks, ...(isLeaf ? await revisionCheck(job, draft.files) : [])], judged };
}

/** Whoever changes files that an earlier task was checked on must leave that task's contract whole. */
function touchedEarlierWork({ tasks }: Job, { key, step }: TaskRow, draft: Draft): TaskRow[] {
  const ancestors = ancestorsOf(
    tasks.map((task) => task.step),
    key,
  );
  const changed = new Set(draft.changedPaths);
  return tasks.filter(({ step: { key: earlier, contract }, judged }) => {
    if (!ancestors.has(earlier) || !contract || (step.contract && sameDeliverable(contract, step.contract)))
      return false;
    return judged?.checks.some(({ files }) => files.some(({ path }) => changed.has(path)));
  });
}
