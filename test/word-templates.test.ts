import { strFromU8, unzipSync } from "fflate";
import { beforeEach, describe, expect, test } from "vitest";
import { carryEdits } from "../src/formats/carry-edits.ts";
import { readBack } from "../src/formats/check-export.ts";
import { docxToConvert } from "../src/formats/docx/convert.ts";
import { docxToMarkdown } from "../src/formats/docx/read.ts";
import { exportDocument } from "../src/formats/export/index.ts";
import { validateWordTemplate } from "../src/formats/export/template/open.ts";
import { openPackage } from "../src/formats/ooxml/open-package.ts";
import { pdfPageTexts } from "../src/formats/pdf/page-texts.ts";
import { taggedText } from "../src/formats/read-back/printed.ts";
import { createOffice } from "../src/host/office.ts";
import { requireExporters } from "../src/kinds/document/make/exports.ts";
import { contextWith } from "./support/contexts.ts";
import { schemaErrorsOf } from "./support/files.ts";
import { installed } from "./support/installed.ts";
import { floating, LOGO, letterheadOf } from "./support/letterhead.ts";
import { paragraph, run, wordOf } from "./support/word.ts";

const PROSE = "The quay sold 1,200 crates in 31 days.[^a] ".repeat(40);
const REPORT = `# Depots & "costs"

## Summary

${PROSE}

> [!WARNING]
> The lease ends in 2028:
>
> - no night work

- A point

## Costs

Table: Cost by depot

| Depot | Cost | On time |
|---|---|---|
| North | 310 | ✅ Yes |
| Total | 310 | |

### North

${PROSE}

\`\`\`chart
title: North leads

| Region | Revenue |
|---|---|
| North | 1,200 |
\`\`\`

## Plan

${PROSE}

![A band](logo.png)

## Risks

${PROSE}

[^a]: Counted in 2026.
`;

async function exported(format, markdown, stationery?, office?) {
  const { workspace, host } = await contextWith({ "report.md": markdown, "logo.png": LOGO });
  const request = { folder: workspace, path: "report.md", browser: host.browser, office: office ?? host.office };
  return exportDocument(format, { ...request, stationery });
}

const partsOf = (bytes, names = /./) =>
  Object.entries(unzipSync(bytes))
    .flatMap(([name, part]) => (names.test(name) ? strFromU8(part) : []))
    .join("\n");
const bodyOf = (bytes) => partsOf(bytes, /word\/document.xml$/);
const template = letterheadOf();

