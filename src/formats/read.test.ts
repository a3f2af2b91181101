import { readFile as readFromDisk } from "node:fs/promises";
import { decode } from "fast-png";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { docxOf, pdfOf } from "../../test/support/files.ts";
import { writeXlsx } from "./ooxml/workbook.ts";
import { renderPdfPages } from "./pdf/render.ts";
import { parsedFileAsText, readFile } from "./read.ts";
import { viewOf } from "./view.ts";

const textOf = async (name, content, origin?) =>
  (await readFile(name, Buffer.from(content), origin)).parts.map(({ text }) => text).join("\n");
const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const number = (value, format = "0") => ({ value, format, written: String(value) });
const sheet = (name, rows) => ({ name, rows, header: null, remarks: [] });

function withSheetXml(change) {
  const parts = unzipSync(
    writeXlsx([
      sheet("Data", [
        ["Item", "Cost"],
        ["Rent", number(5)],
      ]),
    ]),
  );
  const name = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) });
}

describe("a PDF", () => {
  test("is read page by page, and its scanned pages are named", async () => {
    const parsedFile = await readFile("REPORT.PDF", pdfOf(["Revenue rose.\nCosts fell.", null, "", "The end."]));

    expect(parsedFile.parts).toEqual([
      { locator: "page=1", text: "Revenue rose.\nCosts fell." },
      { locator: "page=4", text: "The end." },
    ]);
    expect(parsedFile.scans).toEqual([2]);
    expect(parsedFileAsText(parsedFile)).toContain("Scanned pages (2) can be read only by a vision model.");
  });

  test("is drawn at the width asked for", async () => {
    const [picture, ...others] = await renderPdfPages(pdfOf(["One", null]), { width: 200, pages: [2] });

    expect(others).toEqual([]);
    expect(decode(picture.png)).toMatchObject({ width: 200, height: 283 });
    expect(decode(picture.png).data).toContain(0);
  });
});

