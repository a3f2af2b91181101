import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Settings } from "../../core/settings.ts";
import type { Attachment } from "../sandbox/command.ts";
import type { DependencySet } from "./dependency-set.ts";
import { npmInstall } from "./npm.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const UNFINISHED = "unfinished-";
/** Tools write their caches into node_modules, which is read-only. */
const SCRATCH_FOLDERS = [".vite", ".vite-temp", ".cache", ".tmp"];

const oneAtATime = pLimit(1);

export type CacheSettings = Pick<Settings, "cacheFolder">;

/**
 * Installs a set of dependencies once, for every project and process that wants the same set. A store appears whole,
 * by a rename, so processes need no lock: at worst two do the same work and one result is dropped.
 */
export async function storeFor(
  dependencies: DependencySet,
  settings: CacheSettings,
  signal: AbortSignal,
): Promise<string> {
  const cache = settings.cacheFolder ?? join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "handover");
  const stores = resolve(cache, "dependencies");
  const store = join(stores, dependencies.key);
  if (!existsSync(store))
    await oneAtATime(() => (existsSync(store) ? undefined : install(dependencies, stores, signal)));
  // The time of last use decides what is swept. A cache that is read-only is never swept.
  await utimes(store, new Date(), new Date()).catch(() => {});
  return store;
}

export function attachmentsOf(store: string, dependencies: DependencySet, appFolder: string): Attachment[] {
  return dependencies.members
    .map((member) => join(member, "node_modules"))
    .filter((path) => existsSync(join(store, path)))
    .map((path) => ({ from: join(store, path), at: join(appFolder, path), scratch: SCRATCH_FOLDERS }));
}

async function install(dependencies: DependencySet, stores: string, signal: AbortSignal): Promise<void> {
  await mkdir(stores, { recursive: true });
  await sweep(stores);
  const staging = await mkdtemp(join(stores, UNFINISHED));
  try {
    await npmInstall(staging, dependencies, dependencies.locked ? ["--prefer-offline"] : [], signal);
    for (const member of dependencies.members) {
      for (const name of SCRATCH_FOLDERS) await mkdir(join(staging, member, "node_modules", name), { recursive: true });
    }
    const store = join(stores, dependencies.key);
    // An image may be prepared by one user and run by another.
    await chmod(staging, 0o755);
    await rename(staging, store).catch((error) => {
      if (!existsSync(store)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Removes stores unused for a month, and what a killed install left behind. */
async function sweep(stores: string): Promise<void> {
  for (const name of await readdir(stores)) {
    // Another process may be sweeping too, and take a store away before it is looked at or renamed.
    const entry = await stat(join(stores, name)).catch(() => null);
    if (!entry || Date.now() - entry.mtimeMs < (name.startsWith(UNFINISHED) ? 1 : 30) * DAY_MS) continue;
    // Renamed first, so that no process can find half a store.
    const doomed = join(stores, `${UNFINISHED}${process.pid}-old`);
    await rename(join(stores, name), doomed).catch(() => {});
    await rm(doomed, { recursive: true, force: true });
  }
}
