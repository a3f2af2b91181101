import { isInside, markedPath } from "./paths.ts";

/** Project paths and the SHA-256 of their bytes. */
export type Snapshot = ReadonlyMap<string, string>;

export type Change = { path: string; change: "added" | "changed" | "removed" };

export function changesBetween(before: Snapshot, after: Snapshot): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort()
    .map((path) => ({ path, change: !before.has(path) ? "added" : after.has(path) ? "changed" : "removed" }));
}

/** The name that would have to be both a file and a folder, were `path` put beside `others`. */
function fileAndFolder(path: string, others: string[]): string | undefined {
  return others.some((other) => isInside(other, path)) ? path : others.find((other) => isInside(path, other));
}

export type Merge = { merged: Snapshot; conflicts: { path: string; keptAs: string | null }[] };

/**
 * Lays what `mine` changed since `base` over `theirs`. Where both changed a path, theirs stays and mine is kept
 * beside it under a name with `mark` in it, so that neither is lost.
 */
export function mergeSnapshots(base: Snapshot, mine: Snapshot, theirs: Snapshot, mark: string): Merge {
  const merged = new Map(theirs);
  const conflicts: Merge["conflicts"] = [];
  const added = [...theirs.keys()].filter((path) => !base.has(path));
  for (const { path } of changesBetween(base, mine)) {
    const sha256 = mine.get(path);
    const bothChanged = theirs.get(path) !== base.get(path) && theirs.get(path) !== sha256;
    const contested = bothChanged ? path : sha256 && fileAndFolder(path, added);
    const keptAs = contested ? markedPath(contested, mark) + path.slice(contested.length) : path;
    if (contested) conflicts.push({ path, keptAs: sha256 ? keptAs : null });
    if (sha256) merged.set(keptAs, sha256);
    else if (!contested) merged.delete(path);
  }
  return { merged, conflicts };
}
