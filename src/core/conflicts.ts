import type { Conflict } from "./changes.ts";
import { isInside, markedPath } from "./paths.ts";
import type { Project } from "./project.ts";
import type { Snapshot, StoredFile } from "./snapshot.ts";
import { blocks } from "./standing.ts";
import { listOf, slugOf, truncate } from "./words.ts";

type Mark = NonNullable<StoredFile["conflict"]>;

/** The name that would have to be both a file and a folder, were `path` put among `files`. */
export function fileAndFolder(path: string, files: Iterable<string>): string | undefined {
  const others = [...files];
  return others.some((other) => isInside(other, path)) ? path : others.find((other) => isInside(path, other));
}

/** Keeps a version that could not be merged beside the current one: post.md as post.yours.md, or by its task's key. */
export function keepBeside(files: Snapshot, file: StoredFile, conflict: Mark): Snapshot {
  const { path, task } = conflict;
  const contested = fileAndFolder(path, files.keys()) ?? path;
  const marked = { ...file, conflict: { against: files.get(path), ...conflict } };
  const mark = task === undefined ? "yours" : slugOf(task);
  for (let count = 1; ; count++) {
    const name = markedPath(contested, count === 1 ? mark : `${mark}-${count}`) + path.slice(contested.length);
    if (!files.has(name) && !fileAndFolder(name, files.keys())) return files.with([[name, marked]]);
  }
}

function problemOf(otherPath: string, { path, task, unplaced, stale }: Mark, source: string | undefined): string {
  if (otherPath === path) return `${path} was changed and removed at the same time. The changed file is kept.`;
  if (task !== undefined)
    return `Another task changed ${path} at the same time. Its version stands, and the later one is kept as ${otherPath}.`;
  const kept = `Your version is kept as ${otherPath}.`;
  if (unplaced)
    return `You edited ${path}, and not all of that could be carried into ${source}: ${truncate(listOf(unplaced), 400)}. ${kept}`;
  if (source) return `You edited ${path}, and it has since been built again from ${source}. ${kept}`;
  if (stale)
    return `Your save of ${path} lacks its latest changes, as if your editor had an older version open. ${path} now has those and yours. ${kept}`;
  return `Your edit of ${path} overlaps another change to it. ${kept}`;
}

export function conflictsIn(files: Snapshot): Conflict[] {
  return files.files.flatMap(([otherPath, { sha256, conflict }]) =>
    conflict
      ? {
          path: conflict.path,
          otherPath: otherPath === conflict.path ? null : otherPath,
          sha256,
          by: conflict.task === undefined ? "user" : "task",
          problem: problemOf(otherPath, conflict, files.file(conflict.path)?.builtFrom?.[0]?.path),
        }
      : [],
  );
}

/** Those that a revision failed for: not one that was waived, nor any while there is a run to carry on. */
export function conflictsToSettle({ status, conflicts, checks }: Project): Conflict[] {
  const blocked = status === "failed" ? checks.filter(blocks).map(({ target }) => target) : [];
  return conflicts.filter(({ path, otherPath }) => blocked.includes(otherPath ?? path));
}
