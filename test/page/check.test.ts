import { describe, expect, test } from "vitest";
import { readFile } from "../../src/formats/read.ts";
import { REPORT, reader, SOURCES } from "../support/checked-files.ts";
import { f, modelOf } from "../support/formulas.ts";
import { installed } from "../support/installed.ts";
import { startModel } from "../support/model-server.ts";
import { barriersOn, downloaded, useBrowser } from "./visitor.ts";

const visit = useBrowser();

async function choose(page, group, files) {
  const chosen = Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
  await page.getByRole("group", { name: group }).locator("input").setInputFiles(chosen);
}

async function filledIn(options, report = REPORT, sources = SOURCES) {
  const visitor = await visit(options);
  await visitor.page.goto("/files");
  await visitor.page.getByRole("link", { name: "Check a file" }).click();
  await choose(visitor.page, "The file to check", { "report.md": report });
  await choose(visitor.page, "Its sources", sources);
  return { ...visitor, section: (name) => visitor.page.getByRole("region", { name, exact: true }) };
}

describe.runIf(installed.browser)("checking a file on the page", () => {
  test("figures that were not found come first, the keyboard opens the others, and all go into a workbook", async () => {
    const { page, press, section } = await filledIn();

    await press("Check");

    await section("Not found").getByText("Revenue rose to €5.1 million.").waitFor();
    expect(await page.locator(".check-result section h2").allTextContents()).toEqual([
      "Not found",
      "Found",
      "Assumed",
      "Checks",
    ]);
    for (const key of ["j", "j", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await section("Found").getByText("The company employs 340 people.").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    const { name, bytes } = await downloaded(page, () => press("Workbook"));
    expect(name).toBe("report.figures.xlsx");
    expect((await readFile(name, bytes)).parts[0].text).toContain("routes.xlsx, sheet Routes, cell C4");
  });

  test("a workbook needs no sources, and its hints stand apart from its faults", async () => {
    const { page, press, section } = await filledIn();
    const rows = [
      ["Sales", 100],
      ["Tax", f("B1*0.19", 21)],
    ];
    await choose(page, "The file to check", { "plan.xlsx": modelOf({ Plan: rows }) });

    await press("Check");

    await section("Checks").getByText("Plan!B2 (Tax) stores 21, but =B1*0.19 gives 19.").waitFor();
    await section("Checks").getByText("1 of 2 checks passed, 1 failed; 1 hint").waitFor();
    expect(await barriersOn(page)).toEqual([]);
  });

  test("on a phone, a model's formula and its contradiction are shown as the model's", async () => {
    const script = reader(
      (figure, handle) =>
        figure === "10.8%"
          ? { formula: "= 1130900 / 1020400 - 1", from: [handle("North")] }
          : { place: `${handle("North")}C` },
      (claim) =>
        claim.includes("947")
          ? { verdict: "contradicted", reason: "That is the South's.", quote: "North | 1130900" }
          : {},
    );
    const { page, press, section } = await filledIn(
      { model: await startModel(script), viewport: { width: 390, height: 844 }, colorScheme: "dark" },
      "The North grew 10.8%. The North carried 947,800.",
    );

    await page.getByRole("switch", { name: "Have a model read it" }).click();
    await press("Check");

    await section("Contradicted, in a model's opinion").getByText("That is the South's.").waitFor();
    await section("Calculated").locator("summary").click();
    await section("Calculated").getByText("A model's formula, worked by code").waitFor();
    expect(await barriersOn(page)).toEqual([]);
  });

  test("a source that cannot be read is named with its fix, and the chosen files stay", async () => {
    const { page, press, section } = await filledIn({}, REPORT, {
      ...SOURCES,
      "old.csv": Buffer.from("Straße,3", "latin1"),
    });

    await press("Check");

    await page.getByRole("alert").getByText("Save it as UTF-8").waitFor();
    await press("Remove old.csv");
    await press("Check");
    await section("Not found").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
