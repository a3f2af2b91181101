import type { FileHash } from "./check.ts";

/** Project paths and the SHA-256 of their bytes: all that a check needs of a snapshot. */
export type FileHashes = ReadonlyMap<string, string>;

export type StoredFile = {
  sha256: string;
  executable?: true;
  /** What a derived file was built from, its source first. */
  builtFrom?: FileHash[];
  /**
   * The user's, so that no build may replace it: a file of their "own", or a derived file that they changed. Its
   * changed words were "carried" into its source, or it was "kept" although the two differ.
   */
  edited?: "own" | "carried" | "kept";
  /**
   * This is a version of `path` that could not be merged. On the file at `path` itself, the other change removed it.
   * `task` names whose version it is, unless it is the user's. `unplaced` are changed words that its source lacks.
   * A `stale` one was merged, but seems to have been saved over newer changes by accident. `against` is the
   * hash that `path` had when the conflict arose.
   */
  conflict?: { path: string; against?: string; task?: string; unplaced?: string[]; stale?: true };
};

/** A project's files at one moment. As a map it gives each path's SHA-256; `file` gives the rest. It never changes. */
export class Snapshot extends Map<string, string> {
  readonly #files: ReadonlyMap<string, StoredFile>;

  constructor(files: Iterable<readonly [path: string, file: StoredFile]> = []) {
    const all = new Map(files);
    super([...all].map(([path, { sha256 }]) => [path, sha256]));
    this.#files = all;
  }

  file(path: string): StoredFile | undefined {
    return this.#files.get(path);
  }

  get files(): [path: string, file: StoredFile][] {
    return [...this.#files];
  }

  /** A copy with these files put in, or taken out where none is given. */
  with(changes: Iterable<readonly [path: string, file: StoredFile | undefined]>): Snapshot {
    const files = new Map(this.#files);
    for (const [path, file] of changes) file ? files.set(path, file) : files.delete(path);
    return new Snapshot(files);
  }

  /** A folder tells only bytes and modes. This adds what was known of its files when it held `earlier`. */
  after(earlier: Snapshot): Snapshot {
    return new Snapshot(
      this.files.map(([path, { sha256, executable }]) => {
        const known = earlier.file(path);
        return [path, { ...(known?.sha256 === sha256 ? known : { conflict: known?.conflict }), sha256, executable }];
      }),
    );
  }
}

export type Change = { path: string; change: "added" | "changed" | "removed" };

const pathsIn = (...snapshots: FileHashes[]) => [...new Set(snapshots.flatMap((each) => [...each.keys()]))].sort();

/** Changes of bytes. */
export function changesBetween(before: FileHashes, after: FileHashes): Change[] {
  return pathsIn(before, after)
    .filter((path) => before.get(path) !== after.get(path))
    .map((path) => ({ path, change: !before.has(path) ? "added" : after.has(path) ? "changed" : "removed" }));
}

/** Paths whose bytes or mode differ. */
export function differingPaths(a: Snapshot, b: Snapshot): string[] {
  return pathsIn(a, b).filter(
    (path) => a.get(path) !== b.get(path) || a.file(path)?.executable !== b.file(path)?.executable,
  );
}

/** Derived, and still as Handover built it. Only such a file may be built again. */
export function isRebuildable(file: StoredFile | undefined): boolean {
  return file?.builtFrom !== undefined && !file.edited;
}
