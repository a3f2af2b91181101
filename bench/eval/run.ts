// Runs briefs through Handover, and asks the same model each of them once with no studio. Both are judged alike.
// Usage: npm run eval -- BRIEFS.jsonl [--only ID,ID] [--out FOLDER]     Each line is { "id", "brief" }.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../../src/core/errors.ts";
import { createGateway } from "../../src/model/gateway.ts";
import { checkTarget } from "../../src/studio/check-target.ts";
import { openStudio } from "../../src/studio/open-studio.ts";
import { loadSettings } from "../../src/studio/settings/load-settings.ts";
import { citationsOf, lengthOf, scenariosOf, summaryTable } from "./scores.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, out: { type: "string" } },
});
if (positionals.length !== 1) {
  console.error("Usage: npm run eval -- BRIEFS.jsonl [--only ID,ID] [--out FOLDER]");
  process.exit(2);
}
const briefs = readFileSync(positionals[0], "utf8")
  .split("\n")
  .filter((line) => line.trim())
  .map((line, index) => ({ id: String(index + 1), ...JSON.parse(line.trim()) }))
  .filter(({ id }) => !values.only || values.only.split(",").includes(id));
const out = values.out ?? mkdtempSync(join(tmpdir(), "handover-eval-"));
mkdirSync(out, { recursive: true });
const settings = { ...loadSettings(), home: join(out, "home"), databaseUrl: undefined };
const studio = await openStudio({ settings: () => settings, works: "own", attended: false });

async function withStudio(brief) {
  const project = await studio.projects.settled((await studio.projects.create({ brief })).id);
  const document = project.outputs.find(({ kind, path }) => kind === "markdown" && !path.startsWith("research/"));
  const text = document ? readFileSync((await studio.files.locate(project.id, document.path)).location, "utf8") : "";
  return {
    project: project.id,
    done: project.status === "done",
    failure: project.failure?.problem,
    length: lengthOf(brief, text),
    citations: citationsOf(text, project.checks),
    scenarios: scenariosOf(project),
    repairs: project.tasks.reduce((sum, { repairs }) => sum + repairs, 0),
    tokens: project.tokens.total,
    cost: project.cost,
  };
}

/** Its answer is saved as a document, and counts as done if `handover check --brief` accepts it. */
async function askedOnce(brief, file) {
  const spent = { tokens: 0, cost: null };
  async function settle({ inputTokens, outputTokens, usd }) {
    spent.tokens += inputTokens + outputTokens;
    if (usd !== null) spent.cost = (spent.cost ?? 0) + usd;
  }
  const models = createGateway(settings).bind({
    meter: { reserve: async () => ({ settle }) },
    // It has the time of one task, since a small model may never come to an end.
    signal: AbortSignal.timeout(settings.limits.minutesPerTask * 60_000),
    trace() {},
  });
  const answer = await models.text({ tier: "strong", system: "You are a helpful assistant.", prompt: brief }).then(
    (text) => ({ text }),
    (error) => ({ text: "", failure: messageOf(error) }),
  );
  writeFileSync(file, answer.text);
  const { accepted, checks } = await checkTarget(file, { settings, brief, approve: async () => false });
  return {
    done: accepted,
    failure: answer.failure,
    length: lengthOf(brief, answer.text),
    citations: citationsOf(answer.text, checks),
    ...spent,
  };
}

async function timed(work) {
  const start = performance.now();
  return { ...(await work()), seconds: (performance.now() - start) / 1000 };
}

const results = [];
try {
  for (const [index, { id, brief }] of briefs.entries()) {
    const handover = await timed(() => withStudio(brief));
    const once = await timed(() => askedOnce(brief, join(out, `once-${index + 1}.md`)));
    results.push({ id, handover, once });
    writeFileSync(join(out, "results.json"), JSON.stringify(results, null, 2));
    console.error(
      `${id}: Handover ${handover.done ? "done" : `failed (${handover.failure})`}; asked once, ${once.done ? "accepted" : "not accepted"}`,
    );
  }
} finally {
  await studio.close();
}
console.log(`${summaryTable(results)}\n\nModel: ${settings.models.strong}. The work and results.json are in ${out}.`);
