import { HandoverError } from "../../core/errors.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { listOf, truncate } from "../../core/words.ts";
import type { Database } from "../../store/database.ts";
import { loadProject, loadRunState, type RunState, updateProject } from "../../store/rows.ts";
import { loadSnapshot, saveSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { markDerived, type ProjectFiles } from "../changes/derived.ts";
import { applyHandEdits } from "../changes/hand-edits.ts";
import { captureWorkingCopy } from "../changes/working-copy.ts";
import { plannedDeliverablesOf } from "../planning/deliverables.ts";
import { refuseWhileLive } from "./open-run.ts";

/** A project at rest, with what the user has done to its working copy: where every further run starts from. */
export type Latest = RunState &
  ProjectFiles & {
    /** The newest revision's files. */
    stored: Snapshot;
    /** The same with the hand edits at `editedPaths` taken in. */
    files: Snapshot;
    editedPaths: string[];
    disk: Snapshot;
  };

export async function latestWithEdits(store: Store, id: string): Promise<Latest> {
  const project = await loadProject(store.db, id);
  refuseWhileLive(project);
  const state = await loadRunState(store.db, project);
  const own = { blobs: store.blobs(id), records: store.records(id), planned: plannedDeliverablesOf(state) };
  // A snapshot of an earlier release does not say which of its files are derived.
  const stored = await markDerived(own, await loadSnapshot(store.db, id, state.revision.snapshot));
  const { disk, unedited, paths } = await captureWorkingCopy(store, project, stored);
  const { files, saved } = await applyHandEdits(own, stored, {
    base: unedited,
    saved: disk,
    overwritten: project.overwritten,
  });
  return { ...state, ...own, stored, files, editedPaths: paths, disk: saved };
}

/** For what would overwrite hand edits, or take them into accepted work unchecked. `risk` says which. */
export function refuseUnsavedEdits({ project, editedPaths }: Latest, risk: string): void {
  if (editedPaths.length === 0) return;
  throw new HandoverError({
    code: "unsaved-edits",
    kind: "conflict",
    problem: `${risk} hand edits to ${truncate(listOf(editedPaths), 200)}.`,
    fix: `Run \`handover recheck ${project.id}\` first, which keeps them in a revision.`,
    fixOnPage: "Press Check again under Checks first, which keeps them in a revision.",
  });
}

/** From here on the hand edits count as the project's own, and the working copy as their base. */
export async function adoptWorkingCopy(transaction: Database, { project, disk, editedPaths }: Latest): Promise<void> {
  const overwritten = JSON.stringify(project.overwritten.filter(({ path }) => !editedPaths.includes(path)));
  await updateProject(transaction, project.id)
    .set({ syncedSnapshot: await saveSnapshot(transaction, project.id, disk), unsynced: "[]", overwritten })
    .execute();
}
