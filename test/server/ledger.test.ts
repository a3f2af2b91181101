import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { markingOf } from "../../src/core/ledger-words.ts";
import { SourceStore } from "../../src/sources/source-store.ts";
import { analysisRequest, analystOf, DECK, DECK_CONTRACT, REPORT, REPORT_CONTRACT } from "../support/audited.ts";
import { schemaErrorsOf } from "../support/files.ts";
import { installed } from "../support/installed.ts";
import { serverWith } from "../support/server.ts";

async function made(files, contract) {
  const server = await serverWith({ model: await analystOf(files) });
  const { id } = await server.run(await analysisRequest(server.studio, contract));
  const ask = (route, query = {}) => server.get(`/api/studio/projects/${id}/${route}?${new URLSearchParams(query)}`);
  return { ...server, id, ask };
}

const markings = ({ entries }) => entries.map((entry) => [entry.text, markingOf(entry)]);

test("a document's ledger gives every figure its origin, and its Word export has the same", async () => {
  const { ask } = await made({ "report.md": REPORT }, { ...REPORT_CONTRACT, exports: ["docx"] });

  const ledger = (await ask("ledger", { path: "report.md" })).json();

  expect(markings(ledger)).toEqual([
    ["€7.42 million", "cell"],
    ["€9.7 million", "cell"],
    ["30.7%", "formula"],
    ["138", "passage"],
    ["87%", "passage"],
    ["€3.95 million", "failed"],
    ["64%", "untraced"],
    ["150", "user"],
    ["8%", "assumption"],
    ["€27.4 million", "query"],
    ...["7.42", "9.70", "4.02", "3.65"].map((text) => [text, "cell"]),
  ]);
  for (const { text, start, end } of ledger.entries) expect(ledger.markdown.slice(start, end)).toBe(text);
  expect((await ask("ledger", { path: "report.docx" })).json()).toEqual(ledger);
  expect((await ask("ledger")).json()).toEqual(ledger);
});

test("a file that has no ledger, or is not there, is refused with the reason", async () => {
  const { ask } = await made({ "report.md": REPORT, "data.json": "[1]" }, REPORT_CONTRACT);

  const refusals = [{ path: "data.json" }, { path: "other.md" }, { path: "../report.md" }, { revision: "7" }];
  const answers = await Promise.all(refusals.map((query) => ask("ledger", query)));

  expect(answers.map(({ statusCode }) => statusCode)).toEqual([400, 404, 400, 404]);
  expect(answers[0].json()).toMatchObject({ problem: "data.json has no ledger.", fix: expect.stringMatching(/deck/) });
});

test("an earlier revision is held against the sources that it had, whatever was attached or computed again since", async () => {
  const { ask, studio, id } = await made({ "report.md": REPORT }, REPORT_CONTRACT);
  const before = (await ask("ledger", { revision: 1 })).json();
  await studio.projects.edit(id, { path: "report.md", content: `${before.markdown}\nThat is all.\n` });
  await studio.projects.settled(id);
  const sources = new SourceStore(await studio.files.records(id));
  const old = (await sources.list()).find(({ title }) => title === "sales.csv");
  const parts = (await sources.parts(old)).map((part) => ({ ...part, text: part.text.replace("9700000", "9900000") }));
  const { kind, address, title, mediaType } = old;
  await sources.add({ kind, address, title, mediaType, parts });
  const forecast = (await sources.list()).find((source) => source.kind === "query");
  await sources.add({ ...forecast, parts: await sources.parts(forecast) });

  const cell = { address: "attachment:sales.csv#C2" };
  expect((await ask("ledger", { revision: 1 })).json()).toEqual(before);
  expect((await ask("passage", { ...cell, revision: 1 })).json().text).toContain("9700000");
  expect((await ask("passage", { ...cell, revision: 2 })).json().text).toContain("9900000");
});

