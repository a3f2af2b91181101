import { describe, expect, test } from "vitest";
import { analysisRequest, analystOf, DECK_CONTRACT, REPORT_CONTRACT } from "../support/audited.ts";
import { chartText, fenced } from "../support/charts.ts";
import { installed } from "../support/installed.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const NOTES = `[^n]: [sales.csv](attachment:sales.csv#E2)
[^s]: [sales.csv](attachment:sales.csv#E3)`;
const STEPS = `\`\`\`process
title: Three regions open in turn
source: attachment:sales.csv

- :map: **North** It sold 6,984[^n] bicycles
- :map: **South** It sold 4,790[^s], says [the review](attachment:review.pdf#page=2)
- :map: **East** It sold 3,950 \`= 3470 + 480\`
\`\`\``;
const REPORT = `---\ncaptions: true\n---\n# Rollout\n\n${STEPS}\n\n\`\`\`process\n- **Alone** One step is no process\n\`\`\`\n\n${NOTES}\n`;

async function opened(query, { files = { "report.md": REPORT }, contract = REPORT_CONTRACT, ...options } = {}) {
  const visitor = await visit({ model: await analystOf(files), ...options });
  const { id } = await visitor.run(await analysisRequest(visitor.studio, contract));
  await visitor.page.goto(`/projects/${id}?${query}`);
  return { ...visitor, drawing: visitor.stage.locator(".drawing:not(.probe)") };
}

/** The size of the smallest type, and the texts that do not stay in their boxes. */
function typeIn(drawing) {
  const lines = [...drawing.querySelectorAll("p")];
  const spills = (line) =>
    line.scrollWidth > line.clientWidth + 1 || line.parentElement.scrollHeight > line.parentElement.clientHeight + 2;
  return {
    smallest: Math.min(...lines.map((line) => Number.parseFloat(getComputedStyle(line).fontSize))),
    spilling: lines.filter(spills).map(({ textContent }) => textContent),
  };
}

describe.runIf(installed.browser)("a component on the page", () => {
  test("takes its project's brand, as a chart does, in a shade that shows on a dark page", async () => {
    const chart = fenced(chartText(["source: attachment:sales.csv"], "Region;Units", "North;6,984", "South;4,790"));
    const { page, stage, studio, run } = await visit({
      model: await analystOf({ "report.md": `${REPORT}\n${chart}\n` }),
    });
    await studio.brands.create({ name: "Quay", colours: ["#0F4C4A"], default: true });
    const { id } = await run(await analysisRequest(studio, REPORT_CONTRACT));
    await page.goto(`/projects/${id}?output=report.md`);
    const fillsOf = (shapes) => () =>
      stage.locator(shapes).evaluateAll((all) => all.map((shape) => getComputedStyle(shape).fill).join());
    const [ofChart, ofComponent] = [fillsOf("figure svg rect"), fillsOf(".drawing path")];
    const patient = { timeout: 30_000 };

    await expect.poll(ofChart, patient).toContain("rgb(15, 76, 74)");
    await expect.poll(ofComponent, patient).toMatch(/srgb 0.058\d* 0.298\d* 0.290/);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(ofChart, patient).toContain("rgb(63, 112, 110)");
  });

  test("is drawn with real text, its caption and its source, and its citations open", async () => {
    const { page, stage, drawing } = await opened("output=report.md");

    await drawing.waitFor();

    expect((await drawing.innerText()).replace(/\s+/g, " ")).toMatch(
      /North.* It sold 6,9841 bicycles .*South.* It sold 4,7901, says the review .*East.* It sold 3,9502$/,
    );
    await stage.getByText("Figure 1: Three regions open in turn").waitFor();
    await stage.getByText("Source: sales.csv", { exact: true }).waitFor();
    expect(await stage.locator("figure").last().innerText()).toMatch(/One step is no process.*has 1 step; it shows/s);
    expect(await barriersOn(page)).toEqual([]);
    await drawing.getByRole("link", { name: "1" }).last().click();
    await expect.poll(() => page.getByRole("dialog").locator("td mark").allInnerTexts()).toEqual(["4790"]);
  });

  test("stays legible on a dark phone, where the audit marks its figures", async () => {
    const phone = { viewport: { width: 390, height: 844 }, colorScheme: "dark" };
    const { page, stage, drawing } = await opened("output=report.md&audit=1", phone);

    await expect.poll(() => drawing.locator(".figure-mark").allInnerTexts()).toEqual(["6,984", "4,790", "3,950"]);

    const { smallest, spilling } = await drawing.evaluate(typeIn);
    expect(smallest).toBeGreaterThanOrEqual(12);
    expect(spilling).toEqual([]);
    expect(await barriersOn(page)).toEqual([]);
    await drawing.locator(".figure-mark").last().click();
    await stage.getByRole("region", { name: "Origin" }).getByRole("heading", { name: "3,950", exact: true }).waitFor();
  });

  test.runIf(installed.office)("has its figures boxed on a slide", async () => {
    const repeated = STEPS.replace(/3,950 .*/, "3,950, and not 6,984");
    const files = { "deck.md": `---\ntitle: Rollout\n---\n\n## The North goes first\n\n${repeated}\n\n${NOTES}\n` };
    const { stage } = await opened("output=deck.pptx&audit=1", { files, contract: DECK_CONTRACT });
    const marks = stage.locator(".audited-slide .figure-mark");

    await expect.poll(() => marks.count()).toBe(4);

    const lefts = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().left));
    expect(Math.min(...lefts.slice(2))).toBeGreaterThan(lefts[1]);
    expect(lefts[1]).toBeGreaterThan(lefts[0]);
  });
});
