import { createWriteStream, existsSync } from "node:fs";
import { link, lstat, mkdir, mkdtemp, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { HandoverError, knownError, messageOf } from "../../core/errors.ts";
import { normalizeProjectPath } from "../../core/paths.ts";
import type { Settings } from "../../core/settings.ts";
import { type ZipEntry, zipStream } from "../../formats/zip.ts";
import { ifMissing, removeFolder } from "../../store/disk.ts";
import { homeAt } from "../../store/home.ts";
import { openStore } from "../../store/store.ts";
import { productVersion } from "../version.ts";
import { Contents, SCRATCH_PREFIX } from "./contents.ts";
import {
  type BackupSummary,
  digestOfNames,
  FORMAT_VERSION,
  INDEX,
  LABEL,
  looksLikeBackup,
  type Special,
} from "./format.ts";

const OWNER_ONLY = 0o600;

type Options = { replace?: boolean; signal?: AbortSignal };

/** `file` appears only once it is whole and on the disk. */
export async function writeBackup(
  settings: Settings,
  file: string,
  { replace = false, signal = new AbortController().signal }: Options = {},
): Promise<BackupSummary> {
  if (!existsSync(settings.databaseUrl ? settings.home : homeAt(settings.home).database)) throw noData(settings.home);
  const store = await openStore(settings);
  let scratch: string | undefined;
  try {
    await refuseWhatIsThere(file, replace);
    await mkdir(dirname(file), { recursive: true });
    // Beside the file, so that one step on one disk puts it in place.
    scratch = await mkdtemp(join(dirname(file), SCRATCH_PREFIX));
    const partial = join(scratch, "backup.zip");
    const createdAt = new Date().toISOString();
    const contents = new Contents(store, { scratch, signal, cacheFolder: settings.cacheFolder });
    signal.throwIfAborted();
    const output = createWriteStream(partial, { mode: OWNER_ONLY, flush: true });
    await pipeline(zipStream(entriesOf(contents, createdAt)), output, { signal });
    await putInPlace(partial, file, replace);
    return { file, home: settings.home, projects: contents.projects, bytes: (await stat(file)).size, createdAt };
  } catch (cause) {
    throw cause instanceof HandoverError ? cause : notWritten(file, cause);
  } finally {
    if (scratch) await removeFolder(scratch, store.log);
    await store.close();
  }
}

async function* entriesOf(contents: Contents, createdAt: string): AsyncGenerator<ZipEntry> {
  yield { path: LABEL, content: JSON.stringify({ version: FORMAT_VERSION, handover: productVersion(), createdAt }) };
  const names = [LABEL, INDEX];
  const specials: Special[] = [];
  for await (const found of contents.all()) {
    if (found.type !== "file") {
      specials.push(found);
      continue;
    }
    const { path, mode, copy } = found;
    const isPlain =
      [normalizeProjectPath(path), path.trim()].every((as) => as === path) && (mode & OWNER_ONLY) === OWNER_ONLY;
    const storedAs = isPlain ? `home/${path}` : `special/${specials.length}`;
    if (!isPlain) specials.push({ type: "file", path, storedAs, mode });
    names.push(storedAs);
    yield { path: storedAs, location: copy, mode };
    await rm(copy);
  }
  yield { path: INDEX, content: JSON.stringify({ names: digestOfNames(names), specials }) };
}

async function refuseWhatIsThere(file: string, replace: boolean): Promise<void> {
  const there = await lstat(file).catch(ifMissing(null));
  if (!there) return;
  const isBackup = there.isFile() && (await looksLikeBackup(file));
  if (isBackup && replace) return;
  throw new HandoverError({
    code: "file-exists",
    kind: "conflict",
    problem: isBackup ? `${file} is an earlier backup.` : `${file} exists, and is not a backup.`,
    fix: isBackup ? "Name another file, or add --replace." : "Name a file that does not exist yet.",
  });
}

/** Something may have taken the name meanwhile. A link fails then, and also on a disk that has no links. */
async function putInPlace(partial: string, file: string, replace: boolean): Promise<void> {
  await link(partial, file).catch(async () => {
    await refuseWhatIsThere(file, replace);
    await rename(partial, file);
  });
}

function noData(home: string): HandoverError {
  return new HandoverError({
    code: "nothing-to-back-up",
    kind: "setup",
    problem: `${home} holds no data of Handover's.`,
    fix: "Set HANDOVER_HOME to the data folder, and HANDOVER_DATABASE_URL if it uses PostgreSQL.",
  });
}

function notWritten(file: string, cause: unknown): HandoverError {
  const isFull = knownError(cause)?.code === "disk-full";
  return new HandoverError({
    code: isFull ? "disk-full" : "backup-failed",
    kind: "setup",
    problem: `No backup was written to ${file}: ${messageOf(cause)}.`,
    fix: isFull
      ? "Free some space, or name a file on another disk."
      : "Run it as a user who can read the whole data folder, and name a file in a folder that you may write to.",
    cause,
  });
}
