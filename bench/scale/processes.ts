// The built product and its model, each in a process of its own, as a user would run them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MAIN = join(import.meta.dirname, "../../dist/cli/main.js");
const cleanUps = [];

export const atTheEnd = (cleanUp) => cleanUps.push(cleanUp);

export async function cleanUp() {
  for (const each of cleanUps.splice(0).reverse()) await each();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "handover-bench-"));
  atTheEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Resolves with the first thing that the process prints. */
async function start(args, env) {
  const child = spawn(process.execPath, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  atTheEnd(() => child.kill() && exited);
  const [first] = await once(child.stdout, "data");
  return { pid: child.pid, said: String(first) };
}

export async function startModel() {
  return (await start([...process.execArgv, join(import.meta.dirname, "model.ts")])).said.trim();
}

export function environmentFor(baseUrl, more = {}) {
  const quiet = { HANDOVER_SEARCH: "none", HANDOVER_READING: "off" };
  return { HANDOVER_HOME: scratchFolder(), HANDOVER_BASE_URL: baseUrl, HANDOVER_MODEL: "fixed", ...quiet, ...more };
}

export const startWorker = (env) => start([MAIN, "worker"], env);

export async function startServer(env) {
  const { pid, said } = await start([MAIN, "serve", "--port", "0"], env);
  const origin = `http://127.0.0.1:${/:(\d{4,5})\b/.exec(said)[1]}`;
  const megabytes = (field) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
  // The 14th and 15th fields count hundredths of a second.
  const processorSeconds = () =>
    readFileSync(`/proc/${pid}/stat`, "utf8")
      .split(" ")
      .slice(13, 15)
      .reduce((sum, ticks) => sum + ticks / 100, 0);
  return { origin, processorSeconds, memory: () => megabytes("VmRSS"), peakMemory: () => megabytes("VmHWM") };
}

/** Creates a project, and follows its events to the end. Times are in milliseconds. */
export async function runProject(origin, request) {
  const start = performance.now();
  const projects = `${origin}/api/studio/projects`;
  const answer = await fetch(projects, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  const { id, problem } = await answer.json();
  if (!id) throw new Error(problem);
  const created = performance.now() - start;
  let seen = "";
  for await (const text of (await fetch(`${projects}/${id}/events`)).body.pipeThrough(new TextDecoderStream())) {
    seen = seen.slice(-200) + text;
    const [, closing] = /"kind":"status","message":"([^"]*)"/.exec(seen) ?? [];
    if (closing?.startsWith("Done")) break;
    if (closing) throw new Error(closing);
  }
  return { id, created, whole: performance.now() - start };
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
