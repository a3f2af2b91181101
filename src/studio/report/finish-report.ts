import { README } from "../../core/run-steps.ts";
import { changesBetween } from "../../core/snapshot.ts";
import { type App, mainApp, outputKindOf, projectPathOf } from "../../kinds/app/apps.ts";
import { buildOf, latestRun } from "../../kinds/app/toolchain/records.ts";
import type { Database } from "../../store/database.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import { storedFiles } from "../delivery/presentation.ts";
import type { Ending } from "../judging/close-run.ts";
import { loadPreview } from "../previews/rows.ts";
import { raiseSignal } from "../running/asking.ts";
import type { Job } from "../running/job.ts";
import { keepReport } from "./kept-reports.ts";
import { type AppRecord, reportOf } from "./report.ts";

const NOTICE = "The app is finished. Its report and preview are ready.";

/** Keeps the report of a run that ran out of work by itself. Answers whether it tells of a finished app. */
export async function reportOnRun(job: Job, { status, failure, files, tasks, outcome }: Ending): Promise<boolean> {
  if ((status !== "done" && status !== "failed") || outcome.runId !== job.run.id) return false;
  const { project, revision, services } = job;
  const stored = storedFiles(services.store, project.id, files);
  const promised = outcome.deliverables.map(({ contract }) => contract).find((contract) => contract.kind === "app");
  const found = await mainApp(files, stored.read, promised?.entry);
  const app = found && (promised || outputKindOf(found)) ? found : null;
  if (app) await startPreviewInFullAuto(job, app);
  const report = reportOf({
    title: project.title,
    revision: revision.number,
    outcome,
    failure: failure?.problem ?? null,
    changes: changesBetween(await filesBefore(job), files),
    tasks,
    app: app && (await recordOf(job, app, stored)),
  });
  await keepReport(stored.records, job.redact(report));
  return report.finished && app !== null;
}

/** A project has one such notice at a time, and none once its app is no longer finished. */
export async function replaceNotice(transaction: Database, projectId: string, finished: boolean): Promise<void> {
  await transaction.deleteFrom("signals").where("projectId", "=", projectId).where("question", "=", NOTICE).execute();
  if (finished) await raiseSignal(transaction, projectId, { kind: "notice", question: NOTICE, options: ["Dismiss"] });
}

/** The revision before, since a hand edit is already in this one's base. */
async function filesBefore({ services, project, revision, revisions }: Job) {
  const before = revisions.find(({ number }) => number === revision.number - 1);
  return before ? loadSnapshot(services.store.db, project.id, before.snapshot) : new Map<string, string>();
}

/** It is waited for, so that a crash at its start is in the report. A process that ends with its run starts none. */
async function startPreviewInFullAuto({ services, project, run, tools, signal }: Job, app: App): Promise<void> {
  if (run.options.mode !== "auto" || run.halt || services.works !== "all" || !app.scripts.dev) return;
  if (await buildOf(app, tools.records)) await services.previews().start(project.id, { wait: signal });
}

async function recordOf({ services, project, run }: Job, app: App, stored: StoredFiles): Promise<AppRecord> {
  const readme = [...app.files.keys()].find((path) => README.test(path));
  const preview = await loadPreview(services.store.db, { projectId: project.id, name: "live" });
  const crashed = preview?.state === "crashed" && (preview.endedAt ?? "") >= run.startedAt;
  return {
    ...app,
    readme: readme ? new TextDecoder().decode(await stored.read(projectPathOf(app, readme))) : null,
    tests: await latestRun("tests", stored.records),
    previewCrash: crashed ? preview.problem : null,
  };
}
