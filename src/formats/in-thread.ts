import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { HandoverError } from "../core/errors.ts";
import type run from "./jobs.ts";
import type { Job, JobName, Task } from "./jobs.ts";
import { entryBeside } from "./thread.ts";

const THREAD_MEGABYTES = 2048;
const IDLE_MS = 20_000;

/** Threads that start when they are needed, end when they are not, and never keep the process alive. */
export function threadPool(megabytes: number): (task: Task, signal?: AbortSignal) => Promise<unknown> {
  let pool: Promise<Piscina> | undefined;
  return async (task, signal) => {
    signal?.throwIfAborted();
    pool ??= startPool(megabytes);
    const answer: Awaited<ReturnType<typeof run>> = await (await pool).run(task, { signal }).catch((error) => {
      signal?.throwIfAborted();
      throw error?.code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory(task.input[0], megabytes) : error;
    });
    if (answer.refusal) throw new HandoverError(answer.refusal);
    return answer.result;
  };
}

const inPool = threadPool(THREAD_MEGABYTES);

/**
 * Runs a reader away from the thread that answers requests and renews leases. A file's size is no guide to how long that
 * takes, since a small zip can unpack to a lot. A stop ends the thread.
 */
export function inThread<Name extends JobName>(name: Name, input: Parameters<Job<Name>>, signal?: AbortSignal) {
  return inPool({ name, input }, signal) as Promise<Awaited<ReturnType<Job<Name>>>>;
}

/** The same for work that jobs.ts cannot import, from a folder above. `module` is the URL of the file that exports it. */
export function ownInThread<Input extends unknown[], Result>(
  module: string,
  work: (...input: Input) => Result,
  input: NoInfer<Input>,
  signal?: AbortSignal,
) {
  return inPool({ module, name: work.name, input }, signal) as Promise<Awaited<Result>>;
}

/** For work that decodes pictures. It takes no signal, since native code must not be ended in mid-step. */
export async function ownInThreadWithSharp<Input extends unknown[], Result>(
  module: string,
  work: (...input: Input) => Result,
  input: NoInfer<Input>,
): Promise<Awaited<Result>> {
  await keepSharpLoaded();
  return ownInThread(module, work, input);
}

/** sharp's shared libraries are unloaded with the last thread that has them, and cannot be loaded twice. */
export async function keepSharpLoaded(): Promise<void> {
  await import("sharp");
}

async function startPool(megabytes: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    ...entryBeside(import.meta.url, "jobs"),
    minThreads: 0,
    // At least two, so that one long file holds up no other.
    maxThreads: Math.max(2, Math.min(4, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    atomics: "disabled",
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
}

function outOfMemory(subject: unknown, megabytes: number): HandoverError {
  return new HandoverError({
    code: "file-too-large",
    kind: "too-large",
    problem: `${typeof subject === "string" ? subject : "The file"} takes more than ${megabytes} MB of memory to read.`,
    fix: "Split the file, or keep only the part that is needed.",
  });
}
