import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deliver } from "../../src/cli/deliver.ts";
import { installed } from "../support/installed.ts";
import { calls, says, together } from "../support/model-server.ts";
import { generatorOf, oneStep, studioOn, studioWithSettings } from "../support/studio.ts";
import { byTask, plannedStep, post, words, writes } from "./scripts.ts";

const FIRST = `Alpha ${words(49)}`;
const followUp = (more) => says({ steps: [plannedStep("change", { revises: "d1", ...more })] });

async function acceptedPost(turns, settings = {}) {
  const draft = [together(writes("post.md", FIRST), writes("research/notes.md", "Notes."))];
  const studio = await studioWithSettings(settings, byTask({ draft, follow_up: followUp(), ...turns }));
  const { id } = await studio.run(oneStep(post({ length: { min: 40, max: 60 }, maxRepairs: 0 })));
  const handedOver = async () => readFile((await studio.files.locate(id, "post.md")).location, "utf8");
  return { studio, id, handedOver, revise: (text) => studio.settle(studio.projects.revise(id, { text })) };
}

const firstSignal = async (studio) => {
  await expect.poll(async () => (await studio.signals.list()).length).toBe(1);
  return (await studio.signals.list())[0];
};

test("a follow-up plans only what is needed, and stores unchanged files once", async () => {
  const { studio, id, revise, handedOver } = await acceptedPost({ change: [writes("post.md", `Beta ${words(49)}`)] });

  const project = await revise("Open with Beta.");

  expect(project).toMatchObject({
    status: "done",
    revision: 2,
    acceptedRevision: 2,
    tasks: [{ key: "change" }],
    contractChanges: [],
  });
  expect(await handedOver()).toMatch(/^Beta/);
  expect(await readdir(join(studio.settings.home, "blobs", id))).toHaveLength(3);
  expect((await studio.projects.compare(id, 1, 2)).files).toMatchObject([
    { path: "post.md", patch: expect.stringContaining("+Beta") },
  ]);
});

test("a bad revision leaves the hand-over untouched, and can be restored away", async () => {
  const { studio, id, revise, handedOver } = await acceptedPost({ change: [writes("post.md", words(20))] });

  expect(await revise("Make it punchier.")).toMatchObject({ status: "failed", revision: 2, acceptedRevision: 1 });
  expect(await handedOver()).toBe(FIRST);
  expect(await (await studio.handOverTo({ id })).readText("post.md")).toBe(FIRST);

  expect(await studio.settle(studio.projects.restore(id, 1))).toMatchObject({ status: "done", acceptedRevision: 3 });
  expect(await readFile(join(studio.files.workingCopy(id), "post.md"), "utf8")).toBe(FIRST);
});

test("a revision that changes no byte is not done", async () => {
  const { revise } = await acceptedPost({ change: [writes("post.md", FIRST), says("Much punchier now.")] });

  const project = await revise("Make it punchier.");

  expect(project.status).toBe("failed");
  expect(project.review.issues).toEqual(["The follow-up was not carried out: no file has changed."]);
});

test("a revision that changes only whitespace is not done, although its export was made again", async () => {
  const padded = `\n${FIRST.replace("Alpha ", "Alpha   ")}\n\n`;
  const turns = { draft: [writes("post.md", FIRST)], follow_up: followUp(), change: [writes("post.md", padded)] };
  const studio = await studioWithSettings({}, byTask(turns));
  const { id } = await studio.run(oneStep(post({ exports: ["docx"], maxRepairs: 0 })));

  const project = await studio.settle(studio.projects.revise(id, { text: "Add a conclusion." }));

  expect(project.status).toBe("failed");
  expect(project.review.issues).toEqual([expect.stringMatching(/not carried out: only whitespace in .*post.md/)]);
});

test("a revision that splits a paragraph in two is done", async () => {
  const { revise } = await acceptedPost({ change: [writes("post.md", FIRST.replace("Alpha ", "Alpha\n\n"))] });

  expect(await revise("Split the paragraph in two.")).toMatchObject({ status: "done" });
});

test("a hand edit survives a follow-up", async () => {
  const edit = calls("files_edit", { path: "post.md", find: "Alpha", replace: "Beta" });
  const { studio, id, revise, handedOver } = await acceptedPost({ change: [edit] });
  const file = join(studio.files.workingCopy(id), "post.md");
  await writeFile(file, `${FIRST}\nMy own line.\n`);

  expect(await revise("Open with Beta.")).toMatchObject({ status: "done", editedPaths: [] });

  expect(await handedOver()).toMatch(/^Beta.*My own line/s);
  expect(await readFile(file, "utf8")).toBe(await handedOver());
  expect(studio.model.requests.at(-1).text).toContain("edited these files by hand");
});

test("a bad hand edit to accepted work fails its own revision, not the hand-over", async () => {
  const { studio, id, handedOver } = await acceptedPost();
  await writeFile(join(studio.files.workingCopy(id), "post.md"), "Oops.");
  const told = async () => (await deliver(studio, await studio.projects.get(id), {})).notes.join(" ");
  expect(await told()).toContain("Your edits to post.md are not checked");

  expect(await studio.settle(studio.projects.recheck(id))).toMatchObject({
    status: "failed",
    revision: 2,
    acceptedRevision: 1,
  });
  expect(await handedOver()).toBe(FIRST);
  expect(await told()).toMatch(/those of revision 2.*--revision 1 --out/);
});

