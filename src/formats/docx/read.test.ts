import { describe, expect, test } from "vitest";
import { installed } from "../../../test/support/installed.ts";
import { convertedByLibreOffice, textByLibreOffice } from "../../../test/support/libreoffice.ts";
import { cell, code, field, paragraph, row, run, set, step, style, tag, wordOf } from "../../../test/support/word.ts";
import { missingFrom } from "../loss/tally.ts";
import { readFile } from "../read.ts";
import { docxToConvert } from "./convert.ts";
import { paragraphsAboveObjects } from "./objects.ts";
import { docxToHtml, docxToMarkdown, readDocx } from "./read.ts";

async function read(body, parts?, options?) {
  const file = wordOf([body].flat().join(""), parts, options);
  const { parts: stored, tables } = await readFile("a.docx", file);
  const { notes } = await readDocx("a.docx", file, {});
  return { text: stored.map(({ text }) => text).join("\n\n"), notes, tables };
}
const textOf = async (body, parts?) => (await read(body, parts)).text;
const control = (properties, content) => tag("sdt", tag("sdtPr", properties), tag("sdtContent", content));
const equation = (...runs) =>
  `<m:oMath>${runs.map(([text, rPr = {}]) => `<m:r>${set({ rPr })}<m:t>${text}</m:t></m:r>`).join("")}</m:oMath>`;

describe("words", () => {
  test("that are struck, hidden or shifted never join a figure", async () => {
    const runs = [
      run("40", { strike: true }),
      "25 or ",
      run("9", { dstrike: true }),
      "8",
      run(" Margin 61%", { vanish: true }),
    ];
    const raised = [
      "10",
      run("-", { vertAlign: "superscript" }),
      run("6", { vertAlign: "superscript" }),
      " 2",
      run("3", { position: 8 }),
    ];

    expect(await textOf([paragraph(runs), paragraph(raised)])).toBe(
      "~~40~~25 or ~~9~~8 [hidden: Margin 61%]\n\n10⁻⁶ 2³",
    );
  });

  test("that are only nudged, or all raised alike, stay on the line, unlike smaller ones", async () => {
    const body = [
      paragraph(["4", run("0", { position: 1 })]),
      paragraph(run("Small print 12", { vertAlign: "superscript" })),
      paragraph([run("CO", { sz: 24 }), run("2", { position: -2, sz: 19 })]),
    ];

    expect(await textOf(body)).toBe("40\n\nSmall print 12\n\nCO₂");
  });

  test("take their marks from styles, where a run may undo one and two styles undo each other", async () => {
    const styles =
      style("character", "Gone", { rPr: { strike: true } }) +
      style("character", "Old", { basedOn: "Gone" }) +
      style("paragraph", "Void", { basedOn: "Void", rPr: { strike: true } }) +
      style("table", "Ledger", {}, tag('tblStylePr w:type="lastRow"', set({ rPr: { vanish: true } })));
    const body = [
      paragraph([run("a", { rStyle: "Old" }), run(" b", { rStyle: "Old", strike: 0 })]),
      paragraph(["c", run(" d", { rStyle: "Gone" })], { pStyle: "Void" }),
      tag("tbl", set({ tblPr: { tblStyle: "Ledger", tblLook: "0040" } }), row(["e"]), row(["f"])),
    ];

    expect(await textOf(body, { styles })).toBe("~~a~~ b\n\n~~c~~ d\n\n| e |\n| [hidden: f] |");
  });

  test("in a symbol font, signs and ruby read as they look", async () => {
    const symbol = tag("r", tag("rPr", '<w:rFonts w:ascii="Symbol"/>'), tag("t", "m"));
    const ruby = run(tag("ruby", tag("rt", run("かん")), tag("rubyBase", run("漢"))));
    const runs = [
      run('<w:sym w:font="Wingdings" w:char="F0FE"/>'),
      "5",
      run("<w:noBreakHyphen/>"),
      "9",
      symbol,
      run("<w:tab/>"),
      "1",
      run("<w:br/>"),
      "2",
      ruby,
    ];

    expect(await textOf(paragraph(runs))).toBe("☑5-9μ\t1\n2漢(かん)");
  });

  test("are headings by outline level or by a style's name in any language, and a large first letter starts its word", async () => {
    const styles =
      style("paragraph", "a", { name: "Überschrift 2" }) +
      style("paragraph", "b", { basedOn: "a", pPr: { outlineLvl: 9 } });
    const initial = tag("p", tag("pPr", '<w:framePr w:dropCap="drop"/>'), run("O", { position: -10 }));
    const body = [
      paragraph("A", { outlineLvl: 0 }),
      paragraph("B", { pStyle: "a" }),
      initial,
      paragraph("nce", { pStyle: "b" }),
    ];

    expect(await textOf(body, { styles })).toBe("# A\n\n## B\n\nOnce");
  });

  test("of an equation stay apart from a figure before it, and from what is struck in it", async () => {
    const body = [paragraph(["2", equation(["1/4"])]), paragraph(equation(["x="], ["40", { strike: true }], ["25"]))];

    expect(await textOf(body)).toBe("2 1/4\n\nx=25 ~~40~~");
  });

  test("are read with tracked changes accepted, and a note says so", async () => {
    const body = [
      paragraph(["Pay ", tag("del", run(tag("delText", "9"))), tag("moveFrom", run("soon "))], { rPr: { del: true } }),
      paragraph([tag("ins", run("7", { rPrChange: { rPr: { strike: true } } })), tag("moveTo", run(" soon"))]),
      tag("tbl", row(["Kept", "1"]), row(["Gone", "2"], { del: true })),
    ];

    expect(await read(body)).toMatchObject({
      text: "Pay 7 soon\n\n| Kept | 1 |",
      notes: ["Tracked changes were read as accepted."],
    });
  });
});

