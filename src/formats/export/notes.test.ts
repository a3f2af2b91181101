import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { CITED_SOURCES, INTERNALS, withFootnotes } from "../../../test/support/cited-work.ts";
import { contextWith } from "../../../test/support/contexts.ts";
import { schemaErrorsOf } from "../../../test/support/files.ts";
import { installed } from "../../../test/support/installed.ts";
import { drop, retype, savedAfter } from "../../../test/support/office-edits.ts";
import { MARK } from "../carry/passage.ts";
import { readPassages } from "../carry/read-passages.ts";
import { carryEdits } from "../carry-edits.ts";
import { docxToMarkdown } from "../docx/read.ts";
import { pdfPageTexts } from "../pdf/page-texts.ts";
import { exportDocument } from "./index.ts";

async function exported(text, format = "docx") {
  const { workspace, host } = await contextWith({ "a.md": withFootnotes(text) });
  const request = { folder: workspace, path: "a.md", sources: CITED_SOURCES, browser: host.browser };
  return (await exportDocument(format, request)).bytes;
}

const inWord = async (text) => (await docxToMarkdown("a.docx", await exported(text))).replace(/\n+/g, "\n").trim();

const TABLE = `| Region | 2024 | 2025 | Growth |
|---|---|---|---|
| North | 150[^xB2] | 190[^xC2] | 27% \`= 190 / 150 - 1\` |
| South | 110[^xB3] | 140[^xC3] | 27%[^guess] |`;

const REPORT = `# Up 65%[^sum] in a year

## The North sold 190[^xC2] boats

Revenue was $4.2 million[^p1] before. It is now $5.1 million[^p2], up $0.9 million \`= 5.1 - 4.2\` on the year. Staff grew[^p3].

Prices rose 3%[^w1], and [65%](attachment:review.pdf#page=4 "= 150 / 230") renewed[^prose]. See query:bbbb2222#B2 or https://example.org/market#:~:text=Prices today.

${TABLE}

\`\`\`chart
title: Sales will grow[^guess]
source: [^f1]

| Year | Sales |
|---|---|
| 2026 | 5.9[^xC4] |
\`\`\``;

test.each(["docx", "xlsx", ...(installed.browser ? ["pdf"] : [])])(
  "no address, handle or raw formula reaches the reader of a %s",
  async (format) => {
    const bytes = await exported(REPORT, format);
    const read = {
      docx: async () => (await readPassages("a.docx", bytes)).map(({ text }) => text),
      xlsx: async () => (await readWorkbook(Buffer.from(bytes))).flatMap(({ data }) => data.flat()),
      pdf: () => pdfPageTexts(bytes),
    };
    const text = (await read[format]()).join("\n");

    expect(text).not.toMatch(INTERNALS);
    expect(text).toMatch(/alculated as \(190 divided by 150\) minus 1/);
    expect(text).toContain("Assumption: prices hold.");
    expect(text).toContain(
      "Source: Forecast, computed from sales.xlsx, assuming yearly growth 15%; sales.xlsx, sheet Q3",
    );
    if (format !== "pdf") expect(await schemaErrorsOf(`a.${format}`, bytes)).toEqual([]);
  },
);

test.each([
  ["in a footnote", "It is 65%[^sum].", "It is 65%.[^1]\n[^1]: Calculated as 150 divided by 230"],
  ["in the sentence", "It is 65% (`= 150 / 230`) now.", "It is 65%[^1] now.\n[^1]: Calculated as 150 divided by 230"],
  ["that its sentence needs", "65% is calculated as `= 150 / 230`.", "65% is calculated as 150 divided by 230."],
  ["with a source", "65%[^both]", "65%[^1]\n[^1]: Calculated as 150 divided by 230. Source: review.pdf, page 4"],
  [
    "with a named result",
    "65%[^prose]",
    "65%[^1]\n[^1]: Calculated as 150 divided by 230. Source: totals (computed from sales.csv)",
  ],
  ["that is only code", "Type `=2+2` or `=SUM(A1:A2)`.", "Type `=2+2` or `=SUM(A1:A2)`."],
])("a formula %s reads well", async (_, written, shown) => {
  expect(await inWord(written)).toBe(shown);
});

test("a source has one note, to which the marks of later sections refer", async () => {
  const parts = unzipSync(await exported("## Sales\n\nSome 150[^p1] left.\n\n## Costs\n\nIt cost 5m[^p2]."));

  expect(strFromU8(parts["word/footnotes.xml"]).match(/review\.pdf/g)).toHaveLength(1);
  expect(strFromU8(parts["word/document.xml"]).match(/NOTEREF _RefNote1/g)).toHaveLength(1);
});

