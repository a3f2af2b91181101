import type { ChangeSet, ChangesRequest } from "../../core/choice.ts";
import { HandoverError } from "../../core/errors.ts";
import { listOf } from "../../core/words.ts";
import { loadProject, loadRunState } from "../../store/rows.ts";
import type { PlannedDeliverable } from "../../store/schema.ts";
import { loadSnapshot } from "../../store/snapshots.ts";
import type { Store } from "../../store/store.ts";
import type { StoredFiles } from "../../store/stored-files.ts";
import { changedFilesIn } from "../changed-files.ts";
import { insideProject } from "../delivery/files.ts";
import { storedFiles } from "../delivery/presentation.ts";
import { plannedDeliverablesOf } from "../planning/deliverables.ts";

/** The one at this path, or else the only one. */
export async function changedFileIn(stored: StoredFiles, planned: PlannedDeliverable[], path?: string) {
  const all = await changedFilesIn(stored, planned);
  const [only, ...others] = path === undefined ? all : all.filter((file) => file.path === insideProject(path));
  if (only && others.length === 0) return only;
  const paths = all.map((file) => file.path);
  if (all.length === 0) {
    throw new HandoverError({
      code: "no-changes",
      problem: "This project changes no file of yours, so it has no changes to take or drop.",
      fix: "Start a project with a file to change.",
    });
  }
  throw new HandoverError({
    code: "no-changes",
    problem: only ? "This project changes several files." : `${path} is not a file that this project changes.`,
    fix: `Name ${listOf(paths, "disjunction")}.`,
  });
}

/** Without a revision, those of the newest, on which a choice is made. */
export async function changeSetOf(store: Store, id: string, request: ChangesRequest = {}): Promise<ChangeSet> {
  const state = await loadRunState(store.db, await loadProject(store.db, id), request.revision);
  const stored = storedFiles(store, id, await loadSnapshot(store.db, id, state.revision.snapshot));
  const { path, changes } = await changedFileIn(stored, plannedDeliverablesOf(state), request.path);
  return { path, revision: state.revision.number, changes };
}
