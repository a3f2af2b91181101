import type { Conflict, Settlement } from "../../core/changes.ts";
import type { CheckResult } from "../../core/check.ts";
import { conflictsIn } from "../../core/conflicts.ts";
import { HandoverError } from "../../core/errors.ts";
import { isInside } from "../../core/paths.ts";
import type { Snapshot, StoredFile } from "../../core/snapshot.ts";
import { asArgument, listOf } from "../../core/words.ts";
import { hashesOf } from "../../evidence/check.ts";
import type { Blobs } from "../../store/blobs.ts";
import { adoptVersion, type ProjectFiles } from "./derived.ts";
import { mergeBlobs } from "./merge.ts";

function adviceOnConflict(projectId: string, path: string) {
  return {
    fix: `Choose a version with \`handover settle ${projectId} ${asArgument(path)} --keep current\` or \`--keep other\`. To combine the two, edit ${path} first, and keep the current.`,
    fixOnPage: "Choose a version, or combine the two.",
  };
}

/** One failed check for each open conflict: all of them, or those that a task is to merge. */
export function conflictChecks(projectId: string, files: Snapshot, task?: string): CheckResult[] {
  const isAsked = (path: string) => task === undefined || files.file(path)?.conflict?.task === task;
  return conflictsIn(files)
    .filter(({ path, otherPath }) => isAsked(otherPath ?? path))
    .map(({ path, otherPath, by, problem }) => {
      const toMerge = `Read ${path}, and write it again with what this task needs${otherPath ? ` from ${otherPath}` : ""}.`;
      return {
        id: by === "task" ? "task.conflict" : "files.conflict",
        target: otherPath ?? path,
        claim: by === "task" ? "No other task changed the same files at the same time" : "Your edits are all merged",
        state: "failed",
        basis: "fact",
        required: true,
        files: hashesOf(files, new Set([path, otherPath ?? path])),
        findings: [{ at: { path }, problem, ...(task ? { fix: toMerge } : adviceOnConflict(projectId, path)) }],
      };
    });
}

/** The files without the mark of a conflict, and without its other version if it has one. */
function withoutConflict(files: Snapshot, marked: string): Snapshot {
  const file = files.file(marked);
  return files.with([[marked, file?.conflict?.path === marked ? { ...file, conflict: undefined } : undefined]]);
}

/** A task that was told of its conflict settles it by writing the contested file again. */
export function settleRewritten(before: Snapshot, after: Snapshot, task: string): Snapshot {
  return before.files
    .filter(([, { conflict }]) => conflict?.task === task && after.get(conflict.path) !== before.get(conflict.path))
    .reduce((files, [marked]) => withoutConflict(files, marked), after);
}

export function conflictAt(files: Snapshot, named: string): Conflict {
  const open = conflictsIn(files);
  const conflict = open.find(({ otherPath }) => otherPath === named) ?? open.find(({ path }) => path === named);
  if (!conflict) {
    throw new HandoverError({
      code: "no-such-conflict",
      kind: "conflict",
      problem: `There is no open conflict in ${named}.`,
      fix:
        open.length > 0
          ? `Name ${listOf([...new Set(open.map(({ path }) => path))], "disjunction")}.`
          : "There is nothing to settle.",
    });
  }
  return conflict;
}

/** Choosing the other version must not undo what was changed elsewhere in the file while the conflict was open. */
async function withLaterChanges(blobs: Blobs, other: StoredFile, current: string | undefined): Promise<string> {
  const against = other.conflict?.against;
  if (!against || !current || against === current) return other.sha256;
  const sides = await mergeBlobs(blobs, [against, other.sha256, current]);
  return sides ? blobs.add(sides.mine) : other.sha256;
}

export async function settle(
  project: ProjectFiles,
  files: Snapshot,
  { path, otherPath }: Conflict,
  keep: Settlement["keep"],
) {
  const settled = withoutConflict(files, otherPath ?? path);
  if (keep === "current") return settled;

  const { executable, builtFrom } = files.file(path) ?? {};
  const other = otherPath ? files.file(otherPath) : undefined;
  const sha256 =
    keep === "other"
      ? other && (await withLaterChanges(project.blobs, other, files.get(path)))
      : await project.blobs.add(keep.content);
  // The other version may have been removed on the disk, which is no wish to remove both.
  if (!sha256 && otherPath) return settled;
  if (!sha256) return settled.with([[path, undefined]]);
  if (builtFrom) await adoptVersion(project, files, { path, sha256, builtFrom });
  const kept: StoredFile = {
    sha256,
    executable: executable ?? other?.executable,
    builtFrom,
    edited: builtFrom && "kept",
  };
  const inTheWay = [...files.keys()].filter((each) => isInside(each, path) || isInside(path, each));
  return settled.with([...inTheWay.map((each) => [each, undefined] as const), [path, kept]]);
}
