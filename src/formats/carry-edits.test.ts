import { describe, expect, test } from "vitest";
import { chartOf, EXAMPLE, edited, partsOf, withCover } from "../../test/support/decks.ts";
import { installed } from "../../test/support/installed.ts";
import {
  addAfter,
  addBefore,
  at,
  drop,
  exported,
  resaved,
  retype,
  savedAfter,
  splitRuns,
} from "../../test/support/office-edits.ts";
import { carryEdits } from "./carry-edits.ts";

const POST = `---
title: Ferry report # shown on top
author: Ada Byron
---

## Summary

Trips rose 40 percent, and **the *new* pier** didn't close. Revenue was [€4.2 million](query:3fa9c1d2).
The board called it "a fair year" &amp; moved on. A [trade body](https://example.org/news) agrees.[^why] Costs held
([source](attachment:costs.pdf#page=2)). Run \`ferry sync\` daily.

Nothing else changed.

- Boarding is slow
  - Ramps are narrow
- Fares are flat

## Regions

1. Count the boats
2. Paint the hulls

| Region | Trips | Open | Remark |
|---|---|---|---|
| North | 120 | Yes | |
| South | 120 | No | Windy \\| wet |

Source: [Workbook](attachment:sales.xlsx#Q3!B2:D9)

${chartOf("title: Trips by quarter")}

> The sea was calm
> all summer long.

Nothing else changed.

渡轮客流增长了四成，**新码头**没有关闭。

[^why]: Members voted in spring.
`;

/** Builds a source once, and carries back what a list of steps, or a function of the file, does to it. */
function editorOf(source, format) {
  const cache = {};
  return async (edit) => {
    cache.bytes ??= await exported(source, format);
    const { bytes } = cache;
    const saved = Array.isArray(edit) ? savedAfter(bytes, ...edit) : await edit(bytes);
    return carryEdits({ path: `out/post.${format}`, built: bytes, edited: saved, source });
  };
}

function changed(source, ...pairs) {
  return pairs.reduce((text, [was, now]) => {
    expect(text).toContain(was);
    return text.replace(was, () => now);
  }, source);
}

const inBody = (was, now) => (bytes) => edited(bytes, { "word/document.xml": (xml) => xml.replace(was, now) });
const rowAt = (words, work) => at(words, ({ parentNode: { parentNode: row } }) => work(row));

