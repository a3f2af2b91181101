import { HandoverError } from "../../core/errors.ts";
import { missingModel } from "../../core/missing-model.ts";
import type { RunOptions, Waiver } from "../../core/requests.ts";
import { blocks } from "../../core/standing.ts";
import { listOf } from "../../core/words.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import type { Database } from "../../store/database.ts";
import { updateProject } from "../../store/rows.ts";
import type { StoredWaiver, TaskRow } from "../../store/schema.ts";
import { overBudget } from "../jobs/meter.ts";
import type { Services } from "../services.ts";
import { type Latest, latestWithEdits, refuseUnsavedEdits } from "./latest.ts";
import { checkAgain } from "./next-run.ts";
import { runSettingsOf } from "./open-run.ts";
import { workOn } from "./resume.ts";

export async function recheckProject(services: Services, id: string, asked: RunOptions = {}): Promise<void> {
  const latest = await latestWithEdits(services.store, id);
  await checkAgain(services, latest, { options: runSettingsOf(services, asked, latest.run.options) });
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
  const also = (transaction: Database) =>
    updateProject(transaction, id)
      .set({ waivers: JSON.stringify(waivers) })
      .execute();
  const run = { options: runSettingsOf(services, {}, latest.run.options), message, also };
  const tasks = tasksFreedBy(waivers, latest);
  const canWork = tasks && !missingModel(services.settings()) && !overBudget(latest.revision, run.options);
  await (canWork
    ? workOn(services, latest, { ...run, tasks })
    : checkAgain(services, latest, { ...run, purpose: "waive" }));
}

/** Where a waiver finishes a task, those that were skipped for it can run. Null if there are none. */
function tasksFreedBy(waivers: StoredWaiver[], { tasks, revision }: Latest): TaskRow[] | null {
  const blocking = applyWaivers(revision.outcome?.checks ?? [], waivers).filter(blocks);
  const isFinished = ({ status, failure, judged, files }: TaskRow) =>
    status === "failed" &&
    failure?.code === "contract" &&
    !applyWaivers(judged?.checks ?? [], waivers).some(blocks) &&
    !blocking.some(({ id, target }) => id === "task.conflict" && files.includes(target));
  const finished = tasks.filter(isFinished).map(({ key }) => key);
  const waits = ({ status, step }: TaskRow) =>
    status === "skipped" && step.dependsOn.some((key) => finished.includes(key));
  if (!tasks.some(waits)) return null;
  return tasks.map((task) => {
    if (finished.includes(task.key)) return { ...task, status: "done", failure: null };
    return task.status === "skipped" ? { ...task, status: "pending" } : task;
  });
}
