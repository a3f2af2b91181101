import { expect, test } from "vitest";
import { agentWith } from "../../../test/support/agent-with.ts";
import { contextWith, testSettings } from "../../../test/support/contexts.ts";
import { modelSettings, modelsFor, says, startModel } from "../../../test/support/model-server.ts";
import { columnChart, drawnPdf, picture, table, text } from "../../../test/support/pdf.ts";
import { checkCitations } from "../../evidence/citations/index.ts";
import { addAttachment } from "../attachments.ts";
import { defineHandles } from "../define-handles.ts";
import { tablesOf } from "./stored.ts";

const CLEAR = [
  text(50, 60, "The account was opened in 2019."),
  table(
    100,
    [50, { right: 330 }, { right: 420 }],
    [
      ["Entry", "Paid in", "Paid out"],
      ["Grant", "500", ""],
      ["Rent", "", "320"],
      ["Gift", "75", ""],
    ],
  ),
];
const UNCERTAIN = [CLEAR, table(156, [50, { right: 362 }], [["Fee", "40"]])];
const READING =
  "| Entry | Paid in | Paid out |\n|---|---|---|\n| Grant | 500 | |\n| Rent | | 320 |\n| Gift | 75 | |\n| Fee | | 40 |";

async function attach(pages, answer, vision = true) {
  const model = await startModel(() => says(answer));
  const settings = testSettings(modelSettings(model, { vision }));
  const context = await contextWith({}, { settings, models: modelsFor(settings) });
  const source = await addAttachment({ name: "bank.pdf", bytes: drawnPdf(pages) }, context);
  const [parts, tables, notes] = await Promise.all([
    context.sources.parts(source),
    tablesOf(context.records, source),
    context.sources.notes(source),
  ]);
  return { text: parts[0].text, tables, notes: notes.join("\n"), calls: model.requests.length };
}

test("a PDF's table can be queried and cited by cell, and a figure in the wrong row or column fails", async () => {
  const agent = await agentWith({ "bank.pdf": drawnPdf([[CLEAR, table(128, [{ right: 330 }], [["15"]])]]) });
  const [, row] = /\| Rent .*\[\^(\w+)\]/.exec(await agent.use("sources.read", { address: "attachment:bank.pdf" }));
  const failures = async (claim) => {
    const results = await checkCitations({ path: "a.md", text: claim }, agent, { target: "a.md", files: [] });
    return results.filter(({ state }) => state === "failed").map(({ id }) => id);
  };
  const cited = (figure, column = "C") => defineHandles(`We paid ${figure} in rent.[^${row}${column}]`, agent.sources);
  const tabled = (cells) =>
    defineHandles(
      `| Entry | Paid in | Paid out |\n|---|---|---|\n${cells}\n\nSource: [Bank](attachment:bank.pdf#page=1)`,
      agent.sources,
    );

  expect(await agent.use("tables.query", { sql: 'SELECT SUM("Paid in") AS income FROM bank' })).toContain("590");
  expect(await failures(await cited(320))).toEqual([]);
  expect(await failures(await cited(500))).toEqual(["document.figures"]);
  expect(await failures(await cited(320, "B"))).toEqual(["document.figures"]);
  expect(await failures(await tabled("| Rent | 15 | 320 |"))).toEqual([]);
  expect(await failures(await tabled("| Rent | 320 | 15 |"))).toEqual(["document.figures"]);
  expect(await failures(await tabled("| Gift | 500 | |"))).toEqual(["document.figures"]);
});

test("a clear table costs no call", async () => {
  expect(await attach([CLEAR], READING)).toMatchObject({ calls: 0, notes: "" });
});

test("an uncertain table is replaced by the vision model's, which says so, and the rest of the page stays the file's own", async () => {
  const { text, tables, notes, calls } = await attach([UNCERTAIN], `The account was opened in 2018.\n\n${READING}`);

  expect(calls).toBe(1);
  expect(text).toMatch(/^The account was opened in 2019\.\n\n\[Read from a picture by a vision model\]\n\n\| Entry/);
  expect(text).toContain("| Fee |  | 40 |");
  expect(notes).toBe("A vision model read the cells of a table on page 1, and may have misread or misplaced some.");
  expect(tables).toMatchObject([{ size: 4, notes: [notes] }]);
});

test("a reading may repeat a dated heading over its columns, but not make one up", async () => {
  const dated = (day) => READING.replaceAll("Paid", `${day} May Paid`);
  const page = [UNCERTAIN, text(50, 40, "As at 31 May")];

  expect((await attach([page], dated(31))).tables[0].columns[2].name).toBe("31 May Paid out");
  expect((await attach([page], dated(30))).notes).toContain("was not taken");
});

test.each([
  ["changes a figure", READING.replace("320", "820")],
  ["drops a row", READING.replace("| Gift | 75 | |\n", "")],
  ["adds a total", `${READING}\n| Gift | 575 | |`],
  ["adds a minus", READING.replace("320", "-320")],
  ["has no table", "I cannot read this."],
])("a reading that %s is not taken", async (_, reading) => {
  const { text, notes } = await attach([UNCERTAIN], reading);

  expect(text).not.toContain("vision model");
  expect(notes).toMatch(/page 1 was not taken.*\n.*page 1 are uncertain/);
});

test("the vision model ties a chart's numbers to their labels, in text that cannot be queried", async () => {
  const said = "Chart: Visits in 2019. North 42, South 71, West 33.";
  const { text, tables, notes, calls } = await attach([[CLEAR, columnChart()]], `Other words\n\n${said}`);

  expect(calls).toBe(1);
  expect(text.split("\n\n").slice(-2)).toEqual(["[Read from a picture by a vision model]", said]);
  expect(tables).toHaveLength(1);
  expect(notes).toContain("A vision model read a chart on page 1");
});

test.each([
  ["estimates a value", "Chart: North 42, East 55."],
  ["gives a tick as a value", "Chart: North 42, South 80."],
  ["adds a minus", "Chart: North -42."],
  ["has no chart", "I cannot read this."],
])("a chart's reading that %s is not taken", async (_, reading) => {
  const { text, notes } = await attach([[CLEAR, columnChart()]], reading);

  expect(text).not.toContain("vision model");
  expect(notes).toContain("a chart on page 1 was not taken");
});

test("a figure that is only a chart's tick fails", async () => {
  const agent = await agentWith({ "visits.pdf": drawnPdf([columnChart()]) });
  const fails = async (figure) => {
    const table = `| Region | Visits |\n|---|---|\n| South | ${figure} |\n\nSource: [Visits](attachment:visits.pdf#page=1)`;
    const claim = { path: "a.md", text: await defineHandles(table, agent.sources) };
    const results = await checkCitations(claim, agent, { target: "a.md", files: [] });
    return results.some(({ state }) => state === "failed");
  };

  expect([await fails(71), await fails(80)]).toEqual([false, true]);
});

test("without a vision model, the doubt stands alone", async () => {
  const { notes, calls } = await attach([UNCERTAIN], READING, false);

  expect(calls).toBe(0);
  expect(notes).toMatch(/^The rows and columns of a table on page 1 are uncertain: [^\n]*$/);
});

test("a scanned table can be queried, also over two pages, with a note", async () => {
  const scan = [picture(0, 0, 595, 842)];

  const { tables } = await attach([scan, scan], `\`\`\`markdown\nStatement\n\n${READING}\n\`\`\``);

  expect(tables).toMatchObject([
    { size: 8, notes: [expect.stringContaining("A vision model read the cells of a table on pages 1–2")] },
  ]);
});
