import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { Database } from "../../../store/database.ts";
import type { PreviewRow } from "../../../store/schema.ts";
import type { Place } from "./names.ts";

export function isUp(row: PreviewRow | undefined): row is PreviewRow & { state: "starting" | "running" } {
  return row?.state === "starting" || row?.state === "running";
}

/** A preview ends with the process that ran it, whatever that process last wrote. */
export async function loadPreview(db: Database, { projectId, name }: Place): Promise<PreviewRow | undefined> {
  const found = await db
    .selectFrom("previews")
    .leftJoin("workers", "workers.id", "previews.workerId")
    .selectAll("previews")
    .select("workers.id as owner")
    .where("projectId", "=", projectId)
    .where("name", "=", name)
    .executeTakeFirst();
  return found && found.owner === null && isUp(found) ? { ...found, state: "stopped" } : found;
}

/** Compare and set: of all who would replace `seen`, one gets the new row. */
export async function claimPreview(
  db: Database,
  wanted: Place & Pick<PreviewRow, "workerId" | "version">,
  seen: PreviewRow | undefined,
): Promise<PreviewRow | undefined> {
  const blank = { port: null, problem: null, exitCode: null, log: "", endedAt: null };
  const row = { ...wanted, ...blank, id: randomUUID(), host: hostname(), state: "starting" as const };
  return db
    .insertInto("previews")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(["projectId", "name"])
        .doUpdateSet(row)
        .where("previews.id", "=", seen?.id ?? ""),
    )
    .returningAll()
    .executeTakeFirst();
}

/** False when the preview has been stopped, replaced or deleted meanwhile, and then nothing changes. */
export async function updatePreview(db: Database, id: string, change: Partial<PreviewRow>): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("previews")
    .set(change)
    .where("id", "=", id)
    .where("state", "in", ["starting", "running"])
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
