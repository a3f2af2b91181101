import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generatorOf, oneStep, studioWith } from "../support/studio.ts";
import { byTask, post, statuses, words, writes } from "./scripts.ts";

const longEnough = (more) => post({ length: { min: 40 }, maxRepairs: 0, ...more });
const saveOnDisk = (studio, id, text) => writeFile(join(studio.files.workingCopy(id), "post.md"), text);
const textOf = async (studio, id, revision) =>
  readFile((await studio.files.locate(id, "post.md", revision)).location, "utf8");

async function failedWithDependant(turns = {}, request = {}) {
  const studio = await studioWith(
    byTask({ a: [writes("post.md", words(5))], b: [writes("more.md", "More.")], ...turns }),
  );
  const project = await studio.run({
    ...generatorOf({ key: "a", contract: longEnough() }, { key: "b", dependsOn: ["a"] }),
    ...request,
  });
  expect(statuses(project)).toMatchObject({ a: "failed", b: "skipped" });
  return { studio, id: project.id };
}

test("a waiver lets the tasks run that waited for it", async () => {
  const { studio, id } = await failedWithDependant();

  const project = await studio.projects.waive(id, { check: "document.length" });

  expect(project).toMatchObject({ status: "done", revision: 1 });
  expect(project.outputs.map(({ path }) => path)).toContain("more.md");
  expect(studio.model.requests.filter(({ task }) => task === "a")).toHaveLength(2);
});

test("resuming after a hand edit goes on from it, keeps it in a revision, and keeps the spend", async () => {
  const b = [writes("post.md", words(60, "theirs"))];
  const { studio, id } = await failedWithDependant({ b });
  const { tokens } = await studio.projects.get(id);
  await saveOnDisk(studio, id, words(50, "mine"));
  await expect(studio.projects.resume(id, { budgetTokens: tokens.total })).rejects.toMatchObject({
    code: "over-budget",
  });

  const halted = await studio.settle(studio.projects.resume(id, { budgetTokens: tokens.total + 1 }));
  const project = await studio.settle(studio.projects.resume(id, { budgetTokens: 1_000_000 }));

  expect([halted.status, project.status]).toEqual(["over-budget", "done"]);
  expect([await textOf(studio, id, 2), await textOf(studio, id)]).toEqual([words(50, "mine"), words(60, "theirs")]);
  expect((await (await studio.files.records(id)).readJson("receipt.json")).brief).toBe("Write about small teams.");
});

test("resuming a hand edit that failed has it repaired, in a new revision", async () => {
  const repair = [writes("post.md", words(45))];
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(50))], "Repair: draft": repair }));
  const { id } = await studio.run(oneStep(longEnough()));
  await saveOnDisk(studio, id, words(5));
  expect((await studio.settle(studio.projects.recheck(id))).failure.fix).toContain(`handover resume ${id}`);

  const project = await studio.settle(studio.projects.resume(id));

  expect(project).toMatchObject({ status: "done", revision: 3, deliverables: [{ status: "accepted" }] });
  expect(studio.model.requests.at(-1).text).toContain("post.md has 5 words");
  expect(await textOf(studio, id, 2)).toBe(words(5));
});

test("a repair that changes nothing is not checked again", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(5))] }));

  const trace = await studio.traceOf(await studio.run(oneStep(longEnough({ maxRepairs: 2 }))));

  expect(trace.filter((line) => line.startsWith("Checked post.md"))).toHaveLength(1);
  expect(trace).toContain("Nothing has changed, so the results of the checks stand.");
});

test("no number of hand edits does the work of a task that has not run, and resuming has it done", async () => {
  const { studio, id } = await failedWithDependant();
  await saveOnDisk(studio, id, words(30));
  await studio.settle(studio.projects.recheck(id));

  const edited = await studio.settle(studio.projects.edit(id, { path: "post.md", content: words(50) }));
  expect([edited.status, statuses(edited)]).toMatchObject(["failed", { a: "done", b: "skipped" }]);
  const project = await studio.settle(studio.projects.resume(id));

  expect([project.status, statuses(project).b]).toEqual(["done", "done"]);
  expect(studio.model.requests.at(-1).text).toContain("Do the b work.");
});
