import type { Problem } from "../../core/errors.ts";
import { changesBetween, type FileHashes } from "../../core/snapshot.ts";
import { kinds } from "../../kinds/index.ts";
import type { Database } from "../../store/database.ts";
import type { Outcome, TaskRow } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import { keepReport } from "../delivery/kept-reports.ts";
import { storedFiles } from "../delivery/presentation.ts";
import { raiseSignal } from "../jobs/asking.ts";
import type { Job } from "../jobs/job.ts";
import { reportOf } from "./report.ts";

type Ending = Pick<Outcome, "status"> & {
  failure: Problem | null;
  files: FileHashes;
  tasks: TaskRow[];
  outcome: Outcome;
};

/** Keeps the report of a run that ran out of work by itself. Answers with the notice that it calls for, if any. */
export async function reportOnRun(
  job: Job,
  { status, failure, files, tasks, outcome }: Ending,
): Promise<string | null> {
  if ((status !== "done" && status !== "failed") || outcome.runId !== job.run.id) return null;
  const { project, revision, services } = job;
  const stored = storedFiles(services.store, project.id, files);
  const parts = await gatherParts(job, stored, outcome);
  const report = reportOf({
    title: project.title,
    revision: revision.number,
    outcome,
    failure: failure?.problem ?? null,
    changes: changesBetween(await filesBefore(job), files),
    tasks,
    parts,
  });
  await keepReport(stored.records, job.redact(report));
  return (report.finished && parts.find(({ subject }) => subject === report.subject)?.notice) || null;
}

/** A project has one such notice at a time, and none once its work is no longer finished. */
export async function replaceNotice(transaction: Database, projectId: string, notice: string | null): Promise<void> {
  const notices = kinds.flatMap(({ report }) => report?.notice ?? []);
  await transaction.deleteFrom("signals").where("projectId", "=", projectId).where("question", "in", notices).execute();
  if (notice) await raiseSignal(transaction, projectId, { kind: "notice", question: notice, options: ["Dismiss"] });
}

/** A kind has a part where it was promised, or finds work of its own in the files. */
async function gatherParts({ services, project, run, signal }: Job, stored: StoredFiles, { deliverables }: Outcome) {
  const context = {
    ...stored,
    projectId: project.id,
    startedAt: run.startedAt,
    previews: services.previews(),
    mayStartPreview: run.options.mode === "auto" && !run.halt && services.works === "all",
    signal,
  };
  const parts = [];
  for (const { id, report } of kinds) {
    if (!report) continue;
    const contract = deliverables.find((each) => each.contract.kind === id)?.contract;
    const found = await report.gather?.({ ...context, contract });
    if (found || contract) parts.push({ ...found, subject: report.subject, notice: found && report.notice });
  }
  return parts;
}

/** The revision before, since a hand edit is already in this one's base. */
async function filesBefore({ services, project, revision, revisions }: Job) {
  const before = revisions.find(({ number }) => number === revision.number - 1);
  return before ? loadSnapshot(services.store.db, project.id, before.snapshot) : new Map<string, string>();
}
