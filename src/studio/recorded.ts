import type { Database } from "../store/database.ts";
import type { ProjectRow } from "../store/schema.ts";

/** How much of the work up to a revision was a replay. A demo that is revised or resumed goes on with a real model. */
export async function recordedShare(
  db: Database,
  { id, request }: ProjectRow,
  revision: number,
): Promise<"none" | "first run" | "all"> {
  if (!request.recorded) return "none";
  const working = await db
    .selectFrom("runs")
    .select("id")
    .where("projectId", "=", id)
    .where("revision", "<=", revision)
    .where("purpose", "=", "work")
    .execute();
  return working.length > 1 ? "first run" : "all";
}
