import { chmodSync, constants, copyFileSync, existsSync, mkdirSync, statSync } from "node:fs";
import { copyFile, mkdir, open, readFile, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import writeFileAtomic from "write-file-atomic";
import { differingPaths, Snapshot, type StoredFile } from "../core/snapshot.ts";
import { SMALL_FILE_BYTES, sha256, sha256OfFile } from "./hash.ts";
import { newId } from "./ids.ts";
import type { Workspace } from "./workspace.ts";

const FILES_AT_ONCE = 16;
const [PLAIN, EXECUTABLE] = [0o644, 0o755];

/** One project's bytes, each stored once under its SHA-256. */
export class Blobs {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  location(sha256: string): string {
    return join(this.#root, sha256);
  }

  read(sha256: string): Promise<Buffer> {
    return readFile(this.location(sha256));
  }

  async size(sha256: string): Promise<number> {
    return (await stat(this.location(sha256))).size;
  }

  async add(content: string | Buffer): Promise<string> {
    await mkdir(this.#root, { recursive: true });
    await writeFileAtomic(this.location(sha256(content)), content);
    return sha256(content);
  }

  /** Stores a folder's files. `earlier` is what it held before, with all that was known of that. */
  async capture(workspace: Workspace, earlier = new Snapshot()): Promise<Snapshot> {
    const keep = async ([path, file]: [string, StoredFile]) => {
      const isStored = existsSync(this.location(file.sha256));
      return [path, isStored ? file : { ...file, sha256: await this.#addFile(join(workspace.root, path)) }] as const;
    };
    return new Snapshot(await pLimit(FILES_AT_ONCE).map((await workspace.snapshot()).files, keep)).after(earlier);
  }

  /**
   * Turns a folder that holds `from` into one that holds `to`. Copies, never links: a link would let edits reach a blob.
   * `spares` is asked just before each file is replaced or removed.
   */
  async checkOut(
    workspace: Workspace,
    to: Snapshot,
    from = new Snapshot(),
    spares: (path: string) => Promise<boolean> = async () => false,
  ): Promise<void> {
    mkdirSync(workspace.root, { recursive: true });
    const paths = differingPaths(from, to);
    // Removals go first, since a file may take a folder's place.
    for (const path of paths) if (!to.has(path) && !(await spares(path))) await workspace.remove(path);
    await pLimit(FILES_AT_ONCE).map(paths, async (path) => {
      const file = to.file(path);
      if (!file) return;
      const partial = await this.#copy(this.location(file.sha256));
      if (file.executable) chmodSync(partial, EXECUTABLE);
      if (await spares(path)) await rm(partial);
      else await place(partial, await workspace.resolve(path));
    });
  }

  /** Fills a new folder that nobody else sees yet, so that no care is needed. */
  async unpack(folder: string, files: Snapshot): Promise<void> {
    for (const parent of new Set([folder, ...[...files.keys()].map((path) => dirname(join(folder, path)))])) {
      mkdirSync(parent, { recursive: true });
    }
    for (const [path, { sha256, executable }] of files.files) {
      const [from, to] = [this.location(sha256), join(folder, path)];
      if (statSync(from).size <= SMALL_FILE_BYTES) copyFileSync(from, to);
      else await copyFile(from, to, constants.COPYFILE_FICLONE);
      if (executable) chmodSync(to, EXECUTABLE);
    }
  }

  /** The copy is hashed, not the original, which may change meanwhile. */
  async #addFile(file: string): Promise<string> {
    await mkdir(this.#root, { recursive: true });
    const partial = await this.#copy(file);
    // Files of any mode share a blob, and a copy of it takes the blob's own.
    chmodSync(partial, PLAIN);
    const handle = await open(partial, "r+");
    await handle.sync().finally(() => handle.close());
    const sha256 = await sha256OfFile(partial);
    await rename(partial, this.location(sha256));
    return sha256;
  }

  async #copy(file: string): Promise<string> {
    const partial = join(this.#root, newId("partial"));
    await copyFile(file, partial, constants.COPYFILE_FICLONE);
    return partial;
  }
}

async function place(partial: string, location: string): Promise<void> {
  mkdirSync(dirname(location), { recursive: true });
  if (statSync(location, { throwIfNoEntry: false })?.isDirectory()) await rm(location, { recursive: true });
  await rename(partial, location);
}
