import { expect, test } from "vitest";
import { agentWith } from "../../../../test/support/agent-with.ts";
import { parseMarkdown } from "../../../formats/markdown.ts";
import { enoughSources } from "./sources.ts";

const FILES = { "sales.csv": "Region,Revenue\nNorth,1200\nSouth,900", "costs.csv": "Item,Cost\nRent,5" };
const OF_SALES = ["SELECT SUM(Revenue) AS total FROM sales", "SELECT MAX(Revenue) AS most FROM sales"];

/** The check of a document that cites every computed result. */
async function inspect({ sources }, clause) {
  const results = (await sources.list()).filter(({ kind }) => kind === "query");
  const text = results.map(({ address }) => `See [this](${address}).`).join(" ");
  return enoughSources.inspect({
    contract: { sources: clause },
    path: "a.md",
    text,
    tree: parseMarkdown(text),
    sources,
    canFetch: false,
  });
}

test("several queries on one file count as one source", async () => {
  const agent = await agentWith(FILES);
  for (const sql of OF_SALES) await agent.use("tables.query", { sql });
  expect(await inspect(agent, { min: 2 })).toMatchObject({ measured: "1 source", findings: [{}] });

  await agent.use("tables.query", { sql: "SELECT Cost FROM costs" });
  expect(await inspect(agent, { min: 2 })).toEqual({ measured: "2 sources", findings: [] });
  expect(await inspect(agent, { min: 5, whenFound: true })).toMatchObject({ findings: [] });
});

test("queries stored by release 0.1.0 count as they did on its receipts", async () => {
  const agent = await agentWith(FILES);
  for (const address of ["query:3fa9c1d2", "query:5d674c9f"]) {
    const parts = [{ locator: "", text: "| total |\n| 2100 |" }];
    await agent.sources.add({
      kind: "query",
      address,
      title: "Computed from sales.csv",
      mediaType: "text/markdown",
      parts,
    });
  }

  expect(await inspect(agent, { min: 2 })).toEqual({ measured: "2 sources", findings: [] });
});
