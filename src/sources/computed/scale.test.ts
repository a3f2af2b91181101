import { expect, test } from "vitest";
import { agentWith } from "../../../test/support/agent-with.ts";
import { shownAs, workbookOf } from "../../../test/support/workbooks.ts";
import { agrees } from "../figures/agreement.ts";
import { figuresIn } from "../figures/read.ts";
import { compute } from "./compute.ts";
import { attachedTables } from "./tables.ts";

const TABLE = "Shop,Revenue,Price,Staff\nQuay,1200,12,30\nHill,640,9,25";
const TITLED = { "sales.csv": `Sales\nEUR thousand\n${TABLE}` };
const SUM = "SELECT SUM(Revenue) AS takings FROM sales";
const SHOWN_SCALED = {
  "sales.xlsx": workbookOf({
    Data: [["EUR thousand"], ["Shop", "Revenue"], ["Quay", shownAs(1_840_000, "#,##0,")]],
  }),
};

async function resultOf(files, code) {
  const project = await agentWith(files);
  const tables = await attachedTables(await project.sources.list(), project.records);
  const language = code.startsWith("SELECT") ? "sql" : "javascript";
  const { source } = await compute({ language, code, assumptions: [] }, tables, project);
  return project.sources.text(source);
}

test.each([
  ["a title", TITLED, SUM],
  ["a German title", { "sales.csv": `Umsatz in TEUR\n${TABLE}` }, SUM],
  ["a remark at the foot", { "sales.csv": `${TABLE}\n\nAll amounts in thousands of euros` }, SUM],
  [
    "a heading",
    { "sales.csv": "Year,Revenue (€000)\n2024,1200\n2025,640" },
    'SELECT SUM("Revenue (€000)") AS takings FROM sales WHERE Year > 2000',
  ],
  [
    "a line above a document's table",
    { "sales.md": "In EUR thousand\n\n| Shop | Revenue |\n|---|---|\n| Quay | 1200 |\n| Hill | 640 |" },
    SUM,
  ],
  ["a title, in an analysis", TITLED, "return [{ takings: ss.sum(tables.sales.map((row) => row.Revenue)) }];"],
  ["a title, multiplied out", TITLED, "SELECT SUM(Revenue) * 1000 AS takings_eur FROM sales"],
  ["a title and a format that divides", SHOWN_SCALED, SUM],
])("a result keeps a scale that stands in %s", async (_, files, code) => {
  const { holders } = await resultOf(files, code);
  const holds = (claim) => holders.some(({ figure }) => agrees(figuresIn(claim)[0], figure));

  expect(["€1,840", "€1.84 million", "€1.84 billion"].filter(holds)).toEqual(["€1.84 million"]);
});

test("a scale in Chinese is kept too", async () => {
  const { holders } = await resultOf({ "sales.csv": `单位：万元\n${TABLE}` }, SUM);

  expect(["1840元", "1840万元"].map((claim) => agrees(figuresIn(claim)[0], holders[0].figure))).toEqual([false, true]);
});

test.each([
  ["SELECT MAX(Price) AS highest FROM sales", "€12"],
  ["SELECT SUM(Staff) AS people FROM sales", "55"],
  ["SELECT SUM(Price * Staff) AS cost FROM sales", "€585"],
])("a title's scale is not forced on %s", async (code, claim) => {
  const { holders } = await resultOf(TITLED, code);

  expect(agrees(figuresIn(claim)[0], holders[0].figure)).toBe(true);
});

test.each([
  [TITLED, "takings_eur", "EUR thousand"],
  [TITLED, "takings_millions", "EUR thousand"],
  [SHOWN_SCALED, "takings_thousands", "whole amounts"],
])("a column named for another scale is refused: %#", async (files, name, scale) => {
  await expect(resultOf(files, SUM.replace("takings", name))).rejects.toThrow(`which are in ${scale}`);
});

test("an agent is told of the scale before it writes a query", async () => {
  expect(await (await agentWith(TITLED)).use("tables.list")).toContain("amounts are in EUR thousand");
});
