import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kindOf } from "../../src/kinds/index.ts";
import { EXAMPLE } from "../../src/kinds/workbook/prompts.ts";
import { Folder } from "../../src/store/folder.ts";
import { convertFile } from "../../src/studio/convert.ts";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { built, readBack, STALL } from "../support/built-workbooks.ts";
import { temporaryFolder, testSettings } from "../support/contexts.ts";
import { calls, says } from "../support/model-server.ts";
import { oneStep, studioWith } from "../support/studio.ts";
import { byTask, plannedStep, writes } from "./scripts.ts";

const BRIEF = "Plan three years of my market stall. I sell 2,000 jars a year at €4.50.";
const build = calls("workbook_build", { source: "model.md" });
const builds = (markdown) => [writes("model.md", markdown), build];
const request = (clauses = {}) => ({
  ...oneStep(
    { kind: "workbook", path: "model.xlsx", maxRepairs: 0, ...clauses },
    { skills: ["files.write", "workbook.build"] },
  ),
  brief: BRIEF,
});
const failed = ({ checks }) => checks.filter(({ state, required }) => required && state === "failed");
const failures = (project) => failed(project).map(({ id }) => id);

async function made(turns, asked = request(), files = {}) {
  const studio = await studioWith(byTask(turns));
  const upload = (some) => Promise.all(Object.entries(some).map(([name, content]) => studio.upload(name, content)));
  const project = await studio.run({ ...asked, attachments: await upload(files) });
  const at = (path) => join(studio.files.workingCopy(project.id), path);
  return {
    ...{ studio, project, at, upload },
    book: async () => readBack(await readFile(at("model.xlsx"))),
    recheck: () => studio.settle(studio.projects.recheck(project.id)),
    told: () => studio.model.requests.map(({ text }) => text).join("\n"),
  };
}

test("a model is built, shown to its builder, accepted, listed in the ledger and verified", async () => {
  const { studio, project, told } = await made(
    { draft: builds(STALL) },
    request({ terms: ["jars"], charts: { min: 1, type: "column" } }),
  );

  expect(project).toMatchObject({
    status: "done",
    outputs: expect.arrayContaining([expect.objectContaining({ path: "model.xlsx" })]),
  });
  expect(project.checks.filter(({ state }) => state === "passed").map(({ id }) => id)).toEqual(
    expect.arrayContaining([
      "workbook.built",
      "workbook.values",
      "workbook.check-cells",
      "workbook.terms",
      "workbook.charts",
    ]),
  );
  expect(told()).toContain("Revenue | €9,000 | €9,900 | €10,890");
  const { entries } = await studio.ledgers.get(project.id, {});
  expect(entries.map(({ text, origin }) => [text, origin.kind])).toEqual([
    ["2,000", "user"],
    ["€4.50", "user"],
    ["10%", "assumption"],
  ]);
  const folder = await studio.handOverTo(project);
  expect((await verifyHandOver(folder.root, { settings: testSettings(), approve: async () => false })).accepted).toBe(
    true,
  );
});

test("a guess that is called the brief's, and a failed test, are told at once and block", async () => {
  const { project, told } = await made({
    draft: builds(STALL.replace("€4.50", "€6.20").replace("SUM(jars) * price", "SUM(jars)")),
  });

  expect(failures(project).sort()).toEqual(["document.untraced-figures", "workbook.check-cells"]);
  expect(told()).toMatch(/Mend these, then build again:\n- The check in Checks!.*Line 24: .*€6\.20/s);
});

test("the example that builders are shown passes every check", async () => {
  const brief = "Model my bakery: 4,200 loaves a month at 4.50 euros, and €20k in the bank.";

  const { project } = await made({ draft: builds(EXAMPLE) }, { ...request(), brief });

  expect([project.status, project.checks.filter(({ state }) => state === "failed")]).toEqual(["done", []]);
});

test("clauses on words and charts are held against the file", async () => {
  const { project } = await made(
    { draft: builds(STALL) },
    request({ terms: ["honey"], avoid: ["growth"], charts: { min: 2 } }),
  );

  expect(failed(project).flatMap(({ findings }) => findings.map(({ problem }) => problem))).toEqual([
    'No cell of model.xlsx mentions "honey".',
    'model.xlsx has "growth" in Inputs!A7.',
    "model.xlsx has 1 chart; the contract asks for at least 2.",
  ]);
});

test("an edit of the Markdown is built anew, and one that cannot be built says why", async () => {
  const { at, book, recheck } = await made({ draft: builds(STALL) });

  await writeFile(at("model.md"), STALL.replace("10%", "20%"));
  expect((await recheck()).status).toBe("done");
  expect((await book()).values("revenue")).toEqual([9000, 10800, 12960]);

  await writeFile(at("model.md"), STALL.replace("jars * price", "jars * prize"));
  expect(failed(await recheck())).toMatchObject([
    { id: "workbook.built", findings: [{ problem: expect.stringContaining("no name prize") }] },
  ]);
});

test("an input changed in Excel is kept and carried into the Markdown, and a changed formula is the user's to keep", async () => {
  const { studio, project, at, book, recheck } = await made({ draft: builds(STALL) });
  const changed = STALL.replace("10%", "25%");
  const saved = Buffer.concat([(await built(changed, { brand: { colours: ["#AA0000"], fonts: {} } })).bytes]);

  await writeFile(at("model.xlsx"), saved);
  expect((await recheck()).status).toBe("done");
  expect([await readFile(at("model.md"), "utf8"), await readFile(at("model.xlsx"))]).toEqual([changed, saved]);

  await writeFile(at("model.xlsx"), (await built(changed.replace("`jars * price`", "`price * jars`"))).bytes);
  await recheck();
  const settled = await studio.settle(studio.projects.settle(project.id, { path: "model.xlsx", keep: "other" }));
  expect([settled.status, (await book()).formulas("revenue")[0]]).toEqual(["done", "price*C6"]);
});

