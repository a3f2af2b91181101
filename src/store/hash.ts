import { createHash } from "node:crypto";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";

/** Up to here, a file is read and hashed sooner than a stream is set up. */
export const SMALL_FILE_BYTES = 64 * 1024;

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export async function sha256OfFile(path: string): Promise<string> {
  if (statSync(path).size <= SMALL_FILE_BYTES) return sha256(readFileSync(path));
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}
