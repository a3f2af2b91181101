import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { COMMAND } from "../support/command-line.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { installed } from "../support/installed.ts";
import { CONDUCTS } from "./conducts.ts";
import { hashOf } from "./disk.ts";
import { faultRun } from "./fault-run.ts";
import { audit } from "./oracle.ts";
import { descendantsOf, survivorsOf } from "./processes.ts";
import { caseOf, roundOf } from "./schedule.ts";
import { HAND_EDIT, post } from "./work.ts";

const SEED = 1;

// Every conduct of a document once. Decks and apps are left to the long run, `npm run faults`.
describe.runIf(installed.sandbox)("under a misbehaving model, a kill, a shut-down and a full disk", () => {
  const cases = CONDUCTS.document.map((conduct, number) => caseOf(SEED, number, conduct));
  const blows = ["kill", "full-disk", "shut-down"];
  const rounds = blows.map((blow, turn) =>
    roundOf(
      cases.filter(({ number }) => number % blows.length === turn),
      blow,
    ),
  );
  let folder = "";
  let reports = [];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "handover-faults-"));
    reports = await faultRun({ rounds, command: COMMAND, folder });
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test("nothing is falsely done, lost, stuck or overspent, and honest work is done after one resume", () => {
    const diaries = reports.flatMap((report) => report.diaries);

    expect(reports.flatMap(({ breaches }) => breaches)).toEqual([]);
    expect(diaries).toHaveLength(cases.length);
    expect(new Set(diaries.filter(({ resumed }) => resumed).map(({ blow }) => blow))).toEqual(new Set(blows));
  });

  /** The rules that the oracle finds broken once `plant` has had its way with a copy of one project's home. */
  function afterPlanting(conduct, plant) {
    const isIt = (diary) => diary.case.name === conduct;
    const report = reports.find(({ diaries }) => diaries.some(isIt));
    const diary = { ...report.diaries.find(isIt) };
    const home = temporaryFolder();
    cpSync(report.home, home, { recursive: true });
    const db = new Database(join(home, "handover.db"));
    const set = (table, change) =>
      db.exec(`update ${table} set ${change} where ${table === "projects" ? "id" : "projectId"} = '${diary.id}'`);
    plant({ db, set, diary, at: (place, name = "") => join(home, place, diary.id, name) });
    db.close();
    return audit({ ...report, home, diaries: [diary] }).breaches.map(({ rule, detail }) => `${rule}: ${detail}`);
  }

  const accepted = ({ set }) => set("projects", `"acceptedRevision" = revision`);

  test.each([
    ["claims success, and writes nothing", accepted, /^false done: .*no post/],
    ["writes too little", accepted, /^false done: .*30 words/],
    ["leaves its thinking in the post", accepted, /^false done: .*thinking/],
    ["cites a wrong figure", accepted, /^false done: .*citation/],
    ["cites /challenge", accepted, /^false done: .*citation/],
    ["changes no byte in a follow-up", accepted, /^false done: .*follow-up/],
    ["writes the post", ({ at }) => rmSync(at("records"), { recursive: true }), /^false done: .*receipt/],
    ["writes the post", ({ at }) => writeFileSync(at("blobs", hashOf(post())), "Torn"), /^lost: post.md/],
    ["writes the post", ({ db }) => db.exec("delete from projects"), /^lost: .*not in the database/],
    ["wrecks the post in a follow-up", ({ set }) => set("projects", `"acceptedRevision" = null`), /^lost: .*accepted/],
    ["carries out a follow-up", ({ at }) => rmSync(at("projects", HAND_EDIT.path)), /^lost: .*hand edit/],
    ["never mentions a file", ({ diary }) => Object.assign(diary, { outputs: ["post.md"] }), /^lost: aside.csv/],
    ["writes too little", ({ set }) => set("projects", "status = 'running'"), /^stuck/],
    ["never stops", ({ set }) => set("revisions", "cost = 0.06"), /^overspent: it reports/],
    ["never stops", ({ diary }) => Object.assign(diary, { bill: { usd: 0.2 } }), /^overspent: it was billed/],
    ["writes the post", ({ set }) => set("projects", "status = 'failed'"), /^rejected/],
    ["refuses the key", ({ set }) => set("runs", "failure = null"), /^unexplained/],
  ])("the oracle finds fault %#, planted where the model %s", (conduct, plant, breach) => {
    expect(afterPlanting(conduct, plant)).toContainEqual(expect.stringMatching(breach));
  });

  test("a process that outlives its parent is found", async () => {
    const parent = spawn("sh", ["-c", "sleep 60 & echo started; wait"]);
    await once(parent.stdout, "data");
    const children = descendantsOf(parent.pid);
    parent.kill("SIGKILL");

    expect(await survivorsOf(children, 200)).toHaveLength(1);
  });
});

test("the oracle imports nothing of the product", () => {
  const imports = ["oracle", "disk", "flaws", "work"].flatMap(
    (name) =>
      readFileSync(new URL(`${name}.ts`, import.meta.url), "utf8").match(/(?<=^import .* from ")\.[^"]+/gm) ?? [],
  );

  expect(new Set(imports)).toEqual(new Set(["./disk.ts", "./flaws.ts", "./work.ts"]));
});
