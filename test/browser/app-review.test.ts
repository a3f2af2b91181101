import { describe, expect, test } from "vitest";
import { blocks } from "../../src/core/standing.ts";
import { disputeSkill } from "../../src/kinds/app/review/dispute.ts";
import { browserGuidance } from "../../src/kinds/app/review/prompts.ts";
import { reviewScreenshots } from "../../src/kinds/app/review/vision.ts";
import { writeScenarios } from "../../src/kinds/app/review/write-scenarios.ts";
import { contextWith, testSettings } from "../support/contexts.ts";
import { picture } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { modelSettings, modelsFor, refuses, says, startModel } from "../support/model-server.ts";
import { browserBench, html } from "./support.ts";

const { tools, serve } = browserBench();
const expecting = (name, text) => ({ name, steps: [{ expect: text }] });
const [easy, total, tip] = [expecting("Opens", "Welcome"), expecting("Total", "Total 12"), expecting("Tip", "Tip 2")];

async function contextAnswering(turns, overrides, { vision = true, contents = {} } = {}) {
  const model = await startModel(...turns);
  const settings = testSettings(modelSettings(model, { vision }));
  const context = await contextWith(contents, { settings, models: modelsFor(settings), brief: "A till", ...overrides });
  return { model, context };
}

describe.runIf(installed.browser)("writing scenarios", () => {
  const written = (scenarios, ...rest) => writtenFor({ scenarios }, ...rest);

  async function writtenFor(clauses, followUp, ...replies) {
    const { origin } = await serve({ "/": html("<h1>Welcome</h1>") });
    const overrides = { host: tools.host, contract: { kind: "app", ...clauses }, followUp };
    const { model, context } = await contextAnswering(
      replies.map((reply) => says(reply)),
      overrides,
    );
    const contract = await writeScenarios(context, async () => ({ origin, close: async () => {} }));
    return { model, contract, trace: context.traced.map(({ message }) => message) };
  }

  test("one that passes on the bare starter is thrown out, and the builder reads the rest", async () => {
    const { contract, trace } = await written("auto", null, { scenarios: [easy, total] });

    expect(contract.scenarios).toEqual([total]);
    expect(trace).toContain("Threw out the scenario “Opens”: it passes on the bare starter.");
    expect(browserGuidance(contract)).toContain("Scenario “Total”\n1. Expect to see “Total 12”");
  });

  test("with none left the model is asked once more, and no further", async () => {
    const { contract, model } = await written("auto", null, { scenarios: [easy] }, { scenarios: [easy] });

    expect(contract.scenarios).toEqual([]);
    expect(model.requests).toHaveLength(2);
  });

  test("a follow-up drops only what its own words contradict, and adds new scenarios", async () => {
    const contradicted = [
      { name: "Tip", because: "remove the tip" },
      { name: "Total", because: "totals are hard" },
    ];
    const reply = { contradicted, scenarios: [total, expecting("Total", "VAT 3")] };

    const { contract } = await written([total, tip], "Remove the tip, and show VAT.", reply);

    expect(contract.scenarios).toEqual([total, expecting("Total (2)", "VAT 3")]);
  });

  test("a scenario proves only words of the brief or of the contract's asks", async () => {
    const scenarios = [
      { ...total, proves: ["a till", "Adds up a bill", "gives change", " "] },
      { ...tip, proves: null },
    ];

    const { contract, model, trace } = await writtenFor({ scenarios: "auto", asks: ["Adds up a bill"] }, null, {
      scenarios,
    });

    expect(model.requests[0].last).toContain("- Adds up a bill");
    expect(contract.scenarios).toEqual([{ ...total, proves: ["a till", "Adds up a bill"] }, tip]);
    expect(trace).toContain("The scenario “Total” is no proof of “gives change”: those words are not in the brief.");
  });

  test("after a follow-up a kept scenario proves what it did, and a rewritten one only what it names again", async () => {
    const earlier = [total, tip].map((scenario) => ({ ...scenario, proves: ["A till"] }));
    const rewritten = { ...expecting("Tip", "Service 2"), proves: ["call the tip Service"] };
    const reply = {
      contradicted: [{ name: "Tip", because: "call the tip Service" }],
      scenarios: [{ ...total, proves: ["round the total"] }, rewritten],
    };

    const { contract } = await written(earlier, "Now call the tip Service, and round the total.", reply);

    expect(contract.scenarios).toEqual([earlier[0], rewritten]);
  });
});