describe("a table", () => {
  const HEAD = row(["Shop", "Income", "Costs"]);

  test("keeps each cell in its column, whether rows start late, end early or merge", async () => {
    const rows = [
      row([cell("Quay", { vMerge: "restart" }), "100", "60"]),
      row([cell("", { vMerge: true }), "5", "6"]),
      row(["250", "90"], { gridBefore: 1 }),
      row([cell("Hill", { gridSpan: 2 }), "7"]),
      row([cell("Mill", { hMerge: "restart" }), cell("", { hMerge: true }), "8"]),
      row(["Ford", "9"], { gridAfter: 1 }),
    ];

    expect((await textOf(tag("tbl", HEAD, ...rows))).split("\n").slice(1)).toEqual([
      "| Quay | 100 | 60 |",
      "| Quay | 5 | 6 |",
      "|  | 250 | 90 |",
      "| Hill |  | 7 |",
      "| Mill |  | 8 |",
      "| Ford | 9 |  |",
    ]);
  });

  test("whose rows' edges differ a little has no further columns", async () => {
    const grid = tag("tblGrid", ...[12, 2000, 30, 2000].map((width) => `<w:gridCol w:w="${width}"/>`));
    const rows = [
      row([cell("Shop", { gridSpan: 3 }), "Sales"]),
      row(["Quay", cell("10", { gridSpan: 2 })], { gridBefore: 1 }),
    ];

    expect(await textOf(tag("tbl", grid, ...rows))).toBe("| Shop | Sales |\n| Quay | 10 |");
  });

  test("offers queries its repeated rows, without hidden ones, prompts or notes' marks", async () => {
    const rows = [
      control("", control("", row(["Quay", paragraph(["100", run('<w:footnoteReference w:id="5"/>')]), "60"]))),
      row(["Hill", "900", "1"], { hidden: true }),
      row(["Mill", control(set({ showingPlcHdr: true }), cell("0.00")), "3"]),
    ];
    const { text, tables } = await read(tag("tbl", HEAD, ...rows), {
      footnotes: tag('footnote w:id="5"', paragraph(" Net")),
    });

    expect(tables[0].rows).toEqual([
      ["Quay", 100, 60],
      ["Mill", null, 3],
    ]);
    expect(text).toMatch(/100\[\^1\].*\[hidden: 900\].*\|\n\n\[\^1\]: Net$/s);
  });

  test("that only frames other blocks is read as those", async () => {
    const inner = paragraph("Prices", { outlineLvl: 0 }) + tag("tbl", HEAD, row(["Quay", "1", "2"]));

    expect(await textOf(tag("tbl", row([inner])))).toBe("# Prices\n\n| Shop | Income | Costs |\n| Quay | 1 | 2 |");
  });
});

