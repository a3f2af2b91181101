import { expect, test } from "vitest";
import { f, modelOf } from "../../../../test/support/formulas.ts";
import { verdictOf } from "../../../evidence/verdict.ts";
import { CALC_LIMITS } from "../../../formats/calc/limits.ts";
import { checkFile } from "./file.ts";

const names = { price: "Plan!$A$1", revenue: "Plan!$B$1", bonus: "Plan!$C$1" };
const follows = (output) => ({
  name: `${output} follows`,
  change: [{ input: "price", scale: 2 }],
  expect: [{ output, ratio: 2 }],
});

async function check(row, scenarios?) {
  const tools = { contract: { kind: "workbook", scenarios }, signal: new AbortController().signal };
  const checks = await checkFile("a.xlsx", modelOf({ Plan: [row] }, { names }), { target: "a.xlsx", files: [] }, tools);
  return {
    ...verdictOf(checks),
    ...Object.fromEntries(checks.map((each) => [each.id.replace("workbook.", ""), each])),
  };
}

test("a sound workbook is accepted, whatever the hints say", async () => {
  expect(await check([5, f("A1*17", 85)], [follows("revenue")])).toMatchObject({
    accepted: true,
    constants: { state: "failed", basis: "hint", required: false },
    scenarios: { state: "passed", found: [{ item: "revenue follows", at: { cell: "Plan!B1" } }] },
  });
});

test("a function that the engine lacks passes no check", async () => {
  const notRun = { state: "not-run", reason: expect.stringContaining("Plan!C1 uses AGGREGATE") };

  expect(await check([5, f("A1*2", 10), f("_xlfn.AGGREGATE(9,0,A1:B1)", 15)], [follows("bonus")])).toMatchObject({
    accepted: false,
    values: notRun,
    errors: notRun,
    scenarios: notRun,
  });
});

test("the other cells can still fail, and a scenario that was not run then proves nothing", async () => {
  const { values, scenarios } = await check(
    [5, f("A1+1", 7), f("RAND()", 0.5)],
    [follows("revenue"), follows("bonus")],
  );

  expect(values).toMatchObject({ state: "failed", findings: [{ at: { path: "a.xlsx", cell: "Plan!B1" } }] });
  expect(scenarios.findings.map(({ item }) => item)).toEqual(["revenue follows", "bonus follows"]);
});

test("a workbook that is past the limit is not judged", async () => {
  const huge = f("1", 1, { attributes: `t="array" ref="A1:A${CALC_LIMITS.formulas + 1}"` });

  expect(await check([huge])).toMatchObject({
    accepted: false,
    values: { state: "not-run", reason: expect.stringContaining("the limit is") },
  });
});
