import { constants } from "node:fs";
import { copyFile, lstat, readlink, stat } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing, namesIn } from "../../store/disk.ts";
import { newId } from "../../store/ids.ts";

/** A file's `copy` is the taker's to remove. Unlike the original, it can neither change nor vanish while it is read. */
export type Found = { path: string } & (
  | { type: "file"; copy: string; mode: number }
  | { type: "folder" }
  | { type: "link"; target: string }
);

export type Walk = {
  root: string;
  /** Where the copies go. */
  scratch: string;
  skips(path: string): boolean;
  signal: AbortSignal;
};

/**
 * All that lies at `path`, while others go on writing there: what has gone since it was listed is passed over.
 * Only a link directly in the root is followed, since code in a sandbox can plant one further down.
 */
export async function* walk(options: Walk, path: string): AsyncGenerator<Found> {
  const { root, scratch, skips, signal } = options;
  signal.throwIfAborted();
  if (skips(path)) return;
  const location = join(root, path);
  const entry = await (path.includes("/") ? lstat : stat)(location).catch(ifMissing(null));
  if (entry?.isFile()) {
    const copy = join(scratch, newId("copy"));
    const copied = await copyFile(location, copy, constants.COPYFILE_FICLONE).then(() => true, ifMissing(false));
    if (copied) yield { type: "file", path, copy, mode: entry.mode & 0o777 };
    // The scratch folder may be what was missing, and that must not pass for an empty data folder.
    else await stat(scratch);
  } else if (entry?.isSymbolicLink()) {
    const target = await readlink(location).catch(ifMissing(null));
    if (target) yield { type: "link", path, target };
  } else if (entry?.isDirectory()) {
    // Sorted, which reads the list of sources before their texts: the reverse of the order in which they are written.
    const names = (await namesIn(location)).sort();
    if (names.length === 0) yield { type: "folder", path };
    for (const name of names) yield* walk(options, `${path}/${name}`);
  }
}
