import { expect, test } from "vitest";
import { agentWith } from "../../../test/support/agent-with.ts";
import { recipeRecordOf } from "../../core/recipe.ts";
import { compute } from "./compute.ts";
import { recipeOf } from "./recipes.ts";
import { attachedTables } from "./tables.ts";

const tablesOf = async ({ sources, records }) => attachedTables(await sources.list(), records);

const FILES = { "sales.csv": "Region,Revenue\nNorth,1200\nSouth,900\nNorth,300", "costs.csv": "Item,Cost\nRent,5" };
const BY_REGION = {
  language: "sql",
  code: "SELECT Region, SUM(Revenue) AS revenue FROM sales GROUP BY 1",
  assumptions: [],
};
const SALES_LAYOUT = {
  name: "sales",
  attachment: "attachment:sales.csv",
  columns: [
    { name: "Region", type: "text" },
    { name: "Revenue", type: "number" },
  ],
};

test("a result's recipe computes it again from another file, and the first result stays", async () => {
  const project = await agentWith(FILES);
  const { source: first } = await compute(BY_REGION, await tablesOf(project), project);
  const recipe = await recipeOf(first, project);
  await project.attach("next.csv", "Region,Revenue\nNorth,77");
  const next = (await tablesOf(project)).find(({ name }) => name === "next");

  const { source: second } = await compute(recipe, [{ ...next, name: "sales" }], project);

  expect(recipe).toMatchObject({ ...BY_REGION, tables: [SALES_LAYOUT] });
  expect(first).toMatchObject({
    title: "Revenue by region, computed from sales.csv",
    inputs: ["attachment:sales.csv"],
  });
  expect(second.inputs).toEqual(["attachment:next.csv"]);
  expect((await project.sources.parts(second))[0].text).toContain("| North | 77 |");
  expect((await project.sources.parts(first))[0].text).toContain("| North | 1500 |");
});

test("a query of which only the SQL was kept has a recipe, with the columns that it found then", async () => {
  const project = await agentWith(FILES);
  const { source } = await compute(BY_REGION, await tablesOf(project), project);
  await project.records.remove(recipeRecordOf(source.address));
  await project.attach("sales.csv", "Area,Takings\nNorth,77");

  expect(await recipeOf(source, project)).toMatchObject({ ...BY_REGION, tables: [SALES_LAYOUT] });
});
