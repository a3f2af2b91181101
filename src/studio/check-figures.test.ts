import * as docx from "docx";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { checkFiles, REPORT, SOURCES, statesOf, workbookOf } from "../../test/support/checked-files.ts";
import { build, chartOf, withCover } from "../../test/support/decks.ts";
import { docxOf, pdfOf } from "../../test/support/files.ts";
import { drawnPdf, lines, table, text } from "../../test/support/pdf.ts";
import { writtenFigures } from "../evidence/file-figures/written.ts";
import { portionsOf } from "../formats/portions.ts";

const figuresCheck = ({ checks }) => checks.find(({ id }) => id === "document.untraced-figures");
const listed = async (name, bytes) =>
  writtenFigures((await portionsOf(name, bytes)).portions).map(({ figure, at }) =>
    [figure.text, at.page ?? at.slide, at.part].filter(Boolean).join(", "),
  );

test("each figure is listed with its place, and those that no source holds fail by line", async () => {
  const verdict = await checkFiles({ "report.md": REPORT });

  expect(statesOf(verdict)).toEqual([
    "340 found",
    "2.1 million found",
    "€5.1 billion not-found",
    "10.8% not-found",
    "3% assumed",
  ]);
  expect(verdict.figures[1].places).toMatchObject([
    { address: "attachment:routes.xlsx#Routes!C4", row: "Total", column: "2024", rounded: true },
  ]);
  expect(verdict.accepted).toBe(false);
  expect(figuresCheck(verdict).findings).toMatchObject([
    {
      at: { line: 5 },
      problem: expect.stringContaining("With another scale, review.md has “Revenue rose to €5.1 million.”"),
    },
    { at: { line: 5 }, item: "10.8%" },
  ]);
});

test("a report whose figures all stand in its sources is accepted, rounded or converted", async () => {
  const text =
    "Revenue was about €5 million. The island route lost €120,000. Its longest route is 16 km. The North carried over 1 million.";

  expect(await checkFiles({ "a.md": text })).toMatchObject({ accepted: true, figures: { length: 4 } });
});

test("a number just below a power of ten is found as its rounding", async () => {
  expect(statesOf(await checkFiles({ "a.md": "Sales were 10.0 million.", "s.txt": "Sales: 9,970,000." }))).toEqual([
    "10.0 million found",
  ]);
});

test.each([
  ["The fleet used 14.2 TWh.", "unit"],
  ["The island route made a profit of €120,000.", "sign"],
  ["Subsidies came to $900,000.", "currency"],
])("“%s” is not found, and its nearest miss has another %s", async (sentence, differs) => {
  expect((await checkFiles({ "a.md": sentence })).figures).toMatchObject([
    { state: "not-found", nearest: { differs } },
  ]);
});

test("the place that shares a figure's words comes first, and the others are counted", async () => {
  const shops = ["Ash", "Birch", "Cedar", "Elm", "Fir"].map((name) => `${name},305`);
  const { figures } = await checkFiles({ "a.md": "Elm sold 305.", "s.csv": ["Shop,Sold", ...shops].join("\n") });

  expect(figures).toMatchObject([{ count: 5, places: [{ address: "attachment:s.csv#B5" }, {}, {}] }]);
});

test("cells that have changed places are found, and shown beside what their labels name", async () => {
  const { accepted, figures } = await checkFiles({
    "a.md": "| Route | 2024 |\n|---|---|\n| North | 947,800 |\n| Total | 2,078,700 |",
  });

  expect(accepted).toBe(true);
  expect(figures.map(({ nearest }) => nearest?.stated)).toEqual(["1130900", undefined]);
});

test("formulas are worked in any order, and a wrong one fails although a source has its number", async () => {
  const verdict = await checkFiles({
    "a.md": [
      "In short, growth was 10.8%.",
      "The North grew 10.8% `= 110500 / 1020400`.",
      "It gained 110,500 `= 1130900 - 1020400`.",
      "The South gained 340 `= 947800 - 880150`.",
    ].join("\n\n"),
  });

  expect(statesOf(verdict)).toEqual(["10.8% calculated", "10.8% calculated", "110,500 calculated", "340 not-found"]);
  expect(verdict.figures[3].problem).toContain("gives 67650");
});

test("a row that is named like a contents page keeps its figures", async () => {
  const table = "| Cover | Claims |\n|---|---|\n| Contents | 214 |\n| Buildings | 87 |";

  expect(await listed("a.md", Buffer.from(table))).toEqual(["214, table", "87, table"]);
});

