import pLimit, { type LimitFunction } from "p-limit";
import { POLL_MS } from "./changes.ts";
import type { Database } from "./database.ts";
import type { Log } from "./log.ts";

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

/** The attempts that this process works on, or has lined up to. */
export class Slots {
  readonly #consumer: Consumer;
  readonly #limit: LimitFunction;
  readonly #taken = new Set<string>();
  #freed = () => {};
  #open = true;

  constructor(consumer: Consumer) {
    this.#consumer = consumer;
    this.#limit = pLimit(consumer.concurrency);
  }

  get free(): number {
    return this.#consumer.concurrency - this.#taken.size;
  }

  take(attemptId: string): void {
    if (!this.#open || this.#taken.has(attemptId)) return;
    this.#taken.add(attemptId);
    void this.#limit(() => this.#consumer.work(attemptId)).finally(() => {
      this.#taken.delete(attemptId);
      this.#freed();
    });
  }

  /** For one caller at a time. */
  async untilOneIsFree(): Promise<void> {
    while (this.#open && this.free <= 0) {
      await new Promise<void>((resolve) => {
        this.#freed = resolve;
      });
    }
  }

  close(): void {
    this.#open = false;
    this.#limit.clearQueue();
    this.#freed();
  }
}

/** Takes attempts from their table: at once when this process queued them, and by polling when another did. */
export function tableQueue(db: Database, consumer: Consumer, log: Log, slots = new Slots(consumer)): Queue {
  const { workerId, works } = consumer;

  function announce(attemptIds: string[]): void {
    for (const id of attemptIds) slots.take(id);
  }

  async function poll(): Promise<void> {
    const { free } = slots;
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

  const timer = setInterval(() => poll().catch(log.failure("The queue could not be read")), POLL_MS);
  return {
    announce,
    async close() {
      clearInterval(timer);
      slots.close();
    },
  };
}
