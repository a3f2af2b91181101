import { describe, expect, test } from "vitest";
import { f, modelOf } from "../../../../test/support/formulas.ts";
import { ScenarioSchema } from "../spec/scenario.ts";
import { playScenarios } from "./play.ts";

const NAMES = {
  price: "Plan!$B$1",
  growth: "Plan!$B$2",
  units: "Plan!$B$3:$D$3",
  revenue: "Plan!$B$4:$D$4",
  rent: "Plan!$B$5:$D$5",
  profit: "Plan!$B$6:$D$6",
};

async function play(change, expectation, cells = {}, names = {}) {
  const rows = [
    ["Price", 50],
    ["Growth", 0.1],
    ["Units", 100, f("B3*(1+$B$2)"), f("C3*(1+$B$2)")],
    ["Revenue", f("units*price"), f("units*price"), f("units*price")],
    ["Rent", 1000, 1000, 1200],
    ["Profit", f("B4-B5"), f("C4-C5"), f("D4-D5")],
  ];
  for (const [address, cell] of Object.entries(cells)) rows[Number(address[1]) - 1][address.charCodeAt(0) - 65] = cell;
  const scenario = { name: "It follows", change: [change].flat(), expect: [expectation].flat() };
  const [played] = await playScenarios("a.xlsx", modelOf({ Plan: rows }, { names: { ...NAMES, ...names } }), [
    scenario,
  ]);
  return played.failure?.problem ?? played.unknown ?? "passed";
}

const DEARER = { input: "price", scale: 1.1 };
const MORE_REVENUE = { output: "revenue", ratio: 1.1 };

describe("a sound model passes what is true of it, and fails what is not", () => {
  test.each([
    [DEARER, MORE_REVENUE, { ratio: 1.101 }],
    [DEARER, { output: "Profit", moves: "up" }, { moves: "down" }],
    [DEARER, { output: "units", moves: "no" }, { moves: "up" }],
    [{ input: "growth", add: -0.05 }, { output: "revenue", moves: "down" }, { period: 1 }],
    [{ input: "rent", add: 100, period: 2 }, { output: "profit", by: -100, period: 2 }, { period: 3 }],
    [{ input: "growth", set: 0 }, { output: "revenue", equals: 5000 }, { equals: 5001 }],
    [{ input: "price", set: 1 / 3 }, { output: "revenue", equals: 40.33, period: "last" }, { equals: 40 }],
    [{ input: "units", scale: 2 }, { output: "revenue", ratio: 2 }, { ratio: 4 }],
    [[DEARER, { input: "price", add: 5 }], { output: "revenue", ratio: 1.2 }, { ratio: 1.1 }],
  ])("%j gives %j", async (change, expectation, wrongly) => {
    expect(await play(change, expectation)).toBe("passed");
    expect(await play(change, { ...expectation, ...wrongly })).toContain("Expected");
  });
});

describe("a faulty model fails, with the cell", () => {
  test("a result that is typed in", async () => {
    expect(await play(DEARER, MORE_REVENUE, { C4: 5500 })).toBe(
      "Raise price by 10%. Expected revenue to rise by 10%, but Plan!C4 stays at 5,500, where it should be 6,050.",
    );
  });

  test("a row of zeros, which any ratio fits", async () => {
    expect(await play(DEARER, MORE_REVENUE, { B3: 0 })).toContain("stays at 0, and no other period moves");
  });

  test("a later period that ignores the first", async () => {
    expect(
      await play({ input: "units", scale: 2 }, { output: "revenue", ratio: 2 }, { C3: f("100*(1+B2)") }),
    ).toContain("Plan!C4");
  });

  test("a result's name that is put on the input", async () => {
    expect(await play(DEARER, MORE_REVENUE, {}, { revenue: "Plan!$B$1" })).toContain("one of the scenario's inputs");
  });

  test("a name that is missing, too short, or on text", async () => {
    expect(await play(DEARER, { output: "margin", moves: "up" })).toBe("The workbook has no range named margin.");
    expect(await play(DEARER, { ...MORE_REVENUE, period: 4 })).toBe("revenue has 3 cells, and so no period 4.");
    expect(await play(DEARER, MORE_REVENUE, { B1: "fifty" })).toContain("which is no number");
  });

  test("an error that only the scenario's inputs bring out", async () => {
    expect(await play({ input: "price", set: 0 }, { output: "profit", moves: "down" }, { B6: f("B4/B1") })).toContain(
      "gives #DIV/0!",
    );
  });
});

test("a result that cannot be computed passes nothing, and hides no failure", async () => {
  const volatile = { B6: f("B4+RAND()") };
  const moreProfit = { output: "profit", moves: "up" };

  expect(await play(DEARER, moreProfit, volatile)).toContain("Plan!B6 uses RAND");
  expect(await play(DEARER, [moreProfit, { output: "revenue", ratio: 2 }], volatile)).toContain("Expected revenue");
});

test.each([
  ["changes no input", { input: "price", scale: 1 }, MORE_REVENUE],
  ["only at the inputs", DEARER, { output: "Price", ratio: 1.1 }],
  ["no result to change", DEARER, { output: "rent", moves: "no" }],
  ["exactly one of", { ...DEARER, add: 1 }, MORE_REVENUE],
  ["looks like a cell", DEARER, { output: "fy27", ratio: 1.1 }],
])("a scenario is refused: %s", (cause, change, expectation) => {
  expect(ScenarioSchema.safeParse({ name: "Idle", change: [change], expect: [expectation] }).error.message).toContain(
    cause,
  );
});

test("a fixed value is met only by a result that reads the inputs, though they be set to what they were", async () => {
  const scenario = [
    { input: "price", set: 50 },
    { output: "revenue", equals: 5000, period: 1 },
  ];

  expect(await play(...scenario)).toBe("passed");
  for (const B4 of [5000, f("B3*50")])
    expect(await play(...scenario, { B4 })).toMatch("None of its results is calculated");
});
