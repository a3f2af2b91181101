// How quickly the built command starts, as a ratio to Node itself, and how much memory an idle server holds.
// Usage: npm run build && npx tsx bench/startup.ts
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const MAIN = join(import.meta.dirname, "../dist/cli/main.js");
const ROUNDS = 31;

function millisecondsOf(...args) {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

// Taken in turns, so that both feel the same load.
const pairs = Array.from({ length: ROUNDS }, () => [millisecondsOf("-e", "0"), millisecondsOf(MAIN, "--help")]);
const [node, help] = [0, 1].map((side) => pairs.map((pair) => pair[side]).sort((a, b) => a - b)[(ROUNDS - 1) / 2]);
console.log(
  `handover --help ÷ node -e 0: ${(help / node).toFixed(2)} (${help.toFixed(0)} ms ÷ ${node.toFixed(0)} ms; target 3)`,
);

const home = mkdtempSync(join(tmpdir(), "handover-bench-"));
const server = spawn(process.execPath, [MAIN, "serve", "--port", "0"], {
  env: { PATH: process.env.PATH, HANDOVER_HOME: home },
});
await once(server.stdout, "data");
await sleep(10_000);
const kilobytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)]));
console.log(`An idle server: ${(kilobytes / 1024).toFixed(0)} MB resident (target 150)`);
server.kill();
await once(server, "exit");
rmSync(home, { recursive: true });
