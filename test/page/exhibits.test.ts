import { expect, test } from "vitest";
import { analysisRequest, analystOf, REPORT_CONTRACT } from "../support/audited.ts";
import { installed } from "../support/installed.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const REPORT = `# Sales

> [!WARNING]
> The lease ends soon.

> **Key finding:** The North leads.

Table: Bicycles by region

| Region | Sold |
|---|---|
| North | 6,984[^n] |
| Total | 6,984[^n] |

\`\`\`chart
title: The North leads
source: attachment:sales.csv

| Region | Sold |
|---|---|
| North | 6,984 |
| South | 4,790 |
\`\`\`

[^n]: [sales.csv](attachment:sales.csv#E2)
`;

test.runIf(installed.browser)("the page has a document's captions, call-outs and totals", async () => {
  const { page, stage, run, studio } = await visit({ model: await analystOf({ "report.md": REPORT }) });
  const { id } = await run(await analysisRequest(studio, REPORT_CONTRACT));

  await page.goto(`/projects/${id}?output=report.md`);
  await stage.locator("figure svg").waitFor();

  expect(await stage.locator(".caption").allInnerTexts()).toEqual([
    "Table 1: Bicycles by region",
    "Figure 1: The North leads",
  ]);
  expect(await stage.locator("figure svg").textContent()).not.toContain("The North leads");
  expect(await stage.locator(".callout.warning").innerText()).toMatch(/^Warning\s+The lease ends soon.$/);
  expect(await stage.locator(".total").innerText()).toMatch(/^Total/);
  expect(await barriersOn(page)).toEqual([]);
});
