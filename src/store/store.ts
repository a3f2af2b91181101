import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { HandoverError, messageOf } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { Blobs } from "./blobs.ts";
import { Changes } from "./changes.ts";
import { type Database, openDatabase } from "./database.ts";
import { type Home, homeAt } from "./home.ts";
import { Journal } from "./journal.ts";
import { createLog, type Log } from "./log.ts";
import type { Consumer, Queue } from "./queue.ts";
import { Records } from "./records.ts";
import { sqliteBackend } from "./sqlite.ts";

export type Store = {
  db: Database;
  home: Home;
  log: Log;
  changes: Changes;
  journal: Journal;
  blobs(projectId: string): Blobs;
  records(projectId: string): Records;
  openQueue(consumer: Consumer): Promise<Queue>;
  close(): Promise<void>;
};

export function unfinishedRestore({ root }: Home): HandoverError {
  return new HandoverError({
    code: "unfinished-restore",
    kind: "setup",
    problem: `A backup is being restored into ${root}, or that was cut short.`,
    fix: "Wait for it to end. If it is not running, empty the folder, hidden files included, and restore again.",
  });
}

export async function openStore(settings: Pick<Settings, "home" | "databaseUrl" | "log">): Promise<Store> {
  const home = homeAt(settings.home);
  await mkdir(home.root, { recursive: true, mode: 0o700 }).catch((cause) => {
    throw new HandoverError({
      code: "home-unavailable",
      kind: "setup",
      problem: `The data folder ${home.root} could not be made: ${messageOf(cause)}.`,
      fix: "Set HANDOVER_HOME to a folder that you can write to.",
    });
  });
  if (existsSync(home.restoring)) throw unfinishedRestore(home);
  const log = createLog(settings);
  const backend = settings.databaseUrl
    ? (await import("./postgres.ts")).postgresBackend(settings.databaseUrl, log)
    : sqliteBackend(home.database, log);
  const db = await openDatabase(backend);
  const changes = new Changes();
  const journal = new Journal(db, changes, log);
  return {
    db,
    home,
    log,
    changes,
    journal,
    blobs: (projectId) => new Blobs(home.blobs(projectId)),
    records: (projectId) => new Records(home.records(projectId)),
    openQueue: (consumer) => backend.openQueue(db, consumer),
    async close() {
      await journal.flush();
      await db.destroy();
    },
  };
}