describe("forms and fields", () => {
  const form = (data) => step("begin", tag("ffData", data)) + code("FORM") + step("end");
  const LEVELS = set({ listEntry: "Low" }) + set({ listEntry: "High" });

  test("give their answers, and no prompt as one", async () => {
    const answers = [
      form(set({ checkBox: { default: 1, checked: 0 } })),
      form(set({ checkBox: { default: 1 } })),
      form(tag("ddList", set({ result: 1 }), LEVELS)),
      form(tag("ddList", LEVELS)),
      control('<x:checkbox><x:checked x:val="1"/></x:checkbox>', run("x")),
      control(tag('comboBox w:lastValue="b"', '<w:listItem w:value="b" w:displayText="Blue"/>'), ""),
      control('<w:date w:fullDate="2025-03-01T00:00:00Z"/>', run("1 March")),
      control(set({ showingPlcHdr: true }), run("Choose an item.")),
    ];
    const { text, notes } = await read(paragraph(answers.flatMap((one) => [one, ";"])));

    expect(text).toBe("☐;☑;High;Low;☑;Blue;1 March;;");
    expect(notes).toEqual([expect.stringContaining("1 form field")]);
  });

  test("give their results and never their code, even when one holds another or never ends", async () => {
    const nested =
      step("begin") + code("IF ") + field("MERGEFIELD n", run("77")) + step("separate") + run("Yes") + step("end");
    const caption = paragraph(["Table ", step("begin"), code("SEQ Table"), step("end")]);
    const body = [
      paragraph(nested),
      caption,
      caption,
      paragraph([step("begin"), code("TOC"), step("separate"), "Still here"]),
    ];

    expect(await read(body)).toMatchObject({ text: "Yes\n\nTable 1\n\nTable 2\n\nStill here", notes: [] });
  });

  test("leave out a contents list, but not what follows it", async () => {
    const body = [
      paragraph([step("begin"), code("TOC \\o"), step("separate"), "Fees 2"]),
      paragraph("Terms 3"),
      paragraph([step("end"), "Fees"]),
    ];

    expect(await read(body)).toMatchObject({ text: "Fees", notes: [expect.stringContaining("contents list")] });
  });

  test("become links and repeated notes in Markdown", async () => {
    const note = `<w:bookmarkStart w:name="n"/>${run('<w:endnoteReference w:id="2"/>')}`;
    const runs = [
      field('HYPERLINK "https://example.org/a" \\l "b"', run("Site")),
      note,
      " 48",
      field("NOTEREF n \\f", run("i", { vertAlign: "superscript" })),
    ];
    const file = wordOf(paragraph(runs), { endnotes: tag('endnote w:id="2"', paragraph("Late")) });

    expect(await docxToMarkdown("a.docx", file)).toBe("[Site](https://example.org/a#b)[^e1] 48[^e1]\n\n[^e1]: Late\n");
  });
});

