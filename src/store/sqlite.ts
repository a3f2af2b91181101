import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import Libsql from "libsql";
import type { Backend } from "./backend.ts";
import type { Log } from "./log.ts";
import { tableQueue } from "./queue.ts";
import { SqliteDriver } from "./sqlite-driver.ts";

/** One file that stands alone, where a database in use also has a write-ahead log. It fails on a damaged database. */
export function copySqliteFile(from: string, to: string): void {
  const database = new Libsql(from);
  try {
    database.exec(`vacuum into '${to.replaceAll("'", "''")}'`);
  } finally {
    database.close();
  }
}

export function sqliteBackend(file: string, log: Log): Backend {
  return {
    name: file,
    fix: "Check that HANDOVER_HOME is writable and has free space, or restore a backup.",
    dialect: {
      createDriver: () => new SqliteDriver(file),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      // Migrations run in a transaction, so that a crash leaves none half done and two processes never both run one.
      createAdapter: () => Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true }),
    },
    openQueue: async (db, consumer) => tableQueue(db, consumer, log),
  };
}
