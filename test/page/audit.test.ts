import { describe, expect, test } from "vitest";
import {
  analysisRequest,
  analystOf,
  DECK,
  DECK_CONTRACT,
  FORECAST_SQL,
  REPORT,
  REPORT_CONTRACT,
} from "../support/audited.ts";
import { reader } from "../support/checked-files.ts";
import { installed } from "../support/installed.ts";
import { barriersOn, downloaded, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const PHONE = { viewport: { width: 390, height: 844 }, colorScheme: "dark" };

async function opened(query, { files = { "report.md": REPORT }, contract = REPORT_CONTRACT, judge, ...options } = {}) {
  const visitor = await visit({ model: await analystOf(files, judge), ...options });
  const { id } = await visitor.run(await analysisRequest(visitor.studio, contract));
  await visitor.page.goto(`/projects/${id}?${query}`);
  const panel = visitor.stage.getByRole("region", { name: "Origin" });
  return { ...visitor, id, panel, shows: (text) => panel.getByRole("heading", { name: text, exact: true }).waitFor() };
}

/** Whether nothing hides or cuts off either end of each element. */
const areInView = (elements) =>
  elements.length > 0 &&
  elements.every((element) => {
    const { left, right, top, height } = element.getBoundingClientRect();
    return [left + 1, right - 1].every((x) => element.contains(document.elementFromPoint(x, top + height / 2)));
  });

describe.runIf(installed.browser)("the audit view", () => {
  test("marks every figure by its origin, counts them, and saves the ledger", async () => {
    const { page, stage, shows, press } = await opened("output=report.md");

    await stage.getByRole("switch", { name: "Audit" }).click();

    await shows("12 of 14 figures are traced");
    const legend = await stage.getByRole("group", { name: "Figures by origin" }).innerText();
    expect(legend.replace(/\s+/g, " ")).toBe(
      "Failed 1 Untraced 1 Cell 6 Passage 2 Computed 1 Formula 1 Your words 1 Assumption 1",
    );
    expect(await stage.locator("article .figure-mark").allInnerTexts()).toEqual(
      "€7.42 million|€9.7 million|30.7%|138|87%|€3.95 million|64%|150|8%|€27.4 million|7.42|9.70|4.02|3.65".split("|"),
    );
    expect(await barriersOn(page)).toEqual([]);
    const saved = await downloaded(page, () => press("Save the ledger as a workbook"));
    expect(saved.name).toBe("report.ledger.DRAFT.xlsx");
  });

  test("steps through the figures by keyboard, with each one's origin beside it and its place in the address", async () => {
    const { page, panel, shows, stage } = await opened("output=report.md&audit=1");
    const press = async (key, figure) => {
      await page.keyboard.press(key);
      await shows(figure);
    };
    await shows("12 of 14 figures are traced");

    await press("j", "€7.42 million");
    await expect.poll(() => panel.locator("td mark").allInnerTexts()).toEqual(["7420000"]);
    await press("ArrowRight", "€9.7 million");
    await press("j", "30.7%");
    await panel.getByText("(9.7 − 7.42) ÷ 7.42").waitFor();
    await panel.getByRole("button", { name: /Figure 1$/ }).click();
    await shows("€7.42 million");
    await press("n", "€3.95 million");
    await expect.poll(() => panel.locator("td mark").allInnerTexts()).toEqual(["3650000"]);
    await press("n", "64%");
    await press("n", "€3.95 million");
    await press("k", "87%");
    await panel.getByRole("img", { name: "Page 1, with the passage highlighted" }).waitFor();
    expect(await panel.locator("mark").innerText()).toMatch(/^In the autumn survey, 87%.*year earlier\.?$/);
    expect(await barriersOn(page)).toEqual([]);
    await press("End", "3.65");
    await expect.poll(() => stage.locator('.figure-mark[aria-current="true"]').evaluateAll(areInView)).toBe(true);

    await stage.getByRole("button", { name: "€27.4 million: Computed" }).click();
    await page.reload();
    await panel.getByText(FORECAST_SQL).waitFor();
    expect(await panel.innerText()).toMatch(/Yearly growth\s+0\.08/);
    expect(await panel.innerText()).not.toContain("query:");

    await page.getByRole("textbox").last().pressSequentially("jn");
    expect(page.url()).toContain("audit=1&figure=10");
    await stage.focus();
    await press("Escape", "12 of 14 figures are traced");
    await page.keyboard.press("Escape");
    await stage.getByRole("switch", { name: "Audit", checked: false }).waitFor();
  });

  test("audits a Word export by its Markdown, and offers no audit of a file without figures to list", async () => {
    const options = {
      files: { "report.md": REPORT, "data.json": "[1]" },
      contract: { ...REPORT_CONTRACT, exports: ["docx"] },
    };
    const { page, stage, shows, id } = await opened("output=report.docx", options);

    await stage.getByRole("switch", { name: "Audit" }).click();
    await shows("12 of 14 figures are traced");

    await page.goto(`/projects/${id}?output=data.json&audit=1`);
    await stage.locator(".listing").waitFor();
    expect(await stage.getByRole("switch").count()).toBe(0);
  });

  test("on a phone, keeps both the figure and its cell in view", async () => {
    const { page, panel, stage } = await opened("output=report.md&audit=1&figure=14", PHONE);

    await expect.poll(() => panel.locator("td mark").evaluateAll(areInView)).toBe(true);
    await expect.poll(() => stage.locator('.figure-mark[aria-current="true"]').evaluateAll(areInView)).toBe(true);
    expect(await barriersOn(page)).toEqual([]);
  });

  test("shows another check's finding with the figure of its line", async () => {
    const report = REPORT.replace(
      "Some 64% of its riders commute.",
      "\n\nThe board wants 150 dealers by [insert date].",
    );
    const { panel, page, shows } = await opened("output=report.md&audit=1&figure=6", {
      files: { "report.md": report },
    });
    await shows("€3.95 million");
    expect(await panel.innerText()).not.toContain("insert date");

    await page.keyboard.press("n");

    await shows("150");
    expect(await panel.getByRole("alert").innerText()).toContain("[insert date]");
  });

  test("shows a contradiction with the source's words, also of a chart or of a sentence without figures", async () => {
    const report = REPORT.replace("3.95", "3.65").replace(" Some 64% of its riders commute.", "");
    const contradiction = { verdict: "contradicted", reason: "The West fell.", quote: "West | 4020000 | 3650000" };
    const judge = reader(null, (claim) => (/title:|largest dealer/.test(claim) ? contradiction : {}));
    const { panel, page, shows } = await opened("output=report.md&audit=1", { files: { "report.md": report }, judge });
    await panel.getByText("“Its largest dealer closed in March.” is contradicted").waitFor();

    await page.keyboard.press("n");

    await shows("7.42");
    expect(await panel.getByRole("alert").innerText()).toMatch(
      /The chart “Revenue grew.*The West fell.*West \| 4020000/s,
    );
    expect(await barriersOn(page)).toEqual([]);
  });

  test("shows the working of a formula that does not give its figure", async () => {
    const files = { "report.md": REPORT.replace("30.7%", "35.7%") };
    const { panel, shows } = await opened("output=report.md&audit=1&figure=3", { files });

    await expect.poll(() => panel.locator(".working").allTextContents()).toEqual(["(9.7 − 7.42) ÷ 7.42 = 0.307278"]);
    await panel.getByRole("button", { name: /Figure 1$/ }).click();
    await shows("€7.42 million");
  });

  test("keeps the reader's place when it is turned on and off", async () => {
    const filler = Array.from({ length: 60 }, (_, index) => `Remark ${"abc".repeat(index + 1)}.`).join("\n\n");
    const files = { "report.md": REPORT.replace("## Outlook", `${filler}\n\n## Outlook\n\n${filler}`) };
    const { stage, shows, panel } = await opened("output=report.md", { files });
    const outlook = stage.getByRole("heading", { name: "Outlook" });
    await outlook.evaluate(async (heading) => {
      const scrolled = new Promise((done) => heading.closest(".scroller").addEventListener("scroll", done));
      heading.closest(".scroller").scrollBy(0, heading.getBoundingClientRect().top - innerHeight / 2);
      await scrolled;
    });

    await stage.getByRole("switch", { name: "Audit" }).click();
    await shows("12 of 14 figures are traced");
    await expect.poll(() => outlook.evaluateAll(areInView)).toBe(true);

    await stage.getByRole("switch", { name: "Audit" }).click();
    await panel.waitFor({ state: "detached" });
    await expect.poll(() => outlook.evaluateAll(areInView)).toBe(true);
  });

  test.runIf(installed.office)("marks a deck's figures on its slides, and those of its notes below them", async () => {
    const options = { files: { "deck.md": DECK }, contract: DECK_CONTRACT };
    const { page, stage, shows } = await opened("output=deck.pptx&audit=1", options);

    await stage.locator(".audited-slide").getByRole("button", { name: "138: Passage" }).click();
    await shows("138");
    await page.keyboard.press("j");
    await stage.locator('.unboxed [aria-current="true"]').getByText("87%").waitFor();
    await page.keyboard.press("n");
    await shows("€3.95 million");
    expect(await barriersOn(page)).toEqual([]);

    await stage.getByRole("switch", { name: "Audit" }).click();
    await stage.getByText("Slide 4 of").waitFor();
  });
});

describe.runIf(installed.browser)("the reading view", () => {
  test("names sources and says formulas in words, with one note for a page whose marks open their own places", async () => {
    const report = REPORT.replace("source: attachment:sales.csv", "source: QUERY");
    const { page, stage } = await opened("output=report.md", { files: { "report.md": report } });
    const notes = stage.locator(".footnotes li");
    const markAfter = (words) =>
      stage.locator(`xpath=//article//sup[preceding-sibling::node()[1][contains(., "${words}")]]/a`);

    await stage.locator("figcaption").getByText("Revenue forecast, computed from sales.csv").waitFor();
    expect((await notes.allInnerTexts()).map((note) => note.replace("↑", "").trim())).toEqual([
      "sales.csv",
      "Calculated as (9.7 minus 7.42) divided by 7.42",
      "review.pdf, page 1",
      "review.pdf, page 2 and sales.csv",
      expect.stringContaining("Revenue forecast"),
    ]);
    expect(await stage.innerText()).not.toMatch(/query:|attachment:|= \(/);

    const dialog = page.getByRole("dialog");
    for (const [words, cited] of [
      ["138 shops", "The dealer network"],
      ["recommend us", "In the autumn survey"],
    ]) {
      await markAfter(words).click();
      expect(await dialog.locator("mark").innerText()).toContain(cited);
      await page.keyboard.press("Escape");
    }

    await markAfter("closed in March").click();
    await dialog.getByText("we did not find").waitFor();
    await dialog.getByRole("button", { name: "sales.csv" }).click();
    await dialog.getByRole("cell", { name: "West" }).first().waitFor();
    expect(await barriersOn(page)).toEqual([]);
  });

  test("on a phone, shows all the cited cells of a wide row", async () => {
    const report =
      "# North\n\nThe North sold 6,984 bicycles through 48 dealers, with 151 returns.[^1]\n\n[^1]: attachment:sales.csv\n";
    const { page, stage } = await opened("output=report.md", { files: { "report.md": report }, ...PHONE });

    await stage.locator("[data-footnote-ref]").click();

    const cited = page.getByRole("dialog").locator("mark");
    await expect.poll(() => cited.allInnerTexts()).toEqual(expect.arrayContaining(["6984", "48", "151"]));
    expect(await cited.evaluateAll(areInView)).toBe(true);
  });
});
