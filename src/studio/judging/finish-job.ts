import type { CheckResult } from "../../core/check.ts";
import { changesBetween, type Snapshot } from "../../core/snapshot.ts";
import { blocks } from "../../core/standing.ts";
import { isMachineFault, verdictOf } from "../../evidence/verdict.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import { notesOn } from "../../kinds/contracts.ts";
import type { Halt, Outcome, PlannedDeliverable, TaskRow } from "../../store/schema.ts";
import { loadSnapshot, snapshotId } from "../../store/snapshots.ts";
import { notesOnEditedFiles } from "../changes/derived.ts";
import { conflictChecks } from "../changes/settle.ts";
import { handedOverPaths, presentationOf } from "../delivery/presentation.ts";
import { type Job, unlessHalted } from "../jobs/job.ts";
import { plannedDeliverablesOf } from "../planning/deliverables.ts";
import { closeRun, type Ending } from "./close-run.ts";
import { decide, unfinishedInWords } from "./decide.ts";
import { derive, judge } from "./judge.ts";
import { readWork } from "./reading.ts";
import { revisionCheck } from "./revision-check.ts";

/** The last job of every run: judge the final snapshot, unless the run was halted, and close it. */
export async function finishRun(job: Job): Promise<void> {
  const files = await loadSnapshot(job.services.store.db, job.project.id, job.revision.snapshot);
  const { halt } = job.run;
  await closeRun(job, halt ? haltedEnding(job, halt, files) : await unlessHalted(judgedEnding(job, files), job.signal));
}

function outcomeOf(job: Job, files: Snapshot, parts: Partial<Outcome> & Pick<Outcome, "status">): Outcome {
  const deliverables = plannedDeliverablesOf(job).map((deliverable) => ({
    ...deliverable,
    targets: [],
    status: "pending" as const,
  }));
  const place = { snapshot: snapshotId(files), runId: job.run.id, endedAt: new Date().toISOString() };
  return { ...place, deliverables, checks: [], review: null, reading: null, notes: [], ...parts };
}

function haltedEnding(job: Job, halt: Halt, files: Snapshot): Ending {
  const unfinished = unfinishedInWords(job.tasks);
  if (unfinished && halt === "failed") job.trace({ kind: "task", failed: true, message: `${unfinished}.` });
  // Checks that were cut short say nothing, so what was accepted before them stays accepted.
  const kept = job.revision.outcome?.status === "done" ? job.revision.outcome : null;
  return {
    status: halt,
    failure: job.run.failure,
    files,
    tasks: job.tasks,
    outcome: kept ?? outcomeOf(job, files, { status: halt }),
  };
}

async function judgedEnding(job: Job, stored: Snapshot): Promise<Ending> {
  const planned = plannedDeliverablesOf(job);
  const files = await derive(
    job,
    planned.filter((deliverable) => !judgedInThisRun(job, deliverable, stored)),
    stored,
  );
  const deliverables: Outcome["deliverables"] = [];
  const conflicts = applyWaivers(conflictChecks(job.project.id, files), job.project.waivers);
  const results = [...conflicts];
  for (const deliverable of planned) {
    const checks =
      judgedInThisRun(job, deliverable, files) ??
      (await judge(job, deliverable, files, factsThatHold(job, deliverable, files)));
    const targets = [...new Set(checks.map(({ target }) => target))];
    const paths = new Set(checks.flatMap((check) => check.files.map(({ path }) => path)));
    const contested = conflicts.filter((conflict) => conflict.files.some(({ path }) => paths.has(path)));
    const status = verdictOf([...checks, ...contested]).accepted ? "accepted" : "rejected";
    deliverables.push({ ...deliverable, targets, status });
    results.push(...checks);
  }
  results.push(...applyWaivers(await revisionCheck(job, files), job.project.waivers));
  const checks = [...new Map(results.map((check) => [JSON.stringify(check), check])).values()];

  const tasks = job.tasks.map((task) => redeemed(task, deliverables, checks));
  const unfinished = unfinishedInWords(tasks);
  if (unfinished) job.trace({ kind: "task", failed: true, message: `${unfinished}.` });
  const paths = handedOverPaths(files, await presentationOf(job.services.store, job.project.id, files), planned);
  const reads = job.run.purpose === "work" && !checks.some(isMachineFault);
  const earlier = job.revision.outcome;
  const isAsRead = earlier?.snapshot === job.revision.snapshot && changesBetween(stored, files).length === 0;
  const reading = reads ? await readWork(job, files, paths) : isAsRead ? earlier.reading : null;
  const { status, review, failure } = decide({ projectId: job.project.id, tasks, paths, checks });
  const notes = [...(await notesOn(planned, job.tools)), ...notesOnEditedFiles(files)];
  const outcome = outcomeOf(job, files, { status, deliverables, checks, review, reading, notes });
  // A check that cannot run today says nothing against bytes that have passed it.
  const blocking = checks.filter(blocks);
  const couldNotLook = blocking.length > 0 && blocking.every(({ state }) => state === "not-run");
  const stands = couldNotLook && earlier?.status === "done" && earlier.snapshot === outcome.snapshot;
  return { status, failure, files, tasks, outcome: stands ? earlier : outcome };
}

/** The last task's results stand if the final snapshot is the one that it was checked on. */
function judgedInThisRun(
  { tasks, run }: Job,
  deliverable: PlannedDeliverable,
  files: Snapshot,
): CheckResult[] | undefined {
  const task = tasks.find(({ key, step }) => key === deliverable.task && step.contract === deliverable.contract);
  return task?.judged?.runId === run.id && task.judged.snapshot === snapshotId(files) ? task.judged.checks : undefined;
}

/** Waiving a finding changes no file, so nothing is built or rendered again for it. */
function factsThatHold(
  { run, revision: { outcome } }: Job,
  deliverable: PlannedDeliverable,
  files: Snapshot,
): CheckResult[] | undefined {
  if (run.purpose !== "waive" || outcome?.snapshot !== snapshotId(files)) return undefined;
  // A key alone names no deliverable: tasks of different revisions may share one.
  const identity = ({ task, contract, written }: PlannedDeliverable) => JSON.stringify([task, contract, written]);
  const targets = outcome.deliverables.find((each) => identity(each) === identity(deliverable))?.targets ?? [];
  const facts = outcome.checks.filter(({ basis, target }) => basis === "fact" && targets.includes(target));
  return facts.length > 0 ? facts : undefined;
}

/** A task that failed only its checks has finished after all once they hold, by a hand edit or a waiver. */
function redeemed(task: TaskRow, deliverables: Outcome["deliverables"], checks: CheckResult[]): TaskRow {
  if (task.status !== "failed" || task.failure?.code !== "contract") return task;
  const own = deliverables.find(({ contract }) => contract === task.step.contract);
  const failedItsOwn = task.judged?.checks.some(blocks);
  const holds = !checks.some(blocks) || (failedItsOwn && own?.status === "accepted");
  return holds ? { ...task, status: "done", failure: null } : task;
}
