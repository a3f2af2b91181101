import { describe, expect, test } from "vitest";
import { modelFor, requestFor } from "../edits/run-sample.ts";
import { agreement, budget, review } from "../edits/samples.ts";
import { installed } from "../support/installed.ts";
import { paragraph } from "../support/word.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

const fileOf = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

async function opened(sample, { env = {}, ...options } = {}) {
  const visitor = await visit({ model: await modelFor(sample), env: { HANDOVER_READING: "on", ...env }, ...options });
  const project = await visitor.open(await requestFor(visitor.studio, sample));
  const region = (name) => visitor.stage.getByRole("region", { name, exact: true });
  return { ...visitor, project, file: region(sample.name), list: region("Changes") };
}

describe.runIf(installed.browser)("changing a file on the page", () => {
  test("a refused file costs no typed brief, the draft outlives a reload, and an attachment becomes the file to change", async () => {
    const sample = agreement();
    const { page, press, stage } = await visit({
      model: await modelFor({ ...sample, changes: sample.changes.slice(0, 1) }),
    });
    await page.goto("/");
    const brief = page.getByRole("textbox", { name: "Brief" });
    const field = page.getByRole("group", { name: "The file to change" });
    await brief.fill(sample.brief);

    await page.getByRole("link", { name: "change a file that you have" }).click();
    await field.locator("input").setInputFiles(fileOf("old.doc", "Not a zip"));
    await page.getByRole("alert").getByText("old.doc is in an old binary Office format").waitFor();
    expect(await page.getByRole("button", { name: "Start" }).isDisabled()).toBe(true);
    await field.locator("input").setInputFiles(fileOf(sample.name, sample.bytes));
    await field.getByText("A copy is changed").waitFor();
    await page.reload();
    await field.getByText(sample.name).waitFor();
    expect(await brief.inputValue()).toBe(sample.brief);
    expect(await barriersOn(page)).toEqual([]);

    await press("Only attach it");
    await field.waitFor({ state: "detached" });
    await press("Change this file");
    await press("Start");

    await stage.getByRole("region", { name: sample.name }).locator("ins", { hasText: "45" }).waitFor();
  });

  test("a redline has three sides, and changes are dropped by keyboard, kept through a reload, applied and taken again", async () => {
    const sample = agreement();
    sample.changes[2].operation.text = "<img src=x onerror=alert()> could rise.";
    const { page, project, press, stage, file, list, reaches } = await opened(sample);
    expect(project).toMatchObject({ status: "done", review: null });
    await file.getByRole("note").getByText("<img src=x onerror=alert()>").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await stage.getByRole("button", { name: `Save as: ${sample.name}` }).click();
    const saved = page.waitForEvent("download");
    await page.getByRole("menuitem", { name: /\.clean\.docx$/ }).click();
    expect((await saved).suggestedFilename()).toBe(sample.name.replace(".docx", ".clean.docx"));
    await press("Before");
    await file.getByText("within 30 days of its date,").waitFor();
    expect(await file.getByRole("note").count()).toBe(0);
    await press("After");
    await file.getByText("within 45 days of its receipt,").waitFor();
    await press("Changes");
    await list.getByRole("button", { name: "charges.csv, cell B2" }).click();
    await page.getByRole("dialog").getByText("17200").first().waitFor();
    await page.keyboard.press("Escape");

    await list.getByRole("button", { name: /c5 · Removed/ }).click();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("d");
    await stage.getByText("1 more change needs it, and is dropped too: c7").waitFor();
    expect(page.url()).toContain("change=c6");
    await page.reload();
    await stage.getByText("2 to drop").waitFor();
    await file.getByText("Charges are stated").waitFor();
    expect(await file.innerText()).not.toContain("fraud");
    await press("Apply");
    await list.getByText("c7 · Dropped").waitFor();
    await reaches("Done");

    await list.getByRole("button", { name: /^Take c6/ }).click();
    await page.keyboard.press("Control+Enter");
    await file.locator("ins", { hasText: "Nothing limits liability for fraud." }).waitFor();
    await reaches("Done");
    await stage.getByRole("switch", { name: "Audit" }).click();
    await stage.getByRole("button", { name: /17,200: .*cell/i }).waitFor();
  });

  test("the last of 500 changes in 300 pages is reached by its address", async () => {
    const filler = "The parties shall act in good faith, and give each other all the help that is needed. ".repeat(5);
    const clauses = Array.from({ length: 2500 }, (_, at) => paragraph(`Term ${at} is old. ${filler}`));
    const changes = Array.from({ length: 500 }, (_, at) => ({
      ask: "ask.1",
      operation: { op: "replace", at: `p${22 + at * 5}`, find: "old", with: "new" },
    }));
    const { page, project, file, list } = await opened({ ...agreement(clauses.join("")), changes });
    expect(project.review).toBeNull();
    const isInSight = (element) => {
      const [inner, outer] = [element, element.closest(".scroller")].map((each) => each.getBoundingClientRect());
      // The last row ends with its list, to within a fraction of a pixel.
      return inner.top >= outer.top && inner.bottom < outer.bottom + 1;
    };

    await page.goto(`/projects/${project.id}?change=c500`);

    await expect.poll(() => file.locator("ins[data-current]").evaluate(isInSight), { timeout: 30_000 }).toBe(true);
    await expect.poll(() => list.locator("[aria-current=true]").evaluate(isInSight)).toBe(true);
  });

  test("a workbook's cells are shown old and new with their formulas, on a dark phone", async () => {
    const { page, file, list } = await opened(budget(), { colorScheme: "dark", viewport: { width: 390, height: 844 } });

    await file.getByRole("cell", { name: "11,900 12,920 =B3*C3" }).waitFor();
    await file.getByRole("cell", { name: "Airport" }).click();

    await list.locator("[aria-current=true]", { hasText: "c4" }).waitFor();
    expect(await barriersOn(page)).toEqual([]);
  });

  test("a deck shows what became of each slide, in words where it cannot be rendered", async () => {
    const sample = await review();
    const { page, project, file } = await opened(sample, { env: { HANDOVER_SOFFICE: "/nowhere/soffice" } });

    await page.goto(`/projects/${project.id}?output=${sample.name}`);

    await file.getByText("LibreOffice is not at /nowhere/soffice").waitFor();
    expect(await file.locator(".slide-pair > header").allTextContents()).toEqual([
      "Nine in ten ferries leave on timeChanged",
      "Trips rise every quarterChanged",
      "Winter timetableRemoved",
      "Pier staff are trainedAdded",
      "What we ask of the boardMoved",
    ]);
    expect(await barriersOn(page)).toEqual([]);
  });
});
