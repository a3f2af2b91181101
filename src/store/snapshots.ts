import { Snapshot } from "../core/snapshot.ts";
import type { Database } from "./database.ts";
import { sha256 } from "./hash.ts";

/** A path and its SHA-256, then whatever else is known of the file. */
function manifestOf(snapshot: Snapshot): string {
  const entries = snapshot.files.sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify(
    entries.map(([path, { sha256: hash, executable, builtFrom, edited, conflict }]) => {
      const known = { executable, builtFrom, edited, conflict };
      return Object.values(known).some(Boolean) ? [path, hash, known] : [path, hash];
    }),
  );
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
  return new Snapshot(row.files.map(([path, hash, known]) => [path, { ...known, sha256: hash }]));
}
