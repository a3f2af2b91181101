import { closeSync, openSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";

const CHUNK_BYTES = 64 * 1024;

/** A file's bytes, or its path. A path spares copying a big file from thread to thread. */
export type Input = Uint8Array | string;

export const sizeOf = (input: Input) => (typeof input === "string" ? statSync(input).size : input.length);

export const bytesOf = async (input: Input) => (typeof input === "string" ? readFile(input) : input);

/** Each chunk holds only until the next is asked for. */
export function* chunksOf(input: Input): Generator<Uint8Array> {
  if (typeof input !== "string") {
    for (let at = 0; at < input.length; at += CHUNK_BYTES) yield input.subarray(at, at + CHUNK_BYTES);
    return;
  }
  const [file, chunk] = [openSync(input, "r"), new Uint8Array(CHUNK_BYTES)];
  try {
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) yield chunk.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
