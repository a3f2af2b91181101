import type { Dialect } from "kysely";
import type { Database } from "./database.ts";
import type { Consumer, Queue } from "./queue.ts";

/** All that differs between SQLite and PostgreSQL. */
export type Backend = {
  /** For messages, so with no password in it. */
  name: string;
  /** What to do when it cannot be opened. */
  fix: string;
  dialect: Dialect;
  openQueue(db: Database, consumer: Consumer): Promise<Queue>;
};