describe("a document changed in Word", () => {
  const edit = editorOf(POST, "docx");
  const CARRIED = [
    ["a figure", retype("rose {40>45}"), "rose 40", "rose 45"],
    ["a heading", retype("{Regions>All regions}"), "## Regions", "## All regions"],
    ["the title, within the front matter", retype("Ferry report{>: 2026}"), "Ferry report #", '"Ferry report: 2026" #'],
    ["an emphasised word", retype("the {new>old} pier"), "*new*", "*old*"],
    ["the deletion of an emphasised word", retype("the {new >}pier"), "*new* ", ""],
    ["the deletion of the last bold word", retype("new{ pier>}"), " pier**", "**"],
    ["a word beside curled quotes", retype("a {fair>good} year"), '"a fair year"', '"a good year"'],
    ["a word with an apostrophe", retype("{didn’t>won’t}"), "didn't", "won’t"],
    ["a cited figure", retype("€{4.2>4.5} million"), "[€4.2 million]", "[€4.5 million]"],
    ["the words of a link", retype("{trade body>large union of owners}"), "[trade body]", "[large union of owners]"],
    ["a sentence after a note mark", retype("{ >  So do we. }Costs"), "[^why] Costs", "[^why] So do we. Costs"],
    ["a word before a bracketed citation", retype("Costs {held>fell}"), "Costs held", "Costs fell"],
    ["inline code", retype("ferry {sync>pull *}"), "`ferry sync`", "`ferry pull *`"],
    ["a list item", retype("Ramps are {narrow>wide}"), "are narrow", "are wide"],
    ["the second of two equal cells", retype("{120>95}", 1), "South | 120", "South | 95"],
    ["a cell that comes to equal its neighbour", retype("{Yes>No}"), "| Yes |", "| No |"],
    ["a quotation, across its lines", retype("was {calm all>rough that} summer"), "calm\n> all", "rough\n> that"],
    [
      "the second of two equal sentences",
      retype("Nothing {else>more}", 1),
      "else changed.\n\n渡",
      "more changed.\n\n渡",
    ],
    ["the first of two equal sentences", retype("Nothing {else>more}"), "else changed.\n\n-", "more changed.\n\n-"],
    ["Chinese", retype("了{四>五}成"), "四成", "五成"],
    ["bold Chinese", retype("{新>旧的}码头"), "**新码头", "**旧的码头"],
    ["a footnote that the author wrote", retype("in {spring>autumn}"), "in spring", "in autumn"],
    ["typed signs, as text", retype("{South>*a* | <b> [c]}"), "| South |", "| \\*a\\* \\| \\<b> \\[c\\] |"],
    ["a typed number that opens a line, as text", retype("{>1. }Fares"), "- Fares", "- 1\\. Fares"],
    ["a new paragraph", addAfter("Trips rose", "# 1 is ours."), "daily.\n", "daily.\n\n\\# 1 is ours.\n"],
    ["a new paragraph after a list", addAfter("Fares", "Hence.", "Trips rose"), "flat\n", "flat\n\nHence.\n"],
    ["a new heading", addAfter("Nothing else", "Faults", "Regions"), "- Boarding", "## Faults\n\n- Boarding"],
    ["a new item", addAfter("Fares", "Crews are few"), "flat\n", "flat\n- Crews are few\n"],
    [
      "a new first item",
      addBefore("Count the", "Wake up"),
      "1. Count the boats\n2.",
      "1. Wake up\n2. Count the boats\n3.",
    ],
    ["a new nested item", addAfter("Ramps", "Gates stick"), "narrow\n", "narrow\n  - Gates stick\n"],
    ["the deletion of a first item", drop("Count the"), "1. Count the boats\n2.", "1."],
    ["the deletion of an item", drop("Fares"), "- Fares are flat\n", ""],
    ["the deletion of one of two equal paragraphs", drop("Nothing else", 1), "Nothing else changed.\n\n渡", "渡"],
    [
      "the deletion of a row",
      rowAt("North", (row) => row.parentNode.removeChild(row)),
      "| North | 120 | Yes | |\n",
      "",
    ],
    [
      "a new row",
      [rowAt("North", (row) => row.parentNode.appendChild(row.cloneNode(true))), retype("{North>West}", 1)],
      "wet |\n",
      "wet |\n| West | 120 | Yes |  |\n",
    ],
  ];

  test.each(CARRIED)("gives the Markdown %s", async (_, steps, was, now) => {
    expect(await edit([steps, splitRuns].flat())).toEqual({ source: changed(POST, [was, now]), left: [] });
  });

  test.each([
    ["the byline", retype("Ada {Byron>King}"), "“Byron” became “King”"],
    ["a chart's caption", retype("Trips by {quarter>season}"), "“quarter” became “season”"],
    ["a note made from a citation", retype("page {2>3}"), "“2” became “3”"],
    ["the footer", retype("Ferry {report>draft}", 1), "“report” became “draft”"],
    ["an item whose deletion would orphan another", drop("Boarding"), "“Boarding is slow” was deleted"],
    ["a move", [drop("Fares"), addAfter("Paint", "Fares are flat")], "“Fares are flat” was moved"],
  ])("names a change to %s, and carries the rest", async (_, steps, phrase) => {
    const source = changed(POST, ["rose 40", "rose 45"]);
    expect(await edit([steps, retype("rose {40>45}")].flat())).toEqual({ source, left: [phrase] });
  });

  test("carries the extra copy of an item that was moved", async () => {
    const steps = [
      drop("Fares"),
      addAfter("Paint", "Fares are flat"),
      addAfter("The sea", "Fares are flat", "Trips rose"),
    ];
    const { source, left } = await edit(steps);
    expect([source.match(/Fares are flat/g).length, left]).toEqual([2, ["“Fares are flat” was moved"]]);
  });

  test("names changed chart data", async () => {
    const { source, left } = await edit((bytes) => {
      const chart = Object.keys(partsOf(bytes)).find((part) => /charts\/chart[^/]*\.xml$/.test(part));
      return edited(bytes, { [chart]: (xml) => xml.replace(">15.5<", ">17<") });
    });
    expect({ source, left }).toEqual({ source: POST, left: ["“15.5” became “17.0”"] });
  });

  test("reads tracked changes as accepted", async () => {
    const tracked = `Fares are </w:t></w:r><w:del w:id="90" w:author="A"><w:r><w:delText>flat</w:delText></w:r></w:del>
      <w:ins w:id="91" w:author="A"><w:r><w:t>rising</w:t></w:r></w:ins><w:r><w:t>`;
    const source = changed(POST, ["are flat", "are rising"]);
    expect(await edit(inBody("Fares are flat", tracked))).toEqual({ source, left: [] });
  });

  test("reads a paragraph whose deletion is tracked as gone", async () => {
    const struck = (xml) =>
      xml.replace(/<\/w:pPr><w:r><w:t[^>]*>(Fares are flat)<\/w:t><\/w:r>/, (_, words) => {
        const by = 'w:id="90" w:author="A"';
        return `<w:rPr><w:del ${by}/></w:rPr></w:pPr><w:del ${by}><w:r><w:delText>${words}</w:delText></w:r></w:del>`;
      });
    const result = await edit((bytes) => edited(bytes, { "word/document.xml": struck }));
    expect(result).toEqual({ source: changed(POST, ["- Fares are flat\n", ""]), left: [] });
  });

  test("takes a deleted sentence's link and footnote with it", async () => {
    const steps = [retype("on. {A trade body agrees. >}Costs"), drop("Members voted"), drop("example.org/news")];
    const sentence = "A [trade body](https://example.org/news) agrees.[^why] ";
    const source = changed(POST, [sentence, ""], ["\n[^why]: Members voted in spring.\n", ""]);
    expect(await edit(steps)).toEqual({ source, left: [] });
  });

  test("keeps a link whose words went elsewhere, or whose mark stayed", async () => {
    const source = "First, read [the plan](plan.md) well. It grew [fast](https://example.org/).\n\nThen act.\n";
    const steps = [retype("read {the plan >}well"), retype("act{> on the plan}")];
    const left = ["“the plan” was deleted", "“on the plan” was added"];
    expect(await editorOf(source, "docx")(steps)).toEqual({ source, left });
    expect(await editorOf(source, "docx")([retype("grew{ fast>}")])).toEqual({ source, left: ["“fast” was deleted"] });
  });

  test("follows a renamed title and heading, whether or not the contents list was refreshed", async () => {
    const source =
      "---\r\ntitle: Boats\r\ncontents: true\r\n---\r\n# Boats\r\n\r\n## One\r\n\r\nA\r\n\r\n## Two\r\n\r\nB\r\n";
    const steps = [retype("{Boats>Ships}"), retype("{Two>Second}", 1)];
    const result = { source: source.replaceAll("Boats", "Ships").replace("Two", "Second"), left: [] };
    expect(await editorOf(source, "docx")(steps)).toEqual(result);
    expect(await editorOf(source, "docx")([...steps, retype("{Two>Second}"), retype("One{> 7}")])).toEqual(result);
  });

  test("carries a long document that was wholly rewritten", { timeout: 60_000 }, async () => {
    const textOf = (stem) =>
      Array.from({ length: 300 }, (_, at) => `${`${stem}${at % 7} `.repeat(30)}${stem}.\n`).join("\n");
    const result = await editorOf(textOf("old"), "docx")(() => exported(textOf("new")));
    expect(result).toEqual({ source: textOf("new"), left: [] });
  });

  test("changes nothing for a save that changed no words", async () => {
    expect(await edit([splitRuns, retype('{“>"}a fair'), retype("rose{ >\u00a0}40")])).toEqual({
      source: POST,
      left: [],
    });
  });

  test.runIf(installed.office)("reads a save by LibreOffice alike", { timeout: 120_000 }, async () => {
    const built = await exported(POST);
    const steps = [retype("rose {40>45}"), retype("{120>95}", 1), addAfter("Fares", "Crews are few")];
    const saves = await resaved("docx", built, savedAfter(built, ...steps));
    const [same, other] = await Promise.all(saves.map((save) => edit(() => save)));
    expect(same).toEqual({ source: POST, left: [] });
    expect(other).toEqual(await edit(steps));
  });

  test.each([
    ["damaged-file", Buffer.from("PK, but no more")],
    ["encrypted-file", Buffer.concat([Buffer.from("d0cf11e0", "hex"), Buffer.from("EncryptedPackage", "utf16le")])],
  ])("refuses a %s", async (code, bytes) => {
    await expect(edit(() => bytes)).rejects.toMatchObject({ code });
  });
});

