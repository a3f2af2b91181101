import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Snapshot } from "../../src/core/snapshot.ts";
import { heartbeat } from "../../src/store/leases.ts";
import { snapshotId } from "../../src/store/snapshots.ts";
import { openStore } from "../../src/store/store.ts";
import { refuses, says } from "../support/model-server.ts";
import { generatorOf, oneStep, studioOn, studioWith, studioWithSettings } from "../support/studio.ts";
import { byTask, gate, plannedStep, post, statuses, words, writes } from "./scripts.ts";

const followUp = (key, more) => says({ steps: [plannedStep(key, more)] });
const pathsOf = ({ outputs }) => outputs.map(({ path }) => path).sort();

async function storeOf({ settings }) {
  const store = await openStore(settings);
  onTestFinished(() => store.close());
  return store;
}

/** Two tasks side by side. `late` is held at its last word until `early` has published. */
async function earlyAndLate(early, late) {
  const held = gate(says("Done."));
  const studio = await studioWith(byTask({ early: [() => held.reached.then(() => early)], late: [late, held] }));
  const { id } = await studio.projects.create(generatorOf({ key: "early" }, { key: "late" }));
  await expect.poll(async () => statuses(await studio.projects.get(id)).early).toBe("done");
  return { studio, id, release: held.open };
}

test("a task that breaks down while taking in another's files does not delete them", async () => {
  const { studio, id, release } = await earlyAndLate(writes("early.md", "Early."), writes("late.md", "Late."));
  const scratch = join(studio.settings.home, "work");
  const own = (await readdir(scratch, { recursive: true })).find((path) => path.endsWith("late.md"));
  await symlink("nowhere", join(scratch, dirname(own), "early.md"));

  release();

  expect(pathsOf(await studio.projects.settled(id))).toEqual(["early.md", "late.md"]);
});

test.each([
  ["notes", "notes/a.md", "notes.late/a.md"],
  ["notes/a.md", "notes", "notes.late"],
])("when one task writes %s and another %s, both are kept until one is chosen", async (early, late, keptAs) => {
  const { studio, id, release } = await earlyAndLate(writes(early, "Early."), writes(late, "Late."));

  release();

  const project = await studio.projects.settled(id);
  expect([project.status, ...pathsOf(project)]).toEqual(["failed", ...[early, keptAs].sort()]);
  const settled = await studio.settle(studio.projects.settle(id, { path: keptAs, keep: "other" }));
  expect(pathsOf(settled)).toEqual([late]);
});

test("a file that Handover put in the working copy is not taken for a hand edit when its note of that was lost", async () => {
  const held = gate(writes("post.md", "Second."));
  const studio = await studioWith(byTask({ a: [writes("post.md", "First.")], b: [held] }));
  const { db } = await storeOf(studio);
  const { id } = await studio.projects.create(generatorOf({ key: "a" }, { key: "b", dependsOn: ["a"] }));
  const nothing = snapshotId(new Snapshot());
  await expect
    .poll(() => db.selectFrom("projects").select("syncedSnapshot").execute())
    .not.toEqual([{ syncedSnapshot: nothing }]);
  await db.updateTable("projects").set({ syncedSnapshot: nothing }).execute();

  held.open();

  expect(await studio.projects.settled(id)).toMatchObject({ status: "done", editedPaths: [] });
  expect(await readFile(join(studio.files.workingCopy(id), "post.md"), "utf8")).toBe("Second.");
});

test("what a file manager leaves in the working copy is no hand edit", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(5))] }));
  const { id } = await studio.run(oneStep(post()));

  await writeFile(join(studio.files.workingCopy(id), ".DS_Store"), "Bud1");

  expect(await studio.settle(studio.projects.recheck(id))).toMatchObject({ revision: 1, editedPaths: [] });
});

test("a dead worker's copies are removed whoever noticed its death, and a live one's never", async () => {
  const studio = await studioWith();
  const { db, home } = await storeOf(studio);
  await heartbeat(db, { id: "w_live", works: "own" });
  for (const id of ["w_live", "w_dead"]) await mkdir(home.scratch(id), { recursive: true });

  await studioOn(studio.settings);

  expect(["w_live", "w_dead"].map((id) => existsSync(home.scratch(id)))).toEqual([true, false]);
});

test("a run that cannot even be opened fails, and is not tried for ever", { timeout: 30_000 }, async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(5))] }));
  const { id } = await studio.run(oneStep(post()));
  await studio.projects.setGrants(id, { hosts: [], secrets: {} });
  await writeFile((await storeOf(studio)).home.grants(id), "{");

  expect(await studio.settle(studio.projects.recheck(id))).toMatchObject({ status: "failed", acceptedRevision: 1 });
});

test("work that has passed its checks is not failed by a breakdown while taking advice", async () => {
  const text = "The ferry runs daily ([timetable](attachment:times.txt)).\n";
  const studio = await studioWith(
    byTask({
      draft: [writes("post.md", text), says("Done."), writes("post.md", "The ferry is half"), refuses(400)],
      claims: says({ verdicts: [{ claim: 1, verdict: "partly" }] }),
    }),
  );
  const attachments = [await studio.upload("times.txt", "The ferry runs daily, weather allowing.")];

  const project = await studio.run({ ...oneStep(post()), attachments });

  expect(project).toMatchObject({ status: "done", tasks: [{}, { repairs: 1 }] });
  expect(await (await studio.handOverTo(project)).readText("post.md")).toBe(text);
});

