import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { calls, refuses, says, together } from "../support/model-server.ts";
import { generatorOf, oneStep, studioWith, studioWithSettings } from "../support/studio.ts";
import { byTask, post, statuses, words, writes } from "./scripts.ts";

const onDisk = (studio, project, path) => join(studio.files.workingCopy(project.id), path);

test("a writer who says it is finished cannot pass a draft that is too short", async () => {
  const studio = await studioWith(writes("post.md", "Small teams ship."), says("All 800 words are there."));

  const project = await studio.run(oneStep(post({ length: { min: 800 }, maxRepairs: 0 })));

  expect(project.status).toBe("failed");
  expect(project.review.issues).toEqual(["post.md has 3 words; the contract asks for at least 800."]);
  expect(project.outputs).toMatchObject([{ path: "post.md" }]);
  expect(await studio.traceOf(project)).toContain("1 of 2 tasks did not finish.");
});

test("accepted work is on the disk with its receipt by the time it is called done", async () => {
  const studio = await studioWith(writes("post.md", words(50), { cost: 0.01 }), says("Written.", { cost: 0.02 }));

  const project = await studio.run(oneStep(post({ length: { min: 40 } })));

  expect(project).toMatchObject({ status: "done", acceptedRevision: 1, review: null, failure: null, cost: 0.03 });
  expect(project.title).toBe("Test: Write about small teams.");
  expect(project.notes[0]).toContain("no sources");
  expect(await readFile(onDisk(studio, project, "post.md"), "utf8")).toBe(words(50));
  const records = await studio.files.records(project.id);
  expect(await records.readJson("receipt.json")).toMatchObject({
    accepted: true,
    runId: project.runId,
    models: ["cheap"],
    files: project.checks[0].files,
  });
  expect((await records.readJson("task.json")).revisions).toMatchObject([
    { revision: 1, contract: { path: "post.md" } },
  ]);
  expect((await studio.events.list(project.id))[0]).toMatchObject({
    seq: 1,
    kind: "plan",
    message: "Project received. Planning.",
  });
});

test("success claimed with nothing written fails, also with no contract declared", async () => {
  const studio = await studioWith(() => says("Saved it all to post.md."));

  const project = await studio.run(oneStep(undefined, { outputKind: "markdown" }));

  expect(project.status).toBe("failed");
  expect(project.review.issues[0]).toContain("it wrote nothing");
});

test("research notes alone are no deliverable", async () => {
  const studio = await studioWith(writes("research/notes.md", words(20)), says("Done."));

  expect((await studio.run(oneStep())).failure.problem).toBe("Nothing was made but research notes.");
});

test("files that the agent never mentions are outputs, the deliverable first and research last", async () => {
  const files = ["research/notes.md", "a.json", "LICENCE", "post.md"].map((path) => writes(path, "1"));
  const studio = await studioWith(together(...files), says("Done."));

  const { outputs } = await studio.run(oneStep(post()));

  expect(outputs.map(({ path, kind }) => `${path} ${kind}`)).toEqual([
    "post.md markdown",
    "LICENCE text",
    "a.json data",
    "research/notes.md markdown",
  ]);
});

test("findings go back to the agent, and the repaired file is what counts", async () => {
  const studio = await studioWith(
    writes("post.md", words(5)),
    says("Done."),
    writes("post.md", words(50)),
    says("Longer."),
  );

  const project = await studio.run(oneStep(post({ length: { min: 40 } })));

  expect(project).toMatchObject({ status: "done", tasks: [{}, { repairs: 1 }] });
  expect(studio.model.requests[2].last).toContain("post.md has 5 words");
});

test("fixes that alternate stop when a failure recurs", async () => {
  const drafts = [5, 500, 5, 500, 5].flatMap((count) => [writes("post.md", words(count)), says("Done.")]);
  const studio = await studioWith(...drafts);

  const project = await studio.run(oneStep(post({ length: { min: 40, max: 60 }, maxRepairs: 10 })));

  expect(project.status).toBe("failed");
  expect(project.tasks[1].repairs).toBe(2);
});

test("a repair that breaks a passing check is undone", async () => {
  const first = `upgrade ${words(5)}`;
  const studio = await studioWith(
    writes("post.md", first),
    says("Done."),
    writes("post.md", words(50)),
    says("Longer."),
  );

  const project = await studio.run(oneStep(post({ length: { min: 40 }, terms: ["upgrade"], maxRepairs: 1 })));

  expect(await readFile(onDisk(studio, project, "post.md"), "utf8")).toBe(first);
  expect(await studio.traceOf(project)).toContain("The repair was undone, because it broke document.terms.");
});

