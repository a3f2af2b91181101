import { expect, test } from "vitest";
import { checkFiles, reader, statesOf, workbookOf } from "../../../test/support/checked-files.ts";
import { testSettings } from "../../../test/support/contexts.ts";
import { modelSettings, refuses, startModel } from "../../../test/support/model-server.ts";

async function read(files, script, options = {}) {
  const model = await startModel(script);
  const settings = testSettings(modelSettings(model));
  const verdict = await checkFiles(typeof files === "string" ? { "a.md": files } : files, {
    settings,
    read: true,
    ...options,
  });
  return { ...verdict, model };
}

const withFormula = (formula) => reader((_, handle) => ({ formula, from: [handle("North"), handle("Revenue rose")] }));

test("a growth rate that no source holds is accepted by a formula that code has worked", async () => {
  const verdict = await read("The North grew 10.8%.", withFormula("= (1130900 - 1020400) / 1020400"));

  expect(verdict).toMatchObject({
    accepted: true,
    figures: [{ state: "calculated", formula: { by: "model" }, reading: { verdict: "supported" } }],
  });
  expect(verdict.figures[0].formula.inputs.map(({ address }) => address)).toContain("attachment:routes.xlsx#Routes!C2");
  expect(verdict.spend.tokens.total).toBeGreaterThan(0);
});

test.each([
  ["The North grew 12.8%.", "= (1130900 - 1020400) / 1020400", "gives 0.1083"],
  ["The North grew 12.8%.", "= (1151011 - 1020400) / 1020400", "uses 1151011"],
  ["The North grew 7%.", "= 1130900 / 1130900 * 7 / 100", "does not depend"],
  ["Revenue was €5.1 billion.", "= 5.1 * 1000", "only changes the scale"],
])("“%s” is not accepted on the model's %s", async (sentence, formula, reason) => {
  const { accepted, figures } = await read(sentence, withFormula(formula));

  expect(accepted).toBe(false);
  expect(figures).toMatchObject([{ state: "not-found", reading: { reason: expect.stringContaining(reason) } }]);
});

test("a model that points at a place without the figure, or at none, and vouches for it, accepts nothing", async () => {
  const script = reader((figure, handle) => ({ place: figure === "430" ? handle("employs") : "bbbbb999" }));
  const verdict = await read("We employ 430 people. We own 19 ships.", script);

  expect(statesOf(verdict)).toEqual(["430 not-found", "19 not-found"]);
  expect(verdict.figures[0].nearest).toMatchObject({ stated: "340" });
});

test("a formula that happens to give a wrong figure accepts nothing when the judge rejects it", async () => {
  const script = reader(
    (_, handle) => ({ formula: "= 340 * 2", from: [handle("employs")] }),
    () => ({ verdict: "unsupported", reason: "Nothing doubles the staff." }),
  );

  expect(await read("We employ 680 people.", script)).toMatchObject({
    accepted: false,
    figures: [{ state: "not-found", reading: { reason: expect.stringContaining("= 340 * 2") } }],
  });
});

test("a model's pointer alone does not hide the cell that a figure's own labels name", async () => {
  const script = reader(
    (_, handle) => ({ place: `${handle("South")}C` }),
    () => ({ verdict: "partly" }),
  );
  const { figures } = await read("| Route | 2024 |\n|---|---|\n| North | 947,800 |", script);

  expect(figures).toMatchObject([{ state: "found", nearest: { stated: "1130900" } }]);
});

const misplaced = (quote) =>
  reader(
    (_, handle) => ({ place: `${handle("North")}C` }),
    () => ({ verdict: "contradicted", reason: "That is the South's.", quote }),
  );

test("a figure from the wrong row is found by code, and fails as an opinion that quotes the source", async () => {
  const { accepted, checks } = await read(
    "The North carried 947,800 in 2024.",
    misplaced("| North | 1020400 | 1130900 |"),
  );

  expect(accepted).toBe(false);
  expect(checks.filter(({ state }) => state === "failed")).toMatchObject([
    {
      id: "document.claims-contradicted",
      basis: "opinion",
      findings: [{ at: { line: 1 }, detail: expect.stringContaining("1130900") }],
    },
  ]);
});

test("a contradiction whose quotation is not in the source is only a doubt", async () => {
  const { accepted, figures } = await read(
    "The North carried 947,800 in 2024.",
    misplaced("The North was closed all year."),
  );

  expect([accepted, figures[0].reading.verdict]).toEqual([true, "unplaced"]);
});

test("of a long workbook the model sees the rows that matter, and its pointer is confirmed there", async () => {
  const rows = Array.from({ length: 3000 }, (_, index) => [`Shop s${index}`, 5000 + (index % 50)]);
  const files = { "a.md": "Shop s2940 sold 5,040.", "b.xlsx": workbookOf([["Shop", "Sold"], ...rows]) };
  const { figures, model } = await read(
    files,
    reader((_, handle) => ({ place: `[^${handle("s2940 \\|")}B]` })),
  );

  expect(figures).toMatchObject([
    { places: { 0: { address: "attachment:b.xlsx#Routes!B2942" } }, reading: { verdict: "supported" } },
  ]);
  expect(model.requests[0].text.length).toBeLessThan(10_000);
});

test("a reading that fails keeps what code found, and is not accepted", async () => {
  const verdict = await read("We employ 340 people.", refuses(401, "Wrong key"));

  expect([verdict.accepted, ...statesOf(verdict)]).toEqual([false, "340 found"]);
  expect(verdict.checks.at(-1)).toMatchObject({
    state: "not-run",
    reason: expect.stringContaining("1 figure could not be read"),
  });
});

test("the reading stops at its budget, and says so", async () => {
  const script = reader((_, handle) => ({ place: handle("employs") }));
  const { model, checks } = await read("We employ 340 people.", script, { budget: 1e-9, budgetTokens: 1 });

  expect(model.requests).toHaveLength(1);
  expect(checks.at(-1).reason).toContain("the budget is");
});