describe("a DOCX", () => {
  test("gives up its text boxes and insertions, but not its deletions", async () => {
    const box = `<w:p><w:r><w:pict><v:shape><v:textbox><w:txbxContent>${paragraph("In a box")}</w:txbxContent></v:textbox></v:shape></w:pict></w:r></w:p>`;
    const edit =
      "<w:p><w:del><w:r><w:delText>Old</w:delText></w:r></w:del><w:ins><w:r><w:t>New</w:t></w:r></w:ins></w:p>";

    expect(await textOf("a.docx", docxOf(box + edit))).toBe("In a box\n\nNew");
  });

  test("keeps a raised digit apart from the figure before it", async () => {
    const raised = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r>';

    expect(await textOf("a.docx", docxOf(`<w:p><w:r><w:t>We sold 45</w:t></w:r>${raised}</w:p>`))).toBe("We sold 45²");
  });

  test("offers its tables to queries", async () => {
    const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`;
    const { tables } = await readFile(
      "a.docx",
      docxOf(`<w:tbl>${row("Item", "Cost")}${row("Rent", "$1,200")}</w:tbl>`),
    );

    expect(tables).toMatchObject([
      { columns: [{ name: "Item" }, { name: "Cost", unit: "$" }], rows: [["Rent", 1200]] },
    ]);
  });
});

describe("a workbook", () => {
  const workbook = writeXlsx([
    sheet("Q3 sales", [["In thousands"], [], ["Day", "Sold"], [number(45306, "yyyy-mm-dd"), number(0.1 + 0.2, "0.0")]]),
    sheet("Empty", [[""]]),
    sheet("Costs", [
      ["Item", "Cost"],
      ["Rent", number(5)],
    ]),
  ]);

  test("is read sheet by sheet, with real dates and without floating-point noise", async () => {
    expect((await readFile("a.xlsx", workbook)).parts).toEqual([
      { locator: "Q3 sales!A1:B4", text: "In thousands\n\n| Day | Sold |\n| 2024-01-15 | 0.3 |" },
      { locator: "Costs!A1:B2", text: "| Item | Cost |\n| Rent | 5 |" },
    ]);
  });

  test("is shown with every cell in its place", async () => {
    const { sheets } = await viewOf("a.xlsx", workbook);

    expect(sheets[0]).toEqual({
      name: "Q3 sales",
      totalRows: 4,
      rows: [
        ["In thousands", ""],
        ["", ""],
        ["Day", "Sold"],
        ["2024-01-15", "0.3"],
      ],
    });
  });

  test("says so when its formulas were never calculated", async () => {
    const { notes } = await readFile(
      "a.xlsx",
      withSheetXml((xml) => xml.replace("<v>5</v>", "<f>2+3</f>")),
    );

    expect(notes).toEqual([expect.stringContaining("No value is stored for 1 formula")]);
  });

  test("is not blown up by an empty cell that was formatted far away", async () => {
    const far = withSheetXml((xml) =>
      xml.replace("</sheetData>", '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'),
    );

    expect(await textOf("a.xlsx", far)).toBe("| Item | Cost |\n| Rent | 5 |");
  });

  test("the bundled sample is one table under a title", async () => {
    const bytes = await readFromDisk(new URL("../../examples/data-report/sales.xlsx", import.meta.url));
    const [table] = (await readFile("sales.xlsx", bytes)).tables;

    expect(table.range).toBe("Sales!A3:F99");
    expect(table.columns.map(({ type }) => type)).toEqual(["number", "text", "text", "text", "number", "number"]);
  });
});

describe("text and HTML", () => {
  test("a byte-order mark, CRLF and decomposed accents change nothing", async () => {
    expect(await textOf("a.md", "\ufeff# Cafe\u0301\r\n\r\nOpen.\r\n")).toBe("# Café\n\nOpen.");
  });

  test("a long text is cut between paragraphs into parts that can be cited, and loses nothing", async () => {
    const text = Array.from({ length: 300 }, (_, index) => `Paragraph ${index} says a little.`).join("\n\n");
    const { parts } = await readFile("a.txt", Buffer.from(text));

    expect(parts.map(({ locator }) => locator)).toEqual(["section=1", "section=2", "section=3"]);
    expect(parts.map((part) => part.text).join("\n\n")).toBe(text);
  });

  test("HTML is read as its visible words", async () => {
    const html =
      '<title>Prices</title><style>p{}</style><script>run()</script><p hidden>No</p><h1>Tea</h1><p>A <a href="/9">5*3</a> <b>box</b>';

    expect(await textOf("a.html", html)).toBe("# Tea\n\nA 5*3 box");
  });

  test("of a fetched page only the article is read, in the encoding that it declares", async () => {
    const article = "Le caf\xe9 est ouvert tous les jours, et ses clients sont nombreux. ".repeat(20);
    const html = `<html><head><meta charset="windows-1252"><title>News</title></head><body><nav><a href="/">Menu</a></nav><article><p>${article}</p></article></body></html>`;

    const text = await textOf("page.php", Buffer.from(html, "latin1"), {
      mediaType: "text/html",
      url: "https://example.org/page.php",
    });

    expect(text).toBe(article.trim());
  });
});

test.each([
  ["a.csv", Buffer.from([0x96, 0xbc, 0x91, 0x4f, 0x2c, 0x31]), /not UTF-8/],
  ["b.txt", Buffer.from("Hello", "utf16le"), /not UTF-8/],
  ["a.html", Buffer.from("<p>caf\xe9</p>", "latin1"), /not UTF-8/],
  ["a.pdf", pdfOf(["Secret"], { locked: true }), /protected by a password/],
  ["b.pdf", Buffer.from("<html>Sign in</html>"), /damaged/],
  ["c.pdf", pdfOf(Array(3001).fill("")), /3,001 pages; the limit is 3,000/],
  ["a.docx", docxOf("").subarray(0, 200), /damaged/],
  ["a.xlsx", docxOf(paragraph("Words")), /cannot be read as a workbook/],
  ["b.xlsx", withSheetXml((xml) => xml.replace('r="B2"', 'r="XFD900000"')), /the limit is 10,000,000/],
  ["a.xls", Buffer.from("old"), /\.xls file/],
  ["a.png", Buffer.from("not a picture"), /damaged/],
  ["b.csv", Buffer.from('a,b\n1,"open\n2,3'), /quotation mark in row 2/],
  ["a.md", Buffer.from(" \n"), /holds no text/],
])("%s, which cannot be read, is refused with its cause", async (name, bytes, cause) => {
  await expect(readFile(name, bytes)).rejects.toMatchObject({
    problem: expect.stringMatching(cause),
    fix: expect.any(String),
  });
});
