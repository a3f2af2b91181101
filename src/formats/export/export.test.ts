import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { pdfOf, schemaErrorsOf } from "../../../test/support/files.ts";
import { installed } from "../../../test/support/installed.ts";
import { startWeb } from "../../../test/support/web-server.ts";
import { docxToMarkdown } from "../docx/read.ts";
import { pdfPageTexts } from "../pdf/page-texts.ts";
import { renderPdfPages } from "../pdf/render.ts";
import { readFile } from "../read.ts";
import { viewOf } from "../view.ts";
import { exportDocument } from "./index.ts";

const REPORT = `---
contents: true
---
# Sales & "costs"

## Summary

Revenue was [€4.2 million](query:3fa9c1d2), says the [review](attachment:annual%20review.pdf#page=12).
A [trade body](https://example.org/news) agrees.[^cells] See [the plan](../plan.md) and attachment:notes.txt.

3. Third
   - Nested
4. Fourth

![A square](square.png)

${"Words to fill the first page. ".repeat(200)}

## Regions

| Region | Revenue | Growth | Opened | Code |
|---|---|---|---|---|
| North | €1,200.50 | 12.5% | 2024-01-15 | 007 |
| =SUM(B2) | -900 | n/a | | +44 20 7946 0000 |

Source: [Workbook](attachment:sales.xlsx#Q3!B2:D9)

\`\`\`chart
title: North leads
source: query:3fa9c1d2

| Region | Revenue |
|---|---|
| North | 1,200 |
| South | -900 |
\`\`\`

## Sources

[^cells]: [Workbook](attachment:sales.xlsx#Q3!B2)
`;

const SOURCES = [
  { address: "query:3fa9c1d2", aliases: [], title: "Computed from sales.xlsx, sheet Q3" },
  { address: "https://example.org/news", aliases: [], title: "Trade news" },
];
const [{ png }] = await renderPdfPages(pdfOf([null]), { width: 40 });

async function exporterOf(files) {
  const { workspace, host } = await contextWith({ "square.png": png, ...files });
  const [path] = Object.keys(files);
  return (format) => exportDocument(format, { folder: workspace, path, sources: SOURCES, browser: host.browser });
}

const partOf = (bytes, name) => strFromU8(unzipSync(bytes)[name]);

