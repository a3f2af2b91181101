import { checksBesideAsks } from "../../core/ask-standing.ts";
import { messageOf, type Problem } from "../../core/errors.ts";
import type { ProjectStatus } from "../../core/project.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { standingOf, tallyInWords } from "../../core/standing.ts";
import type { Database } from "../../store/database.ts";
import { withProject } from "../../store/database.ts";
import { appendTrace } from "../../store/journal.ts";
import { loadRevisions, updateProject, updateRevision, updateRun, updateTask } from "../../store/rows.ts";
import type { Outcome, StoredAsk, TaskRow } from "../../store/schema.ts";
import { saveSnapshot } from "../../store/snapshots.ts";
import { syncWorkingCopy } from "../changes/working-copy.ts";
import { writeReceipt } from "../delivery/receipt.ts";
import { thumbnailOf } from "../delivery/thumbnail.ts";
import { setStatus } from "../jobs/advance.ts";
import { raiseSignal } from "../jobs/asking.ts";
import { endAttempt, type Job } from "../jobs/job.ts";
import { replaceNotice, reportOnRun } from "../report/finish-report.ts";

export type Ending = {
  status: ProjectStatus;
  failure: Problem | null;
  files: Snapshot;
  tasks: TaskRow[];
  asks: StoredAsk[];
  outcome: Outcome;
};

/** Files, receipt and report are on the disk before the status changes, so whoever sees the one finds the others. */
export async function closeRun(job: Job, ending: Ending): Promise<void> {
  const { project, run } = job;
  const { status, failure, outcome } = ending;
  const written = await writeToDisk(job, ending).catch((error) => {
    // A halted run must close even on a full disk: its snapshot is stored, and the rest follows from that.
    if (!run.halt) throw error;
    tell(job, "The working copy or the receipt could not be written", error);
    return null;
  });
  const notice = await reportOnRun(job, ending).catch((error) => {
    tell(job, "The report could not be written", error);
    return null;
  });

  await endAttempt(job, async (transaction, locked) => {
    for (const task of ending.tasks.filter((each) => !job.tasks.includes(each))) {
      await updateTask(transaction, run.id, task.key).set({ status: task.status, failure: null }).execute();
    }
    await updateRun(transaction, run.id)
      .set({ endedAt: new Date().toISOString(), failure: failure && JSON.stringify(failure) })
      .execute();
    await updateRevision(transaction, project.id, run.revision)
      .set({ outcome: JSON.stringify(outcome), asks: JSON.stringify(ending.asks) })
      .execute();
    await setStatus(transaction, locked, status);
    await updateProject(transaction, project.id)
      .set({
        acceptedRevision: await lastAccepted(transaction, project.id),
        ...(written && { unsynced: "[]" }),
        ...(written?.thumbnail && { thumbnail: JSON.stringify(written.thumbnail) }),
      })
      .execute();
    await replaceNotice(transaction, project.id, notice);
    const ambiguity = run.purpose === "work" && !run.halt ? outcome.reading?.ambiguity : null;
    if (ambiguity) await raiseSignal(transaction, project.id, { kind: "decision", ...ambiguity });
    const entry = {
      kind: "status" as const,
      message: closingWords(ending),
      failed: status === "failed",
      detail: failure?.fix,
      detailOnPage: failure?.fixOnPage,
    };
    await appendTrace(transaction, project.id, [{ runId: run.id, entry }]);
  });
}

function tell({ trace, services, project, run }: Job, what: string, error: unknown): void {
  trace({ kind: "error", failed: true, message: `${what}: ${messageOf(error)}` });
  services.store.log.error({ err: error, projectId: project.id, runId: run.id }, what);
}

async function writeToDisk(job: Job, { files, outcome }: Ending) {
  const { store } = job.services;
  const { project, revision, attempt } = job;
  await withProject(store.db, project.id, async (transaction) => {
    await transaction.selectFrom("attempts").select("id").where("id", "=", attempt.id).executeTakeFirstOrThrow();
    const snapshot = await saveSnapshot(transaction, project.id, files);
    await updateRevision(transaction, project.id, revision.number).set({ snapshot }).execute();
  });
  await syncWorkingCopy(store, project.id);
  await writeReceipt(store, project, revision.number, outcome);
  return { thumbnail: await thumbnailOf(store, project.id, files, outcome) };
}

async function lastAccepted(transaction: Database, projectId: string): Promise<number | null> {
  return (
    (await loadRevisions(transaction, projectId)).findLast(({ outcome }) => outcome && standingOf(outcome).accepted)
      ?.number ?? null
  );
}

function closingWords({ status, failure, outcome }: Ending): string {
  if (status === "done") return `Done. ${tallyInWords(checksBesideAsks(outcome))}.`;
  const word = status === "over-budget" ? "Over budget" : `${status.charAt(0).toUpperCase()}${status.slice(1)}`;
  return `${word}. ${failure?.problem ?? "The work so far is kept."}`;
}
