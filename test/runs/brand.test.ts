import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { Brands } from "../../src/library/brands.ts";
import { exportOutput } from "../../src/studio/export-output.ts";
import { backupOf, restoredStudio, verify } from "../data/support.ts";
import { letterhead, logoPng, NORTHWIND } from "../support/brands.ts";
import { commandLineWith } from "../support/command-line.ts";
import { partsOf, SHORT_DECK } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { calls, says } from "../support/model-server.ts";
import { cell, SALES, SAME_ORDER, sentence } from "../support/refreshing.ts";
import { generatorOf, oneStep, studioWith, studioWithSettings } from "../support/studio.ts";
import { byTask, plannedStep, words, writes } from "./scripts.ts";

const NOTE = "# A second site\n\nWe recommend opening it in spring.\n\n## Why\n\nDemand has grown.";
const note = (clauses = {}) => oneStep({ kind: "document", path: "note.md", exports: ["docx"], ...clauses });
const writer = (text = NOTE) => byTask({ draft: [writes("note.md", text)] });
const textOf = (bytes) => Object.values(partsOf(bytes)).join("\n");
const fileOf = async (studio, { id }, path) => readFile((await studio.files.locate(id, path)).location);
const northwindIn = async ({ brands }, more = {}) =>
  brands.create({ ...NORTHWIND, default: true, logo: { name: "logo.png", bytes: await logoPng() }, ...more });

test("the default brand styles a document, whose project keeps it when the brand is gone", async () => {
  const studio = await studioWith(writer());
  const { id } = await northwindIn(studio);
  const project = await studio.run(note());
  const accepted = await fileOf(studio, project, "note.docx");
  expect(project).toMatchObject({ status: "done", brand: "Northwind", template: null });
  expect(project.notes.join()).not.toContain("template");

  await studio.brands.remove(id);
  await studio.projects.recheck(project.id);
  expect((await studio.projects.settled(project.id)).status).toBe("done");
  expect(await fileOf(studio, project, "note.docx")).toEqual(accepted);

  await studio.projects.edit(project.id, { path: "note.md", content: NOTE.replace("spring", "autumn") });
  await studio.projects.settled(project.id);
  const again = await studio.projects.settled((await studio.projects.runAgain(project.id)).id);
  const download = await exportOutput(studio, project.id, { path: "note.md", to: "docx" }, AbortSignal.timeout(60_000));
  for (const bytes of [
    accepted,
    await fileOf(studio, project, "note.docx"),
    await fileOf(studio, again, "note.docx"),
    download.bytes,
  ]) {
    expect(textOf(bytes)).toContain("Georgia");
    expect(textOf(bytes)).toContain("0B6E4F");
    expect(Object.keys(partsOf(bytes)).join()).toMatch(/media\/.*\.png/);
  }
});

test("a project may choose another brand or none, and its own template wins over the brand's", async () => {
  const studio = await studioWith(writer());
  await northwindIn(studio);
  await studio.brands.create({
    name: "Quay",
    wordTemplate: { name: "quay.docx", bytes: await letterhead({ font: "Garamond" }) },
  });
  const template = await studio.upload("own.docx", await letterhead({ font: "Tahoma" }));
  const fontsWith = async (choice) => [
    ...new Set(
      textOf(await fileOf(studio, await studio.run({ ...note(), ...choice }), "note.docx")).match(
        /Georgia|Garamond|Tahoma/g,
      ),
    ),
  ];

  expect(await fontsWith({ brand: "quay" })).toEqual(["Garamond"]);
  expect(await fontsWith({ brand: "quay", template })).toEqual(["Tahoma"]);
  expect(await fontsWith({ brand: "none" })).toEqual([]);
  await expect(studio.run({ ...note(), brand: "Acme" })).rejects.toMatchObject({ code: "no-such-brand" });
});

