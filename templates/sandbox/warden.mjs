// Stands outside a sandbox that has no process tree of its own. It reports what the processes inside use, and ends
// them when the command ends, when Handover says so, and when Handover dies.
import { execFile, spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";

const INTERVAL_MS = 400;
const COLUMNS = ["pid=", "ppid=", "pgid=", "rss="].flatMap((column) => ["-o", column]);

/** Followed by group, since an orphan loses its parent but keeps its group. */
let groups = new Set();
let discard;
let ending = false;

async function look() {
  const { stdout } = await promisify(execFile)("/bin/ps", ["-A", ...COLUMNS], { maxBuffer: Infinity });
  const all = stdout.trim().split("\n").map(parseRow);
  const inside = new Map();
  const known = new Set(groups);
  const belongs = ({ pid, parent, group }) => !inside.has(pid) && (known.has(group) || inside.has(parent));
  for (let found = all.filter(belongs); found.length > 0; found = all.filter(belongs)) {
    for (const each of found) {
      inside.set(each.pid, each);
      known.add(each.group);
    }
  }
  // An empty group is forgotten, because the system may give its number to another.
  groups = new Set([...inside.values()].map(({ group }) => group));
  return [...inside.values()];
}

function parseRow(row) {
  const [pid, parent, group, kilobytes] = row.trim().split(/\s+/).map(Number);
  return { pid, parent, group, kilobytes };
}

async function end(exitCode) {
  if (ending) return;
  ending = true;
  await look().catch(() => {});
  for (const group of groups) {
    try {
      // Never 0 or 1, which would mean this group and every process.
      if (group > 1) process.kill(-group, "SIGKILL");
    } catch {
      // It has already ended.
    }
  }
  try {
    if (discard) rmSync(discard, { recursive: true, force: true, maxRetries: 3 });
  } finally {
    if (exitCode === undefined) process.kill(process.pid, "SIGKILL");
    process.exit(exitCode);
  }
}

async function start(order) {
  const { argv, env, cwd } = order;
  discard = order.discard;
  // In a session of its own, so that no process inside can join a group outside.
  const child = spawn(argv[0], argv.slice(1), { env, cwd, detached: true, stdio: ["ignore", "inherit", "inherit"] });
  if (child.pid) groups.add(child.pid);
  child.on("exit", (code, signal) => {
    if (signal && !ending) console.error(`The sandbox was ended by ${signal}.`);
    end(code ?? 1);
  });
  child.on("error", (error) => {
    console.error(error.message);
    end(127);
  });
  while (process.connected) {
    await delay(INTERVAL_MS);
    const inside = await look().catch(() => []);
    const memoryBytes = inside.reduce((sum, { kilobytes }) => sum + kilobytes * 1024, 0);
    process.send({ memoryBytes, processes: inside.length }, () => {});
  }
  await end();
}

process.on("message", (message) => (message === "end" ? end() : start(message)));
for (const event of ["disconnect", "SIGTERM", "SIGINT", "SIGHUP"]) process.on(event, () => end());
