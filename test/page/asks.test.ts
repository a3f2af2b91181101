import { describe, expect, test } from "vitest";
import { metBy, statesOf } from "../support/asks.ts";
import { hostingModel, hostingRequest, NO_PRICES } from "../support/hosting-post.ts";
import { installed } from "../support/installed.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const env = { HANDOVER_READING: "on" };
const receiptOn = (page) => page.getByRole("region", { name: "Receipt", exact: true });

describe.runIf(installed.browser)("asks on the page", () => {
  test("lead with the gap, link to their evidence, and are waived by keyboard on a phone", async () => {
    const phone = { colorScheme: "dark", viewport: { width: 390, height: 800 } };
    const { page, open, press, reaches, stage } = await visit({ model: await hostingModel(), env, ...phone });
    await open(hostingRequest());
    const receipt = receiptOn(page);
    const rows = receipt.getByRole("region", { name: "3 asks: 1 proved, 1 met, 1 unmet" }).getByRole("listitem");

    await reaches("Failed · 1 of 3 asks unmet");
    await stage.getByRole("list", { name: "Unmet asks" }).getByText(NO_PRICES).waitFor();
    expect(await rows.allInnerTexts()).toEqual([
      expect.stringMatching(/^Give the prices.*“say what each costs”.*could not do this:\s+The notes hold no prices/s),
      expect.stringMatching(/^Keep it short.*proved\s+\d+ words/s),
      expect.stringMatching(/^Recommend one vendor.*met\s+post\.md, line 5/s),
    ]);
    const colourOf = (name) => rows.getByRole("img", { name, exact: true }).getAttribute("data-tone");
    expect([await colourOf("proved"), await colourOf("met")]).toEqual(["good", "quiet"]);
    expect(await page.getByRole("region", { name: "Checks" }).textContent()).not.toContain("prices");
    await receipt.getByRole("link", { name: /reading.*needs work/ }).waitFor();
    expect(await barriersOn(page)).toEqual([]);

    await stage.getByRole("link", { name: "Report" }).click();
    expect(await stage.locator(".report-line").first().innerText()).toMatch(/^Not met: “Give the prices”/);

    await rows.getByRole("link", { name: /\d+ words/ }).click();
    expect(await page.locator(":target").innerText()).toContain("200 words");
    await rows.getByRole("link", { name: "post.md, line 5" }).press("Enter");
    await stage.getByRole("region", { name: "Evidence" }).waitFor();
    await page.reload();
    expect(await stage.locator(".marked").innerText()).toBe("Choose Alder: it needs the least care.");
    expect(await stage.getByRole("region", { name: "Evidence" }).innerText()).toMatch(/Recommend one vendor\s*Opinion/);
    expect(await barriersOn(page)).toEqual([]);

    await rows.getByRole("button", { name: "Accept without it" }).press("Enter");
    await page.getByRole("dialog").getByText("in this revision or in later ones").waitFor();
    await press("Accept");
    await reaches(/^Done · .*1 ask waived$/);
    await receipt.getByRole("heading", { name: "3 asks: 1 proved, 1 met, 1 waived" }).waitFor();
  });

  test("are reworded, removed and added in plan review, over a reload", async () => {
    const opinions = { "Name both vendors": metBy("Alder and Birch"), "Have a title": metBy("Hosting") };
    const { page, open, press, reaches, stage, studio } = await visit({ model: await hostingModel({ opinions }), env });
    const { id } = await open(hostingRequest({ reviewPlan: true }));
    const field = (number) => stage.getByRole("textbox", { name: `Ask ${number}`, exact: true });

    await stage.getByText("Code checks this").waitFor();
    await field(1).fill("Name both vendors");
    await stage.getByText("its clause leaves the contract").waitFor();
    await press("Remove ask 2");
    await press("Put back “Recommend one vendor”");
    await press("Remove ask 2");
    await page.keyboard.press("Enter");
    await page.keyboard.type("Have a title");
    await page.reload();
    await receiptOn(page).getByText("Have a title").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await press("Start the work");

    await reaches(/^Done/);
    const project = await studio.projects.get(id);
    expect(statesOf(project)).toEqual({
      "Name both vendors": "met",
      "Recommend one vendor": "met",
      "Have a title": "met",
    });
    expect(project.contracts[0].length).toBeUndefined();
  });

  test("are not sent when only the contract was edited, which keeps its own", async () => {
    const { page, open, press, reaches } = await visit({ model: await writerOf() });
    const clauses = { asks: ["Be warm"], language: "gsw", charts: { min: 1, type: "pie" } };
    await open({ ...postRequest(clauses), reviewPlan: true });

    await page.getByLabel("It avoids").fill("synergy");
    await page.getByLabel("Fewest tables").fill("2");
    await page.getByLabel("Fewest charts").fill("3");
    const [request] = await Promise.all([page.waitForRequest("**/start"), press("Start the work")]);

    const { steps, asks } = request.postDataJSON();
    expect(asks).toBeUndefined();
    expect(steps.at(-1).contract).toMatchObject({
      ...clauses,
      avoid: ["synergy"],
      tables: { min: 2 },
      charts: { min: 3, type: "pie" },
    });
    await reaches(/^Failed/);
  });
});
