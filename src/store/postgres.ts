import { Logger, run } from "graphile-worker";
import { PostgresDialect, PostgresQueryCompiler } from "kysely";
import pg from "pg";
import type { Backend } from "./backend.ts";
import type { Database } from "./database.ts";
import { type Consumer, type Queue, Slots, tableQueue } from "./queue.ts";
import { withoutNul } from "./text.ts";

const CONNECTIONS = 10;
/** A worker that freezes inside a transaction must not hold a project's lock past its lease. */
const PATIENCE_MS = 10_000;

class QueryCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(withoutNul(parameter));
  }
}

export function postgresBackend(url: string): Backend {
  const pool = new pg.Pool({
    connectionString: url,
    max: CONNECTIONS,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE_MS,
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  // A dropped connection fails the query that meets it. Unheard, the same event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const { host, pathname } = new URL(url);
  return {
    name: `PostgreSQL at ${host}${pathname}`,
    fix: "Check HANDOVER_DATABASE_URL, that the server is up, and that the database exists.",
    dialect: Object.assign(new PostgresDialect({ pool }), { createQueryCompiler: () => new QueryCompiler() }),
    // A process that works only on its own runs has nobody to share them with.
    openQueue: async (db, consumer) =>
      consumer.works === "all" ? sharedQueue(pool, db, consumer) : tableQueue(db, consumer),
  };
}

/**
 * graphile-worker carries an id to whichever process has a free slot, within milliseconds. It never retries:
 * an id that is lost with a process is found by polling the table, and a claimed attempt is failed by its lease.
 */
async function sharedQueue(pool: pg.Pool, db: Database, consumer: Consumer): Promise<Queue> {
  const slots = new Slots(consumer);
  const polling = tableQueue(db, consumer, slots);
  const runner = await run({
    pgPool: pool,
    concurrency: 1,
    noHandleSignals: true,
    logger: new Logger(() => () => {}),
    parsedCronItems: [],
    taskList: {
      async attempt(payload) {
        slots.take((payload as { id: string }).id);
        await slots.untilOneIsFree();
      },
    },
  });
  return {
    announce(attemptIds) {
      for (const id of attemptIds) {
        if (slots.free > 0) slots.take(id);
        else runner.addJob("attempt", { id }, { maxAttempts: 1 }).catch(() => {});
      }
    },
    async close() {
      await polling.close();
      await runner.stop();
    },
  };
}
