import type { Gap } from "../../agent/skill.ts";
import type { CheckResult } from "../../core/check.ts";
import { DEFAULT_MAX_REPAIRS } from "../../core/contract.ts";
import { type Problem, problemOf, rethrowIfHalted } from "../../core/errors.ts";
import { TIERS, type Tier } from "../../core/plan.ts";
import { leavesOf } from "../../core/plan-graph.ts";
import { blocks } from "../../core/standing.ts";
import { issuesOf } from "../../evidence/verdict.ts";
import { isSmallWindow } from "../../model/tokens.ts";
import { updateTask } from "../../store/rows.ts";
import type { TaskRow } from "../../store/schema.ts";
import { recordGaps } from "../asks/gaps.ts";
import { syncWorkingCopySoon } from "../changes/working-copy.ts";
import { endAttempt, haltFor, haltsTheRun, type Job, unlessHalted } from "../jobs/job.ts";
import { toolsFor } from "../judging/tools.ts";
import { awaitAsks } from "../planning/draw-beside.ts";
import { isInsertedResearch } from "../planning/standard-steps.ts";
import { Draft } from "./draft.ts";
import { inspectDraft, type Round } from "./inspect-draft.ts";
import { NOTHING_TO_RESEARCH } from "./prompts.ts";
import { checkAndRepair } from "./repair.ts";
import { unmetAsksFor, withoutGaps } from "./task-asks.ts";
import { staff } from "./task-worker.ts";

/** Runs one task, and publishes what it wrote, whatever became of it. `task` gathers the results as they come. */
export async function runTask(job: Job): Promise<void> {
  const { store } = job.services;
  const task = job.tasks.find(({ key }) => key === job.attempt.taskKey);
  if (!task) throw new Error(`Run ${job.run.id} has no task ${job.attempt.taskKey}.`);
  job.signal.throwIfAborted();
  await updateTask(store.db, job.run.id, task.key)
    .set({ status: "running", startedAt: new Date().toISOString() })
    .execute();
  job.trace({ kind: "task", message: `Started “${task.step.title}” (${task.step.role}).` });

  const draft = await Draft.open(job);
  const gaps: Gap[] = [];
  const citing = { ...job, tools: await toolsFor(job, task.step.contract, draft.files) };
  const ending = await unlessHalted(work(citing, task, draft, gaps), job.signal).then(
    (checks) => ({ error: null, failure: contractFailure(job, checks) }),
    async (error: unknown) => {
      await draft.capture();
      return { error, failure: job.signal.aborted ? null : problemOf(error) };
    },
  );
  await publish(job, task, draft, { error: ending.error, failure: job.redact(ending.failure), gaps });
  syncWorkingCopySoon(store, job.project.id);
}

async function work(job: Job, task: TaskRow, draft: Draft, gaps: Gap[]): Promise<CheckResult[]> {
  const tier =
    job.run.options.quality === "best" ? (TIERS[TIERS.indexOf(task.step.tier) + 1] ?? "strong") : task.step.tier;
  if (await hasNothingToResearch(job, task, tier)) {
    task.summary = NOTHING_TO_RESEARCH;
    return [];
  }
  const worker = await staff(job, task, draft, tier, gaps);
  // Work that failed only its checks may pass now, as when a missing program has been installed: look before asking.
  const hasPassed = task.judged !== null && !task.judged.checks.some(blocks);
  const resumesAtChecks = task.failure?.code === "contract" && (task.files.length > 0 || hasPassed);
  let asked = hasPassed && resumesAtChecks;
  async function ask(findings = "", failures: CheckResult[] = []): Promise<void> {
    const answer = await worker(findings, failures);
    // Later tasks need the account of the work, and not only that of its last repair.
    task.summary = asked ? `${task.summary}\n\nAfter a repair: ${answer}` : answer;
    asked = true;
    await draft.capture();
  }

  if (!resumesAtChecks) await ask().catch((error) => carryOnWithoutResearch(job, task, draft, error));
  if (task.step.contract || gaps.length > 0) await awaitAsks(job);
  let isFirstLook = resumesAtChecks;
  const maxRepairs = task.step.contract?.maxRepairs ?? DEFAULT_MAX_REPAIRS;
  const round = await checkAndRepair<Round>({
    job,
    draft,
    maxRepairs: resumesAtChecks ? maxRepairs + 1 : maxRepairs,
    async inspect() {
      const round = withoutGaps(job, task, await inspectDraft(job, task, draft), gaps);
      const unmet = isFirstLook ? unmetAsksFor(job, round, draft.files) : [];
      isFirstLook = false;
      return { ...round, checks: [...round.checks, ...unmet] };
    },
    async repair(findings, failures) {
      task.repairs += 1;
      await ask(findings, failures);
    },
  });
  task.judged = round.judged;
  return round.checks;
}

