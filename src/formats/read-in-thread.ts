import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { type ErrorKind, HandoverError, type Problem } from "../core/errors.ts";
import { type ParsedFile, readFile } from "./read.ts";
import type { Origin } from "./reader.ts";

/** Up to here, reading a file takes about as long as starting a thread for it would. */
export const SMALL_FILE_BYTES = 512 * 1024;

type Answer = { parsedFile: ParsedFile } | { refusal: Problem & { kind: ErrorKind } };

// A thread has none of its parent's loaders, so run from source it needs tsx. An error loses its class on the way back.
const THREAD = `
const { parentPort, workerData: { reader, tsx, input } } = require("node:worker_threads");
const loading = tsx ? import(tsx).then(({ tsImport }) => tsImport(reader, reader)) : import(reader);
loading.then(({ readFile }) => readFile(...input)).then(
  (parsedFile) => parentPort.postMessage({ parsedFile }),
  (error) => {
    if (error.name !== "HandoverError") throw error;
    parentPort.postMessage({ refusal: { ...error } });
  },
);
`;

/** A table at the limit takes most of a gigabyte. */
const threads = pLimit(2);

/** `readFile`, but a large file is read in a thread, so that meanwhile leases are renewed and a stop is heeded. */
export function readInThread(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
  origin?: Origin,
): Promise<ParsedFile> {
  if (bytes.length <= SMALL_FILE_BYTES) return readFile(name, bytes, origin);
  return threads(() => askThread([name, bytes, origin], signal));
}

async function askThread(input: Parameters<typeof readFile>, signal?: AbortSignal): Promise<ParsedFile> {
  signal?.throwIfAborted();
  const reader = import.meta.url.replace("read-in-thread.", "read.");
  const tsx = reader.endsWith(".ts") && import.meta.resolve("tsx/esm/api");
  const thread = new Worker(THREAD, { eval: true, execArgv: [], workerData: { reader, tsx, input } });
  try {
    const [answer] = (await once(thread, "message", { signal })) as [Answer];
    if ("refusal" in answer) throw new HandoverError(answer.refusal);
    return answer.parsedFile;
  } finally {
    void thread.terminate();
  }
}
