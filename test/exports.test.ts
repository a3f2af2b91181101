import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runChecks } from "../src/evidence/check.ts";
import { carryEdits } from "../src/formats/carry-edits.ts";
import { readBack } from "../src/formats/check-export.ts";
import { exportDocument } from "../src/formats/export/index.ts";
import { missingFrom } from "../src/formats/loss/tally.ts";
import { markdownLength, parseMarkdown } from "../src/formats/markdown.ts";
import { parsedFileAsText, readFile } from "../src/formats/read.ts";
import { expectedOf } from "../src/formats/read-back/expected.ts";
import { printedText } from "../src/formats/read-back/printed.ts";
import { saysItsSource } from "../src/kinds/deck/checks/final.ts";
import { convertToPptx } from "../src/kinds/deck/convert.ts";
import { deckKind } from "../src/kinds/deck/index.ts";
import { contextWith } from "./support/contexts.ts";
import { build, edited, partsOf, picture, saved } from "./support/decks.ts";
import { schemaErrorsOf } from "./support/files.ts";
import { installed } from "./support/installed.ts";
import { convertedByLibreOffice, textByLibreOffice } from "./support/libreoffice.ts";
import { anyMarkdown } from "./support/markdown.ts";

const OFFICE = ["docx", "xlsx", "pptx"];
const FORMATS = installed.browser ? [...OFFICE, "pdf"] : OFFICE;
const NOTHING = { numbers: [], words: [] };

async function exported(format, markdown) {
  const { workspace, host } = await contextWith({ "a.md": markdown, "logo.png": picture(200) });
  if (format === "pptx") return (await convertToPptx(`${workspace.root}/a.md`, {})).bytes;
  return (await exportDocument(format, { folder: workspace, path: "a.md", browser: host.browser })).bytes;
}

const textOf = async (format, bytes) =>
  format === "pdf" ? printedText("a.pdf", bytes) : parsedFileAsText(await readFile(`a.${format}`, bytes));

const SAMPLE = `---
title: Jars
---

## Cells

| Jar | Count | Price |
|---|---|---|
| Amber | 10<sup>6</sup> | ~~40~~25 |
| Basil | 1,250.5 | ~~75~~ |
| List<String> | 317 | 12% |
| Dill | | -8 |
| Dill | $64 | 9 |
`;

const PROSE = "## Sales\n\nQuay sold 18 and Hill sold 81, which is -3% or 2<sup>5</sup> boxes.\n";

/** What is said of an export of `wrong` that should have been one of `right`. */
async function faultOf(format, right, wrong) {
  const expected = { passages: expectedOf(parseMarkdown(right), format), mayAdd: "" };
  return (await readBack({ source: "a.md", target: format, bytes: await exported(format, wrong), expected })).fault
    ?.problem;
}

const wantedIn = (format, { text, tables }) => (format === "xlsx" ? tables : text);

test.runIf(installed.office).for(["docx", "xlsx", "pptx"])(
  "LibreOffice shows all words and figures of an export to %s",
  { timeout: 300_000 },
  async (format) => {
    // Its plain text has no marks, so it runs a struck figure into the next.
    const [written] = fc.sample(anyMarkdown, { seed: 4, numRuns: 1 });
    const bytes = await exported(format, written.markdown.replace(/(~~|<\/del>)(?=\d{3}\b(?!~))/g, "$1 "));
    const found =
      format === "xlsx"
        ? await textByLibreOffice("a.xlsx", bytes)
        : await printedText("a.pdf", (await convertedByLibreOffice(`a.${format}`, bytes, "pdf"))[0]);
    expect(missingFrom(wantedIn(format, written), found)).toEqual(NOTHING);
  },
);

describe.each(["docx", "pdf", "pptx"])("a sentence of an export to %s", (format) => {
  test.each([
    ["two figures swapped", "18 and Hill sold 81", "81 and Hill sold 18", '"18 and"'],
    ["one of its own figures said again", "sold 81", "sold 18 81", "as and where written"],
    ["a figure at its end", "boxes.", "boxes. 700", 'added the figure "700"'],
    ["a lost minus", "-3%", "3%", '"-3"'],
    ["a flattened power", "2<sup>5</sup>", "25", '"2", "5"'],
    ...(format === "pdf"
      ? []
      : [
          ["an added word", "Hill sold", "Hill never sold", '"hill sold"'],
          ["a power set low", "<sup>5</sup>", "<sub>5</sub>", '"⁵"'],
        ]),
  ])("fails when read back with %s", async (_, right, wrong, named) => {
    expect(await faultOf(format, PROSE, PROSE.replace(right, wrong))).toContain(named);
  });
});

