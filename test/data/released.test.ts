import { readdirSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { unzipTo } from "../../src/formats/unzip.ts";
import { Folder } from "../../src/store/folder.ts";
import { byTask, plannedStep, writes } from "../runs/scripts.ts";
import { temporaryFolder, testSettings } from "../support/contexts.ts";
import { ACCEPT } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { calls, modelSettings, says, startModel } from "../support/model-server.ts";
import { writerTurns } from "../support/refreshing.ts";
import { studioOn } from "../support/studio.ts";
import { backupOf, expectToVerify, onDisk, restoredStudio, verify } from "./support.ts";

const BY_HAND = "Written by hand, and not yet saved as a revision.";

/** What release 0.1.0 left, with what it answered. A follow-up is one task, which takes these turns. */
async function released(...turns) {
  const folder = new Folder(temporaryFolder());
  await unzipTo(join(import.meta.dirname, "../fixtures/deliverables-0.1.0.zip"), folder);
  const follow_up = says({ steps: [plannedStep("change", { skills: ["files.write", "files.edit"] })] });
  const model = await startModel(
    byTask({ follow_up, change: turns, deck_review: says(ACCEPT), "Draft the note": turns }),
  );
  const settings = testSettings({ ...modelSettings(model, { vision: true }), home: join(folder.root, "home") });
  return { folder, settings, ...JSON.parse(await folder.readText("answers.json")) };
}

async function opened(...turns) {
  const fixture = await released(...turns);
  return { ...fixture, studio: await studioOn(fixture.settings) };
}

async function expectSameAnswers(studio, { ids, projects, revisions, traces }) {
  for (const [name, id] of Object.entries(ids)) {
    expect(await studio.projects.get(id), name).toMatchObject(projects[name]);
    expect(await studio.projects.revisions(id), name).toMatchObject(revisions[name]);
    expect(await studio.events.list(id), name).toEqual(traces[name]);
  }
}

async function textIn(studio, id, path, part) {
  return strFromU8(unzipSync(await (await studio.handOverTo({ id })).read(path))[part]);
}

const outcomes = ({ checks }) => checks.map(({ id, state, waived }) => [id, state, Boolean(waived)]);

describe("the data folder of release 0.1.0", () => {
  test("gives the same answers, also once backed up and restored", async () => {
    const fixture = await released();
    const again = await restoredStudio(await backupOf(fixture), fixture);

    for (const studio of [await studioOn(fixture.settings), again]) {
      await expectSameAnswers(studio, fixture);
      expect(onDisk(studio, fixture.ids.edited, "note.md")).toContain(BY_HAND);
      expect((await studio.library.generator("release-note")).name).toBe("Release note");
      await expectToVerify(studio, { id: fixture.ids.document });
    }
  });

  test("has a ledger for its documents and decks", async () => {
    const { studio, ids } = await opened();

    const [document, deck] = [await studio.ledgers.get(ids.document), await studio.ledgers.get(ids.deck)];

    expect(document.entries.map(({ state }) => state)).toContain("traced");
    expect(deck.path).toBe("deck.md");
  });

  test.for(["document", "deck", "failed"])(
    "has its %s project judged as before by a recheck",
    async (name, { skip }) => {
      skip(name === "deck" && !installed.office);
      const { studio, ids, projects } = await opened();
      const files = [...(await studio.files.snapshot(ids[name]))];

      const project = await studio.settle(studio.projects.recheck(ids[name]));

      expect(project).toMatchObject({ status: projects[name].status, revision: projects[name].revision });
      expect(outcomes(project)).toEqual(expect.arrayContaining(outcomes(projects[name])));
      expect([...(await studio.files.snapshot(ids[name]))]).toEqual(files);
    },
  );

  test("has its untouched Word file rebuilt after an edit, and again after a follow-up", async () => {
    const { studio, ids } = await opened(calls("files_edit", { path: "post.md", find: "Queuing", replace: "Mooring" }));
    const content = onDisk(studio, ids.document, "post.md").replace("Boarding", "Queuing");
    const word = () => textIn(studio, ids.document, "post.docx", "word/document.xml");

    const edited = await studio.settle(studio.projects.edit(ids.document, { path: "post.md", content }));
    expect([edited.status, await word()]).toEqual(["done", expect.stringContaining("Queuing is the slow part")]);

    const revised = await studio.settle(studio.projects.revise(ids.document, { text: "Blame the mooring." }));
    expect([revised.status, await word()]).toEqual(["done", expect.stringContaining("Mooring is the slow part")]);
    await expectToVerify(studio, revised);
  });

  test.runIf(installed.office)("has its deck rebuilt after an edit of the source", async () => {
    const { studio, ids } = await opened();
    const content = onDisk(studio, ids.deck, "deck.md").replace("One pier is closed", "Two piers are closed");

    const edited = await studio.settle(studio.projects.edit(ids.deck, { path: "deck.md", content }));

    expect(edited.status).toBe("done");
    expect(await textIn(studio, ids.deck, "deck.pptx", "ppt/slides/slide2.xml")).toContain("Two piers are closed");
  });

  test("keeps the edit that lay on its disk through a follow-up", async () => {
    const { studio, ids } = await opened(
      calls("files_edit", { path: "note.md", find: "Tiller 2", replace: "Tiller 3" }),
    );

    const revised = await studio.settle(studio.projects.revise(ids.edited, { text: "It is version 3." }));

    const note = await (await studio.handOverTo(revised)).readText("note.md");
    expect([revised.status, note.includes("Tiller 3"), note.includes(BY_HAND)]).toEqual(["done", true, true]);
  });

  test("has its failed project accepted once the check that is left is waived too", async () => {
    const { studio, ids } = await opened();

    expect((await studio.settle(studio.projects.waive(ids.failed, { check: "document.terms" }))).status).toBe("done");
  });

  test("runs the user's generator", async () => {
    const { studio } = await opened(writes("note.md", "# Rudder\n\nTo upgrade, restart it.\n"));

    const project = await studio.run({
      brief: "Announce it.",
      generatorId: "release-note",
      inputs: { product: "Rudder" },
    });

    expect(project).toMatchObject({ status: "done", outputs: [{ path: "note.md" }] });
  });

  test("keeps its uploads, and lets the attached one go with its project", async () => {
    const { settings, ids, uploads } = await released();
    await (await studioOn(settings)).close();
    const studio = await studioOn(settings);
    const has = (id) => studio.uploads.locate(id).then(Boolean, () => false);
    expect([await has(uploads.used), await has(uploads.unused)]).toEqual([true, true]);

    await studio.projects.remove(ids.document);

    expect([await has(uploads.used), await has(uploads.unused)]).toEqual([false, true]);
  });
});

test.for(["document", "deck", "failed"])(
  "the %s hand-over of release 0.1.0 verifies as it did",
  async (name, { skip }) => {
    skip(name === "deck" && !installed.office);
    const { folder, verdicts } = await released();

    const verdict = await verify(join(folder.root, `hand-overs/${name}.zip`));

    expect(verdict.accepted).toBe(verdicts[name].accepted);
    expect(outcomes(verdict)).toEqual(expect.arrayContaining(outcomes(verdicts[name])));
  },
);

test.for(["document", "deck"])("a %s of release 0.1.0 is only warned of its charts' notes", async (name, { skip }) => {
  skip(name === "deck" && !installed.office);
  const folder = new Folder(temporaryFolder());
  await unzipTo(join(import.meta.dirname, "../fixtures/chart-notes-0.1.0.zip"), folder);

  const { accepted, checks } = await verify(join(folder.root, name));

  expect(accepted).toBe(true);
  expect(checks.filter(({ state }) => state !== "passed")).toMatchObject([
    { id: "document.chart-notes", required: false },
  ]);
});

describe("a table that release 0.1.0 stored", () => {
  async function withTable(turns = []) {
    const folder = new Folder(temporaryFolder());
    await unzipTo(join(import.meta.dirname, "../fixtures/tables-0.1.0.zip"), folder);
    const follow_up = says({ steps: [plannedStep("change", { skills: ["tables.query", "files.write"] })] });
    const model = await startModel(byTask({ follow_up, change: turns, rewrites: says({ rewrites: [] }) }));
    const studio = await studioOn(testSettings({ ...modelSettings(model), home: join(folder.root, "home") }));
    const [id] = readdirSync(join(folder.root, "home/projects"));
    const figures = async () => (await studio.ledgers.get(id)).entries.map(({ text, state }) => `${text} ${state}`);
    return { studio, id, figures };
  }

  test("is queried and cited by a follow-up", async () => {
    const text =
      "# Sales\n\nThe gap is 13,093 ([gap](query:Q1)). South sold 35,120 ([sales](attachment:sales.csv#B3)).\n";
    const { studio, id, figures } = await withTable(
      writerTurns(text, ["SELECT MAX(Revenue) - MIN(Revenue) AS Gap FROM sales"]),
    );

    await studio.settle(studio.projects.revise(id, { text: "Give the gap." }));

    expect(await figures()).toEqual(["13,093 traced", "35,120 traced"]);
  });

  test("is refreshed, with the query that was made of it", async () => {
    const { studio, id, figures } = await withTable();
    expect(await figures()).toEqual(["83,333 traced", "48,213 traced"]);
    const attachments = [await studio.upload("sales.csv", "Region,Revenue\nSouth,40100\nNorth,50200\n")];

    await studio.settle(studio.projects.refresh(id, { attachments }));

    expect(await figures()).toEqual(["90,300 traced", "50,200 traced"]);
  });
});
