// Scores the citation checks against labelled sets, by default those they were tuned on: npx tsx bench/citations/score.ts [FILE…]
import { readdirSync } from "node:fs";
import { verdictsOn } from "./labelled.ts";

const TUNED = "bench/citations/tuned";
const named = process.argv.slice(2);
const files = named.length ? named : readdirSync(TUNED).map((name) => `${TUNED}/${name}`);
const verdicts = (await Promise.all(files.map(verdictsOn))).flat();
const tally = new Map<string, { flagged: number; all: number }>();
for (const { group, sentence, caughtBy, problem } of verdicts) {
  const { flagged = 0, all = 0 } = tally.get(group) ?? {};
  tally.set(group, { flagged: flagged + (problem ? 1 : 0), all: all + 1 });
  if (caughtBy && !problem) console.log(`missed: ${sentence}`);
  if (!caughtBy && problem) console.log(`wrongly flagged: ${problem}`);
}
for (const [group, { flagged, all }] of tally)
  console.log(`${group}: ${flagged} of ${all} (${((flagged / all) * 100).toFixed(1)}%)`);
