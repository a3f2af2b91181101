import { fileAndFolder, keepBeside } from "../../core/conflicts.ts";
import { isRebuildable, type Snapshot, type StoredFile } from "../../core/snapshot.ts";
import { isUtf8Text } from "../../formats/text.ts";
import type { Blobs } from "../../store/blobs.ts";
import { mergeSides, type Sides } from "./merge-text.ts";

const MAX_MERGED_BYTES = 2 * 1024 * 1024;

/** Files as someone left them, and as they were when that someone began. Without `task`, it was the user. */
export type FileChange = { base: Snapshot; changed: Snapshot; task?: string };

/**
 * The one way in which a change enters a project. Where `head` has moved on from the change's base, texts are merged;
 * what cannot be is kept on both sides, as a conflict.
 */
export async function applyChange(blobs: Blobs, head: Snapshot, change: FileChange): Promise<Snapshot> {
  const { base, task } = change;
  const changed = task === undefined ? change.changed : keepUsersFiles(base, change.changed);
  const addedMeanwhile = [...head.keys()].filter((path) => !base.has(path));
  const merged: [string, StoredFile | undefined][] = [];
  const unmerged: [string, StoredFile][] = [];
  for (const path of new Set([...base.keys(), ...changed.keys()])) {
    const [was, mine, theirs] = [base.file(path), changed.file(path), head.file(path)];
    if (JSON.stringify(was) === JSON.stringify(mine)) continue;
    if (mine && fileAndFolder(path, addedMeanwhile)) {
      unmerged.push([path, mine]);
      continue;
    }
    const { file, other, removedToo } = await mergeFile(blobs, was, mine, theirs);
    const executable = (mine && (mine.executable !== was?.executable || !theirs) ? mine : theirs)?.executable;
    const conflict = file?.conflict ?? (removedToo && { path, task });
    merged.push([path, file && { ...file, executable, conflict }]);
    if (other) unmerged.push([path, other]);
  }
  return unmerged.reduce(
    (files, [path, file]) => keepBeside(files, file, file.conflict ?? { path, task }),
    head.with(merged),
  );
}

/** `other` is a version that overlaps `file`. With `removedToo`, one side removed what the other changed. */
type MergedFile = { file: StoredFile | undefined; other?: StoredFile; removedToo?: true };

async function mergeFile(blobs: Blobs, was?: StoredFile, mine?: StoredFile, theirs?: StoredFile): Promise<MergedFile> {
  if (theirs?.sha256 === was?.sha256) return { file: mine };
  if (mine?.sha256 === was?.sha256 || mine?.sha256 === theirs?.sha256) return { file: theirs };
  // A derived file is no one's work: it gives way, and is built again from the merged sources.
  if (isRebuildable(theirs)) return { file: mine };
  if (isRebuildable(mine)) return { file: theirs };
  if (!mine || !theirs) return { file: mine ?? theirs, removedToo: true };
  const sides = was && (await mergeBlobs(blobs, [was.sha256, mine.sha256, theirs.sha256]));
  if (!sides) return { file: theirs, other: mine };
  const file = { ...theirs, sha256: await blobs.add(sides.theirs) };
  return sides.mine === sides.theirs ? { file } : { file, other: { ...mine, sha256: await blobs.add(sides.mine) } };
}

type Hashes = [base: string, mine: string, theirs: string];

/** Undefined unless all three are text. */
export async function mergeBlobs(blobs: Blobs, hashes: Hashes): Promise<Sides | undefined> {
  const [base, mine, theirs] = await Promise.all(hashes.map((sha256) => textOf(blobs, sha256)));
  return base === undefined || mine === undefined || theirs === undefined ? undefined : mergeSides(base, mine, theirs);
}

/** Undefined for what cannot be merged as text. */
export async function textOf(blobs: Blobs, sha256: string): Promise<string | undefined> {
  if ((await blobs.size(sha256)) > MAX_MERGED_BYTES) return undefined;
  const bytes = await blobs.read(sha256);
  return isUtf8Text(bytes) ? bytes.toString() : undefined;
}

/** No agent and no build may cost the user a derived file that they edited, or their side of a conflict. */
export function keepUsersFiles(before: Snapshot, after: Snapshot): Snapshot {
  let files = after;
  for (const [path, file] of before.files) {
    const { sha256, conflict, builtFrom } = file;
    // A file that the user brought is safe from builds, but an agent may be asked to change or remove it.
    const edited = file.edited && (builtFrom ?? after.file(path)?.builtFrom);
    const isUsersSide = conflict && conflict.task === undefined && conflict.path !== path;
    if (!(isUsersSide || edited) || after.get(path) === sha256) continue;
    if (isUsersSide || !after.has(path)) files = files.with([[path, file]]);
    else if (!after.files.some(([, other]) => other.conflict && other.sha256 === sha256))
      files = keepBeside(files, file, { path });
  }
  return files;
}
