// Scores the page checks on a folder of sites, whose labels.json lists { case, expect: "pass" | "fail", rule }.
// Usage: npx tsx bench/pages.ts FOLDER
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { blocks } from "../src/core/standing.ts";
import { createBrowser } from "../src/host/browser.ts";
import { checkSite } from "../src/kinds/app/checks/check-site.ts";
import { Records } from "../src/store/records.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Usage: npx tsx bench/pages.ts FOLDER");

const labels = JSON.parse(await readFile(join(folder, "labels.json"), "utf8"));
const home = await mkdtemp(join(tmpdir(), "handover-bench-"));
const browser = createBrowser({ home, browserPath: process.env.HANDOVER_BROWSER });
const tools = {
  host: { browser },
  records: new Records(home),
  grants: { hosts: [], secrets: {} },
  signal: new AbortController().signal,
};

let right = 0;
let exact = 0;
const seconds = [];
for (const { case: name, expect, rule } of labels) {
  const started = performance.now();
  const blocking = (await checkSite(join(folder, name), tools)).filter(blocks);
  seconds.push((performance.now() - started) / 1000);
  const failed = blocking.filter(({ state }) => state === "failed").map(({ id }) => id);
  const isRight = expect === "pass" ? blocking.length === 0 : failed.includes(`page.${rule}`);
  const isExact = isRight && failed.length <= 1;
  right += Number(isRight);
  exact += Number(isExact);
  console.log(`${isRight ? "right" : "WRONG"}  ${name.padEnd(20)} ${(rule ?? "pass").padEnd(18)} ${failed.join(" ")}`);
  if (!isExact)
    for (const { problem } of blocking.flatMap(({ findings }) => findings)) console.log(`       ${problem}`);
}
await browser.close();
await rm(home, { recursive: true });

const median = seconds.sort((a, b) => a - b)[Math.floor(seconds.length / 2)];
console.log(
  `${right} of ${labels.length} right, ${exact} with no other check failing; median ${median.toFixed(2)} s a site`,
);
process.exitCode = right === labels.length ? 0 : 1;