test.each([
  ["Revenue | €9.1 million", "Staff | 341", ["€9.1 million", "341"]],
  ["€9 million | 340 | 88%", "revenue | staff | satisfied", ["€9 million", "340", "88%"]],
  ["North | 1,020 | 1,131", "South | 880 | 948", ["1,020", "1,131", "880", "948"]],
  ["Energy | 14.2 GWh", "Result | −3.2%", ["14.2", "−3.2%"]],
  ["Growth | 5% | 10%", "Revenue | 105 | 110", ["105", "110"]],
  ["Route | 2024 | Under 25 | 95% CI | 10–19", "North | 880 | | |", ["880"]],
  ["Route | €'000", "North | 880", ["880"]],
])("of a table that opens with “%s”, every amount is read, and no heading", async (first, second, figures) => {
  const table = [first, first.replace(/[^|]+/g, "---"), second].map((row) => `| ${row} |`).join("\n");

  expect(await listed("a.md", Buffer.from(table))).toEqual(figures.map((figure) => `${figure}, table`));
});

test("a figure that the brief gives needs no source", async () => {
  expect(statesOf(await checkFiles({ "a.md": "We plan 27 sailings." }, { brief: "Mention our 27 sailings." }))).toEqual(
    ["27 given"],
  );
});

test("a Word file's text, table, footnote and text box are read, and its numbering and running head are not", async () => {
  const text = (words, more = {}) => new docx.Paragraph({ text: words, ...more });
  const row = (...cells) =>
    new docx.TableRow({ children: cells.map((cell) => new docx.TableCell({ children: [text(cell)] })) });
  const children = [
    ...["Contents", "1 Summary\t2", "2 Routes\t14"].map((line) => text(line)),
    text("1 Summary", { heading: "Heading1" }),
    new docx.Paragraph({
      children: [new docx.TextRun("In 2024 we had 340 staff (see page 14)."), new docx.FootnoteReferenceRun(1)],
    }),
    new docx.Textbox({ style: { width: "200pt" }, children: [text("Satisfaction: 88%")] }),
    text("2 Routes", { heading: "Heading1" }),
    new docx.Table({ rows: [row("Route", "2024"), row("North", "1,130,900")] }),
  ];
  const headers = { default: new docx.Header({ children: [text("A company of 77 ports")] }) };
  const file = new docx.Document({
    footnotes: { 1: { children: [text("Without 37 helpers.")] } },
    sections: [{ headers, children }],
  });

  expect(await listed("a.docx", await docx.Packer.toBuffer(file))).toEqual([
    "340",
    "88%",
    "1,130,900, table",
    "37, footnote",
  ]);
});

const points = (...values) => values.map((value, idx) => `<pt idx="${idx}"><v>${value}</v></pt>`).join("");
const SHARES = `<chartSpace><chart><plotArea><pieChart><ser><tx>${points("Share")}</tx><cat>${points("North", "South")}</cat><val><formatCode>0.0%</formatCode>${points(0.544, "0.45600000000000002")}</val></ser></pieChart></plotArea></chart></chartSpace>`;

test("a Word file's native chart is read as it is shown, and so is a text box without an older copy", async () => {
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const drawn = (inside) => `<w:p><w:r><w:drawing>${inside}</w:drawing></w:r></w:p>`;
  const box = "<w:txbxContent><w:p><w:r><w:t>On time: 94%</w:t></w:r></w:p></w:txbxContent>";
  const parts = unzipSync(
    docxOf(
      drawn(`<chart xmlns:r="${relationships}" r:id="c"/>`) +
        drawn(
          `<wp:anchor xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing">${box}</wp:anchor>`,
        ),
    ),
  );
  const type =
    '<Override PartName="/word/c.xml" ContentType="application/vnd.openxmlformats-officedocument.drawingml.chart+xml"/></Types>';
  const file = zipSync({
    ...parts,
    "[Content_Types].xml": strToU8(Buffer.from(parts["[Content_Types].xml"]).toString().replace("</Types>", type)),
    "word/c.xml": strToU8(SHARES),
    "word/_rels/document.xml.rels": strToU8(
      `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="c" Type="${relationships}/chart" Target="c.xml"/></Relationships>`,
    ),
  });

  expect(await listed("a.docx", file)).toEqual(["94%", "54.4%, chart", "45.6%, chart"]);
});

