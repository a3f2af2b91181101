import { type Change, changesBetween, type Snapshot } from "../core/snapshot.ts";
import type { Database } from "../store/database.ts";
import { loadProject, loadRevision, updateProject } from "../store/rows.ts";
import type { ProjectRow } from "../store/schema.ts";
import { loadSnapshot } from "../store/snapshots.ts";
import type { Store } from "../store/store.ts";
import { Workspace } from "../store/workspace.ts";

const workingCopyOf = (store: Store, projectId: string) => new Workspace(store.home.workingCopy(projectId));

/** A file counts as edited by hand when it is not what Handover put there, may have put there, or is about to. */
async function editsOn(store: Store, project: ProjectRow, head: Snapshot, disk: Snapshot): Promise<Change[]> {
  // A folder that is gone altogether was lost, not edited, and is filled again.
  if (disk.size === 0) return [];
  const synced = await loadSnapshot(store.db, project.id, project.syncedSnapshot);
  const differing = changesBetween(synced, disk).filter(({ path }) => disk.get(path) !== head.get(path));
  if (differing.length === 0) return [];
  const published = await Promise.all(project.unsynced.map((id) => loadSnapshot(store.db, project.id, id)));
  return differing.filter(({ path }) => !disk.has(path) || !published.some((own) => own.get(path) === disk.get(path)));
}

export async function noteUnsynced(transaction: Database, projectId: string, snapshot: string): Promise<void> {
  const { unsynced } = await loadProject(transaction, projectId);
  await updateProject(transaction, projectId)
    .set({ unsynced: JSON.stringify([...unsynced, snapshot]) })
    .execute();
}

function withEdits(head: Snapshot, edits: Change[], disk: Snapshot): Snapshot {
  const edited = new Set(edits.map(({ path }) => path));
  return new Map([
    ...[...head].filter(([path]) => !edited.has(path)),
    ...[...disk].filter(([path]) => edited.has(path)),
  ]);
}

export async function editedPaths(store: Store, project: ProjectRow, head: Snapshot): Promise<string[]> {
  const edits = await editsOn(store, project, head, await workingCopyOf(store, project.id).snapshot());
  return edits.map(({ path }) => path);
}

/** The newest snapshot with the user's hand edits laid over it, their bytes stored. */
export async function captureEdits(store: Store, project: ProjectRow, head: Snapshot) {
  const disk = await store.blobs(project.id).capture(workingCopyOf(store, project.id));
  const edits = await editsOn(store, project, head, disk);
  return { files: withEdits(head, edits, disk), paths: edits.map(({ path }) => path), disk };
}

const syncing = new Map<string, Promise<void>>();

/** Brings the working copy up to the newest snapshot, leaving hand edits alone. One project's syncs take turns. */
export function syncWorkingCopy(store: Store, projectId: string): Promise<void> {
  clearTimeout(due.get(projectId));
  due.delete(projectId);
  const run = () => sync(store, projectId);
  const turn = (syncing.get(projectId) ?? Promise.resolve()).then(run, run).finally(() => {
    if (syncing.get(projectId) === turn) syncing.delete(projectId);
  });
  syncing.set(projectId, turn);
  return turn;
}

const SYNC_DELAY_MS = 2000;
const due = new Map<string, NodeJS.Timeout>();

/** While a run goes on, one sync serves all tasks that end close together. If it fails, the run's last one makes up for it. */
export function syncWorkingCopySoon(store: Store, projectId: string): void {
  if (due.has(projectId)) return;
  due.set(projectId, setTimeout(() => syncWorkingCopy(store, projectId).catch(() => {}), SYNC_DELAY_MS).unref());
}

async function sync(store: Store, projectId: string): Promise<void> {
  const project = await loadProject(store.db, projectId);
  const { snapshot } = await loadRevision(store.db, project);
  const workingCopy = workingCopyOf(store, projectId);
  const head = await loadSnapshot(store.db, projectId, snapshot);
  const disk = await workingCopy.snapshot();
  await store
    .blobs(projectId)
    .checkOut(workingCopy, withEdits(head, await editsOn(store, project, head, disk), disk), disk);
  if (snapshot !== project.syncedSnapshot)
    await updateProject(store.db, projectId).set({ syncedSnapshot: snapshot }).execute();
}
