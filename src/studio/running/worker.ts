import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HandoverError, type Problem, problemOf } from "../../core/errors.ts";
import { POLL_MS } from "../../store/changes.ts";
import { namesIn, removeFolder } from "../../store/disk.ts";
import {
  claim,
  HEARTBEAT_MS,
  heartbeat,
  LEASE_MS,
  orphanedAttempts,
  removeDeadWorkers,
  workersInUse,
} from "../../store/leases.ts";
import type { Log } from "../../store/log.ts";
import type { Queue } from "../../store/queue.ts";
import { updateTask } from "../../store/rows.ts";
import type { AttemptRow } from "../../store/schema.ts";
import { sweepUploads } from "../../store/upload-holds.ts";
import { changeProject, closedAsLastResort, haltRun } from "../jobs/advance.ts";
import { endAttempt, haltFor, type Job, openJob } from "../jobs/job.ts";
import { finishRun } from "../judging/finish-job.ts";
import { planRun } from "../planning/plan-job.ts";
import type { Services } from "../services.ts";
import { runTask } from "./task-job.ts";

const JOBS = { plan: planRun, task: runTask, finish: finishRun };
const RETRY_MS = 1000;
const SWEEP_MS = 60 * 60 * 1000;

function cutShort(code: string, problem: string, projectId: string): Problem {
  return {
    code,
    problem,
    fix: `Run \`handover resume ${projectId}\`. Finished tasks are kept.`,
    fixOnPage: "Press Resume. Finished tasks are kept.",
  };
}

/** This process's share of the work: it claims attempts, keeps their leases, and fails those of dead processes. */
export class Worker {
  readonly #services: Services;
  readonly #log: Log;
  readonly #running = new Map<string, { attempt: AttemptRow; abort: AbortController }>();
  readonly #unfinished = new Set<Promise<void>>();
  readonly #timers: NodeJS.Timeout[] = [];
  #queue: Queue | undefined;
  #closing = false;
  #lastHeartbeat = Date.now();

  constructor(services: Services) {
    this.#services = services;
    this.#log = services.store.log.child({ workerId: services.workerId });
  }

