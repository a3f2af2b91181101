import { Worker } from "node:worker_threads";

/** How to start a thread on the file `name` beside `module`. It has none of its parent's loaders, so run from source it needs tsx. */
export function entryBeside(module: string, name: string): { filename: string; execArgv: string[] } {
  const filename = module.replace(/[^/]+(?=\.\w+$)/, name);
  if (!filename.endsWith(".ts")) return { filename, execArgv: [] };
  const loader = `import { register } from ${JSON.stringify(import.meta.resolve("tsx/esm/api"))}; register();`;
  return { filename, execArgv: ["--import", `data:text/javascript,${encodeURIComponent(loader)}`] };
}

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
