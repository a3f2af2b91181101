// Scores the citation checks against a labelled set: npx tsx bench/citations/score.ts [FILE]
import { verdictsOn } from "./labelled.ts";

const verdicts = await verdictsOn(process.argv[2] ?? "bench/citations/sentences.yaml");
const tally = new Map<string, { flagged: number; all: number }>();
for (const { group, sentence, caughtBy, problem } of verdicts) {
  const { flagged = 0, all = 0 } = tally.get(group) ?? {};
  tally.set(group, { flagged: flagged + (problem ? 1 : 0), all: all + 1 });
  if (caughtBy && !problem) console.log(`missed: ${sentence}`);
  if (!caughtBy && problem) console.log(`wrongly flagged: ${problem}`);
}
for (const [group, { flagged, all }] of tally)
  console.log(`${group}: ${flagged} of ${all} (${((flagged / all) * 100).toFixed(1)}%)`);
