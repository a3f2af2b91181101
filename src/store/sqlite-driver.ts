import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from "kysely";
import Libsql from "libsql";
import { withoutNul } from "./text.ts";

const BUSY_TIMEOUT_MS = 15_000;
const CACHED_STATEMENTS = 500;

type Group = { committed: Promise<void>; lost: boolean };

/**
 * One connection, with group commit: all that is written in one turn of the event loop shares a transaction, and so
 * one wait for the disk. Each caller's own transaction is a savepoint in it, and nobody goes on before it is durable.
 */
export class SqliteDriver implements Driver, DatabaseConnection {
  readonly #file: string;
  readonly #statements = new Map<string, { statement: Libsql.Statement; returnsRows: boolean }>();
  #opened: Libsql.Database | undefined;
  #queue = Promise.resolve();
  #unlock = () => {};
  #group: Group | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  get #database(): Libsql.Database {
    this.#opened ??= new Libsql(this.#file);
    return this.#opened;
  }

  async init(): Promise<void> {
    this.#database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    this.#database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
    // After its first read, only a writer can keep a connection waiting.
    this.#database.exec("select count(*) from sqlite_master; pragma busy_timeout = 2");
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const turn = this.#queue;
    let unlock = () => {};
    this.#queue = new Promise((resolve) => {
      unlock = resolve;
    });
    await turn;
    this.#unlock = unlock;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const group = this.#group;
    // A full disk makes SQLite roll back the whole transaction by itself.
    if (group && !this.#database.inTransaction) {
      group.lost = true;
      this.#group = undefined;
    }
    this.#unlock();
    await group?.committed;
  }

  async beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    // A reader sees one moment without the write lock, and so holds up no other process.
    if (accessMode !== "read only") await this.#joinGroup();
    this.#run("savepoint caller");
  }

  async commitTransaction(): Promise<void> {
    this.#run("release caller");
  }

  async rollbackTransaction(): Promise<void> {
    if (this.#database.inTransaction) this.#database.exec("rollback to caller; release caller");
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (!sql.startsWith("select")) await this.#joinGroup();
    // libsql aborts the process when it is given a boolean.
    return this.#run(
      sql,
      parameters.map((value) => (typeof value === "boolean" ? Number(value) : withoutNul(value))),
    );
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  async destroy(): Promise<void> {
    // Those who wrote in the group hear of its failure.
    await this.#group?.committed.catch(() => {});
    this.#opened?.close();
  }

  #run<Row>(sql: string, parameters: unknown[] = []): QueryResult<Row> {
    let prepared = this.#statements.get(sql);
    if (!prepared) {
      if (this.#statements.size >= CACHED_STATEMENTS) this.#statements.clear();
      const statement = this.#database.prepare(sql);
      prepared = { statement, returnsRows: statement.columns().length > 0 };
      this.#statements.set(sql, prepared);
    }
    if (prepared.returnsRows) return { rows: prepared.statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(prepared.statement.run(parameters).changes) };
  }

  async #joinGroup(): Promise<void> {
    if (this.#group) return;
    await this.#takeWriteLock();
    const group: Group = { lost: false, committed: nextTurn().then(() => this.#commit(group)) };
    // Its members hear of a failure when they release the connection, which may be later than this.
    group.committed.catch(() => {});
    this.#group = group;
  }

  /** Waits for another process's write without blocking this one's event loop. */
  async #takeWriteLock(): Promise<void> {
    for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; await sleep(1)) {
      try {
        this.#database.exec("begin immediate");
        return;
      } catch (error) {
        if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
      }
    }
  }

  async #commit(group: Group): Promise<void> {
    await this.acquireConnection();
    try {
      if (group.lost) throw Object.assign(new Error("database or disk is full"), { code: "SQLITE_FULL" });
      this.#group = undefined;
      this.#run("commit");
    } catch (error) {
      if (!group.lost && this.#database.inTransaction) this.#database.exec("rollback");
      throw error;
    } finally {
      this.#unlock();
    }
  }
}
