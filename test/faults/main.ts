// npm run faults -- [--runs 1000] [--seed 1] [--round 25] [--case NUMBER] [--minutes LIMIT] [--dist FOLDER]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { faultRun } from "./fault-run.ts";
import { replayOf, roundsOf } from "./schedule.ts";

const text = (value) => ({ type: "string", default: value });
const { values: flags } = parseArgs({
  options: {
    runs: text("1000"),
    seed: text("1"),
    round: text("25"),
    case: { type: "string" },
    minutes: text("Infinity"),
    dist: text(fileURLToPath(new URL("../../dist", import.meta.url))),
  },
});

function tally(names) {
  const counts = [...new Set(names)].sort().map((name) => `${names.filter((each) => each === name).length} ${name}`);
  return counts.join(", ") || "none";
}

const size = Number(flags.round);
const started = Date.now();
const seconds = () => Math.round((Date.now() - started) / 1000);
const folder = mkdtempSync(join(tmpdir(), "handover-faults-"));
const reports = await faultRun({
  rounds: flags.case ? replayOf(flags.seed, Number(flags.case), size) : roundsOf(flags.seed, Number(flags.runs), size),
  command: [resolve(flags.dist, "cli/main.js")],
  folder,
  until: started + Number(flags.minutes) * 60_000,
  onRound: ({ cases, blow }) => console.error(`${cases.length} cases through a ${blow}, at ${seconds()} s`),
});
const all = (field) => reports.flatMap((report) => report[field]);
const [diaries, breaches] = [all("diaries"), all("breaches")];
const honest = diaries.filter((diary) => diary.case.honest);

console.log(`Seed ${flags.seed}: ${diaries.length} cases in ${seconds()} s
Kinds: ${tally(diaries.map((diary) => diary.case.kind))}, in ${new Set(diaries.map((diary) => diary.case.name)).size} conducts
Blows: ${tally(all("blows"))}
Processes under a server when it was ended: ${tally(all("children"))}
Honest: ${honest.length}, of which resumed after a blow: ${tally(honest.flatMap(({ resumed }) => resumed?.code ?? []))}
Ended as: ${tally(all("statuses"))}
Breaches: ${tally(breaches.map(({ rule }) => rule))}`);
for (const { rule, case: number, conduct, detail } of breaches) {
  console.log(`  ${rule}${conduct ? `, case ${number} (${conduct})` : ""}: ${detail}`);
}
if (diaries.length > 0 && breaches.length === 0) {
  rmSync(folder, { recursive: true });
} else {
  console.log(`The homes are kept in ${folder}. Replay one case with the same flags and --case NUMBER.`);
  process.exitCode = 1;
}