describe("a DOCX", () => {
  test("is valid, with real headings, lists, tables, notes, charts and contents, and the same each time", async () => {
    const exportAs = await exporterOf({ "report.md": REPORT });
    const { bytes, notes } = await exportAs("docx");
    const markdown = await docxToMarkdown("report.docx", bytes);
    const body = partOf(bytes, "word/document.xml");

    expect(await schemaErrorsOf("report.docx", bytes)).toEqual([]);
    expect(notes).toEqual([]);
    expect(markdown.match(/^#+ .*/gm)).toEqual(["# Sales & “costs”", "# Summary", "# Regions"]);
    expect(markdown).toContain(
      "Revenue was €4.2 million,[^1] says the review.[^2] A [trade body](https://example.org/news)[^3] agrees.[^4] See the plan and notes.txt.",
    );
    expect(markdown).toContain("[^1]: Computed from sales.xlsx, sheet Q3\n\n[^2]: annual review.pdf, page 12");
    expect(markdown).toContain("| North | €1,200.50 | 12.5% | 2024-01-15 | 007 |");
    expect(markdown).toContain("Source: Workbook (sales.xlsx, sheet Q3, cells B2:D9)");
    expect(markdown).toMatch(/3\. Third\s+- Nested\s+4\. Fourth/);
    expect(partOf(bytes, "word/numbering.xml")).toContain('<w:start w:val="3"/>');
    expect(body).toMatch(/"TOC1".*Regions.*PAGEREF.*>2<.*<pic:pic.*<w:tblHeader.*<c:chart /s);
    expect(body).not.toContain('w:dirty="true"');
    expect(
      Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join(),
    ).not.toMatch(/attachment:|query:|plan\.md/);
    expect((await viewOf("report.docx", bytes)).html).toContain('src="data:image/png;base64,');
    expect((await exportAs("docx")).bytes).toEqual(bytes);
  });

  test("that is attached has each footnote beside its paragraph", async () => {
    const { bytes } = await (await exporterOf({ "a.md": "One.[^a]\n\nTwo.\n\n[^a]: Only in a note" }))("docx");

    expect((await readFile("a.docx", bytes)).parts[0].text).toBe("One.[^1]\n\n[^1]: Only in a note\n\nTwo.");
  });

  test("has curled quotation marks, but not in code", async () => {
    const { bytes } = await (await exporterOf({ "a.md": `"**Late**," it's said of the '90s: "'no'" \`"x"\`` }))("docx");

    expect(await docxToMarkdown("a.docx", bytes)).toBe('“**Late**,” it’s said of the ’90s: “‘no’” `"x"`\n');
  });

  test("stays valid with odd Markdown", async () => {
    const odd =
      "## A\u0007[^n]\n\n<div>Raw</div>\n\n> - Quoted\n>\n> <p>too</p>\n\n-\n- | a |\n  |---|\n\n| x | y |\n|-|-|\n| 1<br>2 |\n\nAgain[^n] [bad](http://[)\n\n[^n]: Note[^n]\n\n    - in a list";
    const { bytes } = await (await exporterOf({ "odd.md": odd }))("docx");

    expect(await schemaErrorsOf("odd.docx", bytes)).toEqual([]);
    expect(await docxToMarkdown("odd.docx", bytes)).toMatch(/Raw.*Quoted.*too.*Again.*in a list/s);
  });
});

describe("an XLSX", () => {
  test("is valid, with numbers as numbers and a formula as text", async () => {
    const { bytes } = await (await exporterOf({ "report.md": REPORT }))("xlsx");
    const [table, chart] = await readWorkbook(Buffer.from(bytes));

    expect(await schemaErrorsOf("report.xlsx", bytes)).toEqual([]);
    expect([table.sheet, chart.sheet]).toEqual(["Regions", "Regions 2"]);
    expect(table.data.slice(1, 3)).toEqual([
      ["North", 1200.5, 0.125, new Date("2024-01-15"), "007"],
      ["=SUM(B2)", -900, "n/a", null, "+44 20 7946 0000"],
    ]);
    expect(table.data.at(-1)[0]).toBe("Source: Workbook (sales.xlsx, sheet Q3, cells B2:D9)");
    expect(partOf(bytes, "xl/worksheets/sheet1.xml")).not.toContain("<f>");
  });

  test("is made from a CSV with decimal commas", async () => {
    const { bytes } = await (await exporterOf({ "costs.csv": "Item;Cost\nRent;1.200,5\nTax;1.300" }))("xlsx");

    expect((await readWorkbook(Buffer.from(bytes)))[0].data).toEqual([
      ["Item", "Cost"],
      ["Rent", 1200.5],
      ["Tax", 1300],
    ]);
  });
});

describe.runIf(installed.browser)("a PDF", () => {
  test("has its contents with true page numbers, its chart and its notes, and is the same each time", async () => {
    const exportAs = await exporterOf({ "report.md": REPORT });
    const { bytes } = await exportAs("pdf");
    const pages = await pdfPageTexts(bytes);
    const text = pages.join("\n");

    expect(pages[0]).toContain(`Summary 1\nRegions ${pages.findIndex((page) => /^Regions$/m.test(page)) + 1}\n`);
    expect(text).toMatch(
      /North leads.*Source: Computed from sales.xlsx.*annual review.pdf, page 12.*Trade news, https/s,
    );
    expect(text).not.toMatch(/attachment:|query:|@@/);
    expect((await exportAs("pdf")).bytes).toEqual(bytes);
  });

  test("takes nothing from outside the project, and says what it left out", async () => {
    const web = await startWeb({});
    const markdown = `![Far](${web.url("/a.png")}) ![Near](../b.png)\n\n<img src="${web.url("/c.png")}">\n\n![Drawn](d.svg)`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><image href="${web.url("/e.png")}"/></svg>`;
    const exportAs = await exporterOf({ "a.md": markdown, "d.svg": svg });

    const [pdf, docx] = [await exportAs("pdf"), await exportAs("docx")];

    expect(web.requests).toEqual([]);
    expect(pdf.notes).toEqual([
      expect.stringContaining("a.png"),
      expect.stringContaining("b.png"),
      expect.stringContaining("c.png"),
    ]);
    expect((await pdfPageTexts(pdf.bytes))[0]).toContain("[Picture not included: Far]");
    expect(Object.keys(unzipSync(docx.bytes))).toContainEqual(expect.stringMatching(/media\/.*png/));
  });
});

test("a small figure that is its citation's only word is kept, and a mere number of a note is not", async () => {
  const text = "We have [40](query:1a2b3c4d) stores and [7](attachment:a.xlsx#Q3!B2) vans [1](https://example.org/a).";
  const { bytes } = await (await exporterOf({ "a.md": text }))("docx");

  expect(await docxToMarkdown("a.docx", bytes)).toMatch(/have 40\[\^1\] stores and 7\[\^2\] vans\.?\[\^3\]/);
});

test("a Chinese document gets its notes in Chinese, and no spaces where its lines were wrapped", async () => {
  const { bytes } = await (
    await exporterOf({
      "a.md": "全年收入稳步增长，\n达到[四百万元](attachment:年报.pdf#page=3)。这是公司成立以来最好的一年。",
    })
  )("docx");

  expect(await docxToMarkdown("a.docx", bytes)).toMatch(/增长，达到四百万元\[\^1\]。.*年报.pdf，第 3 页/s);
  expect(partOf(bytes, "word/styles.xml")).toContain('w:eastAsia="zh-CN"');
});

test.each([
  ["a.md", "Only words.", "xlsx", "has no table"],
  ["a.md", "Text.\n\n```chart\ntype: radar\n```", "docx", 'The chart in line 3 has the type "radar"'],
  ["a.pdf", "%PDF", "docx", "cannot be converted to DOCX"],
  ["a.md", "\n", "docx", "holds no text"],
])("%s with %j is refused as %s, with the cause", async (name, content, format, cause) => {
  await expect((await exporterOf({ [name]: content }))(format)).rejects.toThrow(cause);
});