test("a length in the follow-up's own words changes the contract without a question", async () => {
  const { revise } = await acceptedPost({ change: [writes("post.md", words(25))] });

  const project = await revise("Cut it to 20 to 30 words.");

  expect(project).toMatchObject({
    status: "done",
    contractChanges: ["Dropped: Has 40 to 60 words", "Added: Has 20 to 30 words"],
  });
});

test("a length in a follow-up binds only the document that it is about", async () => {
  const [report, summary] = [post({ length: { min: 80 } }), post({ path: "summary.md", length: { min: 5, max: 15 } })];
  const steps = [
    plannedStep("cut", { revises: "d1", contract: { length: { min: 35, max: 45 } } }),
    plannedStep("match", { revises: "d2" }),
  ];
  const studio = await studioWithSettings(
    {},
    byTask({
      report: [writes("post.md", words(90))],
      summary: [writes("summary.md", words(10))],
      follow_up: says({ steps }),
      cut: [writes("post.md", words(40))],
      match: [writes("summary.md", words(9))],
    }),
  );
  const { id } = await studio.run(
    generatorOf({ key: "report", contract: report }, { key: "summary", contract: summary }),
  );

  const text = "Cut the report to 40 words, and update the summary to match.";

  expect(await studio.settle(studio.projects.revise(id, { text }))).toMatchObject({
    status: "done",
    contracts: [{ length: { min: 36, max: 44 } }, summary],
  });
});

test.runIf(installed.office).each([{ outputKind: "pptx" }, { revises: "d1", contract: { kind: "deck" } }])(
  "a deck that a follow-up adds to a document owes a deck's checks: %j",
  async (more) => {
    const turns = { follow_up: says({ steps: [plannedStep("slides", more)] }), slides: [writes("deck.md", "## One")] };
    const { revise } = await acceptedPost(turns, { models: { strong: "m", cheap: "m", vision: "m" } });

    expect(await revise("Also make a deck from it.")).toMatchObject({
      status: "failed",
      deliverables: [
        { contract: { kind: "document" }, status: "accepted" },
        { contract: { kind: "deck" }, status: "rejected" },
      ],
    });
  },
);

const shorter = {
  follow_up: followUp({ contract: { length: { min: 20, max: 30 } } }),
  change: [writes("post.md", words(25))],
};

test.each([
  ["1", "done"],
  ["2", "failed"],
])(
  "a loosening that only the model proposed waits for the user, also in Full Auto: option %s",
  async (option, status) => {
    const { studio, revise } = await acceptedPost(shorter, { mode: "auto" });

    const revising = revise("Shorter.");
    await studio.signals.answer((await firstSignal(studio)).id, option);

    expect((await revising).status).toBe(status);
  },
);

test("with nobody to ask, the contract is not loosened", async () => {
  const { studio, id } = await acceptedPost(shorter);
  const script = await studioOn(studio.settings, { works: "own", attended: false });

  expect(await script.settle(script.projects.revise(id, { text: "Shorter." }))).toMatchObject({
    status: "failed",
    contractChanges: [],
  });
});

test("the reviewer's ambiguity is a decision, and its answer starts a revision", async () => {
  const ambiguity = { question: "For which country?", options: ["Japan", "Chile"] };
  const reading = ({ text }) =>
    says({ verdict: "pass", summary: "Fine.", ambiguity: text.includes("Chile") ? null : ambiguity });
  const { studio, id } = await acceptedPost(
    { reading, change: [writes("post.md", `Chile ${words(49)}`)] },
    { reading: true },
  );
  const signal = await firstSignal(studio);
  expect(signal).toMatchObject({ kind: "decision", source: `studio:${id}`, ...ambiguity });
  await expect(studio.signals.answer(signal.id, "Peru")).rejects.toMatchObject({ code: "unknown-option" });

  await studio.signals.answer(signal.id, "Chile");

  expect(await studio.projects.settled(id)).toMatchObject({
    status: "done",
    revision: 2,
    followUp: "For which country? Chile",
  });
  await expect(studio.signals.answer(signal.id, "Japan")).rejects.toMatchObject({ code: "signal-closed" });
});

test("a demo that is revised with a real model no longer says that it is a recording", async () => {
  const studio = await studioWithSettings(
    {},
    byTask({ draft: [writes("post.md", FIRST)], follow_up: followUp(), change: [writes("more.md", "More.")] }),
  );
  const { id } = await studio.settle(studio.projects.create(oneStep(post()), { baseUrl: studio.model.baseUrl }));
  const receipt = async (revision) => (await studio.handOverTo({ id }, { revision })).readText("RECEIPT.md");

  const revised = await studio.settle(studio.projects.revise(id, { text: "Add a page." }));

  expect([(await studio.projects.get(id, 1)).recorded, revised.recorded]).toEqual([true, false]);
  expect(await receipt(1)).toContain("The model was a recording.");
  expect(await receipt(2)).toContain("In the first run, the model was a recording.");
});
