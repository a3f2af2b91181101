import { existsSync } from "node:fs";
import { sql } from "kysely";
import { HandoverError } from "../core/errors.ts";
import type { Database } from "./database.ts";
import { homeAt } from "./home.ts";
import type { Tables } from "./schema.ts";
import { openStore } from "./store.ts";

/** Projects first, since the others refer to them. Attempts, workers and previews describe live processes, and stay behind. */
const TABLES: (keyof Tables)[] = [
  "projects",
  "revisions",
  "runs",
  "tasks",
  "snapshots",
  "modelsUsed",
  "trace",
  "signals",
  "previewKeys",
  "endedSessions",
];
const ROWS_AT_ONCE = 500;

function refusal(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "cannot-move", kind: "setup", problem, fix });
}

/** Copies a home's SQLite database into PostgreSQL, all or nothing, and leaves the original as it is. Returns how many projects. */
export async function moveToPostgres(home: string, databaseUrl: string): Promise<number> {
  const file = homeAt(home).database;
  if (!existsSync(file))
    throw refusal(`There is no database at ${file}.`, "Set HANDOVER_HOME to the folder that is to be moved.");
  const from = await openStore({ home });
  try {
    const to = await openStore({ home, databaseUrl });
    // Holding SQLite's write lock throughout keeps the copy whole.
    const copying = from.db
      .transaction()
      .execute((source) => to.db.transaction().execute((target) => copy(source, target)));
    return await copying.finally(() => to.close());
  } finally {
    await from.close();
  }
}

async function copy(source: Database, target: Database): Promise<number> {
  const live = await source.selectFrom("attempts").select("projectId").executeTakeFirst();
  if (live)
    throw refusal(
      `Project ${live.projectId} is running.`,
      `Wait for it, or run \`handover stop ${live.projectId}\`, and shut down the server.`,
    );
  if (await target.selectFrom("projects").select("id").executeTakeFirst()) {
    throw refusal("The PostgreSQL database holds projects already.", "Move into an empty database.");
  }
  let projects = 0;
  for (const table of TABLES) {
    for (let last = 0; ; ) {
      const page = sql<{
        rowid: number;
      }>`select rowid, * from ${sql.table(table)} where rowid > ${last} order by rowid limit ${ROWS_AT_ONCE}`;
      const { rows } = await page.execute(source.withoutPlugins());
      if (rows.length === 0) break;
      await target
        .insertInto(table)
        .values(rows.map(({ rowid, ...row }) => row as never))
        .execute();
      last = rows.at(-1)?.rowid ?? last;
      if (table === "projects") projects += rows.length;
    }
  }
  return projects;
}
