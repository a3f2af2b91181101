import { existsSync } from "node:fs";
import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing, namesIn } from "./disk.ts";
import { sha256OfFile } from "./hash.ts";
import type { Home } from "./home.ts";
import type { Store } from "./store.ts";

const UNATTACHED_MS = 30 * 24 * 60 * 60 * 1000;
/** Holds an upload until a project does, or its time is up. */
export const SENDER = "sender";
const GIVEN_FOLDERS = ["attachments", "template"];

/** A project's own copy of a file that it was given. */
type Copy = { projectId: string; record: string; location: string; size: number | undefined };

/** A hold is a file named `<upload>.<holder>`, which for a project says what record the upload became. */
const holdsFolder = (home: Home) => join(home.uploads, ".holds");
const holdFile = (home: Home, uploadId: string, holder: string) => join(holdsFolder(home), `${uploadId}.${holder}`);

export async function holdUpload(home: Home, uploadId: string, holder: string, record = ""): Promise<void> {
  await mkdir(holdsFolder(home), { recursive: true });
  await writeFile(holdFile(home, uploadId, holder), record);
  if (holder !== SENDER) await rm(holdFile(home, uploadId, SENDER), { force: true });
}

export async function removeUpload({ home, log }: Pick<Store, "home" | "log">, uploadId: string): Promise<void> {
  await rm(join(home.uploads, uploadId), { recursive: true, force: true, maxRetries: 3 });
  for (const holder of (await holdersByUpload(home)).get(uploadId) ?? [])
    await rm(holdFile(home, uploadId, holder), { force: true });
  log.info({ uploadId }, "An upload was deleted");
}

/** Deletes the uploads whose projects have all been deleted, and those that were not attached in time. */
export async function sweepUploads(store: Pick<Store, "home" | "log">): Promise<void> {
  const { home } = store;
  // In this order, since a hold is written before its upload, and after its project's records.
  const uploads = (await namesIn(home.uploads)).filter((name) => name.startsWith("u_"));
  const holders = await holdersByUpload(home);
  const projects = new Set(await namesIn(home.allRecords));
  let copies: Promise<Copy[]> | undefined;

  for (const id of uploads) {
    const held = holders.get(id) ?? [];
    if (held.some((holder) => projects.has(holder)) || existsSync(join(home.templates, `${id}.json`))) continue;
    if (held.includes(SENDER)) {
      const hold = await stat(holdFile(home, id, SENDER)).catch(ifMissing(null));
      if (hold && Date.now() - hold.mtimeMs > UNATTACHED_MS) await removeUpload(store, id);
      continue;
    }
    // A project that was run again from another, or made by release 0.1.0, has the bytes and no hold.
    copies ??= copiesWithoutHold(home, projects, holders);
    const heirs = await copiesOf(join(home.uploads, id), await copies);
    for (const { projectId, record } of heirs) await holdUpload(home, id, projectId, record);
    if (heirs.length > 0) continue;
    await (held.length > 0 ? removeUpload(store, id) : holdUpload(home, id, SENDER));
  }
}

async function holdersByUpload(home: Home): Promise<Map<string, string[]>> {
  const holders = new Map<string, string[]>();
  for (const name of await namesIn(holdsFolder(home))) {
    const [uploadId = "", holder = ""] = name.split(".");
    holders.set(uploadId, [...(holders.get(uploadId) ?? []), holder]);
  }
  return holders;
}

async function copiesWithoutHold(home: Home, projects: Set<string>, holders: Map<string, string[]>): Promise<Copy[]> {
  const held = new Set<string>();
  for (const [uploadId, all] of holders) {
    for (const holder of all)
      held.add(`${holder}/${await readFile(holdFile(home, uploadId, holder), "utf8").catch(ifMissing(""))}`);
  }
  const copies: Copy[] = [];
  for (const projectId of projects) {
    for (const folder of GIVEN_FOLDERS) {
      for (const name of await namesIn(join(home.records(projectId), folder))) {
        const record = `${folder}/${name}`;
        const location = join(home.records(projectId), record);
        if (!held.has(`${projectId}/${record}`))
          copies.push({ projectId, record, location, size: await sizeOf(location) });
      }
    }
  }
  return copies;
}

async function copiesOf(uploadFolder: string, copies: Copy[]): Promise<Copy[]> {
  const [name] = await namesIn(uploadFolder);
  if (!name) return [];
  const size = await sizeOf(join(uploadFolder, name));
  const alike = copies.filter((copy) => copy.size === size);
  const digest = alike.length > 0 && (await digestOf(join(uploadFolder, name)));
  const same: Copy[] = [];
  for (const copy of alike) if (digest && digest === (await digestOf(copy.location))) same.push(copy);
  return same;
}

// Another process may delete a project or an upload at any moment.
const sizeOf = async (file: string) => (await stat(file).catch(ifMissing(null)))?.size;
const digestOf = (file: string) => sha256OfFile(file).catch(ifMissing(null));
