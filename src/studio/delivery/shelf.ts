import type { Snapshot } from "../../core/snapshot.ts";
import { isLive } from "../../core/status.ts";
import { loadProject, loadRunState, type RunState } from "../../store/rows.ts";
import type { Promised } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { promisesOf } from "../judging/promises.ts";
import { editedPaths } from "../working-copy.ts";
import { type Presented, presentationOf } from "./presentation.ts";

/** A revision's files, and how each may be shown and sent. */
export type Shelf = RunState & { files: Snapshot; promises: Promised[]; presented: Presented; edited: string[] };

export async function shelfOf(store: Store, state: RunState): Promise<Shelf> {
  const { project, revision } = state;
  const files = await loadSnapshot(store.db, project.id, revision.snapshot);
  const settled = !isLive(revision.status);
  const edited = settled && revision.number === project.revision ? await editedPaths(store, project, files) : [];
  // Acceptance is lost with a newer hand-over, and by any file that has been changed since it was checked.
  const stands = settled && revision.number >= (project.acceptedRevision ?? 0);
  const checks = (stands ? (revision.outcome?.checks ?? []) : []).filter(
    (check) => !check.files.some(({ path }) => edited.includes(path)),
  );
  return {
    ...state,
    files,
    edited,
    promises: promisesOf(state),
    presented: await presentationOf(store, project.id, files, checks),
  };
}

/** Without a number: the last accepted revision, else the newest. */
export async function openShelf(store: Store, projectId: string, revision?: number): Promise<Shelf> {
  const project = await loadProject(store.db, projectId);
  return shelfOf(
    store,
    await loadRunState(store.db, project, revision ?? project.acceptedRevision ?? project.revision),
  );
}
