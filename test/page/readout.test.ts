import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { byTask, gate } from "../runs/scripts.ts";
import { pdfOf } from "../support/files.ts";
import { installed } from "../support/installed.ts";
import { says, startModel } from "../support/model-server.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

const OFFER = `# The offer

It costs ~~40~~25 euros. [Comment by Ada: Is <b>this</b> final?] [hidden: The margin is 61%.]

| Seat | Price |
|---|---|
| Front | ~~90~~ 80 |
`;
const SALES = "Shop,Sales\nQuay,€10\nHill,€20\nTotal,€30\n";
const BOOK = pdfOf(Array.from({ length: 25 }, (_, at) => `Chapter ${at + 1} ends here.`));

const attach = (page, files) =>
  page
    .locator("input[type=file][multiple]")
    .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));

test.runIf(installed.browser).each([
  ["light", 1280],
  ["dark", 390],
])("before a run, a file's chip opens what is read of it (%s, %i px)", async (colorScheme, width) => {
  const { page, studio } = await visit({ model: await writerOf(), colorScheme, viewport: { width, height: 800 } });
  const dialog = page.getByRole("dialog");
  const chip = (name) => page.getByRole("list", { name: "Attachments" }).getByRole("button", { name });
  async function openByKeyboard(name) {
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
    await chip(name).press("Enter");
  }
  await page.goto("/");
  await page.getByLabel("Brief").fill("A post.");

  await attach(page, { "offer.md": OFFER, "sales.csv": SALES, "book.pdf": BOOK, "old.xls": "x" });
  await page.getByText("old.xls is a .xls file, which Handover cannot read.").waitFor();
  await chip("sales.csv 1 note").waitFor();
  expect(await barriersOn(page)).toEqual([]);

  await openByKeyboard(/^offer/);
  await dialog.getByRole("row", { name: "Front 90 80" }).waitFor();
  expect(await dialog.getByRole("deletion").allInnerTexts()).toEqual(["40", "90"]);
  expect(await dialog.locator(".marked").allTextContents()).toEqual([
    "Comment by Ada: Is <b>this</b> final?",
    "hidden: The margin is 61%.",
  ]);
  expect(await barriersOn(page)).toEqual([]);

  await openByKeyboard(/^sales/);
  await dialog.getByRole("list", { name: "Notes" }).getByText("left out of queries").waitFor();
  await dialog.getByRole("tab", { name: "Text" }).press("ArrowRight");
  await dialog.getByRole("columnheader", { name: "Sales number, €" }).waitFor();
  await dialog.getByText("2 rows · 2 columns").waitFor();
  expect(await barriersOn(page)).toEqual([]);

  await openByKeyboard(/^book/);
  await dialog.getByRole("button", { name: "Next" }).press("Enter");
  await dialog.getByText("Chapter 11 ends here.").waitFor();
  expect(await dialog.getByText(/^Chapter/).count()).toBe(10);
  await dialog.getByLabel("Go to page").fill("24");
  await dialog.getByText("24–25 of 25").waitFor();
  await dialog.getByLabel("Find in the text").fill("chapter 7");
  await page.keyboard.press("Enter");
  await dialog.locator("mark").getByText("Chapter 7").waitFor();
  expect(await barriersOn(page)).toEqual([]);

  await openByKeyboard(/^old/);
  await dialog.getByText("Open it and save it as .xlsx.").waitFor();
  expect((await studio.projects.list()).items).toEqual([]);
});

test.runIf(installed.browser)(
  "during a run, the sources and the trace open it, with a model's reading marked",
  async () => {
    const draft = gate(says("Done."));
    const tasks = byTask({ Draft: [draft] });
    const model = await startModel((request) => (request.task ? tasks(request) : says("Signed by the mayor.")));
    const { page, studio } = await visit({ model, env: { HANDOVER_MODEL_VISION: "scripted" } });
    const deed = await studio.uploads.add("deed.pdf", Readable.from([pdfOf(["The deed of the pier.", null])]));
    const { id } = await studio.projects.create({ ...postRequest(), attachments: [deed.id] });
    await draft.reached;
    const dialog = page.getByRole("dialog", { name: "deed.pdf" });
    await page.goto(`/projects/${id}`);

    await page
      .getByRole("region", { name: "Sources" })
      .getByRole("link", { name: /deed\.pdf.*1 note/i })
      .click();
    await dialog.getByRole("list", { name: "Notes" }).getByText("may have misread").waitFor();
    await page.reload();
    await dialog.getByText("Signed by the mayor.").waitFor();
    expect(await dialog.getByRole("region", { name: "Page 2" }).innerText()).toMatch(
      /^Read from a picture by a vision/,
    );
    expect(await barriersOn(page)).toEqual([]);

    await page.keyboard.press("Escape");
    await page
      .getByRole("region", { name: "Events" })
      .getByRole("button", { name: /^Start/ })
      .click();
    await page.getByRole("link", { name: "See what was read" }).press("Enter");
    await dialog.getByText("The deed of the pier.").waitFor();
    draft.open();
  },
);
