import { expect, test } from "vitest";
import { agentWith } from "../../test/support/agent-with.ts";
import { checkFiles, statesOf } from "../../test/support/checked-files.ts";
import { ordersCsv } from "../../test/support/tables.ts";
import { checkCitations } from "../evidence/citations/index.ts";
import { defineHandles } from "../sources/define-handles.ts";
import { passageFor } from "../sources/search.ts";

const ORDERS = { "orders.csv": ordersCsv() };
const ROW_3456 = "| A-103456 | North | 2024-03-27 | 62 | 44192.25 |";

async function findingsOf(agent, text) {
  const checks = await checkCitations({ path: "a.md", text }, { ...agent, brief: "" }, { target: "a.md", files: [] });
  return checks.flatMap(({ findings }) => findings);
}

test("a big table is stored as its first and last rows, with their number, and is queried whole", async () => {
  const agent = await agentWith(ORDERS, 64_000);

  const text = await agent.use("sources.read", { address: "orders.csv" });

  expect(text).toMatch(/A-100002.*This table has 6,000 rows.*Query it.*A-106001/s);
  expect(text).not.toContain("A-103456");
  expect(await agent.use("tables.list")).toMatch(/6,000 rows from attachment:orders.csv#A1:E6001.*East, West/s);
  expect(await agent.use("tables.query", { sql: "SELECT COUNT(*), MAX(Revenue) FROM orders" })).toContain(
    "| 6000 | 62007.25 |",
  );
  expect(await agent.use("tables.analyse", { code: "return { Orders: tables.orders.length }" })).toContain("| 6000 |");
});

test.each(["A-103456", "revenue of 44,192.25", "north order a-103456"])(
  "a search for %s finds its row",
  async (query) => {
    const agent = await agentWith(ORDERS);

    expect(await agent.use("sources.search", { query })).toContain(`3456 ${ROW_3456}`);
  },
);

test("any range can be read, and a long one says where to go on", async () => {
  const agent = await agentWith(ORDERS, 400_000);
  const read = (range, part) => agent.use("sources.read", { address: `orders.csv#${range}`, part });

  expect(await read("A3450:E3460")).toContain(`3456 ${ROW_3456}`);
  const last = Number(/part 1 of (\d+)/.exec(await read("A2001:E5000"))[1]);
  expect(await read("A2001:E5000", last)).toMatch(/\n3000 \| A-103000 .*Read on at attachment:orders.csv#A3001:E5000/s);
});

test("the mark of a row in the middle cites its cell, which is checked and shown like any other", async () => {
  const agent = await agentWith(ORDERS);
  const found = await agent.use("sources.search", { query: "A-103456" });
  const [, handle] = /44192.25 \| \[\^(\w+)\]/.exec(found);
  const claim = (amount) => defineHandles(`One order brought ${amount}[^${handle}E].\n`, agent.sources);

  const { text, highlight } = await passageFor(agent.sources, "attachment:orders.csv#E3456", "");

  expect(await claim("44,192.25")).toContain("(attachment:orders.csv#E3456)");
  expect(await findingsOf(agent, await claim("44,192.25"))).toEqual([]);
  expect(await findingsOf(agent, await claim("44,199.25"))).toMatchObject([{ fix: expect.stringContaining("#E3457") }]);
  expect(text.slice(highlight.start, highlight.end)).toBe("44192.25");
});

test.each(["", "#A1:E6001", "#E:E"])(
  "a figure that cites all of orders.csv%s is told to name its cell",
  async (range) => {
    const agent = await agentWith(ORDERS);

    expect(await findingsOf(agent, `One brought 44,192.25 ([orders](attachment:orders.csv${range})).`)).toMatchObject([
      { problem: expect.stringContaining("too many rows"), fix: expect.stringContaining("Cite the cell") },
    ]);
  },
);

test("a cell beyond the table is no place", async () => {
  const agent = await agentWith(ORDERS);

  expect(await passageFor(agent.sources, "attachment:orders.csv#E9000", "")).toBeNull();
});

test("a change to one row in the middle makes another source", async () => {
  const agent = await agentWith({});
  const idOf = async (text) => (await agent.attach("orders.csv", text)).id;

  const first = await idOf(ordersCsv());

  expect(await idOf(ordersCsv())).toBe(first);
  expect(await idOf(ordersCsv((row, line) => (row === 3456 ? `${line}1` : line)))).not.toBe(first);
  expect((await agent.records.list()).filter((name) => name.includes("partial"))).toEqual([]);
});

test("a query can join the tables of more files than SQLite attaches", async () => {
  const names = [..."abcdefghijkl"].map((letter) => `shop_${letter}`);
  const agent = await agentWith(Object.fromEntries(names.map((name) => [`${name}.csv`, `Item,Cost\n${name},5`])));
  const all = names.map((name) => `SELECT Cost FROM ${name}`).join(" UNION ALL ");

  expect(await agent.use("tables.query", { sql: `SELECT SUM(Cost) FROM (${all})` })).toContain("| 60 |");
});

test("anyone's report is checked against every row of a big source", async () => {
  const verdict = await checkFiles({
    "report.md": "The north's order brought 44,192.25, and another 44,193.75.",
    ...ORDERS,
  });

  expect(statesOf(verdict)).toEqual(["44,192.25 found", "44,193.75 not-found"]);
  expect(verdict.figures[0].places).toMatchObject([{ address: "attachment:orders.csv#E3456" }]);
});
