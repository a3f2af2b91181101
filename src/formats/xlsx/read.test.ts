import { describe, expect, test } from "vitest";
import { MAIN, RELATIONS, shownAs, workbookOf } from "../../../test/support/workbooks.ts";
import { readFile } from "../read.ts";
import { cellsAt } from "../tables/range.ts";
import { viewOf } from "../view.ts";
import { openWorkbook } from "./workbook.ts";

const SHOPS = [
  ["Shop", "Sales"],
  ["Quay", 10],
  ["Hill", 20],
];
const read = async (sheets, more) => {
  const file = await readFile("a.xlsx", workbookOf(sheets, more));
  return { ...file, text: file.parts.map(({ text }) => text).join("\n") };
};
/** One column of these cells: how each is written in the stored text, and what a query gets. */
const columnOf = async (cells, more) => {
  const { text, tables, notes } = await read(
    { Data: [["Name", "Value"], ...cells.map((cell) => ["Row", cell])] },
    more,
  );
  const texts = text
    .split("\n")
    .slice(1)
    .map((line) => line.slice("| Row | ".length, -2));
  return { texts, values: tables[0].rows.map(([, value]) => value), column: tables[0].columns[1], notes };
};

describe("a number", () => {
  test("is read in its format with all its decimals, and is queried as it is stored", async () => {
    expect(await columnOf([shownAs(1199.6, '"$"#,##0'), shownAs(-5, '"$"#,##0;("$"#,##0)')])).toEqual({
      texts: ["$1,199.60", "($5)"],
      values: [1199.6, -5],
      column: { name: "Value", type: "number", unit: "$" },
      notes: [],
    });
  });

  test("shown as a percentage is a share in queries, and its column says so", async () => {
    expect(await columnOf([shownAs(0.12534, "0.0%")])).toMatchObject({
      texts: ["12.534%"],
      values: [0.12534],
      column: { unit: expect.stringContaining("12.5% is 0.125") },
    });
  });

  test("shown in thousands says so, and is whole in queries", async () => {
    expect(await columnOf([shownAs(1234567, "#,##0,")])).toMatchObject({
      texts: ["1,234.567 thousand"],
      values: [1234567],
      notes: [expect.stringContaining("1,235 is 1234567")],
    });
  });

  test("cannot be added to one in another currency", async () => {
    expect(await columnOf([shownAs(1200, "[$$-409]#,##0"), shownAs(800, "#,##0 [$€-407]")])).toMatchObject({
      values: ["$1,200", "800 €"],
      notes: [expect.stringContaining("cannot be added up")],
    });
  });

  test("that is a code keeps its leading zeros", async () => {
    expect(await columnOf([shownAs(2134, "00000"), shownAs(10001, "00000")])).toMatchObject({
      texts: ["02134", "10001"],
    });
  });

  test("is shown rounded in the viewer", async () => {
    const { sheets } = await viewOf("a.xlsx", workbookOf({ Data: [[shownAs(1199.6, '"$"#,##0')]] }));

    expect(sheets[0].rows).toEqual([["$1,200"]]);
  });
});

describe("dates and times", () => {
  test("durations keep their days, and are summed in hours", async () => {
    expect(await columnOf([shownAs(1.5625, "[h]:mm"), shownAs(1 / 3, "h:mm")])).toMatchObject({
      texts: ["37:30", "08:00"],
      values: [37.5, 8],
      column: { unit: expect.stringContaining("hours") },
    });
  });

  test("a time of day is no duration", async () => {
    expect(await columnOf([shownAs(0.5625, "h:mm")])).toMatchObject({ texts: ["13:30"], values: ["13:30:00"] });
  });

  test("a date is ISO however it is stored, and a month is read as it is shown", async () => {
    const iso = { type: "d", xml: "<v>2025-01-01T00:00:00.000Z</v>" };

    expect(await columnOf([shownAs(45658, 14), shownAs(45658, 31), iso, shownAs(45658, "mmm yyyy")])).toMatchObject({
      texts: ["2025-01-01", "2025-01-01", "2025-01-01", "Jan 2025"],
      values: Array(4).fill("2025-01-01"),
      column: { type: "date" },
    });
    expect((await columnOf([shownAs(44196, 14)], { properties: 'date1904="1"' })).texts).toEqual(["2025-01-01"]);
  });
});

describe("text", () => {
  const strings = (...items) => ({
    related: [
      ["sharedStrings", "xl/sharedStrings.xml", `<sst xmlns="${MAIN}"><si>${items.join("</si><si>")}</si></sst>`],
    ],
  });
  const shared = (index) => ({ type: "s", xml: `<v>${index}</v>` });

  test("keeps raised and struck runs apart, and leaves out readings and escapes", async () => {
    const items = strings(
      '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>6</t></r>',
      '<r><rPr><strike/></rPr><t>40</t></r><r><rPr><strike val="0"/></rPr><t>25</t></r>',
      '<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>',
      "<t>12_x000D_\n500 _x005F_x0041_</t>",
    );

    expect(await columnOf([0, 1, 2, 3].map(shared), items)).toMatchObject({
      texts: ["10⁶", "~~40~~25", "東京", "12; 500 _x0041_"],
      values: ["10⁶", "25", "東京", "12\n500 _x0041_"],
    });
  });

  test("that the file has lost is an error, not an empty cell", async () => {
    await expect(columnOf([shared(3)], strings("<t>One</t>"))).rejects.toMatchObject({ code: "damaged-file" });
  });
});

