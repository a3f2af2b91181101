// Linux's own account of what is running.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

function described(pid) {
  try {
    const [, name, rest] = /\((.*)\) (.*)/s.exec(readFileSync(`/proc/${pid}/stat`, "utf8"));
    const fields = rest.split(" ");
    // With the time of its start, a process is not mistaken for a later one that is given its id.
    return fields[0] === "Z" ? null : { pid, name, parent: Number(fields[1]), started: fields[19] };
  } catch {
    return null;
  }
}

export function descendantsOf(pid) {
  const all = readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) && described(Number(name))) || []);
  const below = (id) => all.filter(({ parent }) => parent === id).flatMap((child) => [child, ...below(child.pid)]);
  return below(pid);
}

/** Those that have not ended within the time. They are ended here, having been counted. */
export async function survivorsOf(processes, graceMs) {
  const alive = () => processes.filter(({ pid, started }) => described(pid)?.started === started);
  for (const end = Date.now() + graceMs; alive().length > 0 && Date.now() < end; ) await sleep(50);
  const survivors = alive();
  for (const { pid } of survivors) process.kill(pid, "SIGKILL");
  return survivors;
}
