// Scores how often a dropped ask blocks, and how often good work does: npx tsx bench/asks/score.ts BRIEFS_FOLDER
// Each text goes through a whole run. A script plays the writer; the model of HANDOVER_BASE_URL draws and judges the asks.
// `--share 1/4` runs a quarter, and no share of an even number holds both texts of a brief. `--only ID,ID` runs those.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { blocks } from "../../src/core/standing.ts";
import { openStudio } from "../../src/studio/open-studio.ts";
import { loadSettings } from "../../src/studio/settings/load-settings.ts";
import { calls, says, serveModel } from "../../test/support/scripted-model.ts";
import { loadCases } from "./cases.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { share: { type: "string", default: "1/1" }, only: { type: "string" } },
});
const real = loadSettings();
if (positionals.length !== 1 || !real.endpoint) {
  console.error("Set a model with HANDOVER_BASE_URL, and name the folder that holds length.jsonl and research.jsonl.");
  process.exit(2);
}
const [share, shares] = values.share.split("/").map(Number);
const trials = loadCases(positionals[0])
  .filter(({ id }) => !values.only || values.only.split(",").includes(id))
  // Turning every other pair round gives each share good and dropped texts alike.
  .flatMap((each, index) =>
    (index % 4 < 2 ? ["good", "dropped"] : ["dropped", "good"]).map((version) => ({ ...each, version })),
  )
  .filter((_, index) => index % shares === share - 1);

async function askRealModel({ messages, response_format }) {
  const { baseUrl, apiKey } = real.endpoint;
  const response = await fetch(`${baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify({ model: real.models.strong, messages, response_format }),
  });
  const body = await response.json();
  return response.ok ? says(body.choices[0].message.content) : { status: response.status, body };
}

async function run({ brief, texts, version }) {
  const write = calls("files_write", { path: "work.md", content: texts[version] });
  const model = await serveModel((request) =>
    request.name ? askRealModel(request) : request.turn === 0 ? write : says("Done."),
  );
  const home = mkdtempSync(join(tmpdir(), "handover-asks-"));
  const endpoint = { provider: "compatible", baseUrl: model.baseUrl };
  const settings = { ...real, home, endpoint, databaseUrl: undefined, reading: true };
  const studio = await openStudio({ settings: () => settings, works: "own", attended: false });
  const contract = { kind: "document", path: "work.md", maxRepairs: 0 };
  const step = { key: "write", title: "Write", instruction: "Write work.md.", role: "writer", tier: "cheap", contract };
  const generator = { id: "one", name: "One", steps: [{ ...step, skills: ["files.write"], dependsOn: [] }] };
  try {
    return await studio.projects.settled((await studio.projects.create({ brief, generator, web: false })).id);
  } finally {
    await Promise.all([studio.close(), model.close()]);
    rmSync(home, { recursive: true, force: true });
  }
}

const results = [];
for (const trial of trials) {
  const { status, checks, asks } = await run(trial);
  const blocked = status !== "done";
  results.push({ version: trial.version, blocked, asks });
  const mark = blocked === (trial.version === "dropped") ? "right" : "WRONG";
  console.log(`${mark}  ${trial.id}  ${trial.version}  ${status}`);
  if (trial.version === "dropped") console.log(`  dropped: ${trial.droppedAsk}`);
  for (const { id, findings, reason } of checks.filter(blocks))
    console.log(`  ${id}: ${findings[0]?.problem ?? reason}`);
  for (const { id, reason } of asks.filter(({ state }) => state === "not-judged"))
    console.log(`  ${id} not judged: ${reason}`);
}
for (const version of ["dropped", "good"]) {
  const own = results.filter((result) => result.version === version);
  console.log(`${version}: ${own.filter(({ blocked }) => blocked).length} of ${own.length} blocked`);
}
const states = results.flatMap(({ asks }) => asks.map(({ state }) => state));
console.log(
  [...new Set(states)].map((state) => `${state}: ${states.filter((each) => each === state).length}`).join(", "),
);
