import { constants } from "node:fs";
import { lstat, open, realpath } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Log } from "../../../store/log.ts";
import { Workspace } from "../../../store/workspace.ts";

type Source = { root: string; changedAt: number };

/** A copy of several folders laid over each other: of each path, the file that was written last. */
export class Mirror extends Workspace {
  readonly #copied = new Map<string, Source>();
  readonly #logged = new Set<string>();
  readonly #log: Pick<Log, "warn">;

  constructor(root: string, log: Pick<Log, "warn">) {
    super(root);
    this.#log = log;
  }

  /** Files come and go while this looks at them. One that cannot be copied now is tried again the next time. */
  async follow(roots: string[]): Promise<void> {
    const newest = await newestIn(roots);
    for (const path of this.#copied.keys()) {
      if (newest.has(path)) continue;
      await this.remove(path).catch((error) => this.#failed(path, error));
      this.#copied.delete(path);
    }
    for (const [path, source] of newest) {
      const copied = this.#copied.get(path);
      if (copied?.root === source.root && copied.changedAt === source.changedAt) continue;
      await this.#copy(path, source).catch((error) => this.#failed(path, error));
    }
  }

  /** A file that has just gone is no failure. Any other would be told again in every round. */
  #failed(path: string, err: NodeJS.ErrnoException): void {
    if (err.code === "ENOENT" || this.#logged.has(path)) return;
    this.#logged.add(path);
    this.#log.warn({ err, path }, "A file could not be brought up to date in the live preview");
  }

  async #copy(path: string, source: Source): Promise<void> {
    const bytes = await readWithin(source.root, path);
    // Writing the same bytes again would make the dev server reload the page for nothing.
    if (!(await this.exists(path)) || !bytes.equals(await this.read(path))) await this.write(path, bytes);
    this.#copied.set(path, source);
  }
}

async function newestIn(roots: string[]): Promise<Map<string, Source>> {
  const newest = new Map<string, Source>();
  for (const root of roots) {
    for (const path of await new Workspace(root).list()) {
      // It may have gone since it was listed.
      const changedAt = (await lstat(join(root, path)).catch(() => null))?.ctimeMs ?? 0;
      if (changedAt > (newest.get(path)?.changedAt ?? 0)) newest.set(path, { root, changedAt });
    }
  }
  return newest;
}

/** An agent's command may be swapping in a link at this very moment, so it is the opened file that is judged. */
async function readWithin(root: string, path: string): Promise<Buffer> {
  const handle = await open(join(root, path), constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const opened = await realpath(process.platform === "linux" ? `/proc/self/fd/${handle.fd}` : join(root, path));
    // Elsewhere the name is looked up a second time, and may by then lead to another file.
    const [held, named] = await Promise.all([handle.stat(), lstat(opened)]);
    const isWithin =
      held.dev === named.dev && held.ino === named.ino && opened.startsWith(`${await realpath(root)}${sep}`);
    if (!isWithin) throw new Error(`${path} leads out of the project.`);
    return await handle.readFile();
  } finally {
    await handle.close();
  }
}
