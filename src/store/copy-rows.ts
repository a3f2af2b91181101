import { sql } from "kysely";
import type { Database } from "./database.ts";
import type { Tables } from "./schema.ts";

const ROWS_AT_ONCE = 500;

/**
 * For each table of a project's rows, the column that orders them. Projects come first, since the others refer to them.
 * Null is for what describes live processes, and stays behind. An attempt without its worker ends as interrupted.
 */
const ORDER = {
  projects: "id",
  revisions: "number",
  runs: "id",
  tasks: ["runId", "key"],
  attempts: "id",
  snapshots: "id",
  modelsUsed: ["revision", "model"],
  trace: "seq",
  signals: "id",
  previewKeys: "key",
  previews: null,
  workers: null,
} satisfies Record<Exclude<keyof Tables, "endedSessions">, string | string[] | null>;

/** Oldest first. */
export async function projectIds(db: Database): Promise<string[]> {
  const rows = await db.selectFrom("projects").select("id").orderBy("createdAt").orderBy("id").execute();
  return rows.map(({ id }) => id);
}

/** Between any two databases. Returns how many projects. */
export async function copyDatabase(source: Database, target: Database): Promise<number> {
  const ids = await projectIds(source);
  for (const id of ids) await copyProject(source, target, id);
  await copyEndedSessions(source, target);
  return ids.length;
}

export async function copyProject(source: Database, target: Database, projectId: string): Promise<void> {
  for (const [table, order] of Object.entries(ORDER)) {
    if (!order) continue;
    const columns = [order].flat();
    const key = sql.join(columns.map((column) => sql.id(column)));
    const ofProject = sql`${sql.id(table === "projects" ? "id" : "projectId")} = ${projectId}`;
    for (let rest = sql``; ; ) {
      const page = sql<Record<string, unknown>>`select * from ${sql.table(table)} where ${ofProject} ${rest}
        order by ${key} limit ${sql.lit(ROWS_AT_ONCE)}`;
      // JSON stays the text that it is stored as.
      const { rows } = await page.execute(source.withoutPlugins());
      if (rows.length > 0)
        await target
          .insertInto(table as keyof Tables)
          .values(rows as never)
          .execute();
      if (rows.length < ROWS_AT_ONCE) break;
      rest = sql`and (${key}) > (${sql.join(columns.map((column) => rows.at(-1)?.[column]))})`;
    }
  }
}

/** Without these, a browser that was signed out would be let in again. */
export async function copyEndedSessions(source: Database, target: Database): Promise<void> {
  for (const row of await source.selectFrom("endedSessions").selectAll().execute()) {
    await target
      .insertInto("endedSessions")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
