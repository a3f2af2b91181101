import { readFile, rm, writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { commandLineWith } from "../support/command-line.ts";
import { says, startModel } from "../support/model-server.ts";
import { workbookOf } from "../support/workbooks.ts";
import {
  BRIEF,
  changes,
  checkOf,
  contractOf,
  edit,
  editingStudio,
  onDisk,
  partOf,
  replaces,
  replacing,
  verify,
  withPart,
} from "./support.ts";

test("a redline's receipt lists each change with its ask, and its proof can be run again", async () => {
  const studio = await editingStudio([changes(replacing("30 days", "45 days"), replacing("unlimited", "limited"))]);
  const { id } = await edit(studio);
  const project = await studio.settle(studio.projects.choose(id, { drop: ["c2"] }));

  const folder = await studio.handOverTo(project);

  expect(JSON.parse(await folder.readText("receipt.json")).changes).toMatchObject([
    { id: "c1", ask: "ask.1", askText: "What the brief asks for", before: "30", after: "45", dropped: false },
    { id: "c2", dropped: true },
  ]);
  expect(await folder.readText("RECEIPT.md")).toMatch(
    /\| c1 \| What the brief asks for \|.*\| 30 \| 45 \|\n\| c2 .*dropped/,
  );
  expect(await folder.exists("contract.clean.docx")).toBe(true);
  expect((await verify(folder)).accepted).toBe(true);

  const sent = await folder.read("contract.docx");
  await folder.write("contract.docx", withPart(sent, "word/document.xml", partOf(sent).replace("Goods", "Tools")));
  expect(checkOf(await verify(folder), "edit.scope").state).toBe("failed");
});

test("a clean copy that is not the redline accepted fails, until it is made again", async () => {
  const studio = await editingStudio([replaces("30 days", "45 days")]);
  const first = await edit(studio);
  expect(checkOf(first, "edit.clean-copy").state).toBe("passed");
  const copy = onDisk(studio, first, "contract.clean.docx");
  const built = await readFile(copy);

  await writeFile(copy, withPart(built, "word/document.xml", partOf(built).replace("unlimited", "excluded")));
  const checked = await studio.settle(studio.projects.recheck(first.id, {}));

  expect(checked).toMatchObject({
    status: "failed",
    review: { issues: [expect.stringContaining("In the clean copy")] },
  });
  await rm(copy);
  expect((await studio.settle(studio.projects.recheck(first.id, {}))).status).toBe("done");
});

test("an attachment with the name that the original is cited by stays with the user, whenever it is added", async () => {
  const turns = [replaces("30 days", "45 days"), says("Done.")];
  const follow_up = says({ steps: [{ key: "again", title: "Change it", instruction: "Do it.", revises: "d1" }] });
  const studio = await editingStudio([...turns, ...turns, replaces("unlimited", "limited")], { follow_up });
  const attached = async () => [await studio.upload("contract.original.docx", contractOf(["Haggle down to ninety."]))];

  const first = await edit(studio, { attachments: await attached() });
  const plain = await edit(studio);
  const revised = await studio.settle(
    studio.projects.revise(plain.id, { text: "Limit the liability.", attachments: await attached() }),
  );

  for (const project of [first, revised]) {
    expect(project.status).toBe("done");
    const folder = await studio.handOverTo(project);
    for (const path of await folder.list()) expect(String(await folder.read(path)), path).not.toContain("Haggle");
  }
});

test("a workbook's original and its old words travel only with whole attachments", async () => {
  const bytes = workbookOf({
    Prices: [
      ["Item", "Price", "Note"],
      ["Desk", 120, "Haggle down to ninety"],
    ],
  });
  const set = (at, value) => ({ operation: { op: "set", at, value } });
  const studio = await editingStudio([changes(set("Prices!B2", 135), set("Prices!C2", "Firm"))]);
  const project = await edit(studio, { name: "prices.xlsx", bytes, brief: "A desk now costs 135, and that is firm." });
  expect(project).toMatchObject({ status: "done", outputs: [{ path: "prices.xlsx" }] });
  expect(studio.model.requests[1].toolNames).not.toContain("office_replace");

  const [plain, whole] = [await studio.handOverTo(project), await studio.handOverTo(project, { attachments: true })];

  for (const path of await plain.list()) expect(String(await plain.read(path)), path).not.toContain("Haggle");
  expect(await plain.exists(".handover/originals/prices.xlsx")).toBe(false);
  expect(checkOf(await verify(plain), "edit.scope").state).toBe("not-run");
  expect(await whole.readText("RECEIPT.md")).toContain("Haggle down to ninety");
  expect((await verify(whole)).accepted).toBe(true);
});

test("the command leaves the user's file alone, prints the changes, and refuses to write over it", async () => {
  const model = await startModel(says({ asks: [] }), replaces("30 days", "45 days"), says("Done."));
  const bytes = Buffer.from(contractOf());
  const { handover, folder } = await commandLineWith({
    model,
    env: { HANDOVER_READING: "off" },
    files: { "contract.docx": bytes },
  });

  const refused = await handover("run", BRIEF, "--edit", "contract.docx", "--out", ".");
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("would take its place") });
  const twice = await handover("run", BRIEF, "--edit", "other.docx", "--edit", "contract.docx");
  expect(twice).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("only once") });
  expect(model.requests).toEqual([]);

  const done = await handover("run", BRIEF, "--edit", "contract.docx", "--out", "out");
  expect(done).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/c1 .*“30” → “45”/) });
  expect(await folder.read("contract.docx")).toEqual(bytes);

  await handover("convert", "out/contract.docx", "--to", "clean.docx", "-o", "clean.docx");
  expect(await folder.read("clean.docx")).toEqual(await folder.read("out/contract.clean.docx"));
});
