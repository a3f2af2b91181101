import { rm } from "node:fs/promises";
import type { EditedAsks } from "../../core/ask.ts";
import { HandoverError } from "../../core/errors.ts";
import type { Step } from "../../core/plan.ts";
import { isLive } from "../../core/status.ts";
import { placesOf } from "../../store/home.ts";
import { appendTrace } from "../../store/journal.ts";
import {
  loadProject,
  loadRevision,
  loadRun,
  loadTasks,
  updateProject,
  updateRevision,
  updateRun,
} from "../../store/rows.ts";
import type { ProjectRow } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";
import { sweepUploads } from "../../store/upload-holds.ts";
import { withUsersEdits } from "../asks/edited.ts";
import { changeProject, haltRun, setStatus } from "../jobs/advance.ts";
import { refuseClashingSizes } from "../planning/contracts.ts";
import { planRules, replaceTasks } from "../planning/plan-job.ts";
import { repairPlan } from "../planning/repair-plan.ts";
import type { Services } from "../services.ts";
import { ownerFor } from "./open-run.ts";

const HALT_WAIT_MS = 5000;

/** Resolves when the project is as wanted, or the signal has fired. */
export async function waitUntil(
  store: Store,
  id: string,
  wanted: (project: ProjectRow) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  for await (const _ of store.changes.watch(id, signal)) if (wanted(await loadProject(store.db, id))) return;
}

export async function haltProject(services: Services, id: string, halt: "paused" | "stopped"): Promise<void> {
  let halted = "";
  await changeProject(services, id, async (transaction, project) => {
    halted = project.runId;
    if (isLive(project.status)) return haltRun(transaction, project.runId, halt);
    if (project.status === "paused") return setStatus(transaction, project, halt);
    if (project.status === halt) return;
    const problem = `Project ${id} is ${project.status}, so there is nothing to ${halt === "paused" ? "pause" : "stop"}.`;
    throw new HandoverError({
      code: "not-running",
      kind: "conflict",
      problem,
      fix: `Run \`handover show ${id}\` to see it.`,
      fixOnPage: "Reload the page to see where it stands.",
    });
  });
  await waitUntil(
    services.store,
    id,
    ({ status, runId }) => !isLive(status) || runId !== halted,
    AbortSignal.timeout(HALT_WAIT_MS),
  );
}

/** Edited steps go through planning once more, where any new contract is completed and fixed. */
export async function startProject(
  services: Services,
  id: string,
  edited?: Step[],
  editedAsks?: EditedAsks,
): Promise<void> {
  await changeProject(services, id, async (transaction, project) => {
    if (project.status !== "waiting" || edited?.length === 0) {
      const problem =
        project.status === "waiting"
          ? "The plan has no tasks."
          : `Project ${id} is ${project.status}, not waiting for its plan to be started.`;
      throw new HandoverError({
        code: "not-startable",
        kind: "conflict",
        problem,
        fix: "Start a waiting project, with at least one task.",
        fixOnPage: "Reload the page to see where it stands.",
      });
    }
    const run = await loadRun(transaction, project.runId);
    const planned = (await loadTasks(transaction, run.id)).map(({ step }) => step);
    const { steps: repaired, notes } = repairPlan(edited ?? planned, await planRules(services, "user"));
    const revision = await loadRevision(transaction, project);
    const { steps, asks, changes } = withUsersEdits(revision, repaired, editedAsks);
    const isEdited = Boolean(edited ?? editedAsks);
    if (edited) refuseClashingSizes(steps);
    await replaceTasks(transaction, run, steps);
    await updateRevision(transaction, id, revision.number)
      .set({ asks: JSON.stringify(asks), contractChanges: JSON.stringify([...revision.contractChanges, ...changes]) })
      .execute();
    await updateRun(transaction, run.id)
      .set({ owner: ownerFor(services) })
      .execute();
    await updateProject(transaction, id)
      .set({ request: JSON.stringify({ ...project.request, planStarted: true }) })
      .execute();
    await setStatus(transaction, project, isEdited ? "planning" : "running");
    const messages = [`The user ${isEdited ? "edited and " : ""}started the plan.`, ...notes];
    await appendTrace(
      transaction,
      id,
      messages.map((message) => ({ runId: run.id, entry: { kind: "plan", message } })),
    );
  });
}

export async function removeProject(services: Services, id: string): Promise<void> {
  const { db, home, changes } = services.store;
  if (isLive((await loadProject(db, id)).status)) await haltProject(services, id, "stopped");
  await services.previews().endAll(id);
  await db.deleteFrom("projects").where("id", "=", id).execute();
  changes.announce(id);
  for (const place of placesOf(home, id)) await rm(place, { recursive: true, force: true, maxRetries: 3 });
  await sweepUploads(services.store);
}