describe.each(FORMATS)("an export to %s", (format) => {
  test("of any Markdown has all its words and figures", { timeout: 300_000 }, async () => {
    await fc.assert(
      fc.asyncProperty(anyMarkdown, async (written) => {
        const found = await textOf(format, await exported(format, written.markdown));
        expect(missingFrom(wantedIn(format, written), found)).toEqual(NOTHING);
      }),
      { seed: 15, numRuns: format === "pdf" ? 5 : 20, endOnFailure: true },
    );
  });

  test.each([
    ["a joined number", "10<sup>6</sup>", "106", 'the figures "10", "6"'],
    ["a struck figure that runs into the next", "~~40~~25", "4025", 'the figures "40", "25"'],
    ["a changed figure", "1,250.5", "12,505", 'the figure "1,250.5"'],
    ["a lost word", "<String>", "", 'the word "string"'],
    ["a lost row", /\| Basil.*\n/, "", 'the word "basil"'],
    ["two figures swapped in a column", /1,250.5(.*)317/s, (_, between) => `317${between}1,250.5`, "1,250.5"],
    ["two figures swapped in a row", "317 | 12%", "12% | 317", "317"],
    ["figures swapped between rows of one name", /-8(.*)9/s, "9$1-8", "as and where written"],
    ["a lost minus", "-8", "8", '"-8"'],
    ["an added minus", "| 9", "| -9", '"-9"'],
    ["a lost per cent sign", "12%", "12", '"12%"'],
    ["another currency", "$64", "€64", '"$64"'],
    ["a figure in a blank cell", "| Dill | |", "| Dill | 55 |", 'added the figure "55"'],
    ["an added row", /$/, "| Elm | 4,100 | |", 'added the figure "4,100"'],
    ...(format === "pdf"
      ? []
      : [
          ["a lost strike", "~~75~~", "75", 'the line through "75"'],
          ["a figure under the wrong heading", "| | -8 |", "| -8 | |", '"-8" as and where written'],
        ]),
  ])("fails when read back with %s", async (_, right, wrong, named) => {
    expect(await faultOf(format, SAMPLE, SAMPLE.replace(right, wrong))).toContain(named);
  });

  test("passes with citations, a chart, dates, equal values and a table that is parted", async () => {
    const row = (label, first) =>
      `| ${label} |${Array.from({ length: 16 }, (_, at) => ` ${first + at},000,000 | ${at}% |`).join("")}`;
    const bytes = await exported(
      format,
      `---
title: Jars[^s]
contents: true
---

## Sales of 2025

We sold 150[^s] jars, -4% \`= 96 / 100 - 1\`, says [the review](attachment:a.pdf#page=12). Cite \`attachment:\`, not \`query: string\`.

| Day | Notes | Count |
|-|-|-|
| 15 March 2025 | 54%[^s] | 54 |
| 2025-04-01 | [1,200](query:3fa9c1d2#B2) | ９８０ |
| Later<sup>[1]</sup> | 5<sup>[a]</sup> | 6 |

## Wide

| Shop |${" Sales | Share |".repeat(16)}
|-|${"-|-|".repeat(16)}
${row("Quay", 100)}
${row("Quay", 200)}

## Chart

\`\`\`chart
| Shop | 2024 |
|-|-|
| Quay | 1,234 |
| Hill | -77 |
\`\`\`

[^s]: [sales](attachment:sales.xlsx#Q3!B2:D9)
`,
    );
    const text = await textOf(format, bytes);
    expect(text).toContain("215,000,000");
    if (format !== "xlsx") expect(text.replaceAll("\n", " ")).toMatch(/query: +string/);
  });

  test.each([
    ["in a line", "- <think>hmm</think> Jam"],
    ["with attributes", '<think mode="deep">\nhmm\n</think>'],
    ["in a cell", "| a |\n|-|\n| <thinking>hmm |"],
    ["in a comment", "<!-- <think>hmm</think> -->"],
    ["in a chart", "```chart\ntitle: <think>hmm</think>\n| a | b |\n| x | 1 |\n```"],
  ])("is refused with a model's thinking %s", async (_, thinking) => {
    await expect(exported(format, `${SAMPLE}\n${thinking}`)).rejects.toMatchObject({ code: "thinking-tags" });
  });
});

test.each(OFFICE)("marks are %s's own, and valid", async (format) => {
  const bytes = await exported(format, `${SAMPLE}| <u>a</u> | <mark>b</mark> | H<sub>2</sub>O |\n`);
  const text = await textOf(format, bytes);
  for (const shown of ["10⁶", "~~40~~", "List<String>", "H₂O"]) expect(text).toContain(shown);
  expect(await schemaErrorsOf(`a.${format}`, bytes)).toEqual([]);
});

