import type { ProjectStatus } from "../../core/project.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { listOf, truncate } from "../../core/words.ts";
import type { Database } from "../../store/database.ts";
import { insertTasks, updateRevision, updateRun } from "../../store/rows.ts";
import type { PlannedDeliverable, RevisionRow, RunRow, TaskRow } from "../../store/schema.ts";
import { saveSnapshot } from "../../store/snapshots.ts";
import { changeProject } from "../jobs/advance.ts";
import { isAppendedPolish } from "../planning/standard-steps.ts";
import type { Services } from "../services.ts";
import { adoptWorkingCopy, type Latest } from "./latest.ts";
import { openRun, refuseIfMoved } from "./open-run.ts";

/** It takes over the newest revision's asks, unless it is given others. */
export type NewRevision = Pick<RevisionRow, "origin" | "words"> &
  Partial<Pick<RevisionRow, "baseSnapshot" | "continues" | "asks">> & {
    files: Snapshot;
    carried: PlannedDeliverable[];
  };

export type NextRun = Pick<RunRow, "purpose" | "options"> & {
  /** Without one, the run is on the newest revision, which takes in the hand edits. */
  revision?: NewRevision;
  plans?: boolean;
  /** Its revision may lack some of the hand edits, as when one side of a conflict is dropped. */
  discards?: boolean;
  tasks?: TaskRow[];
  message?: string;
  /** Whatever else must change in the same transaction. */
  also?(transaction: Database): Promise<unknown>;
};

export const editedInWords = (paths: string[]) => `Edited ${truncate(listOf(paths), 200)} by hand.`;

/** A revision by the user's hand. Tasks that had not finished come along: an edit does not do their work. */
export function revisionByHand(latest: Latest, files = latest.files, words = editedInWords(latest.editedPaths)) {
  // A polish may leave everything as it is, so nothing is missing without it.
  const owed = latest.tasks.filter(({ status, step }) => status === "done" || !isAppendedPolish(step));
  const tasks = owed.some(({ status }) => status !== "done") ? owed : [];
  const carried = tasks.length > 0 ? latest.revision.carried : latest.planned;
  return { tasks, revision: { origin: "edit", words, files, carried } satisfies NewRevision };
}

/** Whether the newest revision is the only one with something that the user wrote. Nothing may then rewrite it. */
export function holdsHandEdits({ revision: { origin, amendedFrom } }: Latest): boolean {
  return origin === "edit" || origin === "restore" || amendedFrom !== null;
}

/** Opens a further run on a project at rest. Hand edits that it may undo are first kept in a revision of their own. */
export function openNextRun(services: Services, latest: Latest, next: NextRun): Promise<void> {
  const { project, editedPaths } = latest;
  const { revision, purpose, options, tasks = [] } = next;
  const status = next.plans ? "planning" : "running";
  return changeProject(services, project.id, async (transaction, locked) => {
    refuseIfMoved(locked, project);
    await adoptWorkingCopy(transaction, latest);
    let number = project.revision;
    const open = (run: Pick<RunRow, "purpose"> & { status: ProjectStatus; message: string }) =>
      openRun(services, transaction, { ...run, options, projectId: project.id, revision: number });

    if ((purpose === "work" || next.discards) && editedPaths.length > 0) {
      const kept = { ...revisionByHand(latest).revision, carried: latest.planned };
      await insertRevision(transaction, latest, ++number, kept);
      const message = `Revision ${number}: ${kept.words} Kept unchecked, since the next revision goes on from it.`;
      const runId = await open({ purpose: "check", status: "stopped", message });
      await updateRun(transaction, runId).set({ endedAt: new Date().toISOString() }).execute();
    }
    if (revision) await insertRevision(transaction, latest, ++number, revision);
    else if (editedPaths.length > 0) {
      await updateRevision(transaction, project.id, number)
        .set({
          snapshot: await saveSnapshot(transaction, project.id, latest.files),
          amendedFrom: latest.revision.snapshot,
        })
        .execute();
    }
    const message = next.message ?? `Revision ${number}: ${truncate(revision?.words ?? "", 200)}`;
    await insertTasks(transaction, await open({ purpose, status, message }), tasks);
    await next.also?.(transaction);
  });
}

/**
 * Checks the newest revision again. Hand edits amend one that had failed; but they become a revision of their own
 * where they would otherwise cost an acceptance, or an earlier edit.
 */
export function checkAgain(services: Services, latest: Latest, run: Pick<NextRun, "options"> & Partial<NextRun>) {
  const isKept = latest.revision.outcome?.status === "done" || holdsHandEdits(latest);
  const on =
    isKept && latest.editedPaths.length > 0
      ? revisionByHand(latest)
      : { tasks: latest.tasks, message: "Checking again, with no rewriting." };
  return openNextRun(services, latest, { purpose: "check", ...on, ...run });
}

async function insertRevision(transaction: Database, latest: Latest, number: number, revision: NewRevision) {
  const { origin, words, files, carried, continues, asks = latest.revision.asks } = revision;
  const projectId = latest.project.id;
  const snapshot = await saveSnapshot(transaction, projectId, files);
  await transaction
    .insertInto("revisions")
    .values({
      projectId,
      number,
      origin,
      words,
      status: "running",
      runId: "",
      baseSnapshot: revision.baseSnapshot ?? snapshot,
      snapshot,
      carried: JSON.stringify(carried),
      asks: JSON.stringify(asks),
      continues: continues && JSON.stringify(continues),
      createdAt: new Date().toISOString(),
    })
    .execute();
  // Open questions were about the revision before.
  await transaction.deleteFrom("signals").where("projectId", "=", projectId).where("answer", "is", null).execute();
}