describe("what stands beside the text", () => {
  test("comments follow their words, with authors and replies, once each", async () => {
    const comment = (id, author, text) =>
      tag(`comment w:id="${id}" w:author="${author}"`, tag(`p x:paraId="${id}"`, run(text)));
    const parts = {
      comments: comment(1, "Ana", "180?") + comment(2, "Bo", "No"),
      commentsExtended: '<x:commentEx x:paraId="1" x:done="1"/><x:commentEx x:paraId="2" x:paraIdParent="1"/>',
    };
    const marks = [1, 2].map((id) => run(`<w:commentReference w:id="${id}"/>`));

    expect(await textOf(paragraph(["Seats 300.", ...marks]), parts)).toBe(
      "Seats 300. [Comment by Ana: (resolved) 180?] [Comment by Bo: (reply) No]",
    );
  });

  test.each([false, true])(
    "headers and footers that show are read once, without page numbers (strict: %s)",
    async (strict) => {
      const use = (name, type) => `<w:${name.slice(0, -1)}Reference w:type="${type}" r:id="${name}"/>`;
      const parts = {
        header1: paragraph(["Offer 2291", run('<w:pict><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict>')]),
        header2: paragraph("Offer 2291"),
        header3: paragraph("Never shown"),
        footer1: paragraph(["No VAT. Page ", field("PAGE", run("3")), " of ", field("NUMPAGES", run("9"))]),
      };
      const first = tag(
        "sectPr",
        use("header1", "default"),
        use("header3", "first"),
        use("header3", "even"),
        use("footer1", "default"),
      );
      const body = [tag("p", tag("pPr", first), run("Body")), tag("sectPr", use("header2", "default"))];

      expect((await read(body, parts, { strict })).text).toBe(
        "Page header: Offer 2291\n\nPage header: Watermark: DRAFT\n\nBody\n\nPage footer: No VAT.",
      );
    },
  );

  test("each text box of a group is read once, and a hidden one is marked", async () => {
    const box = (text, more = "") => `<x:wsp><x:cNvPr ${more}/>${tag("txbxContent", paragraph(text))}</x:wsp>`;
    const group = `<x:wgp>${box("One")}${box("Two", 'hidden="1"')}</x:wgp>`;
    const both = `<mc:AlternateContent><mc:Choice>${tag("drawing", group)}</mc:Choice><mc:Fallback>${tag("pict", group)}</mc:Fallback></mc:AlternateContent>`;

    expect(await textOf(paragraph(["Anchor", run(both)]))).toBe("Anchor\n\nOne\n\n[hidden: Two]");
  });

  test("a chart gives its values, and keeps its numbered section from counting as empty", async () => {
    const values = (name, value) => `<${name}><pt idx="0"><v>${value}</v></pt></${name}>`;
    const parts = {
      chart1: `<chart><plotArea><barChart><ser>${values("tx", "Sales")}${values("cat", "Quay")}${values("val", 12)}</ser></barChart></plotArea></chart>`,
      numbering:
        tag('abstractNum w:abstractNumId="1"', tag('lvl w:ilvl="0"', set({ start: 4, lvlText: "%1" }))) +
        tag('num w:numId="1"', set({ abstractNumId: 1 })),
    };
    const body =
      paragraph("Sales", { outlineLvl: 0, numPr: { numId: 1 } }) +
      paragraph(run(tag("drawing", '<x:chart r:id="chart1"/>')));

    expect(await textOf(body, parts)).toBe("# 4 Sales\n\nChart\n| Category | Sales |\n| Quay | 12 |");
    expect(paragraphsAboveObjects("a.docx", wordOf(body, parts))).toContain("4 Sales");
  });

  test("all that cannot be read is named in a note", async () => {
    const runs = [
      run(tag("drawing", '<x:inline><x:docPr descr="A shed"/><x:blip r:embed="none"/></x:inline>')),
      run(tag("object", "<x:OLEObject/>")),
      run(tag("drawing", "<x:contentPart/>")),
      run('<w:sym w:font="Rare" w:char="F041"/>'),
      step("begin") + code("LISTNUM") + step("end"),
    ];
    const { text, notes } = await read([paragraph(runs), '<w:altChunk r:id="none"/>']);

    expect(text).toContain("[Picture: A shed]");
    expect(notes.join("\n")).toMatch(
      /1 inserted file.*1 picture.*1 embedded object.*handwriting.*symbol font.*1 field/s,
    );
  });
});

test("the reading view keeps numbers and merged cells, shows text as text, and opens no script", () => {
  const link = field('HYPERLINK "javascript:run()"', run("&lt;img src=x&gt;"));
  const body =
    paragraph([link, run("secret", { vanish: true }), run("4", { strike: true })]) +
    tag("tbl", row([cell("A", { gridSpan: 2 })]), row(["b", "c"]));

  expect(docxToHtml("a.docx", wordOf(body))).toBe(
    '<p>&#60;img src=x&#62;<s>4</s></p><table><tr><th colspan="2"><p>A</p></th></tr><tr><td><p>b</p></td><td><p>c</p></td></tr></table>',
  );
});

test.each([
  ["markup nested without end", "<w:ins>".repeat(5000) + "</w:ins>".repeat(5000), /the limit is 300/],
  ["only a file that Word has yet to merge", '<w:altChunk r:id="a"/>', /not yet merged/],
])("a file of %s is refused with its cause", async (_, body, cause) => {
  await expect(read(body)).rejects.toMatchObject({ problem: expect.stringMatching(cause) });
});