test("Word's contents list keeps a heading's marks, and a note's number never joins a power", async () => {
  const bytes = await exported(
    "docx",
    "---\ncontents: true\n---\n## From ~~40~~25 to 10<sup>9</sup>\n\n10<sup>6</sup>[^a]\n\n[^a]: Counted.",
  );
  const xml = partsOf(bytes)["word/document.xml"];
  expect(xml).not.toMatch(/4025|>[^<]*109/);
  expect(xml.match(/<w:strike\/>/g)).toHaveLength(2);
  expect(await textOf("docx", bytes)).toMatch(/10⁶\s\[\^/);
  expect(await schemaErrorsOf("a.docx", bytes)).toEqual([]);
});

test.each(["docx", "pptx"])(
  "an edit in %s is carried back beside marks and mathematics, which stay",
  async (format) => {
    const source = String.raw`## Jars

It held 10<sup>6</sup> cells at ~~40~~25 euros, \(a_1\) in List<String>, said Ada.
`;
    const before = await exported(format, source);
    const part = format === "docx" ? "word/document.xml" : "ppt/slides/slide1.xml";
    const after = edited(before, { [part]: (xml) => xml.replace("Ada", "Grace") });
    expect(await carryEdits({ path: `a.${format}`, source, built: before, edited: after })).toEqual({
      source: source.replace("Ada", "Grace"),
      left: [],
    });
  },
);

test("a run's deck fails its check when it lacks a figure of its Markdown, and the finding names it", async () => {
  const { bytes } = await build("## A\n\nWe sold 106 jars.");
  const expected = { passages: expectedOf(parseMarkdown("## A\n\nWe sold 10<sup>6</sup> jars."), "pptx"), mayAdd: "" };
  const { fault } = await readBack({ source: "deck.md", target: "pptx", bytes, expected });
  const [check] = await runChecks(
    [saysItsSource],
    { build: { differences: [fault] } },
    { target: "deck.pptx", files: [] },
  );
  expect(check).toMatchObject({ id: "deck.read-back", state: "failed" });
  expect(check.findings[0].problem).toContain('"10", "6"');
});

test("a big number's caption keeps its minus, and a range is no big number", async () => {
  const text = await textOf("pptx", await exported("pptx", "## A\n\n- **5%** -3 points\n\n## B\n\n**40**-50 jars"));
  expect(text).toContain("-3 points");
  expect(text.replaceAll("*", "")).toContain("40-50 jars");
});

test("a workbook holds no number for a cell that is struck, raised or of two lines", async () => {
  const sheet = partsOf(await exported("xlsx", `${SAMPLE}| Clove | 1<br>200 | 2<sup>n</sup> |\n`))[
    "xl/worksheets/sheet1.xml"
  ];
  expect([...sheet.matchAll(/<v>(.*?)<\/v>/g)].map(([, value]) => value)).toEqual([
    "1250.5",
    "317",
    "0.12",
    "-8",
    "64",
    "9",
  ]);
});

test("a slide shows ticks, whole big numbers and list numbers of any size, and its notes keep their marks", async () => {
  const slides =
    "## A\n\n- [x] Permit\n- [ ] Insurance\n\n40000. far\n\n## B\n\n- **10<sup>6</sup>** cells\n\nNotes: ~~40~~25 of 10<sup>3</sup>\n\n## C\n\n0. none\n\nThen\n\n3. third\n\n   goes on\n4. fourth";
  const bytes = await exported("pptx", slides);
  const text = await textOf("pptx", bytes);
  for (const shown of ["☑ Permit", "☐ Insurance", "40000. far", "10⁶", "~~40~~25 of 10³", "0. none", "4. fourth"])
    expect(text).toContain(shown);
  expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
});

test("a deck that shows a thinking tag is not accepted", async () => {
  const bytes = edited(await exported("pptx", "## A\n\nJam"), {
    "ppt/slides/slide1.xml": (xml) => xml.replace("Jam", "&lt;think&gt;hmm&lt;/think&gt; Jam"),
  });
  const checks = await deckKind.checkTarget(saved(bytes, "a.pptx"), await contextWith({}));
  expect(checks.find(({ id }) => id === "deck.thinking-tags").findings).toHaveLength(1);
});

test.each(["docx", "pptx"])("an attached picture that lies beside the file is placed in %s", async (format) => {
  const parts = partsOf(await exported(format, "## A\n\n![Logo](attachment:logo.png)"));
  expect(Object.keys(parts).filter((name) => /media\/.*png$/.test(name))).toHaveLength(1);
});

test("words in angle brackets count towards the length, and tags do not", () => {
  expect(markdownLength("Dear <name>, <b>two</b><br>more").count).toBe(4);
});
