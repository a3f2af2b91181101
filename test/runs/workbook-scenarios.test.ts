import { expect, test } from "vitest";
import { kindOf } from "../../src/kinds/index.ts";
import { disputeSkill } from "../../src/kinds/workbook/scenarios/dispute.ts";
import { STALL } from "../support/built-workbooks.ts";
import { calls, says } from "../support/model-server.ts";
import { oneStep, studioWith } from "../support/studio.ts";
import { byTask, plannedStep, writes } from "./scripts.ts";

const BRIEF = "Plan three years of my market stall. I sell 2,000 jars a year at €4.50. Revenue must follow the price.";
const build = calls("workbook_build", { source: "model.md" });
const FOLLOWS = {
  name: "Revenue follows the price",
  change: [{ input: "price", scale: 1.1 }],
  expect: [{ output: "revenue", ratio: 1.1 }],
  proves: ["Revenue must follow the price"],
};
const IDLE = { name: "Jars stay", change: FOLLOWS.change, expect: [{ output: "jars", moves: "no" }] };

async function made(markdown, turns = {}, clauses = {}) {
  const scripted = {
    scenarios: says({ scenarios: [FOLLOWS, IDLE] }),
    draft: [writes("model.md", markdown), build],
    ...turns,
  };
  const studio = await studioWith(byTask(scripted));
  const contract = { kind: "workbook", path: "model.xlsx", scenarios: "auto", maxRepairs: 0, ...clauses };
  const project = await studio.run({
    ...oneStep(contract, { skills: ["files.write", "workbook.build"] }),
    brief: BRIEF,
  });
  return { studio, project, told: () => studio.model.requests.map(({ text }) => text).join("\n") };
}
const scenariosIn = ({ checks }) => checks.find(({ id }) => id === "workbook.scenarios");

test("scenarios are written first, told to the builder, run on the file, and kept through a follow-up", async () => {
  const more = {
    name: "Growth adds jars",
    change: [{ input: "growth", add: 0.1 }],
    expect: [{ output: "jars", moves: "up" }],
  };
  const { studio, project, told } = await made(STALL, {
    scenarios: ({ text }) =>
      says(
        text.includes("Earlier scenarios")
          ? { contradicted: [{ name: FOLLOWS.name, because: "it is in the way" }], scenarios: [more] }
          : { scenarios: [FOLLOWS, IDLE] },
      ),
    follow_up: says({ steps: [plannedStep("change", { revises: "d1", skills: [] })] }),
    change: [calls("files_edit", { path: "model.md", find: "€4.50", replace: "€5.00" }), build],
  });

  expect(project).toMatchObject({ status: "done", contracts: [{ scenarios: [FOLLOWS] }] });
  expect(told()).toContain("Use exactly these names: price for inputs, and revenue for results.");
  expect(project.checks.filter(({ basis, state }) => basis === "hint" && state !== "passed")).toEqual([]);

  const revised = await studio.settle(studio.projects.revise(project.id, { text: "Raise the price to €5.00." }));

  expect(scenariosIn(revised)).toMatchObject({ state: "passed", measured: "2 of 2 passed" });
});

test("a model whose revenue ignores the price is told so as it is built, and is not accepted", async () => {
  const { project, told } = await made(STALL.replace("`jars * price`", "`jars * 4.5`"));

  expect(project.status).toBe("failed");
  expect(scenariosIn(project).findings).toMatchObject([
    { item: FOLLOWS.name, at: { cell: expect.stringMatching(/^Plan!/) } },
  ]);
  expect(told()).toMatch(/Mend these, then build again:\n- “Revenue follows the price”: Raise price by 10%/);
});

test("a hint goes to the builder once, and holds nothing back", async () => {
  const rounded = STALL.replace("(1 + growth))", "(1 + growth) * 0.98)");
  const { project, told } = await made(rounded, {}, { maxRepairs: 2 });

  expect(project.status).toBe("done");
  expect(told().match(/workbook\.constants \(guesses by code/g)).toHaveLength(1);
});

test("a scenario proves the ask that it quotes", () => {
  const contract = { kind: "workbook", scenarios: [FOLLOWS] };
  const proofsOf = (quote) => kindOf(contract).proofsOf({ text: "An ask", quote }, contract);

  expect(proofsOf("Revenue must follow the price")).toEqual([{ check: "workbook.scenarios", items: [FOLLOWS.name] }]);
  expect(proofsOf("three years")).toEqual([]);
});

test("only the user can drop a scenario that the builder disputes", async () => {
  const proposed = [];
  const context = {
    contract: { kind: "workbook", scenarios: [FOLLOWS] },
    proposeContract: async (contract, question) => proposed.push({ contract, question }) < 0,
  };

  expect(await disputeSkill.run({ scenario: FOLLOWS.name, reason: "There is a fixed fee." }, context)).toMatchObject({
    failed: true,
  });
  expect(proposed).toEqual([
    {
      contract: { kind: "workbook" },
      question: expect.stringContaining("Raise price by 10%; Expect revenue to rise by 10%"),
    },
  ]);
});
