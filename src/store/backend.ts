import type { Connection, Database } from "./database.ts";
import type { Consumer, Queue } from "./queue.ts";

/** All that differs between SQLite and PostgreSQL. */
export type Backend = Connection & {
  openQueue(db: Database, consumer: Consumer): Promise<Queue>;
};