describe("marks on every figure", () => {
  test("merge within a sentence, and along sentences on one page, but not across another page", async () => {
    expect(await inWord("From 4.2m[^p1] to 5.1m[^p2]. That is 21%[^p1]. Of 340 staff[^p3], half drive.")).toBe(
      "From 4.2m to 5.1m. That is 21%.[^1] Of 340 staff,[^2] half drive.\n[^1]: review.pdf, page 3\n[^2]: review.pdf, page 4",
    );
  });

  test("do not cover a sentence that cites nothing, nor stand where they would read as a power", async () => {
    const [{ text }] = await readPassages(
      "a.docx",
      await exported("Some 150[^p1] left, sadly. We care. It cost 5m[^p2]."),
    );

    expect(text.replaceAll(MARK, "*")).toBe("Some 150 left,* sadly. We care. It cost 5m.*");
  });

  test("never join two queries", async () => {
    expect(await inWord("3%[^q1] and 4%[^q2].")).toBe(
      "3%[^1] and 4%.[^2]\n[^1]: Computed from sales.csv (calculation 1)\n[^2]: Computed from sales.csv (calculation 2)",
    );
  });

  test("of a table from one source become a line beneath it, and those of a column go to its heading", async () => {
    const mixed = "| A | Ours | Market |\n|-|-|-|\n| x | 1[^p1] | 2[^w1] |\n| y | 3[^p3] | 4 |";

    expect(await inWord(TABLE)).toMatch(
      /\| 150 \| 190 \| 27%\[\^1\] \|.*Source: sales.xlsx, sheet Q3, cells B2, B3, C2, C3/s,
    );
    expect(await inWord(mixed)).toMatch(/Ours\[\^1\].*\| 1 \| 2\[\^2\] \|.*\[\^1\]: review.pdf, pages 3–4/s);
  });

  test("stay off a heading, and out of a line beneath, that would cover cells which cite nothing", async () => {
    const words = "| A | Why |\n|-|-|\n| x | Shut[^p1] |\n| y | Open[^p3] |\n| z | Our view |";
    const figures = "| A | Sold | Aim |\n|-|-|-|\n| x | 1[^p1] | 2 |\n| y | 3[^p1] | 4 |";

    expect(await inWord(words)).toMatch(/Why\W* \|.*Shut\[\^1\].*Open\[\^2\]/s);
    expect(await inWord(figures)).toMatch(/Sold\[\^1\]/);
  });

  test("in a source line are spelt out", async () => {
    expect(await inWord("Source: [^p1][^p3][^q1]")).toBe("Source: review.pdf, pages 3–4; Computed from sales.csv");
  });

  test("keep the passage of a web page in the link", async () => {
    const links = strFromU8(unzipSync(await exported("3%[^w1]"))["word/footnotes.xml"]);

    expect(links).toContain('w:anchor=":~:text=Prices%20rose"');
  });
});

test.each([
  ["a figure whose mark was merged", retype("{4.2>4.3} million"), "$4.2", "$4.3"],
  ["words beside a formula", retype("on the {year>last year}"), "on the year", "on the last year"],
  ["a calculated figure", retype("{0.9>0.8} million"), "$0.9", "$0.8"],
  ["a heading with a mark", retype("{boats>ferries}"), "boats", "ferries"],
  ["the title", retype("in a {year>month}"), "in a year", "in a month"],
  ["a cell whose mark became a source line", retype("{140>145}"), "140[", "145["],
  ["an assumption", retype("prices {hold>fall}"), "prices hold", "prices fall"],
  [
    "a sentence deleted, with its unseen mark",
    retype("{Revenue was $4.2 million before. >}It"),
    /Revenue was.*?before. /,
    "",
  ],
  ["words added after a table", retype("{South>The South}"), "| South", "| The South"],
])("an edit in Word carries back: %s", async (_, step, was, now) => {
  const [source, built] = [withFootnotes(REPORT), await exported(REPORT)];
  const edited = savedAfter(built, step);

  expect(await carryEdits({ path: "a.docx", built, edited, source })).toEqual({
    source: source.replace(was, () => now),
    left: [],
  });
});

test("an edit to a note that the export worded is named, and changes no formula", async () => {
  const [source, built] = [withFootnotes(REPORT), await exported(REPORT)];
  const edited = savedAfter(built, retype("5.1 {minus>plus} 4.2"), drop("Source: sales.xlsx"));

  expect(await carryEdits({ path: "a.docx", built, edited, source })).toEqual({
    source,
    left: ["“Source: sales.xlsx, sheet Q3” was deleted", "“minus” became “plus”"],
  });
});

test("results from a file that the author has named share its name and one note", async () => {
  const result = (id, subject) => ({
    address: `query:${id}`,
    title: `${subject}, computed from sales.csv`,
    inputs: ["attachment:sales.csv"],
  });
  const text =
    "---\nfiles: { sales.csv: Company sales data }\n---\n\n# The firm's year\n\nUp [12%](query:aaaa1111).\n\n## North\n\nUp [9%](query:bbbb2222).";
  const { workspace, host } = await contextWith({ "a.md": text });
  const sources = [result("aaaa1111", "Revenue"), result("bbbb2222", "Regions")];
  const parts = unzipSync(
    (await exportDocument("docx", { folder: workspace, path: "a.md", sources, browser: host.browser })).bytes,
  );

  expect(
    strFromU8(parts["word/footnotes.xml"])
      .replace(/<[^>]*>/g, "")
      .trim(),
  ).toBe("Company sales data");
  expect(strFromU8(parts["word/document.xml"])).toContain("The firm’s year");
});
