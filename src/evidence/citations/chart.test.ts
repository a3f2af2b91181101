import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { readFile } from "../../formats/read.ts";
import { checkCitations, ledgerOf } from "./index.ts";

const SALES = "Region,Revenue (EUR thousand),Margin (%)\nNorth,1350,12.5\nSouth,1080,9.1\n18-24,640,7.3";
const TABLE = "| Region | Revenue |\n|---|---|\n| North | 1,350 |\n| South | 1,080 |\n| 18-24 | 640 |";

async function written(settings, { table = TABLE, after = "", brief = "", unit = "EUR thousand" } = {}) {
  const context = await contextWith({}, { brief });
  const { parts, mediaType } = await readFile("sales.csv", Buffer.from(SALES));
  await context.sources.add({ kind: "attachment", address: "attachment:sales.csv", title: "Sales", mediaType, parts });
  const text = `\`\`\`chart\nunit: ${unit}\nsource: attachment:sales.csv\n${settings}\n\n${table}\n\`\`\`\n\n${after}`;
  return { text, context };
}

/** Each figure with its state. */
async function ledger(settings, more) {
  const { text, context } = await written(settings, more);
  const { entries } = await ledgerOf({ path: "a.md", text }, context);
  return entries.map(({ start, end, state }) => `${text.slice(start, end)} ${state}`);
}

const CELLS = ["1,350 traced", "1,080 traced", "640 traced"];

test.each([
  ["note: North: A record of 1,350", {}, "1,350 traced"],
  ["note: North: A record of €1.35 million", {}, "€1.35 million traced"],
  ["note: North: A record of 1,530", {}, "1,530 untraced"],
  ["note: Up 52%: a record", {}, "52% untraced"],
  ["note: 18-24: Only 640", {}, "640 traced"],
  ["note: North: Ahead by 25%[^f]", { after: "[^f]: `= 1350 / 1080 - 1`" }, "25% traced"],
  ["note: North: Ahead by 52%[^f]", { after: "[^f]: `= 1350 / 1080 - 1`" }, "52% failed"],
  ["target: Plan 1,200", { brief: "Our plan was EUR 1.2 million." }, "1,200 traced"],
  ["target: Plan 1,200", { brief: "Our plan was 1,200." }, "1,200 traced"],
  ["target: Plan 300", {}, "300 untraced"],
  ["target: Plan 2000", {}, "2000 untraced"],
  ["target: Proposed goal 1,500", {}, "1,500 traced"],
])("a figure in a chart's words is in the ledger: %s", async (setting, more, entry) => {
  expect(await ledger(setting, more)).toEqual([entry, ...CELLS]);
});

test("a format that tells of millions does not pass for thousands", async () => {
  expect(await ledger("format: €0k", { unit: "" })).toEqual(CELLS);
  expect(await ledger("format: €0m")).toEqual(CELLS);
  expect(await ledger("format: €0m", { unit: "" })).toEqual(["1,350 failed", "1,080 failed", "640 failed"]);
});

test("a line in its own unit is not read in that of the columns", async () => {
  const table = "| Region | Revenue | Margin (%) |\n|---|---|---|\n| North | 1,350 | 12.5 |";

  expect(await ledger("line: Margin", { table })).toEqual(["1,350 traced", "12.5 traced"]);
});

test("both figures of a point without a name are traced", async () => {
  const table = "| Margin (%) | Revenue |\n|---|---|\n| 12.5 | 1,350 |\n| 19.1 | 1,080 |";

  expect(await ledger("type: scatter", { table })).toEqual([
    "12.5 traced",
    "1,350 traced",
    "19.1 failed",
    "1,080 traced",
  ]);
});

test.each([
  ["note: North: A record of 1,350", "", []],
  ["target: Plan 300", "", ["document.chart-notes"]],
  ["note: North: Ahead by 52%[^f]", "[^f]: `= 1350 / 1080 - 1`", ["document.chart-notes"]],
  ['note: Called "the best year ever"', "", ["document.chart-notes"]],
  ["title: Up 52%", "", ["document.untraced-figures"]],
])("a fault in a chart's words blocks new work: %s", async (setting, after, blocking) => {
  const { text, context } = await written(setting, { after });
  const tools = { ...context, contract: { figures: "traced" } };

  const checks = await checkCitations({ path: "a.md", text }, tools, { target: "a.md", files: [] });

  expect(checks.filter(({ required, state }) => required && state !== "passed").map(({ id }) => id)).toEqual(blocking);
});
