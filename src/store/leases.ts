import { hostname } from "node:os";
import type { Database } from "./database.ts";
import type { AttemptRow, Tables } from "./schema.ts";

export const HEARTBEAT_MS = 4000;
/** With the heartbeat's pace, this keeps a dead worker's tasks from looking alive for 30 s. */
export const LEASE_MS = 20_000;

type WorkerRow = Tables["workers"];

/** One heartbeat renews the lease of every attempt that this process holds. */
export async function heartbeat(db: Database, { id, works }: Pick<WorkerRow, "id" | "works">): Promise<void> {
  const seenAt = Date.now();
  await db
    .insertInto("workers")
    .values({ id, works, host: hostname(), pid: process.pid, seenAt })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ seenAt }))
    .execute();
}

/** Compare and set: of all who are told of an attempt, one gets it. */
export function claim(db: Database, attemptId: string, workerId: string): Promise<AttemptRow | undefined> {
  return db
    .updateTable("attempts")
    .set({ state: "running", workerId })
    .where("id", "=", attemptId)
    .where("state", "=", "queued")
    .where((row) => row.or([row("workerId", "=", workerId), row("workerId", "is", null)]))
    .returningAll()
    .executeTakeFirst();
}

/** Ends a lease. False when it had been lost already. */
export async function release(transaction: Database, attemptId: string): Promise<boolean> {
  const { numDeletedRows } = await transaction.deleteFrom("attempts").where("id", "=", attemptId).executeTakeFirst();
  return numDeletedRows > 0n;
}

/** Forgets workers that have died or fallen silent, and returns their ids. */
export async function removeDeadWorkers(db: Database, selfId: string): Promise<string[]> {
  const others = await db.selectFrom("workers").selectAll().where("id", "!=", selfId).execute();
  const dead = others.filter(isDead).map(({ id }) => id);
  if (dead.length > 0) await db.deleteFrom("workers").where("id", "in", dead).execute();
  return dead;
}

/** Attempts whose worker is gone. With `unclaimedToo`, also those queued for any worker when none is left to take them. */
export async function orphanedAttempts(db: Database, unclaimedToo: boolean): Promise<AttemptRow[]> {
  const workers = db.selectFrom("workers").select("id");
  return db
    .selectFrom("attempts")
    .selectAll()
    .where((row) => {
      const ownerGone = row.and([row("workerId", "is not", null), row("workerId", "not in", workers)]);
      const nobodyLeft = row.and([
        row("workerId", "is", null),
        row.not(row.exists(workers.where("works", "=", "all"))),
      ]);
      return row.or(unclaimedToo ? [ownerGone, nobodyLeft] : [ownerGone]);
    })
    .execute();
}

/** Workers whose files are in use. One that was taken for dead may have woken before its attempts were failed. */
export async function workersInUse(db: Database): Promise<Set<string | null>> {
  const workers = await db.selectFrom("workers").select("id").execute();
  const attempts = await db.selectFrom("attempts").select("workerId as id").distinct().execute();
  return new Set([...workers, ...attempts].map(({ id }) => id));
}

function isDead({ host, pid, seenAt }: WorkerRow): boolean {
  return Date.now() - seenAt > LEASE_MS || (host === hostname() && !processExists(pid));
}

function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