test("the workbook has a row for each figure, with numbers as numbers and text as text", async () => {
  const report = REPORT.replace("Some 64%", '=HYPERLINK("x") says that 64%');
  const { ask } = await made({ "report.md": report }, REPORT_CONTRACT);

  const answer = await ask("ledger.xlsx", { path: "report.md" });

  expect(answer.headers["content-disposition"]).toContain("report.ledger.DRAFT.xlsx");
  const sheets = Object.fromEntries(
    (await readWorkbook(answer.rawPayload)).map(({ sheet, data: [header, ...rows] }) => [
      sheet,
      rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]]))),
    ]),
  );
  expect(sheets.Ledger[1]).toMatchObject({
    Figure: "€9.7 million",
    Value: 9_700_000,
    State: "Traced",
    Origin: "Cell",
    Where: "Line 3",
    Source: "sales.csv",
    "Value there": 9_700_000,
    Place: "cell C2: North · Revenue 2025",
  });
  expect(sheets.Ledger[2].Working).toBe("(9.7 − 7.42) ÷ 7.42 = 0.307278, or 30.7278%; 9.7 is no. 2; 7.42 is no. 1");
  expect(sheets.Problems.map(({ State }) => State)).toEqual(["FAILED", "UNTRACED"]);
  expect(sheets.Problems[1].Context).toContain("=HYPERLINK(");
  expect(sheets.Assumptions.map(Object.values)).toEqual([
    [expect.stringContaining("We assume yearly growth of 8%"), 8, "Line 9", "No. 9"],
    ["Yearly growth", 0.08, expect.stringContaining("Revenue forecast"), "No. 10"],
  ]);
  const markup = strFromU8(unzipSync(answer.rawPayload)["xl/worksheets/sheet1.xml"]);
  expect(markup).toContain('state="frozen"');
  expect(markup).not.toMatch(/<f>|query:|attachment:/);
  expect(await schemaErrorsOf("ledger.xlsx", answer.rawPayload)).toEqual([]);
});

test("a passage of an attached PDF is found on its page, and a cell has no page", async () => {
  const { ask } = await made({ "report.md": REPORT }, REPORT_CONTRACT);
  const { entries } = (await ask("ledger")).json();
  const pageOf = async (text) =>
    (await ask("passage/page", { address: entries.find((entry) => entry.text === text).origin.address })).json();

  const [dealers, survey] = [await pageOf("138"), await pageOf("87%")];

  expect(dealers).toMatchObject({ page: 1, picture: expect.stringMatching(/^data:image\/png;base64,iVBOR/) });
  expect([dealers.boxes.length, survey.boxes.length]).toEqual([1, 2]);
  expect(survey.boxes[0].top).toBeGreaterThan(dealers.boxes[0].top);
  expect(await pageOf("€9.7 million")).toBeNull();
});

test.runIf(installed.office)("a deck's figures have their slides, by its file or by its Markdown", async () => {
  const { ask } = await made({ "deck.md": DECK }, DECK_CONTRACT);

  const ledger = (await ask("ledger", { path: "deck.pptx" })).json();

  const onSlide = (number) => ledger.entries.filter(({ slide }) => slide === number);
  expect(onSlide(2).map(({ text, box }) => [text, Boolean(box)])).toEqual([
    ["€7.42 million", true],
    ["€9.7 million", true],
    ["30.7%", true],
    ["138", true],
    ["87%", false],
  ]);
  const [from, to, growth] = onSlide(2).map(({ box }) => box);
  expect(to.left).toBeGreaterThan(from.left + from.width);
  expect(growth.top).toBeGreaterThan(from.top + from.height);
  expect([onSlide(3).length, onSlide(4).length]).toEqual([4, 3]);
  expect((await ask("ledger", { path: "deck.md" })).json()).toEqual(ledger);
});

test.runIf(installed.office)("a figure follows its row to the slide on which a long table continues", async () => {
  const rows = Array.from({ length: 24 }, (_, row) => `| Route ${String.fromCharCode(65 + row)} | ${310 + row} |`);
  const deck = `---\ntitle: Routes\n---\n\n## Trips\n\n| Route | Trips |\n|---|---|\n${rows.join("\n")}\n\n## Fares\n\n- Fares rose 12%\n`;
  const { ask } = await made({ "deck.md": deck }, DECK_CONTRACT);

  const { entries } = (await ask("ledger", { path: "deck.pptx" })).json();
  const { slides } = (await ask("slides", { path: "deck.pptx" })).json();

  expect(slides.length).toBeGreaterThan(3);
  expect([0, 23, 24].map((index) => entries[index].slide)).toEqual([2, slides.length - 1, slides.length]);
  expect(entries.filter(({ box }) => !box)).toEqual([]);
});
