import pLimit from "p-limit";
import { POLL_MS } from "./changes.ts";
import type { Database } from "./database.ts";

/** Delivers ids of attempts. The attempts table is the truth, so an id may come twice or late without harm. */
export interface Queue {
  /** Call once the attempts are committed. */
  announce(attemptIds: string[]): void;
  /** Stops delivering. */
  close(): Promise<void>;
}

export type Consumer = {
  workerId: string;
  works: "all" | "own";
  concurrency: number;
  /** Never rejects. */
  work(attemptId: string): Promise<void>;
};

/** Takes attempts from their table: at once when this process queued them, and by polling when another did. */
export function tableQueue(db: Database, { workerId, works, concurrency, work }: Consumer): Queue {
  const slots = pLimit(concurrency);
  const taken = new Set<string>();
  let open = true;

  function announce(attemptIds: string[]): void {
    for (const id of attemptIds) {
      if (taken.has(id) || !open) continue;
      taken.add(id);
      void slots(() => work(id)).finally(() => taken.delete(id));
    }
  }

  async function poll(): Promise<void> {
    const free = concurrency - slots.activeCount - slots.pendingCount;
    if (free <= 0) return;
    const rows = await db
      .selectFrom("attempts")
      .select("id")
      .where("state", "=", "queued")
      .where((row) =>
        row.or([row("workerId", "=", workerId), ...(works === "all" ? [row("workerId", "is", null)] : [])]),
      )
      .orderBy("queuedAt")
      .limit(free)
      .execute();
    announce(rows.map(({ id }) => id));
  }

  // A failed poll is simply followed by the next.
  const timer = setInterval(() => poll().catch(() => {}), POLL_MS);
  return {
    announce,
    async close() {
      open = false;
      clearInterval(timer);
      slots.clearQueue();
    },
  };
}
