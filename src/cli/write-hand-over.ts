import { existsSync } from "node:fs";
import { chmod, lstat, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { RECEIPT_FILE, type Receipt, ReceiptSchema } from "../core/receipt.ts";
import { ifMissing } from "../store/disk.ts";
import { Folder } from "../store/folder.ts";
import { sha256, sha256OfFile } from "../store/hash.ts";
import type { FileEntry } from "../studio/delivery/downloads.ts";
import { DRAFT_NOTICE_FILE } from "../studio/delivery/presentation.ts";

export type SetAside = { from: string; to: string };

/**
 * Writes a hand-over into the user's folder. An earlier hand-over's files are replaced as long as they are unchanged.
 * Anything else that is in the way is renamed, never overwritten. So is the file with the hash `original`, which the
 * project was given to change, even if an earlier hand-over brought it.
 */
export async function writeHandOver(
  root: string,
  projectId: string,
  entries: FileEntry[],
  original?: string,
): Promise<SetAside[]> {
  const folder = new Folder(root);
  const earlier = await receiptIn(folder);
  const ours = await unchangedSince(earlier, root);
  if (earlier?.projectId !== projectId)
    for (const { path, sha256 } of earlier?.files ?? []) if (sha256 === original) ours.delete(path);
  const setAside: SetAside[] = [];
  // Files that this project no longer has would fail `verify`. Another project's files are not ours to remove.
  if (earlier?.projectId === projectId) for (const path of ours) await folder.remove(path);
  // It speaks of the receipt that is about to be replaced, whichever project that was.
  else if (ours.has(DRAFT_NOTICE_FILE)) await folder.remove(DRAFT_NOTICE_FILE);

  for (const entry of entries) {
    const content = "content" in entry ? entry.content : await readFile(entry.location);
    const obstacle = ours.has(entry.path) ? null : await obstacleTo(root, entry.path, sha256(content));
    if (obstacle) setAside.push(await renameToBackup(obstacle));
    await folder.write(entry.path, content);
    if (entry.mode) await chmod(await folder.resolve(entry.path), entry.mode);
  }
  return setAside;
}

async function receiptIn(folder: Folder): Promise<Receipt | null> {
  try {
    return ReceiptSchema.parse(JSON.parse(await folder.readText(RECEIPT_FILE)));
  } catch {
    // Whatever is no receipt of ours is the user's, and is set aside like any other file in the way.
    return null;
  }
}

async function unchangedSince(receipt: Receipt | null, root: string): Promise<Set<string>> {
  if (!receipt) return new Set();
  const unchanged = new Set([RECEIPT_FILE]);
  for (const { path, sha256 } of [...receipt.files, ...receipt.evidence]) {
    if (existsSync(join(root, path)) && !(await obstacleTo(root, path, sha256))) unchanged.add(path);
  }
  return unchanged;
}

/** The first thing on the way to `path` that is neither a plain folder nor, at its end, a file with these bytes. */
async function obstacleTo(root: string, path: string, hash: string): Promise<string | null> {
  const target = join(root, path);
  let location = root;
  for (const segment of path.split("/")) {
    location = join(location, segment);
    const found = await lstat(location).catch(ifMissing(null));
    if (!found) return null;
    const fits = location === target ? found.isFile() && (await sha256OfFile(location)) === hash : found.isDirectory();
    if (!fits) return location;
  }
  return null;
}

async function renameToBackup(from: string): Promise<SetAside> {
  let to = `${from}.bak`;
  for (let number = 2; await lstat(to).catch(ifMissing(null)); number++) to = `${from}.${number}.bak`;
  await rename(from, to);
  return { from, to };
}