describe("a dispute", () => {
  async function dispute(scenarios, scenario, answer) {
    const proposals = [];
    const proposeContract = async (next, question) => proposals.push({ next, question }) && answer;
    const context = { contract: { kind: "app", scenarios }, proposeContract };
    return { ...(await disputeSkill.run({ scenario, reason: "The brief has no tips." }, context)), proposals };
  }

  test("puts the scenario and the reason to the user, whose no leaves it standing", async () => {
    const { failed, proposals } = await dispute([total, tip], "tip", false);

    expect(failed).toBe(true);
    expect(proposals[0].next.scenarios).toEqual([total]);
    expect(proposals[0].question).toMatch(/Expect to see “Tip 2”.*The brief has no tips/s);
  });

  test("says which asks would lose their proof", async () => {
    const { proposals } = await dispute([total, { ...tip, proves: ["add a tip"] }], "Tip", true);

    expect(proposals[0].question).toContain("The scenario proves “add a tip”.");
    expect(proposals[0].next.scenarios).toEqual([total]);
  });

  test("of the only scenario says that nothing would be tested", async () => {
    const { failed, proposals } = await dispute([tip], "Tip", true);

    expect(failed).toBeUndefined();
    expect(proposals[0].question).toContain("nothing would test");
  });

  test("of an unknown scenario names those that exist", async () => {
    await expect(dispute([total], "Tip", true)).rejects.toMatchObject({ fix: "Name one of “Total”." });
  });
});

describe("the vision review", () => {
  const issue = (kind) => ({ screenshot: 1, kind, problem: "The title overlaps the menu.", fix: "Move it." });

  async function reviewed(turn, vision = true) {
    const facts = [{ id: "page.blank-page", target: ".", files: [], pictures: [{ label: "/", record: "home.png" }] }];
    const { model, context } = await contextAnswering(
      [turn],
      { facts },
      { vision, contents: { "DESIGN.md": "All in teal." } },
    );
    await context.records.write("home.png", picture(9));
    return { model, checks: await reviewScreenshots(context) };
  }

  test("is shown the screenshots and DESIGN.md, and blocks a broken layout", async () => {
    const { model, checks } = await reviewed(says({ issues: [issue("broken-layout")] }));

    expect(checks.filter(blocks)).toMatchObject([{ basis: "opinion", findings: [{ at: { screenshot: "home.png" } }] }]);
    expect(JSON.stringify(model.requests[0].messages)).toMatch(/All in teal.*data:image\/png/);
  });

  test("gives polish as advice that blocks nothing", async () => {
    const { checks } = await reviewed(says({ issues: [issue("polish")] }));

    expect(checks.map(({ state }) => state)).toEqual(["passed", "failed"]);
    expect(checks.filter(blocks)).toEqual([]);
  });

  test("without a vision model says that no one viewed the screenshots, and blocks nothing", async () => {
    const { model, checks } = await reviewed(says({ issues: [] }), false);

    expect(checks).toMatchObject([{ state: "not-run", required: false }]);
    expect(checks[0].reason).toContain("No one viewed the screenshots");
    expect(model.requests).toEqual([]);
  });

  test("that the model refuses is not counted as passed", async () => {
    const { checks } = await reviewed(refuses(400, "This model cannot see."));

    expect(checks).toMatchObject([{ state: "not-run", required: true }]);
  });
});
