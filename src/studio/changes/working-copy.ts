import { fileAndFolder } from "../../core/conflicts.ts";
import { changesBetween, differingPaths, type Snapshot } from "../../core/snapshot.ts";
import type { Database } from "../../store/database.ts";
import { sha256OfFile } from "../../store/hash.ts";
import { loadProject, loadRevision, updateProject } from "../../store/rows.ts";
import type { ProjectRow } from "../../store/schema.ts";
import { loadSnapshot, saveSnapshot, snapshotId } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { Workspace } from "../../store/workspace.ts";

const workingCopyOf = (store: Store, projectId: string) => new Workspace(store.home.workingCopy(projectId));

/** `files`, with the files at `paths` taken from `other`. */
const taking = (files: Snapshot, paths: string[], other: Snapshot) =>
  files.with(paths.map((path) => [path, other.file(path)]));

/** A file counts as edited by hand when it is not what Handover put there, may have put there, or is about to. */
async function editsOn(store: Store, project: ProjectRow, head: Snapshot, disk: Snapshot) {
  // A folder that is gone altogether was lost, not edited, and is filled again.
  const synced = disk.size === 0 ? disk : await loadSnapshot(store.db, project.id, project.syncedSnapshot);
  const unlikeHead = new Set(differingPaths(head, disk));
  const differing = differingPaths(synced, disk).filter((path) => unlikeHead.has(path));
  if (differing.length === 0) return { synced, paths: [] };
  const published = await Promise.all(project.unsynced.map((id) => loadSnapshot(store.db, project.id, id)));
  const isOwn = (path: string) => disk.has(path) && published.some((own) => own.get(path) === disk.get(path));
  return { synced, paths: differing.filter((path) => !isOwn(path)) };
}

export async function noteUnsynced(transaction: Database, projectId: string, snapshot: string): Promise<void> {
  const { unsynced } = await loadProject(transaction, projectId);
  await updateProject(transaction, projectId)
    .set({ unsynced: JSON.stringify([...unsynced, snapshot]) })
    .execute();
}

/** Files whose bytes the user has changed. */
export async function editedPaths(store: Store, project: ProjectRow, head: Snapshot): Promise<string[]> {
  const disk = await workingCopyOf(store, project.id).snapshot();
  const { synced, paths } = await editsOn(store, project, head, disk);
  return paths.filter((path) => disk.get(path) !== synced.get(path));
}

/** The working copy, its bytes stored: as it is, and as it would be without the hand edits at `paths`. */
export async function captureWorkingCopy(store: Store, project: ProjectRow, head: Snapshot) {
  const disk = await store.blobs(project.id).capture(workingCopyOf(store, project.id), head);
  const { synced, paths } = await editsOn(store, project, head, disk);
  return { disk, unedited: taking(disk, paths, synced), paths };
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

const VERSIONS_REMEMBERED = 200;
const SYNC_DELAY_MS = 2000;
const due = new Map<string, NodeJS.Timeout>();

/** While a run goes on, one sync serves all tasks that end close together. If it fails, the run's last one makes up for it. */
export function syncWorkingCopySoon(store: Store, projectId: string): void {
  if (due.has(projectId)) return;
  const run = () =>
    syncWorkingCopy(store, projectId).catch((err) => store.log.warn({ err, projectId }, "The working copy is behind."));
  due.set(projectId, setTimeout(run, SYNC_DELAY_MS).unref());
}

async function sync(store: Store, projectId: string): Promise<void> {
  const project = await loadProject(store.db, projectId);
  const workingCopy = workingCopyOf(store, projectId);
  const head = await loadSnapshot(store.db, projectId, (await loadRevision(store.db, project)).snapshot);
  const disk = await workingCopy.snapshot();
  const { synced, paths } = await editsOn(store, project, head, disk);
  const edited = [...paths];
  // A folder of the user's may stand where a file is to go, or a file where a folder is.
  const standing = edited.filter((path) => disk.has(path));
  const blocked = [...head.keys()].filter((path) => fileAndFolder(path, standing));
  async function wasSavedMeanwhile(path: string): Promise<boolean> {
    const now = (await workingCopy.exists(path)) ? await sha256OfFile(await workingCopy.resolve(path)) : undefined;
    if (now === undefined || now === disk.get(path)) return false;
    edited.push(path);
    return true;
  }
  const wanted = taking(head, [...edited, ...blocked], disk);
  await store.blobs(projectId).checkOut(workingCopy, wanted, disk, wasSavedMeanwhile);

  // An edited file keeps its base, so that it is merged with what has happened since, and does not undo that.
  const base = taking(taking(head, blocked, disk), edited, synced);
  if (snapshotId(base) === project.syncedSnapshot) return;
  const older = changesBetween(disk, wanted).flatMap(({ path, change }) =>
    change === "changed" ? { path, sha256: disk.get(path) ?? "" } : [],
  );
  const overwritten = [...project.overwritten, ...older].slice(-VERSIONS_REMEMBERED);
  await updateProject(store.db, projectId)
    .set({ syncedSnapshot: await saveSnapshot(store.db, projectId, base), overwritten: JSON.stringify(overwritten) })
    .where("syncedSnapshot", "=", project.syncedSnapshot)
    .execute();
}