test("a cited input is held to its cell, put to the judge of claims, and follows a refresh", async () => {
  const cited = (price) =>
    `${STALL.replace("€4.50 | € a jar | Brief", `${price}[^a] | € a jar | `)}\n[^a]: [till](attachment:till.csv#B2)\n`;
  const till = (price) => ({ "till.csv": `Product,Price\nHoney,${price}\nWax,9.10\n` });
  const wrong = await made({ draft: builds(cited("€9.10")) }, request(), till("5.25"));
  const { studio, project, book, upload } = await made({ draft: builds(cited("€5.25")) }, request(), till("5.25"));

  const refreshed = await studio.settle(
    studio.projects.refresh(project.id, { attachments: await upload(till("6.75")) }),
  );

  expect(failures(wrong.project)).toEqual(["document.figures"]);
  expect(project.checks.map(({ id }) => id)).toContain("document.claims-supported");
  expect([refreshed.status, (await book()).values("revenue")[0]]).toEqual(["done", 13500]);
});

test("a follow-up edits the Markdown, and the workbook follows", async () => {
  const { studio, project, book } = await made({
    draft: builds(STALL),
    follow_up: says({ steps: [plannedStep("change", { revises: "d1", skills: [] })] }),
    change: [calls("files_edit", { path: "model.md", find: "€4.50", replace: "€5.00" }), build],
  });

  const revised = await studio.settle(studio.projects.revise(project.id, { text: "Raise the price to €5.00." }));

  expect([revised.status, (await book()).values("revenue")[0]]).toEqual(["done", 10000]);
});

test("the judge of asks is shown each sheet's values and formulas", async () => {
  const { bytes } = await built(STALL);
  const context = { contract: { path: "model.xlsx" }, files: new Map([["model.xlsx", "0"]]), read: async () => bytes };

  const { parts } = await kindOf({ kind: "workbook" }).show({ ...context, records: { readJson: async () => null } });

  expect(parts.map(({ label }) => label)).toEqual([
    "Sheet Plan",
    "Sheet Inputs",
    "Sheet Checks",
    "Charts",
    "Named ranges",
  ]);
  expect(parts[0].text).toMatch(/7: Revenue \| € \| €9,000 ?\| €9,900 ?\| €10,890 ?\[E7: =E6\*price\]/);
});

test("the Financial model generator makes one", async () => {
  const scenario = {
    name: "Revenue follows the price",
    change: [{ input: "price", scale: 1.1 }],
    expect: [{ output: "revenue", ratio: 1.1 }],
  };
  const { project } = await made(
    { scenarios: says({ scenarios: [scenario] }), "Build the model": builds(STALL) },
    { brief: BRIEF, generatorId: "financial-model" },
  );

  expect(project).toMatchObject({
    status: "done",
    contracts: [{ kind: "workbook", path: "model.xlsx", scenarios: [scenario] }],
  });
});

test("saved as a generator, it asks for the next brief's terms and has new scenarios written", async () => {
  const following = (input) => ({
    name: `Revenue follows ${input}`,
    change: [{ input, scale: 1.1 }],
    expect: [{ output: "revenue", ratio: 1.1 }],
  });
  const scenarios = [following("first_jars")];
  const { studio, project } = await made(
    { scenarios: says({ scenarios }), draft: builds(STALL) },
    request({ terms: ["jars"], scenarios: [following("price")] }),
  );

  const fields = [{ label: "Goods", replaces: "jars" }];
  const { id } = await studio.projects.saveAsGenerator(project.id, { name: "Stall plan", fields });
  const next = await studio.run({ brief: BRIEF, generatorId: id, inputs: { goods: "Revenue" } });

  expect(next).toMatchObject({ status: "done", contracts: [{ kind: "workbook", terms: ["Revenue"], scenarios }] });
});

test("a planned step that builds a workbook owes its checks, and one that only leaves an XLSX does not", () => {
  const { impliedBy, askedFor } = kindOf({ kind: "workbook" });

  expect(impliedBy({ skills: ["workbook.build"] })).toEqual({ kind: "workbook" });
  expect(impliedBy({ outputKind: "xlsx", skills: ["files.write"] })).toBeNull();
  expect(
    ["Build a three-year financial model.", "Write a post on a financial model.", "List them in Excel."].map((brief) =>
      askedFor({ brief }),
    ),
  ).toEqual([{ kind: "workbook" }, null, null]);
});

test("convert builds Markdown that calls itself a workbook, and exports the tables of any other", async () => {
  const folder = new Folder(temporaryFolder());
  async function formulasFrom(markdown) {
    await folder.write("model.md", markdown);
    const { bytes } = await convertFile(await folder.resolve("model.md"), "xlsx", {
      host: {},
      signal: new AbortController().signal,
    });
    return (await readBack(bytes)).all.filter(({ formula }) => formula).length;
  }

  expect(await formulasFrom(STALL)).toBeGreaterThan(0);
  expect(await formulasFrom("# Salts\n\n| Salt | Formula |\n|---|---|\n| Table salt | `NaCl` |\n")).toBe(0);
});
