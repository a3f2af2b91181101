import { describe, expect, test } from "vitest";
import { letterhead, logoPng, NORTHWIND } from "../support/brands.ts";
import { installed } from "../support/installed.ts";
import { says, startModel } from "../support/model-server.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const NO_OFFICE = { HANDOVER_SOFFICE: "/nowhere/soffice" };

describe.runIf(installed.browser)("a brand", () => {
  test("is drawn from a template, corrected by keyboard beside its preview, kept through a reload, and saved", async () => {
    const { page, press, studio } = await visit({
      env: NO_OFFICE,
      colorScheme: "dark",
      viewport: { width: 390, height: 800 },
    });
    const buffer = await letterhead({ logo: await logoPng(), font: "Garamond", colour: "7A1F3D" });
    await page.goto("/library");
    await page.getByRole("link", { name: "New brand" }).click();
    await page
      .locator('input[accept*=".dotx"]')
      .setInputFiles({ name: "Quay.docx", mimeType: "application/zip", buffer });
    await page.getByText("Took its logo, colours").waitFor();

    await page.getByRole("button", { name: "Add a colour" }).press("Enter");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("teal");
    await page.keyboard.press("Enter");
    await page
      .getByRole("alert")
      .getByText(/A colour.*hex/)
      .waitFor();
    await page.getByRole("textbox", { name: "Colour 2", exact: true }).fill("0b6e4f");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    const button = page.getByRole("region", { name: "Preview" }).getByText("Book a room");
    expect(await button.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe("rgb(11, 110, 79)");
    expect(await barriersOn(page)).toEqual([]);

    await page.reload();
    await press("Save");
    await page.getByRole("link", { name: /Quay.*Default/ }).waitFor();
    expect(await barriersOn(page)).toEqual([]);
    expect(await studio.brands.list()).toMatchObject([
      {
        name: "Quay",
        colours: ["#0B6E4F", "#7A1F3D"],
        logo: expect.any(String),
        wordTemplate: expect.stringMatching(/Quay\.docx$/),
      },
    ]);
  });

  test("is named on Home while it is the default, and can give way to a Word template alone", async () => {
    const { page, press, studio } = await visit({ env: NO_OFFICE, model: await startModel(() => says("Nothing.")) });
    await studio.brands.create({ ...NORTHWIND, default: true });
    await page.goto("/");
    await page.getByRole("textbox", { name: "Brief" }).fill("A note on the second site.");

    await press("Design: Northwind");
    await press("No brand");
    await page
      .getByRole("dialog")
      .locator("input[type=file]")
      .setInputFiles({ name: "letter.dotx", mimeType: "application/zip", buffer: await letterhead() });
    await page.getByRole("region", { name: "Documents" }).getByRole("button", { pressed: true }).waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await press("Done");
    await press("Start");

    await page.waitForURL(/projects/);
    expect(await studio.projects.get(page.url().split("/").at(-1))).toMatchObject({
      brand: null,
      wordTemplate: "letter.dotx",
    });
  });
});