test("a contract must hold for the final files, whichever step declared it", async () => {
  const studio = await studioWith(
    byTask({ draft: [writes("post.md", words(50))], polish: [writes("post.md", words(30))] }),
  );

  const project = await studio.run(
    generatorOf({ key: "draft", contract: post({ length: { min: 40 } }) }, { key: "polish", dependsOn: ["draft"] }),
  );

  expect(project.status).toBe("failed");
  expect(project.review.issues).toEqual(["post.md has 30 words; the contract asks for at least 40."]);
});

test("a rejected deliverable does not take an accepted one with it", async () => {
  const studio = await studioWith(byTask({ a: [writes("post.md", words(50))] }));

  const project = await studio.run(
    generatorOf({ key: "a", contract: post() }, { key: "b", contract: post({ path: "b.md", maxRepairs: 0 }) }),
  );

  expect(project.deliverables.map(({ status }) => status)).toEqual(["accepted", "rejected"]);
  expect(await studio.files.download(project.outputs[0].id)).toMatchObject({ name: "post.md" });
});

test("a hand edit and a recheck turn a failure into done, with no model", async () => {
  const studio = await studioWith(writes("post.md", words(5)), says("Done."));
  const failed = await studio.run(oneStep(post({ length: { min: 40 }, maxRepairs: 0 })));
  await writeFile(onDisk(studio, failed, "post.md"), words(50));
  expect((await studio.projects.get(failed.id)).editedPaths).toEqual(["post.md"]);

  const project = await studio.settle(studio.projects.recheck(failed.id));

  expect(project).toMatchObject({ status: "done", revision: 1, editedPaths: [] });
  expect(statuses(project).draft).toBe("done");
  expect(studio.model.requests).toHaveLength(2);
});

test("a waiver is in the receipt, and ends when the bytes change", async () => {
  const studio = await studioWith(writes("post.md", words(5)), says("Done."));
  const { id } = await studio.run(oneStep(post({ length: { min: 40 }, maxRepairs: 0 })));
  await expect(studio.projects.waive(id, { check: "document.terms" })).rejects.toMatchObject({
    fix: "Name document.length.",
  });

  const waived = await studio.projects.waive(id, { check: "document.length" });

  expect(waived.status).toBe("done");
  expect((await (await studio.files.records(id)).readJson("receipt.json")).waivers).toMatchObject([
    { check: "document.length" },
  ]);
  expect((await studio.settle(studio.projects.edit(id, { path: "post.md", content: words(6) }))).status).toBe("failed");
});

test.each([
  ["a harsh reading", says({ verdict: "needs-work", summary: "Dull." }), "needs-work"],
  ["a reading that fails", refuses(401, "Bad key."), undefined],
])("%s changes no status", async (_, reading, verdict) => {
  const studio = await studioWithSettings(
    { reading: true },
    byTask({ draft: [writes("post.md", words(2000))], reading }),
  );

  const project = await studio.run(oneStep(post()));

  expect(project.status).toBe("done");
  expect(project.reading?.verdict).toBe(verdict);
  expect(studio.model.requests.at(-1).last).toContain(words(2000));
});

test("a glowing reading cannot accept failed work", async () => {
  const reading = says({ verdict: "pass", summary: "Superb." });
  const studio = await studioWithSettings({ reading: true }, byTask({ draft: [writes("post.md", words(5))], reading }));

  expect(await studio.run(oneStep(post({ length: { min: 40 } })))).toMatchObject({
    status: "failed",
    reading: { verdict: "pass" },
  });
});

test("an agent has only its own skills and its own instruction", async () => {
  const studio = await studioWith(
    byTask({ a: [writes("a.md", "Alpha."), says("Wrote alpha.")], b: [calls("files_list"), writes("b.md", "Beta.")] }),
  );

  await studio.run(
    generatorOf(
      { key: "a" },
      { key: "b", dependsOn: ["a"], skills: ["files.write"], instruction: "After: {{steps.a.output}}" },
    ),
  );

  const request = studio.model.requests.find(({ task }) => task === "b");
  expect(request.toolNames).toEqual(["files_write", "task_cannot"]);
  expect(request.text).toContain("After: Wrote alpha.");
  expect(request.text).not.toContain("Do the a work.");
});
