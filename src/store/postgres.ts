import { Logger, run } from "graphile-worker";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  PostgresAdapter,
  PostgresDriver,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type TransactionSettings,
} from "kysely";
import pg from "pg";
import type { Backend } from "./backend.ts";
import type { Database } from "./database.ts";
import { createLog, type Log } from "./log.ts";
import { type Consumer, type Queue, Slots, tableQueue } from "./queue.ts";
import { withoutNul } from "./text.ts";

const CONNECTIONS = 10;
/** A worker that freezes inside a transaction must not hold a project's lock past its lease. */
const TIMEOUT_MS = 10_000;
/** The number that Kysely's own adapter locks, so that an older Handover and this one wait for each other. */
const MIGRATION_LOCK = "3853314791062309107";

class QueryCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(withoutNul(parameter));
  }
}

// Nothing here belongs to a session, because a pooler such as PgBouncer may give each transaction another.
class Driver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const { isolationLevel, accessMode = "" } = settings;
    const begin = `begin ${isolationLevel ? `isolation level ${isolationLevel}` : ""} ${accessMode}`;
    const limit = `set local idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;
    await connection.executeQuery(CompiledQuery.raw(`${begin}; ${limit}`));
  }
}

class Adapter extends PostgresAdapter {
  /** Opens the transaction that the migrator is about to begin, so that the lock ends with it. */
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql.raw(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`).execute(db);
  }

  /** Does nothing, unless the migrator never got as far as its own transaction. */
  override async releaseMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`rollback`.execute(db);
  }
}

function dialectOn(pool: pg.Pool): Dialect {
  return {
    createDriver: () => new Driver({ pool }),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new QueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}

export function postgresBackend(url: string, log = createLog({})): Backend {
  const pool = new pg.Pool({
    connectionString: url,
    max: CONNECTIONS,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
  });
  // Unheard, a dropped connection would end the process.
  const dropped = (err: Error) => log.warn({ err }, "A connection to the database was lost");
  pool.on("error", dropped);
  pool.on("connect", (client) => client.on("error", dropped));
  const { host, pathname } = new URL(url);
  return {
    name: `PostgreSQL at ${host}${pathname}`,
    fix: "Check HANDOVER_DATABASE_URL, that the server is up, and that the database exists.",
    dialect: dialectOn(pool),
    // A process that works only on its own runs has nobody to share them with.
    openQueue: async (db, consumer) =>
      consumer.works === "all" ? sharedQueue(pool, db, consumer, log) : tableQueue(db, consumer, log),
  };
}

/**
 * graphile-worker carries an id to whichever process has a free slot, within milliseconds. It never retries:
 * an id that is lost with a process is found by polling the table, and a claimed attempt is failed by its lease.
 */
async function sharedQueue(pool: pg.Pool, db: Database, consumer: Consumer, log: Log): Promise<Queue> {
  const slots = new Slots(consumer);
  const polling = tableQueue(db, consumer, log, slots);
  const runner = await run({
    pgPool: pool,
    concurrency: 1,
    noHandleSignals: true,
    noPreparedStatements: true,
    logger: new Logger(() => (level, said) => {
      if (level === "error") log.warn({ err: said }, "The shared queue failed");
    }),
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
        else
          runner
            .addJob("attempt", { id }, { maxAttempts: 1 })
            .catch(log.failure("An attempt could not be offered to other workers", { attemptId: id }));
      }
    },
    async close() {
      await polling.close();
      await runner.stop();
    },
  };
}
