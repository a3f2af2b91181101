import pLimit from "p-limit";
import type { CheckResult } from "../../core/check.ts";
import { changesBetween, type Merge, mergeSnapshots, type Snapshot } from "../../core/snapshot.ts";
import { slugOf } from "../../core/words.ts";
import type { Database } from "../../store/database.ts";
import { loadRevision, updateRevision } from "../../store/rows.ts";
import { loadSnapshot, saveSnapshot } from "../../store/snapshots.ts";
import type { Workspace } from "../../store/workspace.ts";
import { noteUnsynced } from "../working-copy.ts";
import type { Job } from "./job.ts";

/** An attempt's own copy of the project, from checking it out to publishing what changed. */
export class Draft {
  readonly workspace: Workspace;
  readonly #job: Job;
  #base: Snapshot;
  #files: Snapshot;
  /** The folder was left halfway between two snapshots. What it lacks then was not removed by the agent. */
  #torn = false;
  readonly #inTurn = pLimit(1);

  private constructor(job: Job, workspace: Workspace, base: Snapshot) {
    this.#job = job;
    this.workspace = workspace;
    this.#base = base;
    this.#files = base;
  }

  static async open(job: Job): Promise<Draft> {
    const base = await loadSnapshot(job.services.store.db, job.project.id, job.revision.snapshot);
    const folder = job.services.store.home.draft(job.services.workerId, job.attempt.id);
    return new Draft(job, await job.checkOut(base, folder), base);
  }

  /** As last captured. */
  get files(): Snapshot {
    return this.#files;
  }

  get changedPaths(): string[] {
    return changesBetween(this.#base, this.#files).map(({ path }) => path);
  }

  capture(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#torn) this.#files = await this.#blobs.capture(this.workspace);
    });
  }

  become(files: Snapshot, base = this.#base): Promise<void> {
    return this.#inTurn(async () => {
      this.#torn = true;
      await this.#blobs.checkOut(this.workspace, files, this.#files);
      [this.#base, this.#files, this.#torn] = [base, files, false];
    });
  }

  /** Returns a way back to the present state. */
  checkpoint(): () => Promise<void> {
    const [base, files] = [this.#base, this.#files];
    return () => this.become(files, base);
  }

  /** Takes in what parallel tasks have published meanwhile. */
  async catchUp(): Promise<Merge["conflicts"]> {
    const { head, merged, conflicts } = await this.#merge(this.#job.services.store.db);
    await this.become(merged, head);
    return conflicts;
  }

  async publish(transaction: Database): Promise<Merge["conflicts"]> {
    if (this.changedPaths.length === 0) return [];
    const { project, revision } = this.#job;
    const { merged, conflicts } = await this.#merge(transaction);
    const snapshot = await saveSnapshot(transaction, project.id, merged);
    await updateRevision(transaction, project.id, revision.number).set({ snapshot }).execute();
    await noteUnsynced(transaction, project.id, snapshot);
    return conflicts;
  }

  get #blobs() {
    return this.#job.services.store.blobs(this.#job.project.id);
  }

  async #merge(db: Database) {
    const { project, attempt } = this.#job;
    const head = await loadSnapshot(db, project.id, (await loadRevision(db, project)).snapshot);
    return { head, ...mergeSnapshots(this.#base, this.#files, head, slugOf(attempt.taskKey ?? "")) };
  }
}

export function conflictCheck(conflicts: Merge["conflicts"], target: string): CheckResult[] {
  if (conflicts.length === 0) return [];
  const findings = conflicts.map(({ path, keptAs }) => ({
    at: { path },
    problem: `Another task changed ${path} at the same time. Its version stands${keptAs ? `, and this task's is kept as ${keptAs}` : ""}.`,
    fix: `Read ${path}, and add to it what this task needs${keptAs ? ` from ${keptAs}` : ""}.`,
  }));
  const claim = "No other task changed the same files at the same time";
  return [{ id: "task.conflict", target, claim, state: "failed", basis: "fact", required: true, files: [], findings }];
}
