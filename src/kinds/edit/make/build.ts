import { knownError } from "../../../core/errors.ts";
import { type FileHashes, Snapshot } from "../../../core/snapshot.ts";
import { sha256 } from "../../../store/hash.ts";
import { buildOf, recordBuild } from "../builds.ts";
import { changeListText, parseChangeList } from "../change-list.ts";
import { figuresMarkdown } from "../figures/markdown.ts";
import { type ChangeList, takenOf } from "../spec/changes.ts";
import { changeListPathOf, cleanCopyPathOf, figuresPathOf, isTracked } from "../spec/files.ts";
import { cleanCopyOf } from "./clean-copy.ts";
import { type PlannedList, type Project, replay } from "./replay.ts";

/** Replays a list, and only if all of it can be made writes it to the project with the files that follow from it. */
export async function build(
  path: string,
  planned: PlannedList,
  project: Project,
): Promise<{ list: ChangeList; notes: string[] }> {
  const { workspace, records, signal } = project;
  const { bytes, list, notes, marks } = await replay(path, planned, project);
  const text = changeListText(list);
  const isRedlined = isTracked(path) && takenOf(list).some(({ effect }) => effect.action !== "comment");
  const clean = isRedlined ? await cleanCopyOf(path, bytes, list.author, signal) : undefined;
  await recordBuild(records, sha256(bytes), { list: sha256(text), notes, marks, cleanCopy: clean && sha256(clean) });

  const save = (file: string, content?: string | Uint8Array) =>
    content ? workspace.write(file, content) : workspace.remove(file);
  await save(changeListPathOf(path), text);
  await save(path, bytes);
  await save(figuresPathOf(path), figuresMarkdown(list));
  if (isTracked(path)) await save(cleanCopyPathOf(path), clean);
  return { list, notes };
}

/**
 * Builds again what is missing, or no longer follows from the list. An edited file that no build gave is left for the
 * checks to find, and so is a list that cannot be made.
 */
export async function rebuildIfStale(path: string, project: Project & { files: FileHashes }): Promise<void> {
  const { files, records, workspace } = project;
  const [source, clean] = [changeListPathOf(path), cleanCopyPathOf(path)];
  const built = await buildOf(files.get(path), records);
  if (!files.has(source) || (files.has(path) && !built)) return;
  try {
    const list = parseChangeList(path, await workspace.read(source));
    const figures = figuresMarkdown(list);
    const isUsersCopy = files instanceof Snapshot && files.file(clean)?.edited;
    const isCurrent =
      built?.lists.includes(files.get(source) ?? "") &&
      files.get(figuresPathOf(path)) === (figures ? sha256(figures) : undefined) &&
      (!isTracked(path) || isUsersCopy || files.get(clean) === built.cleanCopy);
    if (!isCurrent) await build(path, list, project);
  } catch (error) {
    if (!knownError(error)) throw error;
  }
}
