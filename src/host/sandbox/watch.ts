import { type ChildProcess, execFile } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { redact } from "../../core/redact.ts";
import { plural } from "../../core/words.ts";
import type { Limits, Outcome, Running } from "./command.ts";
import type { Launch } from "./launch.ts";
import { type Usage, usageOf } from "./usage.ts";

const KEPT_CHARACTERS = 64_000;
const USAGE_INTERVAL_MS = 400;

type Watch = { limits: Limits; secrets: string[]; signal: AbortSignal };

/** Collects a process group's output, and ends the group at a limit or when the signal says so. */
export function watch(launch: Launch, { limits, secrets, signal }: Watch): Running {
  const { child, cleanUp, end = () => killGroup(child), usage = () => usageOf(child.pid ?? 0) } = launch;
  const startedAt = performance.now();
  const over = new AbortController();
  let exceeded: Outcome["exceeded"] = null;
  const kill = () => over.signal.aborted || end();
  const exceed = (limit: keyof Limits) => {
    exceeded ??= limit;
    kill();
  };

  const output = collectOutput(child, secrets, (bytes) => bytes > limits.outputBytes && exceed("outputBytes"));
  const timer = Number.isFinite(limits.seconds) ? setTimeout(exceed, limits.seconds * 1000, "seconds") : undefined;
  signal.addEventListener("abort", kill, { signal: over.signal });
  if (signal.aborted) kill();
  if (child.pid) void watchUsage(usage, limits, over.signal, exceed);

  const ended = exitOf(child).then(async (exitCode): Promise<Outcome> => {
    over.abort();
    clearTimeout(timer);
    const milliseconds = Math.round(performance.now() - startedAt);
    await cleanUp();
    const ending = exceeded ? describeLimit(exceeded, limits) : describeExit(exitCode);
    return { exitCode: exceeded ? null : exitCode, exceeded, ending, output: output(), milliseconds };
  });
  const stop = () => {
    kill();
    return ended;
  };
  return { output, ended, stop };
}

function exitOf(child: ChildProcess): Promise<number | null> {
  return new Promise((resolve) => {
    child.once("error", () => resolve(127));
    child.once("close", resolve);
    child.once("exit", (code) => {
      killGroup(child);
      // Without a sandbox, a child that left the group can hold the pipes open for ever.
      setTimeout(resolve, 2000, code).unref();
    });
  });
}

function collectOutput(child: ChildProcess, secrets: string[], onGrowth: (bytes: number) => void): () => string {
  let text = "";
  let bytes = 0;
  const append = (chunk: string) => {
    // Twice what is shown, so that a secret is never cut in two before it is redacted.
    text = (text + chunk).slice(-2 * KEPT_CHARACTERS);
    bytes += Buffer.byteLength(chunk);
    onGrowth(bytes);
  };
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", append);
  child.once("error", (error) => append(error.message));
  return () => redact(stripVTControlCharacters(text), secrets).slice(-KEPT_CHARACTERS);
}

/** Neither sandbox limits memory or processes, and an address-space limit would break Node itself. */
async function watchUsage(
  measure: () => Promise<Usage>,
  limits: Limits,
  over: AbortSignal,
  exceed: (limit: keyof Limits) => void,
) {
  while (!over.aborted) {
    await delay(USAGE_INTERVAL_MS, undefined, { ref: false });
    const usage = await measure();
    if (usage.memoryBytes > limits.memoryBytes) exceed("memoryBytes");
    if (usage.processes > limits.processes) exceed("processes");
  }
}

function killGroup({ pid }: ChildProcess): void {
  if (!pid) return;
  try {
    if (process.platform === "win32") execFile("taskkill", ["/pid", String(pid), "/t", "/f"], () => {});
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The group has already ended.
  }
}

function describeExit(exitCode: number | null): string {
  return exitCode === null ? "was stopped" : `exited with code ${exitCode}`;
}

function describeLimit(limit: keyof Limits, limits: Limits): string {
  const megabytes = (bytes: number) => `${Math.ceil(bytes / 1024 ** 2)} MB`;
  return {
    seconds: `timed out after ${plural(limits.seconds, "second")}`,
    memoryBytes: `was stopped for using more than ${megabytes(limits.memoryBytes)} of memory`,
    processes: `was stopped for starting more than ${limits.processes} processes`,
    outputBytes: `was stopped for printing more than ${megabytes(limits.outputBytes)}`,
  }[limit];
}
