import pLimit from "p-limit";
import { changesBetween, type Snapshot } from "../../core/snapshot.ts";
import type { Database } from "../../store/database.ts";
import { loadRevision, updateRevision } from "../../store/rows.ts";
import { loadSnapshot, saveSnapshot, snapshotId } from "../../store/snapshots.ts";
import type { Workspace } from "../../store/workspace.ts";
import { applyChange } from "../changes/merge.ts";
import { settleRewritten } from "../changes/settle.ts";
import { noteUnsynced } from "../changes/working-copy.ts";
import type { Job } from "../jobs/job.ts";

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

  async capture(): Promise<void> {
    const before = this.#files;
    await this.#inTurn(async () => {
      if (!this.#torn) this.#files = await this.#blobs.capture(this.workspace, this.#files);
    });
    const settled = settleRewritten(before, this.#files, this.#task);
    if (settled !== this.#files) await this.become(settled);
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
  async catchUp(): Promise<void> {
    const { head, merged } = await this.#merge(this.#job.services.store.db);
    await this.become(merged, head);
  }

  async publish(transaction: Database): Promise<void> {
    if (snapshotId(this.#base) === snapshotId(this.#files)) return;
    const { project, revision } = this.#job;
    const { merged } = await this.#merge(transaction);
    const snapshot = await saveSnapshot(transaction, project.id, merged);
    await updateRevision(transaction, project.id, revision.number).set({ snapshot }).execute();
    await noteUnsynced(transaction, project.id, snapshot);
  }

  get #task(): string {
    return this.#job.attempt.taskKey ?? "";
  }

  get #blobs() {
    return this.#job.services.store.blobs(this.#job.project.id);
  }

  async #merge(db: Database) {
    const { project } = this.#job;
    const head = await loadSnapshot(db, project.id, (await loadRevision(db, project)).snapshot);
    const change = { base: this.#base, changed: this.#files, task: this.#task };
    return { head, merged: await applyChange(this.#blobs, head, change) };
  }
}