test.each([
  ["Make it punchier.", "failed"],
  ["List what is left to do in todo.md.", "done"],
])("a research note alone answers only a follow-up that names it: %s", async (text, status) => {
  const change = [writes("research/todo.md", "Make it punchier.")];
  const studio = await studioWith(
    byTask({ draft: [writes("post.md", words(5))], follow_up: followUp("change"), change }),
  );
  const { id } = await studio.run(oneStep(post()));

  expect((await studio.settle(studio.projects.revise(id, { text }))).status).toBe(status);
});

test("an export that only follows the user's own edit does not carry out a follow-up", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(5))], follow_up: followUp("change") }));
  const { id } = await studio.run(oneStep(post({ exports: ["docx"] })));
  await writeFile(join(studio.files.workingCopy(id), "post.md"), words(6));

  const project = await studio.settle(studio.projects.revise(id, { text: "Make it punchier." }));

  expect(project).toMatchObject({ status: "failed", acceptedRevision: 1 });
});

test("a waiver does not let one deliverable pass on the checks of another whose task had the same key", async () => {
  const second = post({ path: "second.md", length: { min: 50 }, terms: ["ferry"] });
  const draft = [({ text }) => writes(text.includes("Add a second") ? "second.md" : "post.md", words(5))];
  const studio = await studioWith(byTask({ draft, follow_up: followUp("draft", { contract: second }) }));
  const { id } = await studio.run(oneStep(post()));
  await studio.settle(studio.projects.revise(id, { text: "Add a second post." }));

  const project = await studio.projects.waive(id, { check: "document.terms" });

  expect(project.status).toBe("failed");
  expect(project.review.issues).toEqual(["second.md has 5 words; the contract asks for at least 50."]);
});

test("waiving advice on accepted work does not take unchecked hand edits into the hand-over", async () => {
  const draft = [writes("post.md", "The ferry runs daily ([timetable](attachment:times.txt)).\n")];
  const studio = await studioWith(byTask({ draft, claims: says({ verdicts: [{ claim: 1, verdict: "partly" }] }) }));
  const attachments = [await studio.upload("times.txt", "The ferry runs daily, weather allowing.")];
  const { id } = await studio.run({ ...oneStep(post({ terms: ["ferry"] })), attachments });
  await writeFile(join(studio.files.workingCopy(id), "post.md"), "Oops.");

  const waiving = studio.projects.waive(id, { check: "document.claims-supported" });

  await expect(waiving).rejects.toMatchObject({ code: "unsaved-edits" });
  expect((await studio.projects.get(id)).acceptedRevision).toBe(1);
});

test("a follow-up cannot get round the contract of a brief that was never planned", async () => {
  const studio = await studioWith(byTask({ plan: says("{}") }));
  const { id } = await studio.run({ brief: "Write about small teams.", contract: post({ length: { min: 500 } }) });

  await expect(studio.projects.revise(id, { text: "Try again." })).rejects.toMatchObject({ code: "not-planned" });
});

test("an edited plan that is stopped before its contracts are complete gets them on resume", async () => {
  const held = gate(says("Done."));
  const turns = { busy: [held], a: [writes("a.md", "A.")], b: [says("Saved.")] };
  const studio = await studioWithSettings({ concurrency: 1 }, byTask(turns));
  const { id } = await studio.run({ ...oneStep(post()), reviewPlan: true });
  await studio.projects.create(generatorOf({ key: "busy" }));
  await held.reached;
  await studio.projects.start(id, [plannedStep("a", { contract: post({ path: "a.md" }) }), plannedStep("b")]);
  await studio.projects.stop(id);
  held.open();

  const project = await studio.settle(studio.projects.resume(id));

  expect(statuses(project)).toEqual({ a: "done", b: "failed" });
});

test("a large attachment is not read while its project is made, and a damaged one fails it before a model is paid", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(5))] }));
  const attachments = [await studio.upload("sales.xlsx", words(200_000))];

  const project = await studio.run({ ...oneStep(post()), attachments });

  expect(project).toMatchObject({ status: "failed", failure: { problem: expect.stringContaining("sales.xlsx") } });
  expect(studio.model.requests).toEqual([]);
  const { id } = await studio.run(oneStep(post()));
  await expect(studio.projects.revise(id, { text: "Use it.", attachments })).rejects.toThrow("sales.xlsx");
});

test("a follow-up that was restored away is no longer asked of agents, nor in the receipt", async () => {
  const change = [writes("post.md", words(25))];
  const studio = await studioWith(
    byTask({ draft: [writes("post.md", words(5))], follow_up: followUp("change"), change }),
  );
  const { id } = await studio.run(oneStep(post()));
  await studio.settle(studio.projects.revise(id, { text: "Make it 20 to 30 words." }));
  await studio.settle(studio.projects.restore(id, 1));

  const project = await studio.settle(studio.projects.revise(id, { text: "Make it bolder." }));

  expect(studio.model.requests.at(-1).text).not.toContain("20 to 30");
  expect(JSON.parse(await (await studio.handOverTo(project)).readText("receipt.json"))).toMatchObject({
    brief: "Write about small teams.\n\nFollow-up: Make it bolder.",
    contractChanges: [],
  });
});
