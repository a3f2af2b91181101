import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { HandoverError, messageOf } from "../core/errors.ts";
import type { Folder } from "../store/folder.ts";

const MAX_ENTRIES = 50_000;
const MAX_BYTES = 4 * 1024 ** 3;

/** Streams an archive's files into a folder. No entry becomes a link or lands outside it. */
export async function unzipTo(file: string, folder: Folder): Promise<void> {
  const { default: yauzl } = await import("yauzl");
  try {
    const zip = await yauzl.openPromise(file);
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (zip.entryCount > MAX_ENTRIES || bytes > MAX_BYTES) throw new Error("it holds more than 50,000 files or 4 GB");
      if (entry.fileName.endsWith("/")) continue;
      const location = await folder.resolve(entry.fileName);
      await mkdir(dirname(location), { recursive: true });
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(location));
    }
  } catch (cause) {
    const problem = `${file} could not be read as a zip: ${messageOf(cause)}`;
    throw new HandoverError({
      code: "damaged-file",
      problem,
      fix: "Download it again, or unpack it and name the folder.",
      cause,
    });
  }
}
