import { type Dirent, lstatSync, type Stats, statSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, realpath, rename, rm } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { HandoverError } from "../core/errors.ts";
import { normalizeProjectPath } from "../core/paths.ts";
import { MAX_NAME_BYTES } from "./file-names.ts";
import { newId } from "./ids.ts";

const TEMPORARY_SUFFIX_BYTES = 11;

/** A folder that nothing can be read from or written to outside of, by `..` or by a link. Writes are atomic. */
export class Folder {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** Where a path lies on disk. Sandboxed code can plant links, so each one on the way is followed and judged. */
  async resolve(path: string): Promise<string> {
    const normal = normalizeProjectPath(path);
    if (normal === null) throw outside(path);
    let location = this.root;
    for (const segment of normal.split("/")) {
      location = join(location, segment);
      const entry = entryAt(location);
      if (!entry?.isSymbolicLink()) continue;
      // A link that leads nowhere cannot be shown to stay inside.
      const target = await realpath(location).catch(() => null);
      if (!target || normalizeProjectPath(relative(await realpath(this.root), target)) === null) throw outside(path);
    }
    return location;
  }

  async exists(path: string): Promise<boolean> {
    return entryAt(await this.resolve(path), statSync)?.isFile() ?? false;
  }

  async read(path: string): Promise<Buffer> {
    if (await this.exists(path)) return readFile(await this.resolve(path));
    throw new HandoverError({
      code: "no-such-file",
      kind: "not-found",
      problem: `There is no file at ${path}.`,
      fix: "List the files to see what exists.",
    });
  }

  async readText(path: string): Promise<string> {
    return new TextDecoder().decode(await this.read(path));
  }

  async write(path: string, content: string | Uint8Array): Promise<void> {
    const location = await this.resolve(path);
    await mkdir(dirname(location), { recursive: true });
    // The library's temporary name is longer than the file's own, which may be as long as a name can be.
    const isLong = Buffer.byteLength(basename(location)) > MAX_NAME_BYTES - TEMPORARY_SUFFIX_BYTES;
    const target = isLong ? join(dirname(location), newId("partial")) : location;
    await writeFileAtomic(target, typeof content === "string" ? content : Buffer.from(content), { fsync: false });
    if (isLong) await rename(target, location);
  }

  /** Copies in a file from anywhere, without holding it in memory. */
  async copy(from: string, path: string): Promise<void> {
    const location = await this.resolve(path);
    const partial = join(dirname(location), newId("partial"));
    await mkdir(dirname(location), { recursive: true });
    try {
      await copyFile(from, partial);
      await rename(partial, location);
    } finally {
      await rm(partial, { force: true });
    }
  }

  async move(from: string, to: string): Promise<void> {
    await rename(await this.resolve(from), await this.resolve(to));
  }

  async remove(path: string): Promise<void> {
    await rm(await this.resolve(path), { recursive: true, force: true });
  }

  /** Sorted paths of the plain files beneath a folder. Links are never listed or followed. */
  list(folder = ""): Promise<string[]> {
    return this.#find(folder, (entry) => entry.isFile());
  }

  links(folder = ""): Promise<string[]> {
    return this.#find(folder, (entry) => entry.isSymbolicLink());
  }

  async #find(folder: string, wanted: (entry: Dirent) => boolean): Promise<string[]> {
    const paths: string[] = [];
    const walk = async (location: string): Promise<void> => {
      const entries = await readdir(location, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
        if (error.code === "ENOENT" || error.code === "ENOTDIR") return [];
        throw error;
      });
      const siblings = entries.map(({ name }) => name);
      for (const entry of entries) {
        const child = join(location, entry.name);
        if (wanted(entry)) paths.push(relative(this.root, child).split(sep).join("/"));
        else if (entry.isDirectory() && !this.skips(entry.name, siblings)) await walk(child);
      }
    };
    await walk(await this.resolve(folder));
    return paths.sort();
  }

  protected skips(_folderName: string, _siblings: string[]): boolean {
    return false;
  }
}

/** Synchronous, because for so small a call the thread pool and an error for each missing file cost many times more. */
function entryAt(location: string, look = lstatSync): Stats | undefined {
  try {
    return look(location, { throwIfNoEntry: false });
  } catch {
    // A name that is too long, or lies beneath a file, names nothing. Any other cause fails the read or write that follows.
    return undefined;
  }
}

function outside(path: string): HandoverError {
  return new HandoverError({
    code: "outside-project",
    kind: "forbidden",
    problem: `${path} lies outside the project.`,
    fix: "Use a path relative to the project, such as notes/plan.md.",
  });
}