test("a deck's text, chart, table and speaker notes are read by slide, without its slide numbers", async () => {
  const slides = `## Staff grew to 340\n\n- Boarding takes 12 minutes\n\nNotes: Mention the 37 helpers.\n\n## Sales\n\n${chartOf("type: column")}\n\n## Routes\n\n| Route | 2024 |\n|---|---|\n| North | 1,130 |`;
  const { bytes } = await build(withCover(slides));

  expect(await listed("a.pptx", bytes)).toEqual([
    "340, 2",
    "12, 2",
    "37, 2, speaker notes",
    "12.0, 3, chart",
    "15.5, 3, chart",
    "1,130, 4, table",
  ]);
});

test("a PDF's figures are read by page, without contents, heads, page numbers and note marks", async () => {
  const page = (number, ...body) => [
    text(40, 40, "Ferries of 77 ports"),
    body,
    text(40, 800, `Annual report - ${number}`),
  ];
  const raised = { size: 6, state: "4 Ts" };
  const routes = [
    ["Route", "2023", "2024"],
    ["North", "1,020", "1,131"],
    ["South", "880", "948"],
  ];
  const pdf = drawnPdf([
    page(11, lines(40, 150, ["Summary ........ 12", "Routes ........ 13"])),
    page(
      12,
      text(40, 130, "1 Summary", { size: 14 }),
      lines(40, 150, ["The company, which was founded in 1987, now has a staff of", "340 people."]),
      text(92, 162, "1", raised),
      [text(40, 700, "1", raised), text(44, 700, "Without 37 helpers.")],
    ),
    page(
      13,
      text(40, 130, "2 Routes", { size: 14 }),
      text(40, 150, "Passengers in thousands"),
      table(175, [40, { right: 200 }, { right: 280 }], routes),
    ),
  ]);
  const { figures, accepted } = await checkFiles({ "a.pdf": pdf, ...SOURCES, "more.txt": "There are 37 helpers." });

  expect(figures.map(({ text, at }) => `${text}, ${at.page}`)).toEqual([
    "340, 2",
    "37, 2",
    "1,020, 3",
    "1,131, 3",
    "880, 3",
    "948, 3",
  ]);
  expect(figures[5].places[0].address).toBe("attachment:routes.xlsx#Routes!C3");
  expect(accepted).toBe(true);
});

test("the cells under a merged price are no part of its label", async () => {
  const fees =
    '<table><tr><th>Visit<th>Basic<th>Plus<tr><td>Home<td colspan="2">£95<tr><td>Clinic<td>£40<td>£55</table>';
  const { figures } = await checkFiles({ "a.md": "A home visit costs £95.", "fees.html": fees });

  expect(figures[0].places).toMatchObject([{ row: "Home", column: "Basic" }]);
});

test("a figure is found in the last row of a long workbook", async () => {
  const rows = Array.from({ length: 2000 }, (_, index) => [`Shop s${index}`, 1000 + index, 70_001 + index * 10]);
  const { figures } = await checkFiles({
    "a.md": "Shop s1999 sold 89,991.",
    "b.xlsx": workbookOf([["Shop", "Visits", "Sold"], ...rows]),
  });

  expect(figures[0].places).toMatchObject([{ address: "attachment:b.xlsx#Routes!C2001" }]);
});

test.each([
  ["a scan", { "s.pdf": pdfOf([null]) }, "s.pdf is a scan"],
  ["another encoding", { "s.csv": Buffer.from("Straße,340", "latin1") }, "s.csv is not UTF-8"],
  ["the file itself", { "copy.md": REPORT }, "is the file that is being checked"],
])("%s as a source is an error, and no verdict", async (_, source, problem) => {
  await expect(checkFiles({ "a.md": REPORT, ...source })).rejects.toThrow(problem);
});

test("the scanned pages of a source are named", async () => {
  const { notes } = await checkFiles({ "a.md": REPORT, "s.pdf": pdfOf(["We employ 340 people.", null]) });

  expect(notes).toEqual(["s.pdf: Scanned pages (2) were not searched."]);
});

test("without sources a document is accepted as before, and is told that its figures were not checked", async () => {
  const verdict = await checkFiles({ "a.md": REPORT }, { sources: [] });

  expect(verdict.accepted).toBe(true);
  expect(figuresCheck(verdict)).toMatchObject({
    state: "not-run",
    required: false,
    reason: expect.stringContaining("--source"),
  });
});
