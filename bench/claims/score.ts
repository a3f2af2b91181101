// Scores the checks of figures on sentences that people labelled: npx tsx bench/claims/score.ts FOLDER
// FOLDER/claims.jsonl holds sentences from WiCE (Kamoi et al., 2023) and TabFact (Chen et al., 2020), with their sources.
// `--judge` adds the model of the usual settings, on a sample: `--size` of each label, drawn by `--seed`.
// `--half 1` and `--half 2` run it in two parts, neither of which holds a sentence and its twin.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { checkCitations, readCited } from "../../src/evidence/citations/index.ts";
import { traceFigures } from "../../src/evidence/citations/trace.ts";
import { createGateway } from "../../src/model/gateway.ts";
import { assertionsOf } from "../../src/review/assertions.ts";
import { judgeAssertions, type Opinion } from "../../src/review/judge.ts";
import { addAttachment } from "../../src/sources/attachments.ts";
import { SourceStore } from "../../src/sources/source-store.ts";
import { sha256 } from "../../src/store/hash.ts";
import { Records } from "../../src/store/records.ts";
import { loadSettings } from "../../src/studio/settings/load-settings.ts";
import { type Case, casesIn, halvesOf, LABELS } from "./cases.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    judge: { type: "boolean" },
    half: { type: "string" },
    size: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
  },
});
const [folder] = positionals;
const settings = loadSettings();
if (
  !folder ||
  (values.judge && !settings.endpoint) ||
  !/^[12]?$/.test(values.half ?? "") ||
  !(Number(values.size) > 0)
) {
  console.error(
    "Usage: score.ts FOLDER [--judge [--half 1|2] [--size N] [--seed S]]. --judge needs a model to be set.",
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "handover-claims-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const records = new Records(scratch);
const binding = { signal: new AbortController().signal, trace: () => {} };
const models = createGateway(settings).bind({
  ...binding,
  meter: { reserve: async () => ({ settle: async () => {} }) },
});
const tools = { ...binding, records, sources: new SourceStore(records), models, settings, brief: "" };

type Result = Case & { file: { path: string; text: string }; problem?: string; opinions?: (Opinion | undefined)[] };

/** The sentence cites its whole source, whose name tells nothing of its label. */
async function checkByCode(each: Case): Promise<Result> {
  const name = `${sha256(each.line.source).slice(0, 6)}.${each.line.format}`;
  const { address } = await addAttachment({ name, bytes: Buffer.from(each.line.source) }, tools);
  const file = { path: "claim.md", text: `${each.sentence}[^1]\n\n[^1]: [Source](${address})\n` };
  const checks = await checkCitations(
    file,
    { ...tools, contract: { figures: "traced" } },
    { target: file.path, files: [] },
  );
  const failed = checks.find(({ state }) => state !== "passed");
  return { ...each, file, problem: failed && (failed.findings[0]?.problem ?? failed.reason) };
}

async function checkAll(cases: Case[]): Promise<Result[]> {
  const results = [];
  for (const each of cases) results.push(await checkByCode(each));
  return results;
}

/** As in a run, the model reads only what code has passed. */
async function judge(half: Case[]): Promise<Result[]> {
  const results = await checkAll(half);
  const asked = [];
  for (const result of results.filter(({ problem }) => !problem)) {
    const cited = await readCited(result.file, tools);
    asked.push(...assertionsOf(cited, traceFigures(cited)).map((assertion) => ({ result, assertion })));
  }
  const { opinions, failure } = await judgeAssertions(
    asked.map(({ assertion }) => assertion),
    tools,
  );
  for (const [index, { result }] of asked.entries()) result.opinions = [...(result.opinions ?? []), opinions[index]];
  if (opinions.includes(undefined)) console.log(`Some sentences were not read. ${failure}`);
  return results;
}

const isFlagged = ({ problem }: Result) => problem !== undefined;
const isBlocked = (result: Result) => isFlagged(result) || Boolean(result.opinions?.some((each) => each?.quoted));
const isSentBack = (result: Result) =>
  isFlagged(result) || Boolean(result.opinions?.some((each) => each && each.verdict !== "supported"));

function printRate(title: string, results: Result[], counts: (result: Result) => boolean): void {
  const count = results.filter(counts).length;
  if (results.length)
    console.log(`${title}: ${count} of ${results.length} (${((count / results.length) * 100).toFixed(1)}%)`);
}

const cases = casesIn(folder);
const results: Result[] = [];
if (values.judge) {
  const halves = halvesOf(cases, Number(values.size), values.seed);
  for (const half of halves.filter((_, index) => !values.half || index + 1 === Number(values.half)))
    results.push(...(await judge(half)));
} else results.push(...(await checkAll(cases)));

for (const result of results) {
  const { label, line, sentence, problem, opinions = [] } = result;
  const isWrong = label === "true" ? isSentBack(result) : !isBlocked(result) && (values.judge || label === "altered");
  const said = problem ?? opinions.map((each) => `${each?.verdict ?? "not read"}. ${each?.reason ?? ""}`).join(" ");
  if (isWrong)
    console.log(`${label === "true" ? "flagged" : "not blocked"}, ${label}, ${line.id}: ${sentence}\n  ${said}`.trim());
}
for (const label of LABELS) {
  const own = results.filter((result) => result.label === label);
  printRate(`${label}, flagged by code`, own, isFlagged);
  if (!values.judge) continue;
  printRate(`${label}, blocked by code or the judge`, own, isBlocked);
  printRate(`${label}, blocked or doubted`, own, isSentBack);
}
