import { expect, test } from "vitest";
import { drawn, PAGE } from "../../../test/support/drawings.ts";

const tableOf = (...rows) => ["| Action | Owner | Status |", "|-|-|-|", ...rows.map((row) => `| ${row} |`)].join("\n");

test.each([
  ["🔴 遅延", "遅延", "bad"],
  ["Im Plan ✅", "Im Plan", "good"],
  ["⚠️ **Slipping**", "Slipping", "warning"],
  ["🟢 Late", "Late", "good"],
  ["On track", "On track", "good"],
  ["High", "High", "grey"],
])("the status %s reads %s, after a dot that is %s", async (status, word, paint) => {
  const { outlined, texts } = await drawn("actions", tableOf(`Sign | CFO | ${status}`, "Hire | COO | ⚪ Open"));

  expect(texts).toEqual(["Action", "Owner", "Status", "1", "Sign", "CFO", word, "2", "Hire", "COO", "Open"]);
  expect(outlined("ellipse").map(({ fill }) => fill)).toEqual([paint, "grey"]);
});

test("an owner called Green is no status, and an empty cell has no dot", async () => {
  const { outlined } = await drawn("actions", tableOf("Sign | Green | 🔴 Late", "Hire | Amber |", "Pay | COO |"));

  expect(outlined("ellipse").map(({ fill }) => fill)).toEqual(["bad"]);
});

test("a column of nothing but colours' names has those colours", async () => {
  const { outlined } = await drawn("actions", tableOf("Sign | CFO | Amber", "Hire | COO | RED", "Pay | COO | green"));

  expect(outlined("ellipse").map(({ fill }) => fill)).toEqual(["warning", "bad", "good"]);
});

test("rows that have their own numbers get no others, and are highlighted by them", async () => {
  const { texts, filled, shapeOf } = await drawn(
    "actions",
    "highlight: R7\n\n| # | Risk |\n|-|-|\n| R2 | Flood |\n| R7 | Theft |",
  );

  expect(texts).toEqual(["#", "Risk", "R2", "Flood", "R7", "Theft"]);
  expect(filled("tint").map(({ box }) => box.y)).toEqual([shapeOf("Theft").box.y]);
});

test("a long action wraps, so that names and long words need not", async () => {
  const long = "Agree the budget with the trustees ".repeat(4);
  const { shapeOf, misfit } = await drawn(
    "actions",
    tableOf(`${long} | Head of Sales | 🟡 Genehmigungspflichtig`, "Hire | COO | Done"),
    PAGE,
  );

  const { box, text } = shapeOf("Head of Sales");
  expect(box.width).toBeGreaterThanOrEqual(("Head of Sales".length * text.lines[0].size) / 2);
  expect(text.lines[0].size).toBe(PAGE.small);
  expect(misfit).toBeNull();
});

test("a colour without a word is refused", async () => {
  await expect(drawn("actions", tableOf("Sign | CFO | 🔴", "Hire | COO | Done"))).rejects.toThrow(
    'a colour with no word in the row "Sign"',
  );
});
