import type { Snapshot } from "../core/snapshot.ts";
import type { Database } from "./database.ts";
import { sha256 } from "./hash.ts";

function manifestOf(snapshot: Snapshot): string {
  return JSON.stringify([...snapshot].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal snapshots have equal ids. */
export function snapshotId(snapshot: Snapshot): string {
  return sha256(manifestOf(snapshot));
}

export async function saveSnapshot(db: Database, projectId: string, snapshot: Snapshot): Promise<string> {
  const id = snapshotId(snapshot);
  await db
    .insertInto("snapshots")
    .values({ projectId, id, files: manifestOf(snapshot) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return id;
}

export async function loadSnapshot(db: Database, projectId: string, id: string): Promise<Snapshot> {
  const row = await db
    .selectFrom("snapshots")
    .select("files")
    .where("projectId", "=", projectId)
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return new Map(row.files);
}
