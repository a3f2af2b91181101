import { HandoverError } from "../../core/errors.ts";
import { listOf, truncate } from "../../core/words.ts";
import type { Database } from "../../store/database.ts";
import { loadProject, loadRunState, type RunState, updateProject } from "../../store/rows.ts";
import { loadSnapshot, saveSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import { captureEdits } from "../working-copy.ts";
import { refuseWhileLive } from "./open-run.ts";

/** A project at rest, with what the user has done to its working copy: where every further run starts from. */
export type Latest = RunState & { edits: Awaited<ReturnType<typeof captureEdits>> };

export async function latestWithEdits(store: Store, id: string): Promise<Latest> {
  const project = await loadProject(store.db, id);
  refuseWhileLive(project);
  const state = await loadRunState(store.db, project);
  return {
    ...state,
    edits: await captureEdits(store, project, await loadSnapshot(store.db, id, state.revision.snapshot)),
  };
}

/** For what would overwrite hand edits, or take them into accepted work unchecked. `risk` says which. */
export function refuseUnsavedEdits({ project, edits }: Latest, risk: string): void {
  if (edits.paths.length === 0) return;
  throw new HandoverError({
    code: "unsaved-edits",
    kind: "conflict",
    problem: `${risk} hand edits to ${truncate(listOf(edits.paths), 200)}.`,
    fix: `Run \`handover recheck ${project.id}\` first, which keeps them in a revision.`,
    fixOnPage: "Press Check again under Checks first, which keeps them in a revision.",
  });
}

/** Returns the snapshot that holds the edits. From here on they count as the project's own. */
export async function adopt(transaction: Database, { project, edits }: Latest): Promise<string> {
  await updateProject(transaction, project.id)
    .set({ syncedSnapshot: await saveSnapshot(transaction, project.id, edits.disk), unsynced: "[]" })
    .execute();
  return saveSnapshot(transaction, project.id, edits.files);
}
