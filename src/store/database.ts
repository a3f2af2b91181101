import { type Dialect, Kysely, type KyselyPlugin, sql } from "kysely";
import { HandoverError, messageOf } from "../core/errors.ts";
import { migrate } from "./migrations.ts";
import { JSON_COLUMNS, type ProjectRow, type Tables } from "./schema.ts";

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;

export type Connection = {
  /** For messages, so with no password in it. */
  name: string;
  /** What to do when it cannot be opened. */
  fix: string;
  dialect: Dialect;
};

const parseJsonColumns: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  async transformResult({ result }) {
    const columns = Object.keys(result.rows[0] ?? {}).filter((column) => JSON_COLUMNS.has(column));
    for (const row of result.rows) {
      for (const column of columns) if (typeof row[column] === "string") row[column] = JSON.parse(row[column]);
    }
    return result;
  },
};

export async function openDatabase({ name, fix, dialect }: Connection): Promise<Database> {
  const db = new Kysely<Tables>({ dialect, plugins: [parseJsonColumns] });
  try {
    await sql`select 1`.execute(db);
    await migrate(db);
    return db;
  } catch (cause) {
    await db.destroy();
    if (cause instanceof HandoverError) throw cause;
    const problem = `${name} could not be opened: ${messageOf(cause)}.`;
    throw new HandoverError({ code: "database-unavailable", kind: "setup", problem, fix, cause });
  }
}

/** Every change to a project takes its row's lock first, so that changes from any process happen one at a time. */
export async function lockProject(transaction: Database, projectId: string): Promise<ProjectRow> {
  const project = await transaction
    .updateTable("projects")
    .set({ updatedAt: new Date().toISOString() })
    .where("id", "=", projectId)
    .returningAll()
    .executeTakeFirst();
  if (!project) throw noSuchProject(projectId);
  return project;
}

export function withProject<Result>(
  db: Database,
  projectId: string,
  change: (transaction: Database, project: ProjectRow) => Promise<Result>,
): Promise<Result> {
  return db
    .transaction()
    .execute(async (transaction) => change(transaction, await lockProject(transaction, projectId)));
}

export function noSuchProject(id: string): HandoverError {
  return new HandoverError({
    code: "no-such-project",
    kind: "not-found",
    problem: `There is no project ${id}.`,
    fix: "Run `handover list` to see the projects.",
    fixOnPage: "It may have been deleted. Your projects are listed on Home.",
  });
}