describe("what a person does not see is marked, named and left out of queries", () => {
  test("rows, columns and sheets", async () => {
    const rows = [
      ["Shop", "Sales", "Guess"],
      ["Quay", 100, 1],
      ["Hill", 900, 2],
      ["Mill", 200, 3],
    ];
    const { text, tables, notes } = await read({
      Sales: { rows, hiddenRows: [3], hiddenColumns: [3] },
      Draft: { rows: SHOPS, state: "veryHidden" },
    });

    expect(text).toContain("| Quay | 100 | [hidden: 1] |\n| [hidden: Hill] | [hidden: 900] | [hidden: 2] |");
    expect(text).toContain("| [hidden: Quay] | [hidden: 10] |");
    expect(tables.map(({ rows }) => rows)).toEqual([
      [
        ["Quay", 100],
        ["Mill", 200],
      ],
    ]);
    expect(notes.join("\n")).toMatch(/Row 3 is hidden.*Column C is hidden.*"Draft" is hidden/s);
    expect(tables[0].notes).toHaveLength(2);
  });

  test("a row of no height, a format that shows nothing, and a struck row", async () => {
    const struck = (value) => ({ value, struck: true });
    const rows = [...SHOPS, ["Mill", shownAs(30, ";;;")], [struck("Ford"), struck(40)]];
    const change = (xml) => xml.replace('<row r="3"', '<row ht="0" r="3"');
    const { text, tables, notes } = await read({ Sales: rows }, { change });

    expect(text).toContain("| [hidden: Hill] | [hidden: 20] |\n| Mill | [hidden: 30] |\n| ~~Ford~~ | ~~40~~ |");
    expect(tables[0].rows).toEqual([
      ["Quay", 10],
      ["Mill", null],
    ]);
    expect(notes.join("\n")).toMatch(/Row 3 is hidden.*Cell B4 is hidden.*Row 5 is struck/s);
  });

  test("but a merged label that starts in a hidden row still names the rows that show", async () => {
    const rows = [
      ["Region", "Shop", "Sales"],
      ["North", "Quay", 10],
      [null, "Hill", 20],
    ];

    expect((await read({ Sales: { rows, merges: ["A2:A3"], hiddenRows: [2] } })).tables[0].rows).toEqual([
      ["North", "Hill", 20],
    ]);
  });
});

test("an error is shown, is NULL in queries, and is named", async () => {
  expect(await columnOf([12, { type: "e", xml: "<f>1/0</f><v>#DIV/0!</v>" }, 9])).toMatchObject({
    texts: ["12", "#DIV/0!", "9"],
    values: [12, null, 9],
    notes: [expect.stringContaining("#DIV/0! in B3")],
  });
});

test("formulas give their stored results, and those without one are counted", async () => {
  const formulas = [
    { xml: '<f t="shared" si="0" ref="B2:B3">1+1</f><v>2</v>' },
    { xml: '<f t="shared" si="0"/>' },
    { type: "str", xml: '<f>""</f><v></v>' },
    { type: "b", xml: '<f t="array" ref="B5">1=1</f><v>1</v>' },
  ];

  expect(await columnOf(formulas)).toMatchObject({
    texts: ["2", "", "", "TRUE"],
    notes: [expect.stringContaining("No value is stored for 1 formula")],
  });
});

