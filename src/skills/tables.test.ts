import { expect, test } from "vitest";
import { agentWith } from "../../test/support/agent-with.ts";
import { compute } from "../sources/computed/compute.ts";
import { recipeOf } from "../sources/computed/recipes.ts";
import { attachedTables } from "../sources/computed/tables.ts";

const YEARS = "Year,Revenue\n2021,1000\n2022,1100\n2023,1210\n2024,1400";
const FORECAST = {
  title: "Forecast of revenue, 2025",
  assumptions: { "Yearly growth": 0.05 },
  code: `const last = tables.sales.at(-1);
return { Year: last.Year + 1, Revenue: round(last.Revenue * (1 + assumptions["Yearly growth"])) };`,
};

const resultsOf = async ({ sources }) => (await sources.list()).filter(({ kind }) => kind === "query");

test("a forecast is a source with its assumption and its working, and the writer is told to state the assumption", async () => {
  const agent = await agentWith({ "sales.csv": YEARS, "costs.csv": "Item,Cost\nRent,5" });

  const answer = await agent.use("tables.analyse", FORECAST);

  const [source] = await resultsOf(agent);
  expect(source).toMatchObject({
    title: "Forecast of revenue, 2025, computed from sales.csv",
    inputs: ["attachment:sales.csv"],
    assumptions: [{ name: "Yearly growth", value: 0.05 }],
  });
  expect(await agent.sources.parts(source)).toEqual([{ locator: "", text: "| Year | Revenue |\n| 2025 | 1470 |" }]);
  expect(await recipeOf(source, agent)).toMatchObject({ language: "javascript", code: FORECAST.code });
  expect(answer).toMatch(/"Yearly growth" = 0.05.*must state each with its value, as an assumption/);
});

test("a forecast is computed again from a newer file", async () => {
  const agent = await agentWith({ "sales.csv": YEARS });
  await agent.use("tables.analyse", FORECAST);
  const recipe = await recipeOf((await resultsOf(agent))[0], agent);
  await agent.attach("sales.csv", `${YEARS}\n2025,2000`);

  const { rows } = await compute(recipe, await attachedTables(await agent.sources.list(), agent.records), agent);

  expect(rows).toEqual([[2026, 2100]]);
});

test("two scenarios of one query are two sources", async () => {
  const agent = await agentWith({ "sales.csv": YEARS });
  const sql = "SELECT MAX(Revenue) * (1 + :vat_rate) AS gross FROM sales";

  expect(await agent.use("tables.query", { sql, assumptions: { "VAT rate": 0.2 } })).toContain("1680");
  expect(await agent.use("tables.query", { sql, assumptions: { "VAT rate": 0.05 } })).toContain("1470");

  expect((await resultsOf(agent)).map(({ assumptions }) => assumptions[0].value).sort()).toEqual([0.05, 0.2]);
});

test("results of one file are told apart by their titles, given or not", async () => {
  const agent = await agentWith({ "sales.csv": YEARS });

  await agent.use("tables.query", { sql: "SELECT Year, Revenue AS total_revenue FROM sales" });
  await agent.use("tables.query", { sql: "SELECT AVG(Revenue) AS meanRevenue, COUNT(*) AS years FROM sales" });
  await agent.use("tables.query", { sql: "SELECT * FROM sales ORDER BY 2 DESC LIMIT 3", title: "Top 3 years." });

  expect((await resultsOf(agent)).map(({ title }) => title).sort()).toEqual([
    "Mean revenue and years, computed from sales.csv",
    "Top 3 years, computed from sales.csv",
    "Total revenue by year, computed from sales.csv",
  ]);
});

test.each([
  [{ title: "Revenue grew 42%" }, "must be in words"],
  [{ title: "Four million in revenue" }, "must be in words"],
  [{ assumptions: { "Growth of 9%": 0.05 } }, "without figures"],
  [{ code: "return { Revenue: tables.sales[0].Revenue * 1.05 }" }, "does not come from a table"],
])("%j is refused, and leaves no source", async (change, cause) => {
  const agent = await agentWith({ "sales.csv": YEARS });

  await expect(agent.use("tables.analyse", { ...FORECAST, ...change })).rejects.toThrow(cause);
  expect(await resultsOf(agent)).toEqual([]);
});

test("the list of tables says where its rows are only a sample", async () => {
  const { use } = await agentWith({ "sales.csv": YEARS, "costs.csv": "Item,Cost\nRent,5" });

  expect(await use("tables.list")).toMatch(/Table sales.*A sample, the first 3 of 4 rows.*Table costs.*All its rows/s);
});
