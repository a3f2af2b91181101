// Turns a log of a run's model calls into a recording for `handover demo`.
// Each line of the log is `{ request, message }`: a chat-completions body, and the assistant message that answered it.
import { readFile, writeFile } from "node:fs/promises";
import { plural } from "../src/core/words.ts";
import { recordingOf } from "../src/model/recording.ts";

const [log, out] = process.argv.slice(2);
if (!log || !out) {
  console.error("Usage: npx tsx scripts/record-demo.ts EXCHANGES.jsonl RECORDING.json");
  process.exit(2);
}

const lines = (await readFile(log, "utf8")).split("\n").filter((line) => line.trim());
const recording = recordingOf(lines.map((line) => JSON.parse(line)));
await writeFile(out, `${JSON.stringify(recording, null, 2)}\n`);
for (const { subject, turns } of recording.conversations) console.log(`${subject} (${plural(turns.length, "turn")})`);
