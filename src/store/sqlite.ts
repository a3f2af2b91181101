import { SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import type { Backend } from "./backend.ts";
import { tableQueue } from "./queue.ts";

const BUSY_TIMEOUT_MS = 15_000;
const CACHED_STATEMENTS = 500;

/** Migrations run in a transaction, so that a crash leaves none half done and two processes never both run one. */
class TransactionalDialect extends SqliteDialect {
  override createAdapter() {
    return Object.defineProperty(new SqliteAdapter(), "supportsTransactionalDdl", { value: true });
  }
}

export function sqliteBackend(file: string): Backend {
  return {
    name: file,
    fix: "Check that HANDOVER_HOME is writable and has free space, or restore the file from a backup.",
    dialect: new TransactionalDialect({ database: async () => connect(file) }),
    openQueue: async (db, consumer) => tableQueue(db, consumer),
  };
}

function connect(file: string): SqliteDatabase {
  const database = new Libsql(file);
  database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  const statements = new Map<string, SqliteStatement>();

  function prepare(text: string): SqliteStatement {
    // A deferred transaction that reads first cannot wait for another process's write: it fails at once.
    const statement = database.prepare(text === "begin" ? "begin immediate" : text);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(bindable(parameters)),
      run: (parameters) => statement.run(bindable(parameters)),
      iterate: (parameters) => statement.iterate(bindable(parameters)),
    };
  }

  return {
    close: () => database.close(),
    prepare(text) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

/** libsql aborts the process when it is given a boolean. */
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === "boolean" ? Number(value) : value));
}
