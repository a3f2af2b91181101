import { knownError } from "../../../core/errors.ts";
import type { FileHashes } from "../../../core/snapshot.ts";
import { sha256 } from "../../../store/hash.ts";
import { buildOf, recordBuild } from "../builds.ts";
import { changeListText, parseChangeList } from "../change-list.ts";
import type { ChangeList } from "../spec/changes.ts";
import { changeListPathOf } from "../spec/files.ts";
import { type PlannedList, type Project, replay } from "./replay.ts";

/** Replays a list, and only if all of it can be made writes it to the project with the files that follow from it. */
export async function build(
  path: string,
  planned: PlannedList,
  project: Project,
): Promise<{ list: ChangeList; notes: string[] }> {
  const { workspace, records } = project;
  const { bytes, list, notes } = await replay(path, planned, project);
  const text = changeListText(list);
  await recordBuild(records, sha256(bytes), sha256(text), notes);
  await workspace.write(changeListPathOf(path), text);
  await workspace.write(path, bytes);
  return { list, notes };
}

/**
 * Builds the file again if it is missing, or if its list has changed. Bytes that no build gave are left for the checks
 * to find, and so is a list that cannot be made.
 */
export async function rebuildIfStale(path: string, project: Project & { files: FileHashes }): Promise<void> {
  const { files, records, workspace } = project;
  const list = files.get(changeListPathOf(path));
  const built = await buildOf(files.get(path), records);
  if (!list || (files.has(path) && (!built || built.lists.includes(list)))) return;
  try {
    await build(path, parseChangeList(path, await workspace.read(changeListPathOf(path))), project);
  } catch (error) {
    if (!knownError(error)) throw error;
  }
}
