import type { Database } from "../store/database.ts";
import type { ProjectRow, RunRow } from "../store/schema.ts";

/** How much of the work up to a revision was a replay. A demo that is revised or repaired goes on with a real model. */
export async function recordedShare(
  db: Database,
  { id, request }: ProjectRow,
  revision: number,
): Promise<"none" | "first run" | "all"> {
  if (!request.recorded) return "none";
  const working = await db
    .selectFrom("runs")
    .select("options")
    .where("projectId", "=", id)
    .where("revision", "<=", revision)
    .where("purpose", "=", "work")
    .execute();
  return working.every(({ options }) => options.recordingUrl) ? "all" : "first run";
}

/** Whether a replay was cut short. One that played to its end has nothing more to say. */
export function isUnfinishedReplay({ options, halt, failure }: RunRow): boolean {
  return Boolean(options.recordingUrl) && (halt !== null || failure?.code === "interrupted");
}
