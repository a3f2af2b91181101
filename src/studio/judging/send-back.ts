import type { CheckResult } from "../../core/check.ts";
import { isClaimsCheck } from "../../core/claim-checks.ts";
import { DEFAULT_MAX_REPAIRS } from "../../core/contract.ts";
import { plural, truncate } from "../../core/words.ts";
import { insertTasks, updateRevision, updateRun } from "../../store/rows.ts";
import { saveSnapshot } from "../../store/snapshots.ts";
import { endAttempt, type Job } from "../jobs/job.ts";
import { tasksToRepair } from "../planning/tasks-to-repair.ts";
import type { Ending } from "./close-run.ts";

/**
 * Has what failed only at the end repaired, by taking up again the tasks that answer for it. The run then finishes once
 * more. False when there is nothing to send back, or no repair is left.
 */
export async function sentBack(
  job: Job,
  { tasks, files, outcome, asks }: Ending,
  unmet: CheckResult[],
): Promise<boolean> {
  const { project, revision, run } = job;
  const repairsFor = ({ target }: CheckResult) =>
    outcome.deliverables.findLast(({ targets }) => targets.includes(target))?.contract.maxRepairs ??
    DEFAULT_MAX_REPAIRS;
  const checks = unmet.filter((check) => run.sentBack < repairsFor(check));
  if (run.purpose !== "work" || checks.length === 0 || tasks.some(({ status }) => status !== "done")) return false;

  const problems = checks.flatMap(({ findings }) => findings.map(({ problem }) => problem));
  const asked = checks.filter(({ id, basis }) => basis === "opinion" && !isClaimsCheck(id)).length;
  const found = checks.every(({ id }) => isClaimsCheck(id)) ? "contradiction" : "finding";
  const sent = asked > 0 ? plural(asked, "unmet ask") : plural(problems.length, found);
  job.trace({
    kind: "repair",
    message: `${sent} went back for repair. ${truncate(problems[0] ?? "", 300)}`,
    detail: problems.join("\n"),
  });
  await endAttempt(job, async (transaction) => {
    await transaction.deleteFrom("tasks").where("runId", "=", run.id).execute();
    await insertTasks(transaction, run.id, tasksToRepair({ project, run, tasks, files }, { ...outcome, checks }));
    await updateRun(transaction, run.id)
      .set({ sentBack: run.sentBack + 1 })
      .execute();
    // What was built for the checks is what the repair must start from.
    const snapshot = await saveSnapshot(transaction, project.id, files);
    await updateRevision(transaction, project.id, revision.number)
      .set({ snapshot, asks: JSON.stringify(asks), outcome: JSON.stringify(outcome) })
      .execute();
  });
  return true;
}
