import { rm } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { HandoverError } from "../../core/errors.ts";
import { downloadedBrowsersFolder } from "../../host/browser-locations.ts";
import { copyEndedSessions, copyProject, projectIds } from "../../store/copy-rows.ts";
import type { Database } from "../../store/database.ts";
import { namesIn } from "../../store/disk.ts";
import { homeAt, placesOf } from "../../store/home.ts";
import { copySqliteFile } from "../../store/sqlite.ts";
import { openStore, type Store } from "../../store/store.ts";
import { looksLikeBackup } from "./format.ts";
import { type Found, type Walk, walk } from "./walk.ts";

export const SCRATCH_PREFIX = ".handover-backup-";
const TRIES_FOR_A_PROJECT = 50;

type Options = Pick<Walk, "scratch" | "signal"> & { cacheFolder: string | undefined };

/** What a backup holds of a data folder that may be in use. Projects share nothing, so each is taken at a moment of its own. */
export class Contents {
  /** How many have been taken. */
  projects = 0;
  readonly #store: Store;
  readonly #walk: Walk;

  constructor(store: Store, { scratch, signal, cacheFolder }: Options) {
    const { root, work, database } = store.home;
    this.#store = store;
    const databaseFiles = ["", "-wal", "-shm", "-journal"].map((suffix) => database + suffix);
    const leftOut = [work, downloadedBrowsersFolder(root), join(root, "lost+found"), ...databaseFiles];
    const paths = new Set([...leftOut, ...(cacheFolder ? [cacheFolder] : [])].map((place) => this.#pathOf(place)));
    const skips = (path: string) =>
      paths.has(path) || basename(path).startsWith(SCRATCH_PREFIX) || /^projects\/.*\/node_modules$/.test(path);
    this.#walk = { root, scratch, signal, skips };
  }

  async *all(): AsyncGenerator<Found> {
    const { db, home } = this.#store;
    const copy = await openStore({ home: join(this.#walk.scratch, "rows") });
    const whole = homeAt(this.#walk.scratch).database;
    try {
      for (const id of await projectIds(db)) yield* this.#project(id, copy.db);
      await copyEndedSessions(db, copy.db);
      this.projects = (await projectIds(copy.db)).length;
      copySqliteFile(copy.home.database, whole);
    } finally {
      await copy.close();
    }
    yield* this.#sharedFiles();
    yield { type: "file", path: this.#pathOf(home.database), copy: whole, mode: 0o600 };
  }

  /** Rows before blobs and records, which are written before any row names them. */
  async *#project(id: string, copy: Database): AsyncGenerator<Found> {
    const { db, home } = this.#store;
    yield* await this.#rowsAndWorkingCopy(id, copy);
    for (const place of placesOf(home, id))
      if (place !== home.workingCopy(id)) yield* walk(this.#walk, this.#pathOf(place));
    // A project loses its row before its files, so one that still has it was taken whole.
    if (!(await filesStateOf(db, id))) await copy.deleteFrom("projects").where("id", "=", id).execute();
  }

  /** A working copy that is older or newer than the rows would read as edited by hand, so the two are taken together. */
  async #rowsAndWorkingCopy(id: string, copy: Database): Promise<Found[]> {
    const { db, home } = this.#store;
    const oneMoment = db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
    for (let tries = 0; tries < TRIES_FOR_A_PROJECT; tries++) {
      const before = await filesStateOf(db, id);
      const files: Found[] = [];
      for await (const found of walk(this.#walk, this.#pathOf(home.workingCopy(id)))) files.push(found);
      const taken = await oneMoment.execute(async (source) => {
        if ((await filesStateOf(source, id)) !== before) return false;
        await copy.transaction().execute((target) => copyProject(source, target, id));
        return true;
      });
      if (taken) return files;
      for (const found of files) if (found.type === "file") await rm(found.copy);
    }
    throw new HandoverError({
      code: "project-too-busy",
      kind: "service",
      problem: `The files of project ${id} changed each time that they were read.`,
      fix: `Run \`handover pause ${id}\`, or wait for it, and back up again.`,
    });
  }

  /** Everything that is no project's, but for earlier backups: each would hold all those before it. */
  async *#sharedFiles(): AsyncGenerator<Found> {
    const { home } = this.#store;
    const ofProjects = placesOf(home, "any").map((place) => this.#pathOf(join(place, "..")));
    for (const name of (await namesIn(home.root)).filter((each) => !ofProjects.includes(each))) {
      for await (const found of walk(this.#walk, name)) {
        const mayBeBackup = found.type === "file" && name !== this.#pathOf(home.uploads);
        if (mayBeBackup && (await looksLikeBackup(found.copy))) await rm(found.copy);
        else yield found;
      }
    }
  }

  #pathOf(location: string): string {
    return relative(this.#store.home.root, location).split(sep).join("/");
  }
}

/** Differs once a project's files have been published, synced or revised. Undefined when it has been deleted. */
async function filesStateOf(db: Database, id: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("projects")
    .innerJoin("revisions", (on) => on.onRef("projectId", "=", "projects.id").onRef("number", "=", "revision"))
    .select(["revision", "snapshot", "syncedSnapshot", "unsynced"])
    .where("projects.id", "=", id)
    .executeTakeFirst();
  return row && JSON.stringify(row);
}
