import { existsSync } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { HandoverError, knownError, messageOf } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { copyDatabase, projectIds } from "../../store/copy-rows.ts";
import { namesIn } from "../../store/disk.ts";
import { type Home, homeAt, placesOf } from "../../store/home.ts";
import { copySqliteFile } from "../../store/sqlite.ts";
import { openStore, type Store, unfinishedRestore } from "../../store/store.ts";
import { LITTER } from "../../store/workspace.ts";
import { openStudio } from "../open-studio.ts";
import type { BackupSummary } from "./format.ts";
import { damaged, requireBackup, tooNew, type Unpacked, unpackBackup } from "./unpack.ts";

export type RestoreSummary = BackupSummary & {
  /** The projects that were running when the backup was taken. */
  interrupted: string[];
};

/** Whole or not at all: until it is whole, `home.restoring` keeps every other command out of the folder. */
export async function restoreBackup(
  settings: () => Settings,
  file: string,
  signal?: AbortSignal,
): Promise<RestoreSummary> {
  const { home: root, databaseUrl, log } = settings();
  const home = homeAt(root);
  const opened: Store[] = [];
  const moved: string[] = [];
  let summary: RestoreSummary;
  try {
    await requireBackup(file);
    await reserve(home, file);
  } catch (cause) {
    throw notRestored(file, cause);
  }
  try {
    const target = databaseUrl ? await openStore({ home: home.restoring, databaseUrl, log }) : null;
    if (target) opened.push(target);
    if (target && (await projectIds(target.db)).length > 0)
      throw notEmpty("The PostgreSQL database", "HANDOVER_DATABASE_URL");
    const unpacked = await unpackBackup(file, join(home.restoring, "unpacked"), signal);
    const rows = await openRows(file, unpacked, join(home.restoring, "rows"));
    opened.push(rows);
    const projects = await projectIds(rows.db);
    await removeOtherProjects(homeAt(unpacked.home), projects);
    const live = await rows.db.selectFrom("attempts").select("projectId").distinct().execute();

    signal?.throwIfAborted();
    for (const name of await namesIn(unpacked.home)) {
      await rename(join(unpacked.home, name), join(root, name));
      moved.push(join(root, name));
    }
    if (target) await target.db.transaction().execute((transaction) => copyDatabase(rows.db, transaction));
    else {
      moved.push(home.database);
      copySqliteFile(rows.home.database, home.database);
    }
    const [{ createdAt }, { size }] = [unpacked, await stat(file)];
    const interrupted = live.map(({ projectId }) => projectId);
    summary = { file, home: root, projects: projects.length, bytes: size, createdAt, interrupted };
  } catch (cause) {
    for (const location of moved) await rm(location, { recursive: true, force: true });
    throw notRestored(file, cause);
  } finally {
    for (const store of opened) await store.close();
    await rm(home.restoring, { recursive: true, force: true, maxRetries: 3 });
  }
  // Whatever opens the data next ends the runs whose workers are gone. Doing it now leaves none that seems to run.
  if (summary.interrupted.length > 0) await (await openStudio({ settings, works: "own", attended: false })).close();
  return summary;
}

async function reserve(home: Home, file: string): Promise<void> {
  if (existsSync(home.restoring)) throw unfinishedRestore(home);
  const counts = (name: string) => !LITTER.test(name) && name !== "lost+found" && join(home.root, name) !== file;
  if ((await namesIn(home.root)).some(counts)) throw notEmpty(`The data folder ${home.root}`, "HANDOVER_HOME");
  await mkdir(home.root, { recursive: true, mode: 0o700 });
  await mkdir(home.restoring, { mode: 0o700 });
}

/** Takes the database out of the unpacked folder, and brings it up to date. */
async function openRows(file: string, { home, handover }: Unpacked, place: string): Promise<Store> {
  await mkdir(place);
  await rename(homeAt(home).database, homeAt(place).database);
  return openStore({ home: place }).catch((error) => {
    throw knownError(error)?.code === "migration-failed"
      ? tooNew(file, handover)
      : damaged(file, "its database cannot be read");
  });
}

/** A project that was deleted while the backup was being written has left some files in it. */
async function removeOtherProjects(home: Home, projects: string[]): Promise<void> {
  const kept = new Set(projects.flatMap((id) => placesOf(home, id)));
  for (const folder of placesOf(home, "any").map((place) => dirname(place))) {
    for (const name of await namesIn(folder))
      if (!kept.has(join(folder, name))) await rm(join(folder, name), { recursive: true });
  }
}

function notEmpty(what: string, variable: string): HandoverError {
  return new HandoverError({
    code: "not-empty",
    kind: "conflict",
    problem: `${what} is not empty, and a backup is never restored over anything.`,
    fix: `Set ${variable} to an empty one.`,
  });
}

function notRestored(file: string, cause: unknown): HandoverError {
  if (cause instanceof HandoverError) return cause;
  return new HandoverError({
    code: knownError(cause)?.code ?? "restore-failed",
    kind: "setup",
    problem: `Nothing was restored from ${file}: ${messageOf(cause)}.`,
    fix: "Check that you may read the file and write to HANDOVER_HOME, and that its disk has room.",
    cause,
  });
}