  async start(): Promise<void> {
    const { store, workerId, works, settings } = this.#services;
    await this.#reap({ starting: true });
    await this.#idle();
    this.#queue = await store.openQueue({
      workerId,
      works,
      concurrency: settings().concurrency,
      work: (id) => this.#work(id),
    });
    // A round that fails, as when the database is away, is followed by the next.
    const every = (ms: number, failure: string, round: () => Promise<void>) =>
      this.#timers.push(setInterval(() => round().catch(this.#log.failure(failure)), ms));
    every(HEARTBEAT_MS, "Dead workers could not be looked for", () => this.#reap({ starting: false }));
    every(POLL_MS, "Stops by other processes could not be looked for", () => this.#heedOtherProcesses());
    const sweep = () => this.#track(sweepUploads(store).catch(this.#log.failure("Uploads could not be swept")));
    this.#timers.push(setInterval(sweep, SWEEP_MS));
    void sweep();
  }

  dispatch({ runId, halted, queued }: Parameters<Services["dispatch"]>[0]): void {
    const ids = queued.map(({ id }) => id);
    if (!halted) {
      this.#queue?.announce(ids);
    } else if (ids.length > 0) {
      // Closing a halted run takes no slot, so that a stop never waits behind other projects.
      for (const id of ids) void this.#work(id);
    } else {
      for (const { attempt, abort } of this.#running.values()) if (attempt.runId === runId) abort.abort();
    }
  }

  /** Stops the runs that nobody else would go on with. */
  async close(): Promise<void> {
    const { store, workerId } = this.#services;
    this.#closing = true;
    for (const timer of this.#timers) clearInterval(timer);
    await this.#queue?.close();
    await store.db.updateTable("workers").set({ works: "own" }).where("id", "=", workerId).execute();
    await this.#stopRunsLeftBehind();
    // An attempt that was being claimed just then was missed, and may since have queued the next.
    await this.#stopRunsLeftBehind();
    await store.db.deleteFrom("workers").where("id", "=", workerId).execute();
    await removeFolder(store.home.scratch(workerId), this.#log);
  }

  async #stopRunsLeftBehind(): Promise<void> {
    const { store, workerId } = this.#services;
    const mine = await store.db.selectFrom("attempts").selectAll().where("workerId", "=", workerId).execute();
    for (const { projectId, runId } of [...mine, ...(await orphanedAttempts(store.db, true))]) {
      const problem = cutShort("shut-down", "Handover was shut down while this project was running.", projectId);
      await changeProject(this.#services, projectId, (transaction) => haltRun(transaction, runId, "stopped", problem));
    }
    await this.#idle();
  }

  async #idle(): Promise<void> {
    while (this.#unfinished.size > 0) await Promise.all(this.#unfinished);
  }

  #work(attemptId: string): Promise<void> {
    // Only claiming can fail here, and then the attempt is still queued and comes again.
    return this.#track(
      this.#attempt(attemptId).catch(this.#log.failure("An attempt could not be claimed", { attemptId })),
    );
  }

  /** Closing waits for it. */
  #track(work: Promise<void>): Promise<void> {
    const tracked = work.finally(() => this.#unfinished.delete(tracked));
    this.#unfinished.add(tracked);
    return tracked;
  }

  async #attempt(id: string): Promise<void> {
    const { store, workerId } = this.#services;
    const attempt = await claim(store.db, id, workerId);
    if (!attempt) return;
    const log = this.#logOf(attempt);
    const abort = new AbortController();
    const scratch = join(store.home.scratch(workerId), id);
    this.#running.set(id, { attempt, abort });
    let job: Job | undefined;
    try {
      job = await openJob(this.#services, attempt, abort.signal, scratch);
      log.output.conceal(Object.values(job.tools.grants.secrets));
      log.info({}, "An attempt began");
      if (job.run.halt && attempt.job !== "finish") abort.abort();
      await JOBS[attempt.job](job);
    } catch (error) {
      const problem = abort.signal.aborted ? null : (job?.redact(problemOf(error)) ?? problemOf(error));
      if (problem) log[problem.code === "unexpected" ? "error" : "info"]({ err: error }, "An attempt failed");
      await this.#giveUp(attempt, error, problem);
    } finally {
      this.#running.delete(id);
      await removeFolder(scratch, log);
    }
  }

  #logOf({ id, projectId, runId, job, taskKey }: AttemptRow): Log {
    return this.#log.child({ projectId, runId, attemptId: id, job, task: taskKey ?? undefined });
  }

  /** Keeps trying, because an attempt that never ends would leave its project running for ever. */
  async #giveUp(attempt: AttemptRow, error: unknown, problem: Problem | null): Promise<void> {
    for (;;) {
      try {
        return await this.#end(attempt, error, problem);
      } catch (failure) {
        // Its project was deleted.
        if (failure instanceof HandoverError && failure.kind === "not-found") return;
        this.#logOf(attempt).error({ err: failure }, "The end of an attempt could not be recorded");
        if (this.#closing) return;
        await sleep(RETRY_MS);
      }
    }
  }

  /** Without a problem the run was halted from outside, and the task is simply left to do. */
  #end(attempt: AttemptRow, error: unknown, problem: Problem | null): Promise<void> {
    return endAttempt({ services: this.#services, attempt }, async (transaction, project) => {
      if (problem && attempt.job === "finish" && (await closedAsLastResort(transaction, project, problem))) return;
      if (problem) await haltFor(transaction, attempt.runId, error, problem);
      if (!attempt.taskKey) return;
      await updateTask(transaction, attempt.runId, attempt.taskKey)
        .set(
          problem
            ? { status: "failed", failure: JSON.stringify(problem), activity: null }
            : { status: "pending", activity: null },
        )
        .where("status", "=", "running")
        .execute();
    });
  }

  /** Aborts attempts whose run another process has halted, or whose lease is gone. */
  async #heedOtherProcesses(): Promise<void> {
    const running = [...this.#running.values()];
    if (running.length === 0) return;
    // Cut off from the database, this process has no other way to learn that its leases have run out.
    if (Date.now() - this.#lastHeartbeat > LEASE_MS && !(await this.#renewLeases()))
      for (const { abort } of running) abort.abort();
    const rows = await this.#services.store.db
      .selectFrom("attempts")
      .innerJoin("runs", "runs.id", "attempts.runId")
      .select(["attempts.id", "runs.halt"])
      .where("attempts.workerId", "=", this.#services.workerId)
      .execute();
    const mayGoOn = new Set(rows.filter(({ halt }) => halt === null || halt === "over-budget").map(({ id }) => id));
    for (const { attempt, abort } of running) if (!mayGoOn.has(attempt.id)) abort.abort();
  }

  async #renewLeases(): Promise<boolean> {
    const { store, workerId, works } = this.#services;
    try {
      await heartbeat(store.db, { id: workerId, works });
      this.#lastHeartbeat = Date.now();
      return true;
    } catch (err) {
      this.#log.error({ err }, "Leases could not be renewed");
      return false;
    }
  }

  async #reap({ starting }: { starting: boolean }): Promise<void> {
    const { store, workerId } = this.#services;
    await removeDeadWorkers(store.db, workerId);
    // What a crashed server left queued is found before this process counts as alive, so that nothing resumes by itself.
    const abandoned = starting ? await orphanedAttempts(store.db, true) : null;
    await this.#renewLeases();
    for (const attempt of abandoned ?? (await orphanedAttempts(store.db, false))) {
      const problem = "The run was interrupted: the process that was working on it ended or lost contact.";
      this.#logOf(attempt).info({}, "An attempt was interrupted");
      await this.#end(attempt, null, cutShort("interrupted", problem, attempt.projectId));
    }
    await this.#removeAbandonedCopies();
  }

  async #removeAbandonedCopies(): Promise<void> {
    const { store, workerId } = this.#services;
    // Listed first: a worker is in the database before it has a folder.
    const others = (await namesIn(store.home.work)).filter((id) => id !== workerId);
    if (others.length === 0) return;
    const inUse = await workersInUse(store.db);
    for (const id of others.filter((each) => !inUse.has(each))) await removeFolder(store.home.scratch(id), this.#log);
  }
}
