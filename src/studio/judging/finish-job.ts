import type { CheckResult } from "../../core/check.ts";
import { CLAIMS_CONTRADICTED } from "../../core/claim-checks.ts";
import { changesBetween, type Snapshot } from "../../core/snapshot.ts";
import { blocks } from "../../core/standing.ts";
import { verdictOf } from "../../evidence/verdict.ts";
import { applyWaivers } from "../../evidence/waivers.ts";
import { notesOn } from "../../kinds/contracts.ts";
import { unusedTemplateNotes } from "../../kinds/templates.ts";
import type { Halt, Outcome, PlannedDeliverable, TaskRow } from "../../store/schema.ts";
import { loadSnapshot, snapshotId } from "../../store/snapshots.ts";
import { pendingAsk } from "../asks/account.ts";
import { notesOnEditedFiles } from "../changes/derived.ts";
import { conflictChecks } from "../changes/settle.ts";
import { handedOverPaths, presentationOf } from "../delivery/presentation.ts";
import { type Job, unlessHalted } from "../jobs/job.ts";
import { plannedDeliverablesOf } from "../planning/deliverables.ts";
import { closeRun, type Ending } from "./close-run.ts";
import { decide, unfinishedInWords } from "./decide.ts";
import { derive, judge } from "./judge.ts";
import { judgeAsks } from "./judge-asks.ts";
import { leftBehind } from "./left-behind.ts";
import { revisionCheck } from "./revision-check.ts";
import { sentBack } from "./send-back.ts";

/** The last job of every run: judge the final snapshot, unless the run was halted, and close it or send it back. */
export async function finishRun(job: Job): Promise<void> {
  const files = await loadSnapshot(job.services.store.db, job.project.id, job.revision.snapshot);
  const { halt } = job.run;
  if (halt) return closeRun(job, haltedEnding(job, halt, files));
  const { ending, unmet } = await unlessHalted(judgedEnding(job, files), job.signal);
  if (await sentBack(job, ending, unmet)) return;
  await closeRun(job, { ...ending, asks: ending.asks.map(({ cannot, ...ask }) => ask) });
}

function outcomeOf(job: Job, files: Snapshot, parts: Partial<Outcome> & Pick<Outcome, "status">): Outcome {
  const deliverables = plannedDeliverablesOf(job).map((deliverable) => ({
    ...deliverable,
    targets: [],
    status: "pending" as const,
  }));
  const place = { snapshot: snapshotId(files), runId: job.run.id, endedAt: new Date().toISOString() };
  const asks = job.revision.asks.map(pendingAsk);
  return { ...place, deliverables, asks, checks: [], review: null, reading: null, notes: [], ...parts };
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
    asks: job.revision.asks,
    outcome: kept ?? outcomeOf(job, files, { status: halt }),
  };
}

/** `unmet` are the asks that were found wanting just now, and other failures that no task has seen. */
async function judgedEnding(job: Job, stored: Snapshot): Promise<{ ending: Ending; unmet: CheckResult[] }> {
  const planned = plannedDeliverablesOf(job);
  const files = await derive(
    job,
    planned.filter((deliverable) => !judgedInThisRun(job, deliverable, stored)),
    stored,
  );
  const checked = [];
  for (const deliverable of planned) {
    const checks =
      judgedInThisRun(job, deliverable, files) ??
      (await judge(job, deliverable, files, factsThatHold(job, deliverable, files)));
    checked.push({ ...deliverable, checks });
  }
  const paths = handedOverPaths(files, await presentationOf(job.services.store, job.project.id, files), planned);
  const accounted = await judgeAsks(job, { files, paths, deliverables: checked });
  const conflicts = applyWaivers(conflictChecks(job.project.id, files), job.project.waivers);
  const deliverables = checked.map((each) => withStatus(each, conflicts, accounted.checks));
  // Where an agent has said why it could not do the follow-up, that nothing changed is no second fault.
  const isGivenUp = accounted.asks.some(({ cannot, revision }) => cannot && revision === job.revision.number);
  const results = [
    ...conflicts,
    ...accounted.checks,
    ...checked.flatMap((each) => each.checks),
    ...(isGivenUp ? [] : applyWaivers(await revisionCheck(job, files), job.project.waivers)),
  ];
  const checks = [...new Map(results.map((check) => [JSON.stringify(check), check])).values()];

  const tasks = job.tasks.map((task) => redeemed(task, deliverables, checks));
  const unfinished = unfinishedInWords(tasks);
  if (unfinished) job.trace({ kind: "task", failed: true, message: `${unfinished}.` });
  const earlier = job.revision.outcome;
  const isAsRead = earlier?.snapshot === job.revision.snapshot && changesBetween(stored, files).length === 0;
  const reading = accounted.reading ?? (isAsRead ? earlier.reading : null);
  const { status, review, failure } = decide({ projectId: job.project.id, tasks, paths, checks });
  const notes = [
    ...(await notesOn(planned, { ...job.tools, files })),
    ...unusedTemplateNotes(
      job.project.request,
      planned.map(({ contract }) => contract),
    ),
    ...notesOnEditedFiles(files),
  ];
  const outcome = outcomeOf(job, files, { status, deliverables, asks: accounted.asks, checks, review, reading, notes });
  // A check that cannot run today says nothing against bytes that have passed it.
  const blocking = checks.filter(blocks);
  const couldNotLook = blocking.length > 0 && blocking.every(({ state }) => state === "not-run");
  const stands = couldNotLook && earlier?.status === "done" && earlier.snapshot === outcome.snapshot;
  const isBareRefresh = job.revision.origin === "refresh" && job.tasks.length === 0;
  const contradicted = isBareRefresh
    ? blocking.filter(({ id, state }) => id === CLAIMS_CONTRADICTED && state === "failed")
    : [];
  return {
    ending: { status, failure, files, tasks, asks: accounted.stored, outcome: stands ? earlier : outcome },
    unmet: [...new Set([...accounted.fresh, ...contradicted, ...(await leftBehind(job, checked, files))])],
  };
}

function withStatus(
  { checks, ...deliverable }: PlannedDeliverable & { checks: CheckResult[] },
  conflicts: CheckResult[],
  asks: CheckResult[],
): Outcome["deliverables"][number] {
  const targets = [...new Set(checks.map(({ target }) => target))];
  const paths = new Set(checks.flatMap((check) => check.files.map(({ path }) => path)));
  const contested = conflicts.filter((conflict) => conflict.files.some(({ path }) => paths.has(path)));
  const unmet = asks.filter(({ target }) => targets.includes(target));
  const status = verdictOf([...checks, ...contested, ...unmet]).accepted ? "accepted" : "rejected";
  return { ...deliverable, targets, status };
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
