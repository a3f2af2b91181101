import { execFile } from "node:child_process";
import { cp, lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { ifMissing } from "../../store/disk.ts";
import { Folder } from "../../store/folder.ts";
import type { Attachment } from "./command.ts";

/** An earlier command may have left a link where the mount goes. */
export async function prepareMountPoint(folder: string, at: string): Promise<void> {
  const parent = await new Folder(folder).resolve(relative(folder, join(at, "..")));
  await mkdir(parent, { recursive: true });
  const entry = await lstat(at).catch(ifMissing(null));
  if (entry && !entry.isDirectory()) await rm(at);
  await mkdir(at, { recursive: true });
}

/** For each folder, the copies that its last command could not write to. Any other may have been changed. */
const protectedIn = new Map<string, string[]>();

/** Where nothing can be mounted. A link would not do: tools follow it, and then look for the app beside its target. */
export async function copyAttachments(folder: string, attachments: Attachment[]): Promise<void> {
  const untouched = protectedIn.get(folder) ?? [];
  const places = attachments.map(({ at }) => at);
  protectedIn.set(folder, places);
  for (const attachment of attachments) await copy(folder, attachment, untouched.includes(attachment.at));
}

async function copy(folder: string, { from, at }: Attachment, isUntouched: boolean): Promise<void> {
  await prepareMountPoint(folder, at);
  const stamp = join(at, ".copied-from");
  if (from === at || (isUntouched && (await readFile(stamp, "utf8").catch(ifMissing(null))) === from)) return;
  await rm(at, { recursive: true, force: true });
  if (!(await clone(from, at))) await cp(from, at, { recursive: true, verbatimSymlinks: true });
  await writeFile(stamp, from);
}

/** On a Mac's own file system, a copy that takes no space. */
async function clone(from: string, to: string): Promise<boolean> {
  if (process.platform !== "darwin") return false;
  try {
    await promisify(execFile)("/bin/cp", ["-cRP", from, to]);
    return true;
  } catch {
    // Other file systems cannot clone, and get a plain copy.
    await rm(to, { recursive: true, force: true });
    return false;
  }
}