test.each(
  Object.entries({
    "without addresses": (xml) => xml.replace(/ r="\w+"/g, ""),
    "as Strict Open XML": (xml) =>
      xml
        .replaceAll(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
        .replaceAll(RELATIONS, "http://purl.oclc.org/ooxml/officeDocument/relationships"),
    "with prefixes and indents": (xml) =>
      xml.includes(MAIN)
        ? xml
            .replace(/<(\/?)/g, "<$1x:")
            .replace("xmlns=", "xmlns:x=")
            .replaceAll("><", ">\n  <")
        : xml,
  }),
)("a workbook reads the same when it is written %s", async (_, change) => {
  const sheets = { Sales: { rows: [...SHOPS, ["Mill", shownAs(0.5, 2)]], hiddenRows: [2] } };

  expect(await read(sheets, { change })).toEqual(await read(sheets));
});

test.each(
  Object.entries({
    "is cut off": (xml) => xml.replace(/<\/row><\/sheetData>.*/, ""),
    "has a broken cell": (xml) => xml.replace("</v>", ""),
    "has a cell past the last row": (xml) => xml.replace('r="B3"', 'r="B99999999"'),
  }),
)("a sheet that %s is refused as damaged", async (_, change) => {
  await expect(read({ Sales: SHOPS }, { change })).rejects.toMatchObject({ code: "damaged-file" });
});

test("a long sheet comes row by row, with the merged cells that are listed after them", async () => {
  const rows = Array.from({ length: 5000 }, (_, row) => [`Größe ${row}`, row]);
  const [sheet] = (await openWorkbook("a.xlsx", workbookOf({ Long: { rows, merges: ["A1:A2"] } }))).sheets;
  const seen = [];
  await sheet.read(({ cells }) => seen.push(cells));

  expect(seen).toEqual([[{ shown: "Größe 0", rowSpan: 2 }, 0], [null, 1], ...rows.slice(2)]);
});

describe("beside its cells", () => {
  const DRAWING = `xmlns="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" xmlns:r="${RELATIONS}"`;

  test("a sheet has its comments, each thread once, and they are cited with the sheet", async () => {
    const notes = `<comments><authors><author>Ann</author><author>tc=1</author></authors><commentList><comment ref="B2" authorId="0"><text><r><t>Ann:</t></r><r><t> Too low.</t></r></text></comment><comment ref="B3" authorId="1"><text><t>[Threaded comment]</t></text></comment></commentList></comments>`;
    const thread =
      '<ThreadedComments><threadedComment ref="B3" personId="p"><text>Checked.</text></threadedComment></ThreadedComments>';
    const { parts } = await read(
      {
        Sales: {
          rows: SHOPS,
          related: [
            ["comments", "xl/comments1.xml", notes],
            ["threadedComment", "xl/thread.xml", thread],
          ],
        },
      },
      { related: [["person", "xl/people.xml", '<personList><person id="p" displayName="Bo"/></personList>']] },
    );

    expect(parts[1]).toEqual({
      locator: "Sales!notes",
      text: "Cell B2 (Quay) [Comment by Ann: Too low.]\n\nCell B3 (Hill) [Comment by Bo: Checked.]",
    });
    expect(cellsAt(parts, "Sales").parts).toEqual(parts);
  });

  test("a sheet without cells has its text boxes, charts, pictures' descriptions and checkboxes", async () => {
    const drawing = `<wsDr ${DRAWING}><sp><txBody><a:p><a:r><a:t>Prices exclude VAT.</a:t></a:r></a:p></txBody></sp><pic><cNvPr descr="The shed"/></pic><c:chart r:id="rId1"/></wsDr>`;
    const points = (value) => `<c:ptCount val="1"/><c:pt idx="0"><c:v>${value}</c:v></c:pt>`;
    const chart = `<c:chartSpace ${DRAWING}><c:chart><c:plotArea><c:barChart><c:ser><c:cat><c:strLit>${points("Quay")}</c:strLit></c:cat><c:val><c:numLit>${points(17)}</c:numLit></c:val></c:ser></c:barChart></c:plotArea></c:chart></c:chartSpace>`;
    const controls =
      '<xml><shape><textbox>Permit<br>granted</textbox><ClientData ObjectType="Checkbox"><Anchor>1, 0, 4, 0</Anchor><Checked>1</Checked></ClientData></shape></xml>';
    const type = "application/vnd.openxmlformats-officedocument.drawingml.chart+xml";
    const { text, notes } = await read({
      Board: {
        related: [
          ["drawing", "xl/drawings/one.xml", drawing],
          ["vmlDrawing", "xl/drawings/one.vml", controls],
        ],
        further: { "xl/drawings/one.xml": [["chart", "xl/charts/one.xml", chart, type]] },
      },
    });

    expect(text).toMatch(/Prices exclude VAT\..*\| Quay \| 17 \|.*\[Picture: The shed\].*☑ Permit granted \(at B5\)/s);
    expect(notes).toEqual([expect.stringContaining("1 picture")]);
  });

  test("a sheet has its page header, without fonts and page numbers", async () => {
    const after =
      '<headerFooter><oddHeader>&amp;L&amp;"Arial,Bold"&amp;14DRAFT&amp;RR&amp;&amp;D</oddHeader><oddFooter>&amp;CPage &amp;P of &amp;N</oddFooter></headerFooter>';

    expect((await read({ Sales: { rows: SHOPS, after } })).parts[1].text).toBe("Page header: DRAFT; R&D");
  });

  test("what is left out is named", async () => {
    const { notes } = await read(
      {
        Sales: {
          rows: [...SHOPS, ["Mill", 30]],
          merges: ["A3:A4"],
          after: '<conditionalFormatting sqref="B2"><cfRule type="expression" dxfId="0"/></conditionalFormatting>',
          related: [
            ["pivotTable", "xl/pivot.xml", "<a/>"],
            ["hyperlink", "https://example.org/"],
          ],
        },
      },
      {
        related: [["externalLink", "xl/externalLinks/externalLink1.xml", "<a/>"]],
        styles: '<dxfs><dxf><numFmt numFmtId="200" formatCode="0%"/></dxf></dxfs>',
      },
    );

    expect(notes.join("\n")).toMatch(
      /other workbooks.*beneath merged cells.*pivot table.*1 link.*Conditional formats/s,
    );
  });
});