/** With nothing to look at, a researcher can still think ahead for the others. A small model only loses its way. */
async function hasNothingToResearch(job: Job, { step }: TaskRow, tier: Tier): Promise<boolean> {
  if (job.run.options.web || job.project.request.attachments?.length) return false;
  if (isInsertedResearch(step)) return true;
  const onlyPrepares = !step.contract && step.skills.every((id) => /^(?:web|sources|files)\./.test(id));
  return step.role === "researcher" && onlyPrepares && isSmallWindow(await job.models.window(tier));
}

/** Research that goes round in circles has found what it will find, and that is no reason to give up the project. */
async function carryOnWithoutResearch(job: Job, task: TaskRow, draft: Draft, error: unknown): Promise<void> {
  rethrowIfHalted(error, job.signal);
  const { code, problem } = problemOf(error);
  const isLeaf = leavesOf(job.tasks.map(({ step }) => step)).includes(task.step);
  if (task.step.role !== "researcher" || isLeaf || !["step-limit", "repeated-failure"].includes(code)) throw error;
  task.summary = `The research was cut short. ${problem}`;
  await draft.capture();
}

function contractFailure({ project }: Job, checks: CheckResult[]): Problem | null {
  const [issue] = issuesOf(checks);
  if (!issue) return null;
  return {
    code: "contract",
    problem: issue,
    fix: `Run \`handover resume ${project.id}\` to try again. The files are kept.`,
    fixOnPage: "Press Resume to try again. The files are kept.",
  };
}

type Ending = { error: unknown; failure: Problem | null; gaps: Gap[] };

async function publish(job: Job, task: TaskRow, draft: Draft, { error, failure, gaps }: Ending): Promise<void> {
  const cutShort = error !== null && (failure === null || failure.code === "over-budget");
  const status = cutShort ? "pending" : failure ? "failed" : "done";
  const { title } = task.step;
  const message = {
    pending: `Put “${title}” aside.`,
    failed: `“${title}” failed. ${failure?.problem}`,
    done: `Finished “${title}”.`,
  }[status];
  const summary = job.redact(task.summary);
  job.trace({
    kind: "task",
    message,
    failed: status === "failed",
    detail: (status === "done" ? summary : failure?.fix) ?? undefined,
    detailOnPage: failure?.fixOnPage,
  });

  // A file that another task got to first is this one's work too, whichever version is chosen.
  const contested = draft.files.files.flatMap(([, { conflict }]) => (conflict?.task === task.key ? conflict.path : []));
  const written = new Set([...task.files, ...draft.changedPaths, ...contested]);
  await endAttempt(job, async (transaction) => {
    await draft.publish(transaction);
    await recordGaps(transaction, job, gaps);
    await updateTask(transaction, job.run.id, task.key)
      .set({
        status,
        summary,
        repairs: task.repairs,
        files: JSON.stringify([...written].filter((path) => draft.files.has(path))),
        failure: failure && !cutShort ? JSON.stringify(failure) : null,
        judged: error === null && task.judged ? JSON.stringify(task.judged) : null,
        activity: null,
        endedAt: cutShort ? null : new Date().toISOString(),
      })
      .execute();
    if (failure && haltsTheRun(error)) await haltFor(transaction, job.run.id, error, failure);
  });
}
