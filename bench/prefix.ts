// The share of prompt bytes that repeat the start of an earlier request, which is what a provider can cache.
// It replays the recorded app through the real planner, skills and checks. Usage: npx tsx bench/prefix.ts

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { parse } from "yaml";
import { startRecording } from "../src/model/recording.ts";
import { openStudio } from "../src/studio/open-studio.ts";
import { loadSettings } from "../src/studio/settings/load-settings.ts";
import { serveOnLoopback } from "../test/support/loopback.ts";
import { atTheEnd, cleanUp, scratchFolder } from "./scale/processes.ts";

const examples = join(import.meta.dirname, "../examples");
const recording = await startRecording(join(examples, "recordings/app.json"));
atTheEnd(recording.close);
const prompts = [];
const tap = await serveOnLoopback(async (request, response) => {
  if (request.method !== "POST") return response.writeHead(404).end();
  const body = await json(request);
  // Pictures are left out: their bytes say nothing of their tokens.
  prompts.push(Buffer.from(JSON.stringify([body.tools, body.messages]).replace(/data:image[^"]+/g, "")));
  const answer = await fetch(`${recording.baseUrl}/chat/completions`, { method: "POST", body: JSON.stringify(body) });
  response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") }).end(await answer.text());
});
atTheEnd(tap.close);

const settings = loadSettings({ env: { HANDOVER_HOME: scratchFolder() } });
const studio = await openStudio({ settings: () => settings, works: "own", attended: false });
atTheEnd(studio.close);
const { request } = parse(readFileSync(join(examples, "demos.yaml"), "utf8")).find(({ name }) => name === "app");
const { status } = await studio.projects.settled(
  (await studio.projects.create(request, { baseUrl: `${tap.origin}/v1` })).id,
);
await cleanUp();

function sharedStart(a, b) {
  const differsAt = a.findIndex((byte, index) => byte !== b[index]);
  return differsAt < 0 ? a.length : differsAt;
}
const repeated = prompts.reduce(
  (sum, prompt, index) => sum + Math.max(0, ...prompts.slice(0, index).map((earlier) => sharedStart(prompt, earlier))),
  0,
);
const total = prompts.reduce((sum, prompt) => sum + prompt.length, 0);
console.log(
  `Prompt bytes that repeat a prefix: ${((100 * repeated) / total).toFixed(0)}% of ${total} in ${prompts.length} requests (run ${status}); target 80%`,
);