test("the writer is told the tone, and a figure taken from it is untraced", async () => {
  const studio = await studioWith(writer("# Our work\n\nWe have served 4,200 families."));
  await northwindIn(studio);

  const project = await studio.run(note({ figures: "traced", exports: [], maxRepairs: 0 }));

  expect(JSON.stringify(studio.model.requests[0])).toContain(NORTHWIND.tone);
  expect(project.status).toBe("failed");
  expect(project.review.issues.join()).toContain("4,200");
});

test("a model too small for tools is told the tone too", async () => {
  const studio = await studioWithSettings({ contextTokens: 8192, reading: false }, says(words(100)));
  await northwindIn(studio);

  await studio.run({ brief: "Write about 100 words on bees." });

  expect(studio.model.requests).toMatchObject([{ toolNames: [], last: expect.stringContaining(NORTHWIND.tone) }]);
});

test("a backup brings back the brand with its logo, still the default", async () => {
  const studio = await studioWith();
  await northwindIn(studio);

  const [brand] = await (await restoredStudio(await backupOf(studio))).brands.list();

  expect(brand).toMatchObject({ ...NORTHWIND, default: true });
  expect(await readFile(brand.logo)).toEqual(await logoPng());
});

test("convert takes a brand by name, and says when a template does not fit", async () => {
  const { handover, folder, env } = await commandLineWith({
    files: { "talk.md": SHORT_DECK, "letter.docx": await letterhead() },
  });
  await northwindIn({ brands: new Brands(env.HANDOVER_HOME) });

  const { exitCode, stderr } = await handover(
    "convert",
    "talk.md",
    "--to",
    "pptx",
    "--brand",
    "northwind",
    "--template",
    "letter.docx",
  );

  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("letter.docx is not used")]);
  expect(partsOf(await folder.read("talk.pptx"))["ppt/theme/theme1.xml"]).toContain("0B6E4F");
});

describe.runIf(installed.office)("a deck", () => {
  test("and a report keep their brand through a refresh and a follow-up, and verify without it", async () => {
    const sold = sentence("North sold 48,213[^a] in spring.", cell("a", "B2"));
    const studio = await studioWith(
      byTask({
        report: [writes("note.md", sold)],
        slides: [writes("deck.md", SHORT_DECK), calls("deck_build", { source: "deck.md", purpose: "final" })],
        rewrites: says({ rewrites: [] }),
        follow_up: says({ steps: [plannedStep("change", { revises: "d1", skills: ["files.edit"] })] }),
        change: [calls("files_edit", { path: "note.md", find: "spring", replace: "autumn" })],
      }),
    );
    const brand = await northwindIn(studio, { wordTemplate: { name: "quay.docx", bytes: await letterhead() } });
    const deck = { kind: "deck", path: "deck.pptx", visionReview: false };
    const request = generatorOf(
      { key: "report", contract: { kind: "document", path: "note.md", exports: ["docx"], figures: "traced" } },
      { key: "slides", contract: deck, skills: ["files.write", "deck.build"] },
    );
    const sales = async (text) => ({ attachments: [await studio.upload("sales.csv", text)] });
    const { id, status } = await studio.run({ ...request, ...(await sales(SALES)) });
    await studio.brands.remove(brand.id);

    const refreshed = await studio.settle(studio.projects.refresh(id, await sales(SAME_ORDER)));
    const project = await studio.settle(studio.projects.revise(id, { text: "It was autumn." }));

    expect([status, refreshed.status, project.status]).toEqual(["done", "done", "done"]);
    const report = textOf(await fileOf(studio, project, "note.docx"));
    for (const words of ["50,100", "autumn", "Quayside House"]) expect(report).toContain(words);
    expect(partsOf(await fileOf(studio, project, "deck.pptx"))["ppt/theme/theme1.xml"]).toContain("0B6E4F");
    const { accepted, checks } = await verify((await studio.handOverTo(project, { attachments: true })).root);
    expect([accepted, checks.find(({ id }) => id === "deck.template").state]).toEqual([true, "passed"]);
  });
});
