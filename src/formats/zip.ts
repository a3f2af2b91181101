import { type FileHandle, mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { TransformStream } from "node:stream/web";
import { type FileEntry, Reader, Uint8ArrayReader, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { HandoverError, messageOf } from "../core/errors.ts";
import { formatNumber } from "../core/words.ts";
import type { Folder } from "../store/folder.ts";
import { MEGABYTE } from "./limits.ts";

/** A file from the disk, or made on the spot. */
export type ZipEntry = { path: string; mode?: number } & ({ location: string } | { content: string | Uint8Array });

/** How much an archive may hold once unpacked. */
export type ZipLimits = { entries: number; bytes: number };

const DEFAULT_MODE = 0o644;
const PERMISSIONS = 0o777;
const OWNER_READS_AND_WRITES = 0o600;

/**
 * An archive of any size, made as fast as it is read and no faster. Destroying the stream stops the work. An entry that
 * cannot be read, or repeats a path, fails the stream, since a zip without it must not look whole.
 */
export function zipStream(entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>): Readable {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const output = Readable.fromWeb(readable);
  const writeAll = async () => {
    const zip = new ZipWriter(writable, { useWebWorkers: false });
    for await (const entry of entries) await add(zip, entry);
    await zip.close();
  };
  writeAll().catch((error) => output.destroy(error));
  return output;
}

async function add(zip: ZipWriter<unknown>, entry: ZipEntry): Promise<unknown> {
  const options = { unixMode: (entry.mode ?? DEFAULT_MODE) & PERMISSIONS };
  if ("content" in entry) return zip.add(entry.path, new Uint8ArrayReader(bytesOf(entry.content)), options);
  return withFile(open(entry.location), (file) => zip.add(entry.path, new DiskReader(file), options));
}

/**
 * Streams an archive's files into a folder, with their permissions. No entry becomes a link or lands outside it.
 * Limits are judged from the index, before anything is written; an entry larger than the index says is cut off there.
 */
export async function extractZip(archive: string, folder: Folder, limits: ZipLimits): Promise<void> {
  try {
    await withFile(open(archive), async (file) => {
      const zip = new ZipReader(new DiskReader(file), { useWebWorkers: false, checkCrc32: true });
      for (const entry of await filesWithin(limits, zip)) await extract(entry, folder);
    });
  } catch (cause) {
    throw new HandoverError({
      code: "damaged-file",
      problem: `${archive} could not be read as a zip: ${messageOf(cause)}`,
      fix: "Download it again, or unpack it and name the folder.",
      cause,
    });
  }
}

async function filesWithin(limits: ZipLimits, zip: ZipReader<unknown>): Promise<FileEntry[]> {
  const files: FileEntry[] = [];
  let entries = 0;
  let bytes = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    bytes += entry.uncompressedSize;
    if (++entries > limits.entries) throw new Error(`it holds more than ${formatNumber(limits.entries)} files`);
    if (bytes > limits.bytes) throw new Error(`it unpacks to more than ${formatNumber(limits.bytes / MEGABYTE)} MB`);
    // Windows PowerShell ends a folder's name with a backslash.
    if (!entry.directory && !entry.filename.endsWith("\\")) files.push(entry);
  }
  return files;
}

async function extract(entry: FileEntry, folder: Folder): Promise<void> {
  const location = await folder.resolve(entry.filename);
  const permissions = entry.symlink ? 0 : (entry.unixMode ?? 0) & PERMISSIONS;
  const mode = (permissions || DEFAULT_MODE) | OWNER_READS_AND_WRITES;
  await mkdir(dirname(location), { recursive: true });
  await withFile(open(location, "w", mode), async (file) => {
    await entry.getData(new WritableStream({ write: (chunk) => file.writeFile(chunk) }));
    // The mode given to `open` is narrowed by the umask.
    await file.chmod(mode);
  });
}

/** Node 20's own bridges to web streams will not do: `toWeb` buffers a gigabyte, and `openAsBlob` ends at 4 GB. */
class DiskReader extends Reader<FileHandle> {
  readonly #file: FileHandle;

  constructor(file: FileHandle) {
    super(file);
    this.#file = file;
  }

  override async init(): Promise<void> {
    this.size = (await this.#file.stat()).size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - position)));
    const { bytesRead } = await this.#file.read(bytes, 0, bytes.length, position);
    return bytes.subarray(0, bytesRead);
  }
}

async function withFile<T>(opening: Promise<FileHandle>, use: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await opening;
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}
