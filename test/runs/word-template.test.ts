import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { exportOutput } from "../../src/studio/export-output.ts";
import { letterhead } from "../support/brands.ts";
import { edited, layoutTemplate, partsOf } from "../support/decks.ts";
import { says } from "../support/model-server.ts";
import { oneStep, studioWith, studioWithSettings } from "../support/studio.ts";
import { writes } from "./scripts.ts";

const NOTE = "# A second site\n\nWe recommend opening it in spring.";
const order = (template, contract = {}) => ({
  ...oneStep({ kind: "document", path: "note.md", ...contract }),
  template,
});
const textOf = (bytes) => Object.values(partsOf(bytes)).join("\n");
const wordFileOf = async (studio, { id }) => readFile((await studio.files.locate(id, "note.docx")).location);

test("a Word template gives a Word file on it, also after an edit and once the upload is gone", async () => {
  const studio = await studioWith(writes("note.md", NOTE), says("Written."));
  const template = await studio.upload("Letterhead.DOTX", await letterhead());

  const project = await studio.run(order(template));

  expect(project).toMatchObject({ status: "done", template: null, wordTemplate: "Letterhead.DOTX" });
  expect(textOf(await wordFileOf(studio, project))).toContain("Quayside House");

  await studio.uploads.remove(template);
  await studio.projects.edit(project.id, { path: "note.md", content: NOTE.replace("spring", "autumn") });
  expect((await studio.projects.settled(project.id)).status).toBe("done");
  const download = await exportOutput(studio, project.id, { path: "note.md", to: "docx" }, AbortSignal.timeout(60_000));

  for (const bytes of [await wordFileOf(studio, project), download.bytes]) {
    expect(textOf(bytes)).toContain("Quayside House");
    expect(textOf(bytes)).toContain("autumn");
  }
});

test("a template for something that the project does not make is named", async () => {
  const studio = await studioWith(writes("note.md", NOTE), says("Written."));
  const deck = await studio.upload("board.pptx", await layoutTemplate());

  const project = await studio.run(order([deck, await studio.upload("letter.docx", await letterhead())]));

  const note = "The template board.pptx is not used: it is for slide decks, and the project makes none.";
  expect(project).toMatchObject({ status: "done", template: "board.pptx", wordTemplate: "letter.docx" });
  expect(project.notes.filter((each) => each.includes("template"))).toEqual([note]);
  expect(await studio.events.list(project.id)).toContainEqual(expect.objectContaining({ message: note }));
});

test("two templates for one kind of work, or a broken one, are refused before a project exists", async () => {
  const studio = await studioWith();
  const [one, other] = await Promise.all(
    ["a.docx", "b.dotx"].map(async (name) => studio.upload(name, await letterhead())),
  );
  const create = (template) => studio.projects.create({ brief: "A note.", ...order(template) });

  await expect(create([one, other])).rejects.toThrow("a.docx and b.dotx are both templates for documents.");
  await expect(create(await studio.upload("c.docx", Buffer.from("Dear reader")))).rejects.toThrow(/^c\.docx/);
  expect((await studio.projects.list()).items).toEqual([]);
});

test("a PDF in a Word template is refused at once where there is no LibreOffice to print it", async () => {
  const studio = await studioWithSettings({ sofficePath: "/nowhere/soffice" });
  const template = await studio.upload("letter.docx", await letterhead());
  await studio.brands.create({ name: "Quay", wordTemplate: { name: "quay.docx", bytes: await letterhead() } });

  for (const choice of [{ template }, { brand: "Quay" }])
    await expect(studio.run({ ...order([], { exports: ["pdf"] }), ...choice })).rejects.toMatchObject({
      code: "no-office",
    });
});

test("an edit to the Word file on a template is carried into the Markdown, without the letterhead's words", async () => {
  const studio = await studioWith(writes("note.md", NOTE), says("Written."));
  const project = await studio.run(order(await studio.upload("letter.docx", await letterhead())));
  const copy = new Folder(studio.files.workingCopy(project.id));

  await copy.write(
    "note.docx",
    edited(await copy.read("note.docx"), { "word/document.xml": (xml) => xml.replace("spring", "autumn") }),
  );
  await studio.projects.recheck(project.id);

  expect((await studio.projects.settled(project.id)).status).toBe("done");
  expect(await copy.readText("note.md")).toBe(`${NOTE.replace("spring", "autumn")}\n`);
});
