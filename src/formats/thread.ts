import { Worker } from "node:worker_threads";

type Deadline = { seconds: number; late: () => Error; signal?: AbortSignal };

/**
 * Runs the engine for a model's code in a new thread, and ends the thread whatever happens. The script posts "loaded", which starts
 * the clock, and then its answer. It is a string so that it runs alike from source and from the build.
 */
export async function inSealedThread<Answer>(
  script: string,
  workerData: unknown,
  { seconds, late, signal }: Deadline,
): Promise<Answer> {
  signal?.throwIfAborted();
  const thread = new Worker(script, { eval: true, workerData, env: {}, execArgv: [], stdout: true, stderr: true });
  const finished = new AbortController();
  let clock: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Answer>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      thread.on("error", reject).on("message", (message: "loaded" | Answer) => {
        if (message === "loaded") clock = setTimeout(() => reject(late()), seconds * 1000);
        else resolve(message);
      });
    });
  } finally {
    clearTimeout(clock);
    finished.abort();
    await thread.terminate();
  }
}