describe("a document in a Word template", () => {
  let bytes: Uint8Array, notes: string[], body: string;
  beforeEach(async () => {
    if (!bytes) ({ bytes, notes } = await exported("docx", REPORT, { template }));
    body = bodyOf(bytes);
  });

  test("is a valid document, and the same each time", async () => {
    expect(await schemaErrorsOf("report.docx", bytes)).toEqual([]);
    expect(partsOf(bytes, /Content_Types/)).toContain("document.main+xml");
    expect((await exported("docx", REPORT, { template })).bytes).toEqual(bytes);
  });

  test("has its pages, headers and footers, with the new title", () => {
    expect(body).toMatch(/"even".*w:w="12240" w:h="15840".*w:left="3040"/s);
    expect(partsOf(bytes, /settings/)).toContain("evenAndOddHeaders");
    expect(partsOf(bytes, /header\d.xml$/)).toMatch(
      /since 1987.*TITLE.*Depots &amp; .costs.*\(draft\).*Even page.*Depots/s,
    );
    expect(partsOf(bytes, /footer\d.xml$/)).toMatch(/Register 48213.*PAGE/);
  });

  test("has nothing of the old text, its notes, comments, macros or links", () => {
    expect(partsOf(bytes)).not.toMatch(/OLD|External|trackRevisions|DOCPROPERTY|vbaProject/);
    expect(notes).toEqual(["Left out of house.dotx: 1 linked picture or other object in its letterhead."]);
  });

  test("has the artwork of the first paragraph on its first page alone, with the text below it", () => {
    const file = openPackage(bytes, "report.docx");
    const [, id] = /headerReference w:type="first"[^>]*r:id="(\w+)"/.exec(body);
    const first = file.target("word/document.xml", id);

    expect(body).toContain("<w:titlePg/>");
    expect(file.related(first, "image").map((part) => Buffer.from(file.bytes(part)))).toEqual([LOGO]);
    // Half an inch from the top and two inches tall, less the header's distance and line, and with a line's space.
    expect(strFromU8(file.bytes(first))).toMatch(/w:after="2900".*relativeFrom="page"><wp:posOffset>457200</s);
    expect(partsOf(bytes, /header\d.xml$/).match(/<wp:anchor/g)).toHaveLength(1);
  });

  test("uses its styles by name, and adds those that it lacks in its colour", () => {
    const styles = partsOf(bytes, /styles/);
    const used = [...body.matchAll(/<w:[pr]Style w:val="(\w+)"/g)].map(([, id]) => id);

    expect(used).toEqual(expect.arrayContaining(["berschrift1", "berschrift2", "Aufzhlungszeichen", "Caption0"]));
    expect(used.filter((id) => !styles.includes(`w:styleId="${id}"`))).toEqual([]);
    expect(styles).toMatch(/"CaptionLabel">.*?"7A1F3D"/);
    expect(styles).not.toMatch(/basedOn w:val="Normal"|1F4E86/);
    const bullets = partsOf(bytes, /numbering/).matchAll(/<w:lvl w:ilvl="0".*?lvlText w:val="([^"]+)"/g);
    expect(new Set([...bullets].map(([, sign]) => sign))).toEqual(new Set(["%1", "▪"]));
  });

  test("has tables and charts as wide as its text, and in its colour", () => {
    const columns = [...body.matchAll(/gridCol w:w="(\d+)"/g)].map(([, width]) => Number(width));

    expect(columns.reduce((sum, width) => sum + width) / 1440).toBeCloseTo(5, 2);
    expect(body).toContain(`<wp:extent cx="${5 * 914400}"`);
    expect(partsOf(bytes, /theme\d.xml$/)).toMatch(/accent1><a:srgbClr val="7A1F3D"/);
    expect(partsOf(bytes, /chart\d+.xml$/)).toMatch(/"accent1".*"Arial"/s);
  });

  test("lists its headings with the template's numbers", () => {
    expect(body.replace(/<[^>]*>/g, "")).toMatch(/2\u2002Costs.*2\.1\u2002North/);
  });

  test("still gives its edits back to the Markdown", async () => {
    const file = openPackage(bytes, "report.docx");
    const changed = body.replace("lease ends", "lease runs out").replace("Cost by depot", "Cost by site");
    file.write("word/document.xml", Buffer.from(changed));

    expect(await carryEdits({ path: "report.docx", built: bytes, edited: file.toBytes(), source: REPORT })).toEqual({
      source: REPORT.replace("lease ends", "lease runs out").replace("Cost by depot", "Cost by site"),
      left: [],
    });
  });
});

