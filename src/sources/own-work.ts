import { LRUCache } from "lru-cache";
import { knownError } from "../core/errors.ts";
import type { SourcePart } from "../core/source.ts";
import { inThread } from "../formats/in-thread.ts";
import type { StoredFiles } from "../store/stored-files.ts";
import { addressKey } from "./address.ts";
import { attachmentAddress } from "./attachments.ts";
import { describeSource, type HeldSource, type SourceStore } from "./source-store.ts";

const readings = new LRUCache<string, { mediaType: string; parts: SourcePart[] }>({ max: 16 });

/**
 * The sources, with these files of the project among them. Such a file is read from its bytes and never stored, so a
 * citation always meets the version that is handed over with it.
 */
export async function withOwnWork(sources: SourceStore, paths: string[], files: StoredFiles): Promise<SourceStore> {
  const present = [...new Set(paths)].filter((path) => files.files.has(path));
  if (present.length === 0) return sources;
  const taken = new Set((await sources.list()).map(({ address }) => addressKey(address)));
  const held = await Promise.all(present.map((path) => heldSource(path, taken, files)));
  return sources.holding(held.flat());
}

async function heldSource(path: string, taken: Set<string>, files: StoredFiles): Promise<HeldSource[]> {
  const reading = await readOnce(path, files);
  if (!reading) return [];
  const { mediaType, parts } = reading;
  const address = attachmentAddress(taken.has(addressKey(attachmentAddress(path))) ? `./${path}` : path);
  return [{ source: describeSource({ kind: "work", address, title: path, mediaType, parts }), parts }];
}

/** Null for a file that cannot be read, which its own checks report. */
async function readOnce(path: string, { files, read }: StoredFiles) {
  const key = `${files.get(path)} ${path}`;
  try {
    const { mediaType, parts } = readings.get(key) ?? (await inThread("readFile", [path, await read(path)]));
    readings.set(key, { mediaType, parts });
    return { mediaType, parts };
  } catch (error) {
    if (knownError(error)) return null;
    throw error;
  }
}
