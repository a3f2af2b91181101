import type { FileHash } from "../../core/check.ts";
import { conflictsIn, keepBeside } from "../../core/conflicts.ts";
import { knownError } from "../../core/errors.ts";
import { isTextKind, outputKindOf } from "../../core/output-kind.ts";
import { differingPaths, isRebuildable, Snapshot, type StoredFile } from "../../core/snapshot.ts";
import { adoptVersion, carryEdits, markDerived, type ProjectFiles } from "./derived.ts";
import { applyChange } from "./merge.ts";
import { versionHeldOpen } from "./stale-saves.ts";

/** `overwritten` is given for the working copy, where an editor may still have had an older version open. */
type HandEdits = { base: Snapshot; saved: Snapshot; overwritten?: FileHash[] };

/**
 * Takes in what the user changed, on the page or on the disk. Returns the result, and the user's files with what has
 * become known of them.
 */
export async function applyHandEdits(project: ProjectFiles, head: Snapshot, edits: HandEdits) {
  const { blobs } = project;
  const base = await markDerived(project, edits.base);
  let [files, saved] = [head, edits.saved.after(base)];

  /** Returns whether it was made from an older version than `was`. */
  async function apply(path: string, was: StoredFile | undefined, now: StoredFile | undefined): Promise<boolean> {
    const versions = edits.overwritten?.flatMap((each) => (each.path === path ? each.sha256 : [])) ?? [];
    const older = was && now && (await versionHeldOpen(blobs, versions, was, now));
    const only = (file: StoredFile | undefined) => new Snapshot().with([[path, file]]);
    files = await applyChange(blobs, files, { base: only(older ?? was), changed: only(now) });
    return Boolean(older);
  }

  const paths = differingPaths(base, saved);
  // Removals go first, since a file may take a folder's place.
  for (const path of [...paths.filter((each) => !saved.has(each)), ...paths.filter((each) => saved.has(each))]) {
    const [was, now] = [base.file(path), saved.file(path)];
    if (!now) {
      if (!isRebuildable(was)) await apply(path, was, undefined);
    } else if (was?.builtFrom && !was.conflict && was.sha256 !== now.sha256) {
      // Words can be carried only into Markdown.
      if (outputKindOf(was.builtFrom[0]?.path ?? "") !== "markdown") {
        const file: StoredFile = { ...now, builtFrom: was.builtFrom, edited: "kept" };
        saved = saved.with([[path, file]]);
        await apply(path, was, file);
        continue;
      }
      const { file, source, left } = await carryIntoSource(project, base, path, was, now);
      saved = saved.with([[path, file]]);
      await apply(source.path, source.was, source.now);
      // Words that no check would see do not enter as the deliverable: the built file stays, and the user chooses.
      if (left.length > 0) files = keepBeside(files, file, { path, unplaced: left });
      else await apply(path, was, file);
    } else {
      // No build may take the place of a file that the user brought, such as a Word file of their own.
      const isBrought = !now.builtFrom && !isTextKind(outputKindOf(path));
      const conflictsBefore = conflictsIn(files).length;
      const wasStale = await apply(path, was, isBrought ? { ...now, edited: "own" } : now);
      const isKept = files.get(path) === now.sha256 || conflictsIn(files).length > conflictsBefore;
      if (wasStale && !isKept) files = keepBeside(files, now, { path, stale: true });
    }
  }
  return { files, saved };
}

/** An edit of a derived file, as in Word, is a change to its source as well. */
async function carryIntoSource(
  project: ProjectFiles,
  base: Snapshot,
  path: string,
  built: StoredFile,
  saved: StoredFile,
) {
  const { blobs } = project;
  const [source, ...otherInputs] = built.builtFrom ?? [];
  if (!source) throw new Error(`${path} is built from nothing.`);
  const markdown = String(await blobs.read(source.sha256));
  const change = {
    path,
    source: markdown,
    built: await blobs.read(built.sha256),
    edited: await blobs.read(saved.sha256),
  };
  const { source: text, left } = await carryEdits(project, base, change).catch((error) => {
    const problem = knownError(error)?.problem;
    if (!problem) throw error;
    return { source: markdown, left: [problem.replace(/\.$/, "")] };
  });
  const sha256 = await blobs.add(text);
  const builtFrom = [{ path: source.path, sha256 }, ...otherInputs];
  if (left.length === 0) await adoptVersion(project, base, { path, sha256: saved.sha256, builtFrom });
  const file: StoredFile = { ...saved, builtFrom, edited: built.edited ?? "carried" };
  return { file, left, source: { path: source.path, was: { sha256: source.sha256 }, now: { sha256 } } };
}
