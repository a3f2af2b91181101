import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { modelsFor } from "../../../test/support/model-server.ts";
import { recipeRecordOf } from "../../core/recipe.ts";
import { addAttachment } from "../attachments.ts";
import { compute } from "./compute.ts";
import { recipeOf } from "./recipes.ts";
import { attachedTables } from "./tables.ts";

async function projectWith(files) {
  const base = await contextWith({});
  const context = { ...base, models: modelsFor(base.settings) };
  const attach = (name, content) => addAttachment({ name, bytes: Buffer.from(content) }, context);
  for (const [name, content] of Object.entries(files)) await attach(name, content);
  const tables = async () => attachedTables(await context.sources.list(), context.records);
  return { ...context, attach, tables };
}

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
  const project = await projectWith(FILES);
  const { source: first } = await compute(BY_REGION, await project.tables(), project);
  const recipe = await recipeOf(first, project);
  await project.attach("next.csv", "Region,Revenue\nNorth,77");
  const next = (await project.tables()).find(({ name }) => name === "next");

  const { source: second } = await compute(recipe, [{ ...next, name: "sales" }], project);

  expect(recipe).toMatchObject({ ...BY_REGION, tables: [SALES_LAYOUT] });
  expect(first).toMatchObject({
    title: "Revenue by Region, computed from sales.csv",
    inputs: ["attachment:sales.csv"],
  });
  expect(second.inputs).toEqual(["attachment:next.csv"]);
  expect((await project.sources.parts(second))[0].text).toContain("| North | 77 |");
  expect((await project.sources.parts(first))[0].text).toContain("| North | 1500 |");
});

test("a query of which only the SQL was kept has a recipe, with the columns that it found then", async () => {
  const project = await projectWith(FILES);
  const { source } = await compute(BY_REGION, await project.tables(), project);
  await project.records.remove(recipeRecordOf(source.address));
  await project.attach("sales.csv", "Area,Takings\nNorth,77");

  expect(await recipeOf(source, project)).toMatchObject({ ...BY_REGION, tables: [SALES_LAYOUT] });
});