describe("a deck changed in PowerPoint", () => {
  const edit = editorOf(EXAMPLE, "pptx");

  test.each([
    ["the cover's title", retype("A {second>third} repair"), "A second repair", "A third repair"],
    ["a slide's title", retype("Visits {doubled>tripled}"), "Visits doubled", "Visits tripled"],
    ["a bullet", retype("{212>230} people"), "212 people", "230 people"],
    ["a big figure", retype("{71>74}%"), "**71%**", "**74%**"],
    ["a big figure's caption", retype("over {48>50} Saturdays"), "48 Sat", "50 Sat"],
    ["a cell", retype("£{12,400>11,900}"), "£12,400", "£11,900"],
    ["a quotation's speaker", retype("feedback {card>form}"), "feedback card", "feedback form"],
    ["a column", retype("{four>six} workbenches"), "four work", "six work"],
    ["speaker notes", retype("{Pause on>Stress} it"), "Pause on it", "Stress it"],
    ["a new line of notes", addAfter("Pause on it", "Then go on."), "on it.\n", "on it.\n\nThen go on.\n"],
    ["a new bullet", addAfter("Tools, spare", "Tea"), "insurance\n", "insurance\n- Tea\n"],
    ["a new first bullet", addBefore("Growth came", "Tea"), "- Growth came", "- Tea\n- Growth came"],
    ["the deletion of a bullet", drop("A listing in"), "- A listing in the residents' newsletter\n", ""],
  ])("gives the Markdown %s", async (_, step, was, now) => {
    expect(await edit([step, splitRuns])).toEqual({ source: changed(EXAMPLE, [was, now]), left: [] });
  });

  test("gives notes to a slide that had none", async () => {
    const source = changed(EXAMPLE, ["room was full\n", "room was full\n\nNotes: Point at Q4.\n\nThen wait.\n"]);
    expect(await edit(() => exported(source, "pptx"))).toEqual({ source, left: [] });
  });

  test("names a deleted slide, and carries no part of it", async () => {
    const withoutFifth = (xml) => xml.replace(xml.match(/<p:sldId [^>]*>/g)[4], "");
    const { source, left } = await edit((bytes) => edited(bytes, { "ppt/presentation.xml": withoutFifth }));
    expect(source).toBe(EXAMPLE);
    expect(left).toContain("“Visits doubled within the year” was deleted");
  });

  test("keeps citations, and finds its way on a slide that is continued", async () => {
    const points = Array.from({ length: 24 }, (_, at) => `- Point ${at} is about the ferry and the pier`).join("\n");
    const source = withCover(`## Long\n\n- It [grew fast](https://example.org/a)\n${points}\n\nNotes: Go on\nand on`);
    const steps = [retype("{fast>slowly}"), retype("Point {23>99}"), retype("{Go>Run} on"), retype("{continued>more}")];
    expect(await editorOf(source, "pptx")(steps)).toEqual({
      source: changed(source, ["fast", "slowly"], ["Point 23", "Point 99"], ["Go on", "Run on"]),
      left: ["“continued” became “more”"],
    });
  });

  test.runIf(installed.office)("reads a save by LibreOffice alike", { timeout: 120_000 }, async () => {
    const built = await exported(EXAMPLE, "pptx");
    const steps = [retype("{71>74}%"), retype("{Pause on>Stress} it"), addAfter("Tools, spare", "Tea")];
    const saves = await resaved("pptx", built, savedAfter(built, ...steps));
    const [same, other] = await Promise.all(saves.map((save) => edit(() => save)));
    expect(same).toEqual({ source: EXAMPLE, left: [] });
    expect(other).toEqual(await edit(steps));
  });
});

test.each(["xlsx", ...(installed.browser ? ["pdf"] : [])])("a change to a %s is only named", async (format) => {
  const result = await editorOf(POST, format)(() => exported(changed(POST, ["South", "West"]), format));
  expect(result).toEqual({ source: POST, left: ["“South” became “West”"] });
});
