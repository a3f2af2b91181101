import { chmod, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { calls, says, startModel, together } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { generatorOf, oneStep, studioWith } from "../support/studio.ts";
import { byTask, gate, plannedStep, post, statuses, writes } from "./scripts.ts";

const POST = "# Ferries\n\nThe first boat leaves at six.\n\nTickets cost four euros.\n\nDogs ride free.\n";
const replaces = (find, replace) => calls("files_edit", { path: "post.md", find, replace });
const follow_up = says({ steps: [plannedStep("change", { revises: "d1", skills: ["files.edit"] })] });

/** What a user can do to one project, on the page and on the disk. */
function handsOn(studio, id) {
  const onDisk = (path = "post.md") => join(studio.files.workingCopy(id), path);
  const settled = (opening) => opening.then(() => studio.projects.settled(id));
  return {
    studio,
    id,
    onDisk,
    save: (from, to) => writeFile(onDisk(), POST.replace(from, to)),
    edit: (from, to, more) =>
      settled(studio.projects.edit(id, { path: "post.md", content: POST.replace(from, to), ...more })),
    recheck: () => settled(studio.projects.recheck(id)),
    settle: (keep, path = "post.md") => settled(studio.projects.settle(id, { path, keep })),
    text: async (path, revision) => readFile((await studio.files.locate(id, path, revision)).location, "utf8"),
  };
}

async function acceptedPost(change = [], draft = [writes("post.md", POST)]) {
  const studio = await studioWith(byTask({ draft, follow_up, change }));
  return handsOn(studio, (await studio.run(oneStep(post()))).id);
}

async function duringFollowUp(act) {
  const held = gate(replaces("four euros", "five euros"));
  const user = await acceptedPost([held]);
  await user.studio.projects.revise(user.id, { text: "Tickets are dearer now." });
  await held.reached;
  await act(user);
  held.open();
  expect(await user.studio.projects.settled(user.id)).toMatchObject({ status: "done", editedPaths: ["post.md"] });
  return user;
}

async function inConflict() {
  const user = await acceptedPost();
  await user.save("six", "seven");
  return { ...user, project: await user.edit("six", "eight") };
}

test("an edit on the disk during a follow-up is merged with it", async () => {
  const user = await duringFollowUp(({ save }) => save("six", "seven"));

  expect(await user.recheck()).toMatchObject({ status: "done", acceptedRevision: 3, editedPaths: [] });
  expect(await user.text("post.md")).toBe(POST.replace("six", "seven").replace("four", "five"));
  expect(await readFile(user.onDisk(), "utf8")).toBe(await user.text("post.md"));
});

test("where it overlaps the follow-up, both are kept and nothing is accepted", async () => {
  const user = await duringFollowUp(({ save }) => save("four", "three"));

  expect(await user.recheck()).toMatchObject({
    status: "failed",
    acceptedRevision: 2,
    conflicts: [{ path: "post.md", otherPath: "post.yours.md", by: "user" }],
    deliverables: [{ status: "rejected" }],
  });
  expect(await readFile(user.onDisk(), "utf8")).toContain("five euros");
  expect(await readFile(user.onDisk("post.yours.md"), "utf8")).toContain("three euros");
});

test("a file removed on the disk while a follow-up changed it is kept, until the user says otherwise", async () => {
  const user = await acceptedPost([], [together(writes("post.md", POST), writes("more.md", "More.\n"))]);
  await rm(user.onDisk("more.md"));

  const project = await user.studio.settle(
    user.studio.projects.edit(user.id, { path: "more.md", content: "Much more.\n" }),
  );

  expect(project.conflicts).toMatchObject([{ path: "more.md", otherPath: null }]);
  expect(await user.settle("other", "more.md")).toMatchObject({ status: "done", outputs: [{ path: "post.md" }] });
});

test("an edit on the page does not cost one on the disk", async () => {
  const user = await acceptedPost();
  await user.save("six", "seven");

  expect((await user.edit("Dogs", "Bikes")).status).toBe("done");
  expect(await user.text("post.md")).toBe(POST.replace("six", "seven").replace("Dogs", "Bikes"));
});

test("an edit of a revision whose file has changed since is refused, or merged on request", async () => {
  const { studio, call } = await serverWith({ model: await startModel(writes("post.md", POST), says("Done.")) });
  const { id } = await studio.projects.settled((await studio.projects.create(oneStep(post()))).id);
  const user = handsOn(studio, id);
  await user.edit("six", "seven", { base: 1 });
  const second = { path: "post.md", content: POST.replace("Dogs", "Bikes"), base: 1 };

  const refused = await call("POST", `/api/studio/projects/${id}/edits`, second);
  const merged = await call("POST", `/api/studio/projects/${id}/edits`, { ...second, merge: true });

  expect([refused.statusCode, refused.json().code, merged.statusCode]).toEqual([409, "changed-since", 201]);
  await studio.projects.settled(id);
  expect(await user.text("post.md")).toBe(POST.replace("six", "seven").replace("Dogs", "Bikes"));
});

test("the text that was edited is the base, also when its revision has changed since", async () => {
  const studio = await studioWith(writes("post.md", POST), says("Done."));
  const user = handsOn(studio, (await studio.run(oneStep(post({ terms: ["seven"], maxRepairs: 0 })))).id);
  await user.save("six", "seven");
  expect(await user.recheck()).toMatchObject({ status: "done", revision: 1 });

  await expect(user.edit("Dogs", "Bikes", { base: 1 })).rejects.toMatchObject({ code: "changed-since" });
  await user.edit("Dogs", "Bikes", { base: 1, merge: true, original: POST });

  expect(await user.text("post.md")).toBe(POST.replace("six", "seven").replace("Dogs", "Bikes"));
});

test.each([
  ["current", "seven"],
  ["other", "eight"],
  [{ content: POST.replace("six", "seven or eight") }, "seven or eight"],
])("a conflict is settled by keeping %j", async (keep, time) => {
  const user = await inConflict();

  expect(await user.settle(keep)).toMatchObject({ status: "done", conflicts: [], outputs: [{ path: "post.md" }] });
  expect(await readFile(user.onDisk(), "utf8")).toBe(POST.replace("six", time));
  await expect(stat(user.onDisk("post.yours.md"))).rejects.toThrow();
  await expect(user.settle(keep)).rejects.toMatchObject({ code: "no-such-conflict" });
});

test("a conflict outlasts a recheck, and ends when the other version is removed on the disk", async () => {
  const user = await inConflict();
  expect((await user.recheck()).status).toBe("failed");

  await rm(user.onDisk("post.yours.md"));

  expect((await user.recheck()).status).toBe("done");
  expect(await user.text("post.yours.md", 2)).toContain("eight");
});

test("an agent cannot make the user's side of a conflict go away", async () => {
  const user = await acceptedPost([together(writes("post.yours.md", "Gone."), replaces("Dogs", "Bikes"))]);
  await user.save("six", "seven");
  await user.edit("six", "eight");

  const project = await user.studio.settle(user.studio.projects.revise(user.id, { text: "Bikes, not dogs." }));

  expect(project).toMatchObject({ status: "failed", conflicts: [{ path: "post.md" }] });
  expect(await user.text("post.yours.md", project.revision)).toContain("eight");
});

test("a hand edit that a follow-up writes over is still in a revision", async () => {
  const user = await acceptedPost([writes("post.md", "All new.")]);
  await user.save("six", "seven");

  await user.studio.settle(user.studio.projects.revise(user.id, { text: "Start again." }));

  expect([await user.text("post.md", 2), await user.text("post.md", 3)]).toEqual([
    POST.replace("six", "seven"),
    "All new.",
  ]);
});

test("a script stays executable in the working copy, through an edit and a restore", async () => {
  const user = await acceptedPost(
    [],
    [together(writes("post.md", POST), writes("run.sh", "echo 1\n"), writes("copy.txt", "echo 1\n"))],
  );
  const mayRun = async (path) => ((await stat(user.onDisk(path))).mode & 0o100) > 0;
  await chmod(user.onDisk("run.sh"), 0o755);
  await user.recheck();

  await user.studio.settle(user.studio.projects.edit(user.id, { path: "run.sh", content: "echo 2\n" }));
  expect(await mayRun("run.sh")).toBe(true);
  await user.studio.settle(user.studio.projects.restore(user.id, 1));
  expect(await mayRun("run.sh")).toBe(false);
  await user.studio.settle(user.studio.projects.restore(user.id, 2));
  expect([await mayRun("run.sh"), await mayRun("copy.txt")]).toEqual([true, false]);
});

/** Two tasks side by side. The late one begins before the early one has published, and writes after. */
async function sideBySide(early, late, before = []) {
  const first = gate(late[0]);
  const turns = { before, early: [async () => first.reached.then(() => early)], late: [first, ...late.slice(1)] };
  const studio = await studioWith(byTask(turns));
  const steps = [{ key: "before" }, { key: "early", dependsOn: ["before"] }, { key: "late", dependsOn: ["before"] }];
  const { id } = await studio.projects.create(generatorOf(...steps));
  await expect.poll(async () => statuses(await studio.projects.get(id)).early).toBe("done");
  first.open();
  return { ...handsOn(studio, id), turns, project: await studio.projects.settled(id) };
}

test("parallel tasks that change different parts of a file are merged", async () => {
  const user = await sideBySide(replaces("six", "seven"), [replaces("Dogs", "Bikes")], [writes("post.md", POST)]);

  expect(user.project.status).toBe("done");
  expect(await user.text("post.md")).toBe(POST.replace("six", "seven").replace("Dogs", "Bikes"));
});

test("a task that is told of a conflict and only says that it is done fails, until it has merged", async () => {
  const { studio, id, turns, project, text } = await sideBySide(writes("post.md", "Early."), [
    writes("post.md", "Late."),
  ]);

  expect(studio.model.requests.at(-1).last).toContain("Another task changed post.md at the same time.");
  expect(project).toMatchObject({ status: "failed", conflicts: [{ otherPath: "post.late.md", by: "task" }] });
  const receipt = await (await studio.files.records(id)).readJson("receipt.json");
  expect(receipt.checks).toContainEqual(expect.objectContaining({ id: "task.conflict", state: "failed" }));

  turns.late = [writes("post.md", "Early. Late.")];
  expect(await studio.settle(studio.projects.resume(id))).toMatchObject({
    status: "done",
    outputs: [{ path: "post.md" }],
  });
  expect(await text("post.md")).toBe("Early. Late.");
});

test.each([
  ["current", "five"],
  ["other", "four"],
])("a save from an editor that stayed open does not undo a follow-up unasked: keep %s", async (keep, price) => {
  const user = await acceptedPost([replaces("four euros", "five euros")]);
  await user.studio.settle(user.studio.projects.revise(user.id, { text: "Tickets are dearer now." }));
  await user.save("six", "seven");

  expect((await user.recheck()).conflicts).toMatchObject([
    { problem: expect.stringContaining("an older version open") },
  ]);
  expect((await user.settle(keep)).status).toBe("done");
  expect(await user.text("post.md")).toBe(POST.replace("six", "seven").replace("four", price));
});

test.each([
  ["goes on from a follow-up", POST.replace("four", "five").replace("six", "seven")],
  ["puts the earlier text back", POST],
  ["changes what the follow-up changed", POST.replace("four", "nine")],
])("a save that %s is no conflict", async (_, text) => {
  const user = await acceptedPost([replaces("four euros", "five euros")]);
  await user.studio.settle(user.studio.projects.revise(user.id, { text: "Tickets are dearer now." }));
  await writeFile(user.onDisk(), text);

  expect((await user.recheck()).status).toBe("done");
  expect(await user.text("post.md")).toBe(text);
});

test("an editor's lock, swap and backup files are no edits", async () => {
  const user = await acceptedPost();
  for (const name of [
    "~$post.docx",
    ".post.md.swp",
    ".~lock.post.docx#",
    "post.md~",
    "._post.md",
    "~WRL0001.tmp",
    "#post.md#",
  ])
    await writeFile(user.onDisk(name), "Unsaved.");

  expect(await user.recheck()).toMatchObject({ revision: 1, outputs: [{ path: "post.md" }] });
});

test("a document saved as UTF-16 fails, with the cause", async () => {
  const user = await acceptedPost();
  await writeFile(user.onDisk(), `\ufeff${POST}`, "utf16le");

  expect((await user.recheck()).review.issues).toEqual([expect.stringContaining("post.md is not UTF-8")]);
});

test.each([
  ["current", "seven"],
  ["other", "eight"],
])("changes that do not overlap are in both versions of a conflict: keep %s", async (keep, time) => {
  const user = await acceptedPost();
  await writeFile(user.onDisk(), POST.replace("six", "seven").replace("four", "five"));
  await user.edit(/six(.*)Dogs/s, "eight$1Bikes");

  await user.settle(keep);

  expect(await user.text("post.md")).toBe(POST.replace("six", time).replace("four", "five").replace("Dogs", "Bikes"));
});

test("keeping the other version does not undo what was saved while the conflict was open", async () => {
  const user = await inConflict();
  const [{ otherPath }] = user.project.conflicts;
  const other = await user.text(otherPath, user.project.revision);
  await user.edit("Dogs", "Bikes", { original: POST, merge: true });

  expect((await user.settle("other")).status).toBe("done");
  expect(await user.text("post.md")).toBe(other.replace("Dogs", "Bikes"));
});

test("a save from an editor that stayed open makes one conflict where it also overlaps", async () => {
  const turns = { draft: [writes("post.md", POST)], follow_up, change: [replaces("four euros", "five euros")] };
  const studio = await studioWith(byTask(turns));
  const user = handsOn(studio, (await studio.run(oneStep(post()))).id);
  await studio.settle(studio.projects.revise(user.id, { text: "Tickets are dearer now." }));
  const held = gate(replaces("six", "nine"));
  turns.change = [held];
  await studio.projects.revise(user.id, { text: "It leaves later." });
  await held.reached;
  await user.save("six", "seven");
  held.open();
  await studio.projects.settled(user.id);

  expect((await user.recheck()).conflicts).toMatchObject([{ problem: expect.stringContaining("overlaps") }]);
});

test.each([
  ["current", "Early."],
  ["other", "Late."],
])("the user can settle a conflict between two tasks: keep %s", async (keep, text) => {
  const late = gate(writes("post.md", "Late."));
  const early = () => late.reached.then(() => writes("post.md", "Early."));
  const studio = await studioWith(byTask({ early: [early], late: [late] }));
  const { id } = await studio.projects.create(generatorOf({ key: "early" }, { key: "late" }));
  await expect.poll(async () => statuses(await studio.projects.get(id)).early).toBe("done");
  late.open();
  await studio.projects.settled(id);
  const user = handsOn(studio, id);

  expect((await user.settle(keep)).status).toBe("done");
  expect(await user.text("post.md")).toBe(text);
});
