import { existsSync } from "node:fs";
import { HandoverError } from "../core/errors.ts";
import { copyDatabase, projectIds } from "./copy-rows.ts";
import type { Database } from "./database.ts";
import { homeAt } from "./home.ts";
import { openStore } from "./store.ts";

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
  if ((await projectIds(target)).length > 0) {
    throw refusal("The PostgreSQL database holds projects already.", "Move into an empty database.");
  }
  return copyDatabase(source, target);
}
