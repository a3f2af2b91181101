import type { Activity, TraceEntry, TraceEvent } from "../core/trace.ts";
import type { Changes } from "./changes.ts";
import type { Database } from "./database.ts";
import type { Log } from "./log.ts";
import { updateProject, updateTask } from "./rows.ts";

const BATCH_MS = 100;
const ROWS_AT_ONCE = 500;

type Line = { runId: string; entry: TraceEntry; at?: string };
type Pending = { lines: Line[]; activities: Map<string, { runId: string; activity: Activity }> };

/** Numbers lines under the project's row lock, so that a reader who has seen `seq` has seen all before it. */
export async function appendTrace(transaction: Database, projectId: string, lines: Line[]): Promise<void> {
  const project = await updateProject(transaction, projectId)
    .set((row) => ({ traceSeq: row("traceSeq", "+", lines.length) }))
    .returning("traceSeq")
    .executeTakeFirst();
  if (!project) return;
  const first = project.traceSeq - lines.length + 1;
  const rows = lines.map(({ runId, entry, at = new Date().toISOString() }, index) => {
    return { projectId, seq: first + index, runId, at, entry: JSON.stringify(entry) };
  });
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await transaction
      .insertInto("trace")
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
}

export async function readTrace(db: Database, projectId: string, after: number, limit: number): Promise<TraceEvent[]> {
  const rows = await db
    .selectFrom("trace")
    .select(["seq", "at", "runId", "entry"])
    .where("projectId", "=", projectId)
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
  return rows.map(({ entry, ...place }) => ({ ...place, ...entry }));
}

/** Gathers the trace and live activity of all running jobs, and writes them in one transaction at a time. */
export class Journal {
  readonly #db: Database;
  readonly #changes: Changes;
  readonly #log: Log;
  #pending = new Map<string, Pending>();
  #timer: NodeJS.Timeout | undefined;
  #writing = Promise.resolve();

  constructor(db: Database, changes: Changes, log: Log) {
    this.#db = db;
    this.#changes = changes;
    this.#log = log;
  }

  trace(projectId: string, runId: string, entry: TraceEntry): void {
    this.#pendingFor(projectId).lines.push({ runId, entry, at: new Date().toISOString() });
  }

  activity(projectId: string, runId: string, task: string, activity: Activity): void {
    this.#pendingFor(projectId).activities.set(task, { runId, activity });
  }

  /** Never rejects: what could not be written, as on a full disk, waits for the next flush. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  #pendingFor(projectId: string): Pending {
    this.#timer ??= setTimeout(() => this.flush(), BATCH_MS);
    const pending = this.#pending.get(projectId) ?? { lines: [], activities: new Map() };
    this.#pending.set(projectId, pending);
    return pending;
  }

  async #write(): Promise<void> {
    // Sorted, so that two processes take their locks in the same order.
    const batch = [...this.#pending].sort(([a], [b]) => (a < b ? -1 : 1));
    if (batch.length === 0) return;
    this.#pending = new Map();
    try {
      await this.#db.transaction().execute(async (transaction) => {
        for (const [projectId, { lines, activities }] of batch) {
          await appendTrace(transaction, projectId, lines);
          for (const [key, { runId, activity }] of activities) {
            await updateTask(transaction, runId, key)
              .set({ activity: JSON.stringify(activity) })
              .where("status", "=", "running")
              .execute();
          }
        }
      });
      for (const [projectId] of batch) this.#changes.announce(projectId);
    } catch (err) {
      for (const [projectId, unwritten] of batch) {
        this.#log.error({ err, projectId, runId: unwritten.lines[0]?.runId }, "The trace could not be written");
        unwritten.lines.push(...(this.#pending.get(projectId)?.lines ?? []));
        this.#pending.set(projectId, unwritten);
      }
    }
  }
}