test.each([
  ["none", ["Market", "5 reasons"], ["1 Market", "2 5 reasons"], 0],
  ["the same", ["Preface", "1. Market", "2. Plan"], ["Preface", "1 Market", "2 Plan"], 1],
  ["other", ["2. Market", "4. Plan"], ["2. Market", "4. Plan"], 2],
])("with %s numbers typed, a heading is numbered once", async (_, written, shown, unnumbered) => {
  const { bytes } = await exported("docx", written.map((one) => `## ${one}\n\nText.`).join("\n\n"), { template });
  const headings = (await docxToMarkdown("a.docx", bytes)).match(/(?<=^# ).*/gm);

  expect(headings.map((one) => one.replaceAll("\\", ""))).toEqual(shown);
  expect(bodyOf(bytes).split('numId w:val="0"')).toHaveLength(unnumbered + 1);
});

test("a picture that floats beside the old text is no letterhead", async () => {
  const old = letterheadOf({ opening: (logo) => paragraph([floating(logo, 0.2), "OLD words"]) });

  expect(Object.keys(unzipSync((await exported("docx", "Text.", { template: old })).bytes)).join()).not.toContain(
    "media",
  );
});

test("a template's cover is left out, and its white title darkened", async () => {
  const cover = (logo) =>
    paragraph(floating(logo, -1)) + paragraph(["OLD", run('<w:br w:type="page"/>')], { pStyle: "Titel" });
  const { bytes, notes } = await exported("docx", "# Title\n\nText.", { template: letterheadOf({ opening: cover }) });

  expect(notes).toContain("Left out of house.dotx: its cover page.");
  expect(partsOf(bytes, /(?:header\d|styles|document).xml$/)).not.toMatch(/<wp:anchor|FFFFFF|titlePg/);
});

test("a file with no styles and no page set-up serves as a template", async () => {
  const bare = { name: "bare.docx", bytes: wordOf(paragraph("OLD")) };
  const { bytes } = await exported("docx", "---\ncover: true\n---\n# Title\n\n1. One", { template: bare });

  expect(await schemaErrorsOf("a.docx", bytes)).toEqual([]);
  expect(bodyOf(bytes)).toMatch(/"Title".*pageBreakBefore.*One/s);
});

test.each([
  [Buffer.from("words"), "not a zip archive"],
  [wordOf(paragraph("a"), {}, { strict: true }), "Strict Open XML"],
  [letterheadOf({ section: '<w:sectPr><w:pgSz w:w="3000" w:h="3000"/></w:sectPr>' }).bytes, "less than 4 cm"],
])("an unfit template is refused with the cause (%#)", (bytes, cause) => {
  expect(() => validateWordTemplate({ name: "a.docx", bytes })).toThrow(cause);
});

describe("a PDF in a Word template", () => {
  test.runIf(installed.office)(
    "has its letterhead and true page numbers, and is read back without the letterhead",
    async () => {
      const { bytes } = await exported("pdf", REPORT, { template });
      const pages = await pdfPageTexts(bytes);
      const text = await taggedText("report.pdf", bytes);
      const claiming = (words) => ({
        passages: [{ spans: [{ type: "text", text: words }], cells: [], tables: [] }],
        mayAdd: text,
        isTagged: true,
      });
      const faultOf = async (words) =>
        (await readBack({ source: "a.md", target: "pdf", bytes, expected: claiming(words) })).fault;

      expect(pages[0]).toMatch(/since 1987: Depots/);
      expect(pages[0]).toMatch(new RegExp(`Risks[ .]*${pages.findLastIndex((page) => page.includes("Risks")) + 1}\\b`));
      expect(text).toMatch(/Table +1: +Cost.*✓.*Risks.*Counted +in +2026/s);
      expect(await faultOf("The lease ends in 2028")).toBeUndefined();
      expect((await faultOf("Register 48213")).problem).toContain('"48213"');
      expect(Buffer.from(bytes).toString("latin1")).not.toMatch(/CreationDate|DocChecksum|\/ID \[/);
    },
  );

  test("says that it needs LibreOffice, also before a run", async () => {
    const office = createOffice({ sofficePath: "/no/such/soffice" });
    const run = { contract: { path: "a.md", exports: ["pdf"] }, host: { office }, hasWordTemplate: true };

    await expect(exported("pdf", "Text.", { template }, office)).rejects.toThrow(
      "house.dotx is printed by LibreOffice",
    );
    await expect(requireExporters(run)).rejects.toThrow("printed by LibreOffice");
  });
});

describe("a report without a template", () => {
  const stationery = { accents: ["#FFD400"], fonts: { heading: 'No "such" </style> font', body: "Arial" }, logo: LOGO };

  test("has a cover, captions, call-outs and a total in Word, in the stationery's design", async () => {
    const { bytes } = await exported("docx", REPORT, stationery);
    const body = bodyOf(bytes);
    const { markdown } = docxToConvert("a.docx", bytes);

    expect(await schemaErrorsOf("report.docx", bytes)).toEqual([]);
    expect(body).toMatch(/<wp:anchor.*"Title".*<w:sectPr.*Contents/s);
    expect(body.match(/SEQ \w+/g)).toEqual(["SEQ Table", "SEQ Figure", "SEQ Figure"]);
    expect(body).toMatch(/"Callout".*Warning.*✅.*Fallback.*✓.*"TableTotal"/s);
    expect(markdown).toMatch(/^# Depots.*Table 1: Cost by depot.*✅ Yes.*Figure 1: North leads.*Figure 2: A band/s);
    expect(partsOf(bytes, /theme\d.xml$/)).toContain('"FFD400"');
    // Yellow would be unreadable as text.
    expect(partsOf(bytes, /styles/)).toMatch(/^(?!.*(?:FFD400|1F4E86)).*"Arial".*No &quot;such/s);
    expect(partsOf(bytes, /header\d.xml$/)).toContain("<pic:pic");
  });

  test.runIf(installed.browser)("has the same in a PDF", async () => {
    const { bytes, notes } = await exported("pdf", REPORT, stationery);
    const [cover, ...pages] = await pdfPageTexts(bytes);

    expect(cover.trim()).toBe("Depots & “costs”");
    expect(pages.join("\n")).toMatch(
      /Summary 2.*Warning.*Table 1: Cost by depot.*Figure 1: North leads.*Figure 2: A band/s,
    );
    expect(pages.join("\n").match(/North leads|A band|\[!/g)).toEqual(["North leads", "A band"]);
    expect(notes).toContainEqual(expect.stringContaining("font is not installed"));
  });

  test("has no cover if its front matter refuses one", async () => {
    expect(bodyOf((await exported("docx", `---\ncover: false\n---\n${REPORT}`)).bytes)).not.toContain("<wp:anchor");
  });
});