test.runIf(installed.office)(
  "of a file that LibreOffice wrote, the same words and numbers are read as it shows",
  async () => {
    const html = `<h1>Offer</h1><p>It costs <s>40</s> 25 euros.</p><ol type="I" start="4"><li>Four<ol type="a"><li>one</li><li>two</li></ol></li><li>Five</li></ol>
    <table width="100%"><tr><td>Shop</td><td>Income</td><td>Costs</td></tr><tr><td colspan="2">Quay</td><td>1,200</td></tr></table>`;
    const [file] = await convertedByLibreOffice("a.html", html, "docx:MS Word 2007 XML");
    const [{ parts }, shown] = await Promise.all([readFile("a.docx", file), textByLibreOffice("a.docx", file)]);
    const nothing = { numbers: [], words: [] };

    expect(parts[0].text).toContain("IV. Four\n  a. one");
    expect([missingFrom(shown, parts[0].text), missingFrom(parts[0].text, shown)]).toEqual([nothing, nothing]);
  },
  180_000,
);

describe("white or tiny words", () => {
  const white = (text) => run(text, { color: "FFFFFF" });
  const shading = '<w:shd w:val="clear" w:fill="000080"/>';

  test("are hidden on a plain page, and no loss is reported", async () => {
    const body =
      paragraph(["25", white("0"), " euros"]) +
      paragraph(run("61%", { sz: 2 })) +
      paragraph(run("90", { color: "000000", highlight: "black" }));
    const { parts, notes } = await readFile("a.docx", wordOf(body));

    expect(parts[0].text).toBe("25[hidden: 0] euros\n\n[hidden: 61%]\n\n[hidden: 90]");
    expect(notes).toEqual([]);
  });

  test.each([
    ["a shaded paragraph", tag("p", tag("pPr", shading), white("Total"))],
    ["a shaded cell", tag("tbl", row([tag("tc", tag("tcPr", shading), paragraph(white("Total")))]))],
    [
      "a table whose style shades it",
      tag("tbl", set({ tblPr: { tblStyle: "Dark" } }), row([paragraph(white("Total"))])),
    ],
    ["a text box", paragraph(run(tag("pict", tag("txbxContent", paragraph(white("Total"))))))],
    ["a page with a drawing behind it", paragraph([run(tag("drawing", '<x:anchor behindDoc="1"/>')), white("Total")])],
  ])("may show in %s", async (_, body) => {
    const styles = style("table", "Dark", {}, tag('tblStylePr w:type="firstRow"', tag("tcPr", shading)));

    expect(await textOf(body, { styles })).toMatch(/^(?:\| )?Total/);
  });
});

test("a note says that drawn arrows were left out", async () => {
  const { notes } = await read(paragraph(["Steps", run(tag("drawing", '<x:ln><x:tailEnd type="triangle"/></x:ln>'))]));

  expect(notes).toEqual(["Left out: what 1 drawn arrow leads from and to."]);
});

test("an equation's cancelled term is struck, and neither a cube root nor a spacer counts as lost", async () => {
  const part = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
  const terms = `<m:rad>${part("deg", 3)}${part("e", 27)}</m:rad><m:phant><m:phantPr><m:show m:val="0"/></m:phantPr>${part("e", 9)}</m:phant>
    <m:borderBox><m:borderBoxPr><m:strikeH m:val="1"/></m:borderBoxPr>${part("e", 40)}</m:borderBox>`;
  const { parts, notes } = await readFile("a.docx", wordOf(paragraph(`<m:oMath>${terms}</m:oMath>`)));

  expect([parts[0].text, notes]).toEqual(["∛27~~40~~", []]);
});

test("a note names an equation field and a button's prompt for what they are", async () => {
  const bare = (words) => step("begin") + code(words) + step("end");
  const { notes } = await read(paragraph(["Share ", bare("EQ \\f(1,4)"), bare("MACROBUTTON NoMacro Type here")]));

  expect(notes).toEqual([expect.stringContaining("old equation"), expect.stringContaining("placeholder text")]);
});

test("a conversion says what it leaves out, and nothing of a plain file", () => {
  const body =
    paragraph(["Price 25", run(" 61%", { vanish: true }), run('<w:commentReference w:id="1"/>')]) +
    tag("sectPr", '<w:headerReference r:id="header"/>');
  const parts = { header: paragraph("DRAFT"), comments: tag('comment w:id="1"', paragraph("Wrong")) };

  expect(docxToConvert("a.docx", wordOf(body, parts))).toEqual({
    markdown: "Price 25\n",
    notes: [
      'Left out: the page headers and footers, "DRAFT".',
      "Left out: 1 comment.",
      expect.stringContaining("text that is hidden"),
    ],
  });
  expect(docxToConvert("a.docx", wordOf(paragraph("Price 25"))).notes).toEqual([]);
});
