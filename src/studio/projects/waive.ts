import { isAskId } from "../../core/ask.ts";
import type { CheckResult } from "../../core/check.ts";
import type { Contract } from "../../core/contract.ts";
import { HandoverError } from "../../core/errors.ts";
import { missingModel } from "../../core/missing-model.ts";
import type { Waiver } from "../../core/requests.ts";
import { blocks } from "../../core/standing.ts";
import { listOf } from "../../core/words.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import type { Database } from "../../store/database.ts";
import { loadProject, loadRevision, updateProject, updateRevision } from "../../store/rows.ts";
import type { StoredAsk, StoredWaiver, TaskRow } from "../../store/schema.ts";
import { mapContracts, releasedFrom } from "../asks/clauses.ts";
import { named, unbound } from "../asks/list.ts";
import { failingOnlyFor } from "../asks/proofs.ts";
import { overBudget } from "../jobs/meter.ts";
import type { Services } from "../services.ts";
import { type Latest, latestWithEdits, refuseUnsavedEdits } from "./latest.ts";
import { checkAgain } from "./next-run.ts";
import { runSettingsOf } from "./open-run.ts";
import { workOn } from "./resume.ts";

type Waived = Pick<CheckResult, "id" | "target" | "files">;

export async function waiveFinding(services: Services, id: string, waiver: Waiver): Promise<void> {
  const before = await latestWithEdits(services.store, id);
  const ask = unmetAsk(before, waiver.check);
  const chosen = ask ? checksOfAsk(before, ask) : openChecks(before, waiver);
  if (before.revision.outcome?.status === "done") refuseUnsavedEdits(before, "Accepted work would take in unchecked");
  const at = new Date().toISOString();
  const added = chosen.map(({ id: check, target, files }) => ({ ...waiver, check, target, files, at }));
  const waivers = [...before.project.waivers, ...added];
  const latest = ask?.clauses ? withoutClausesOf(ask, before) : before;

  const what = ask ? `the ask ${named(ask)}` : `${waiver.check} on ${listOf(chosen.map(({ target }) => target))}`;
  const message = `The user waived ${what}.${waiver.reason ? ` ${waiver.reason}` : ""}`;
  async function also(transaction: Database) {
    await updateProject(transaction, id)
      .set({ waivers: JSON.stringify(waivers) })
      .execute();
    if (ask?.clauses) await saveRelease(transaction, ask, before);
  }
  const run = { options: runSettingsOf(services, {}, latest.run.options), message, also };
  const tasks = tasksFreedBy(waivers, latest);
  const canWork = tasks && !missingModel(services.settings()) && !overBudget(latest.revision, run.options);
  await (canWork
    ? workOn(services, latest, { ...run, tasks })
    : checkAgain(services, latest, { ...run, purpose: "waive" }));
}

function openChecks({ project, revision }: Latest, waiver: Waiver): Waived[] {
  const open = (revision.outcome?.checks ?? []).filter(({ state, waived }) => state !== "passed" && !waived);
  const chosen = open.filter(({ id, target }) => id === waiver.check && (waiver.target ?? target) === target);
  if (chosen.length > 0) return chosen;
  const waivable = [...new Set(open.filter(blocks).map(({ id }) => id))];
  throw new HandoverError({
    code: "nothing-to-waive",
    problem: `Project ${project.id} has no ${isAskId(waiver.check) ? "unmet" : "open finding of"} ${waiver.check}.`,
    fix: waivable.length > 0 ? `Name ${listOf(waivable, "disjunction")}.` : "No check stands in the way.",
  });
}

function unmetAsk({ revision: { asks, outcome } }: Latest, id: string): StoredAsk | undefined {
  const isUnmet = outcome?.asks?.some((ask) => ask.id === id && ask.state === "unmet");
  return isUnmet ? asks.find((ask) => ask.id === id) : undefined;
}

/** The ask itself, and the checks that fail for it alone. */
function checksOfAsk({ revision: { outcome } }: Latest, ask: StoredAsk): Waived[] {
  const { deliverables = [], checks = [] } = outcome ?? {};
  const checked = deliverables.map(({ contract, targets }) => ({
    contract,
    checks: checks.filter(({ target }) => targets.includes(target)),
  }));
  const failing = failingOnlyFor([ask], checked);
  const own = checks.find(({ id }) => id === ask.id) ?? failing[0];
  return [{ id: ask.id, target: own?.target ?? ask.clauses?.path ?? ".", files: own?.files ?? [] }, ...failing];
}

/** A waived ask stays waived, so its clauses leave the contract. */
function withoutClausesOf(waived: StoredAsk, latest: Latest): Latest {
  const { revision, tasks, planned } = latest;
  const others = revision.asks.filter(({ id }) => id !== waived.id);
  const release = <Holder extends { contract?: Contract }>(holders: Holder[]) =>
    mapContracts(holders, (contract) => releasedFrom([waived], others, contract));
  const asks = revision.asks.map((ask) => (ask.id === waived.id ? unbound(ask) : ask));
  return {
    ...latest,
    revision: { ...revision, asks, carried: release(revision.carried) },
    tasks: tasks.map((task) => ({ ...task, step: release([task.step])[0] ?? task.step })),
    planned: release(planned),
  };
}

/** The run may be on a new revision, which has taken the released contracts over already. */
async function saveRelease(transaction: Database, ask: StoredAsk, latest: Latest): Promise<void> {
  const revision = await loadRevision(transaction, await loadProject(transaction, latest.project.id));
  const { asks, carried } = withoutClausesOf(ask, { ...latest, revision }).revision;
  const changes = [...revision.contractChanges, `The user waived the ask ${named(ask)}, and with it its clauses`];
  await updateRevision(transaction, revision.projectId, revision.number)
    .set({ asks: JSON.stringify(asks), carried: JSON.stringify(carried), contractChanges: JSON.stringify(changes) })
    .execute();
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
