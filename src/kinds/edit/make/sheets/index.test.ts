import { describe, expect, test } from "vitest";
import { salesWorkbook } from "../../../../../test/support/edits/sales-workbook.ts";
import { draftOf, editSheets, opened, replaySheets, straysOf } from "../../../../../test/support/edits/sheets.ts";
import { schemaErrorsOf } from "../../../../../test/support/files.ts";
import { textByLibreOffice } from "../../../../../test/support/libreoffice.ts";
import { shownAs, workbookOf } from "../../../../../test/support/workbooks.ts";
import { readBook } from "../../../../formats/calc/read.ts";
import { differingEntries } from "../../checks/scope.ts";

const SALES = salesWorkbook();
const SHEET = "xl/worksheets/sheet1.xml";
const CHART = "xl/charts/chart1.xml";
const TABLE = "xl/tables/table1.xml";
const COSTS = "Firm's costs";

const formula = (text, value) => ({ xml: `<f>${text}</f><v>${value}</v>` });

/** Makes the changes, which must pass the proof, and reads the result with another reader than the editor's. */
async function edited(operations, original = SALES) {
  const made = await editSheets(original, operations);
  expect(await straysOf(original, made.bytes, made.changes)).toEqual([]);
  return {
    ...made,
    ...(await readerOf(made.bytes)),
    notes: made.notes.join("\n"),
    effects: made.changes.map(({ effect }) => effect),
  };
}

async function readerOf(bytes) {
  const book = await readBook("book.xlsx", bytes);
  const file = opened(bytes);
  const cell = (address) =>
    book.sheets.find(({ name }) => name === address.split("!")[0]).cells.get(address.split("!")[1]);
  return { book, file, cell, part: (name) => new TextDecoder().decode(file.bytes(name)) };
}

const refusalOf = (operations, original = SALES) =>
  editSheets(original, operations).then(
    () => "made",
    ({ problem, fix }) => `${problem} ${fix}`,
  );

describe("values and formulas", () => {
  test("an edit of nothing gives the same entries", async () => {
    const { file } = await edited([]);
    expect(differingEntries({ original: opened(SALES), edited: file })).toEqual([]);
  });

  test("a new value is told with its labels, and all that depends on it is brought up to date", async () => {
    const { effects, cell, part, notes, file } = await edited([{ op: "set", at: "sales!$C$4", value: 25 }]);

    expect(effects[0]).toMatchObject({ where: "Sales!C4", before: "$15", after: "$25", lead: "South", tail: "Price" });
    expect(["Sales!D4", "Sales!D7", "Summary!B2", "Summary!B9"].map((at) => cell(at).value)).toEqual([
      500, 1200, 1000, 2000,
    ]);
    expect(part(CHART)).toContain('<c:pt idx="1"><c:v>500</c:v>');
    expect(part(SHEET)).toContain('<f t="shared" si="0" ref="D3:D6">B3*C3</f>');
    expect(notes).toContain("Sales!D4 $300 → $500");
    expect(differingEntries({ original: opened(SALES), edited: file }).sort()).toEqual([
      CHART,
      SHEET,
      "xl/worksheets/sheet3.xml",
    ]);
  });

  test("a result that cannot be computed is removed, and those that no change reaches stay, right or wrong", async () => {
    const { cell, part, notes } = await edited([
      { op: "set", at: "Sales!B3", value: 99 },
      { op: "set", at: "Summary!B1", value: 0.5 },
    ]);

    expect(["B5", "B6", "B7", "B10"].map((at) => cell(`Summary!${at}`).value)).toEqual([null, 46_000, 46_002, 3]);
    expect(notes).toMatch(/Summary!B5: no result is stored .* AGGREGATE/);
    expect(part("xl/workbook.xml")).toContain('<calcPr fullCalcOnLoad="1"/><pivotCaches>');
    expect(part("xl/pivotCache/pivotCacheDefinition1.xml")).toContain('refreshOnLoad="1"');
  });

  test("text stays text, a date gets a format, and null leaves a cell alone", async () => {
    const odd = " <a> & _x0041_\r\n";
    const { cell, effects } = await edited([
      {
        op: "set",
        at: "Sales!A3",
        values: [
          ["=1+1", { date: "2026-03-31" }, true, null],
          [odd, "007"],
        ],
      },
    ]);

    expect(cell("Sales!A3")).toEqual(expect.not.objectContaining({ formula: expect.anything() }));
    expect(["A3", "B3", "C3", "A4", "B4"].map((at) => cell(`Sales!${at}`).value)).toEqual([
      "=1+1",
      46_112,
      true,
      odd,
      "007",
    ]);
    expect(cell("Sales!B3").format).toBe("yyyy-mm-dd");
    expect(effects[0].grid.after.slice(0, 2)).toEqual([
      ["", "Region", "Units", "Price", "Revenue"],
      ["3", "'=1+1", "2026-03-31", "TRUE", "=B3*C3"],
    ]);
  });

  test("a workbook that counts from 1904 gets its own day numbers", async () => {
    const original = workbookOf({ Dates: [[shownAs(1, 14)]] }, { properties: 'date1904="1"' });
    const { cell } = await edited([{ op: "set", at: "A1", value: { date: "1904-01-03T12:00" } }], original);
    expect(cell("Dates!A1").value).toBe(2.5);
  });

  test("a formula is filled across its range in the file's spelling, and the rest of a shared one is kept", async () => {
    const { cell, file } = await edited([
      { op: "formula", at: "Sales!D3:D4", formula: "=ifs(b3>15, B3*$c$3, true, 0)" },
      { op: "formula", at: `${COSTS}!D2`, formula: "let(n, [@net], n*2)" },
      { op: "formula", at: "Summary!D1:D2", formula: "=SORT(Sales!C3:C4)", array: true },
    ]);

    expect(cell("Sales!D4")).toMatchObject({ formula: "_xlfn.IFS(B4>15, B4*$C$3, TRUE, 0)", value: 400 });
    expect(cell("Sales!D6")).toMatchObject({ formula: "B6*C6", value: 200 });
    expect(cell(`${COSTS}!D2`)).toMatchObject({
      formula: "_xlfn.LET(_xlpm.n, Costs[[#This Row],[Net]], _xlpm.n*2)",
      value: 200,
    });
    expect([cell("Summary!D1").formula, cell("Summary!D2").value]).toEqual(["_xlfn._xlws.SORT(Sales!C3:C4)", 20]);
    expect(file.has("xl/calcChain.xml")).toBe(false);
  });

  test("a table's new heading reaches its column and the formulas that name it", async () => {
    const { cell, part } = await edited([
      { op: "set", at: `${COSTS}!C1`, value: "Net [£]" },
      { op: "formula", at: `${COSTS}!C5`, formula: "=MAX(C2:C4)" },
    ]);

    expect(cell("Summary!B3")).toMatchObject({ formula: "SUM(Costs[Net '[£']])", value: 160 });
    expect(part(TABLE)).toContain('name="Net [£]" totalsRowFunction="custom"><totalsRowFormula>MAX(C2:C4)<');
  });

  test("the agent is told of a value that lies outside a chart, or that its list does not offer", async () => {
    const { notes } = await edited([
      { op: "clear", at: "Sales!A7:D7" },
      { op: "set", at: "Sales!D7", value: 5 },
      { op: "set", at: "Sales!A3", value: "Isles" },
    ]);

    expect(notes).toContain("Sales!D7 lies just outside the chart on Sales.");
    expect(notes).toContain("Sales!A3: not among the choices of its list");
  });
});

describe("rows and columns", () => {
  const CENTRAL = [
    { op: "insert", at: "Sales!7:7", formulas: true },
    { op: "set", at: "Sales!A7", values: [["Central", 50, 12]] },
  ];

  test("a row at the end of a list looks like the others, and joins its total, chart, rules and names", async () => {
    const { cell, part, notes } = await edited(CENTRAL);

    expect(cell("Sales!D7")).toMatchObject({ formula: "B7*C7", value: 600, format: '"$"#,##0' });
    expect(["D8", "E3", "F6", "F7"].map((at) => cell(`Sales!${at}`).formula)).toEqual([
      "SUM(D3:D7)",
      "D3/SUM($D$3:$D$7)",
      "SUM(D$3:D6)",
      "SUM(D$3:D7)",
    ]);
    expect(cell("Summary!B4").formula).toBe('"Sales!D5 is "&VLOOKUP(A4,Sales!A3:D7,4,FALSE)');
    expect(part(CHART)).toMatch(/\$A\$3:\$A\$7.*ptCount val="5".*Central.*\$D\$3:\$D\$7.*<c:v>600</);
    for (const text of [
      '<row r="7" ht="18"',
      'sqref="D3:D7"',
      'sqref="A3:A7"',
      'ref="A2:F7"',
      'ref="B10:C10"',
      'hyperlink ref="A10"',
      'brk id="24"',
      "Sales!D3:D7</xm:f><xm:sqref>G8<",
      "Sales!B6:D6<",
    ])
      expect(part(SHEET)).toContain(text);
    expect(part("xl/workbook.xml")).toMatch(/\$A\$1:\$G\$24.*\$D\$3:\$D\$7/);
    expect(part("xl/drawings/drawing1.xml")).toMatch(/row>11<.*row>23</);
    expect(part("xl/pivotCache/pivotCacheDefinition1.xml")).toContain('ref="A2:B7"');
    expect(notes).toMatch(/These grew to take it in: .*Sales!D7.*the chart on Sales/);
  });

  test("a row that is to stay out of the totals does, and the agent is told", async () => {
    const { cell, notes } = await edited([{ op: "insert", at: "Sales!7", grow: false }]);

    expect(cell("Sales!D8").formula).toBe("SUM(D3:D6)");
    expect(notes).toMatch(/did not grow: .*Sales!D7/);
  });

  test("a row under the headings takes after the first row of data, and a title above them after nothing", async () => {
    const { cell, part } = await edited([
      { op: "insert", at: "Sales!3" },
      { op: "insert", at: "Sales!1" },
      { op: "set", at: "Sales!C4", value: 1 },
    ]);

    expect([cell("Sales!C4").format, cell("Sales!D9").formula]).toEqual(['"$"#,##0', "SUM(D4:D8)"]);
    expect(part(SHEET)).toMatch(/ySplit="3".*<sheetData><row r="2".*sqref="D4:D8".*\$B4&gt;25/);
    expect(part("xl/workbook.xml")).toContain("$A$2:$G$25");
    expect(part("xl/comments1.xml")).toContain('ref="B7"');
    expect(part("xl/drawings/vmlDrawing1.vml")).toContain("2, 15, 5, 10, 4, 15, 9, 4</x:Anchor><x:Row>6<");
  });

  test("a running balance is linked through a new row, and a moving average keeps its length", async () => {
    const rows = [1, 2, 3, 4].map((row) => [
      row,
      formula(row > 1 ? `B${row - 1}+A${row}` : "A1", (row * (row + 1)) / 2),
      row > 2 ? formula(`AVERAGE(A${row - 2}:A${row - 1})`, row - 1.5) : null,
    ]);
    const operations = [
      { op: "insert", at: "4", formulas: true },
      { op: "set", at: "A4", value: 10 },
    ];
    const { cell } = await edited(operations, workbookOf({ Cash: rows }));

    expect(cell("Cash!B5")).toMatchObject({ formula: "B4+A5", value: 20 });
    expect(["C3", "C4", "C5"].map((at) => cell(`Cash!${at}`).formula)).toEqual([
      "AVERAGE(A1:A2)",
      "AVERAGE(A2:A3)",
      "AVERAGE(A3:A4)",
    ]);
  });

  test("a table fills its calculated column in a new row, and names a new column", async () => {
    const { cell, part } = await edited([
      { op: "insert", at: `${COSTS}!5` },
      { op: "set", at: `${COSTS}!C5`, value: 8 },
      { op: "insert", at: `${COSTS}!B` },
    ]);

    expect([cell(`${COSTS}!B1`).value, cell(`${COSTS}!E5`).value, cell(`${COSTS}!E6`).value]).toEqual([
      "Column1",
      10,
      210,
    ]);
    expect(part(TABLE)).toMatch(
      /ref="A1:E6".*ref="A1:E5"><filterColumn colId="3".*count="5".*"Item".*id="5" name="Column1".*"Due"/,
    );
  });

  test("a new column has its neighbour's width, and a lookup that counts columns is pointed out", async () => {
    const { part, notes } = await edited([{ op: "insert", at: "Sales!C:D" }]);

    expect(part(SHEET)).toMatch(/<col min="3" max="4" width="11".*<col min="5" max="8".*mergeCell ref="A1:H1"/);
    expect(notes).toContain("by a typed number, which was not changed: Summary!B4");
  });

  test("deleted rows take their comments, links and unused names along, and ranges close up", async () => {
    const { cell, part, notes, effects } = await edited([
      { op: "delete", at: "Sales!9" },
      { op: "delete", at: "Sales!3:5" },
    ]);

    expect(effects[1].grid.before[2].slice(0, 4)).toEqual(["4", "South", "20", "$15"]);
    expect(cell("Sales!D4")).toMatchObject({ formula: "SUM(D3:D3)", value: 200 });
    expect(part(SHEET)).toContain('sqref="D3"><cfRule type="expression" dxfId="0" priority="1"><formula>$B3&gt;25');
    expect(part(SHEET) + part("xl/worksheets/_rels/sheet1.xml.rels")).not.toContain("hyperlink");
    expect(part("xl/comments1.xml") + part("xl/drawings/vmlDrawing1.vml")).not.toMatch(/Counted|v:shape/);
    expect(notes).toMatch(/the name Spare, which no formula used.*1 comment/s);
  });

  test("LibreOffice computes the results that were stored, and the schema allows all that was written", async () => {
    const { bytes, file, part } = await edited([
      ...CENTRAL,
      { op: "insert", at: "Sales!C" },
      { op: "delete", at: "Sales!4" },
      { op: "insert", at: `${COSTS}!C` },
      { op: "set", at: `${COSTS}!C2`, value: 0.5, format: "0.0%" },
      { op: "formula", at: `${COSTS}!C5`, formula: "=STDEV.P(D2:D4)", format: "0.000" },
      { op: "copy_sheet", sheet: "Sales", name: "Next year" },
      { op: "set", at: "Next year!B3", value: 70 },
      { op: "copy_sheet", sheet: COSTS, name: "More costs" },
      { op: "add_sheet", name: "Notes" },
      { op: "rename_sheet", sheet: "Sales", name: "Q3" },
    ]);
    for (const name of file.parts().filter((one) => one.includes("worksheets/")))
      file.write(name, new TextEncoder().encode(part(name).replace(/(<\/f>|<f [^>]*\/>)<v>[^<]*<\/v>/g, "$1")));

    expect(await schemaErrorsOf("book.xlsm", bytes)).toEqual([]);
    const [shown, { cell }] = [await textByLibreOffice("book.xlsx", file.toBytes()), await readerOf(bytes)];
    expect(["Q3!E7", "Next year!E7", "Summary!B2"].map((at) => cell(at).value)).toEqual([1300, 2500, 1100]);
    for (const text of [
      "Total\t130\t\t\t$1,300",
      "Total\t190\t\t\t$2,500",
      "Profit\t$1,100",
      cell(`${COSTS}!C5`).value.toFixed(3),
    ])
      expect(shown).toContain(text);
  });
});

describe("sheets", () => {
  test("a new name reaches all that refers to the sheet, and no text that only looks like it", async () => {
    const { cell, part, file } = await edited([
      { op: "rename_sheet", sheet: "Sales", name: "Q3 '26" },
      { op: "rename_sheet", sheet: "Summary", name: "A1" },
    ]);

    expect(cell("A1!B4").formula).toBe(`"Sales!D5 is "&VLOOKUP(A4,'Q3 ''26'!A3:D6,4,FALSE)`);
    expect(part(SHEET)).toContain(`location="'A1'!B2"`);
    for (const name of [SHEET, CHART, "xl/workbook.xml"]) expect(part(name)).not.toContain("Sales!");
    expect(part("xl/pivotCache/pivotCacheDefinition1.xml")).toContain(`sheet="Q3 '26"`);
    expect(file.bytes("xl/vbaProject.bin")).toEqual(opened(SALES).bytes("xl/vbaProject.bin"));
  });

  test("a copy has its own chart, table and print area, and can be changed alone", async () => {
    const { cell, part, book } = await edited([
      { op: "copy_sheet", sheet: "Sales", name: "Q4" },
      { op: "copy_sheet", sheet: COSTS, name: "More", after: "Form" },
      { op: "set", at: "Q4!B3", value: 11 },
      { op: "set", at: "More!C2", value: 0 },
    ]);

    expect(["Sales!D7", "Q4!D7", `${COSTS}!D5`, "More!D5"].map((at) => cell(at).value)).toEqual([1000, 1020, 200, 75]);
    expect(part("xl/charts/chart2.xml")).toMatch(/'Q4'!\$D\$3:\$D\$6.*<c:v>220</);
    expect(book.names).toContainEqual({ name: "_xlnm.Print_Area", sheet: "Q4", formula: "'Q4'!$A$1:$G$23" });
    expect(book.tables.map(({ name }) => name)).toEqual(["Costs", "Costs_2"]);
  });

  test("a new sheet takes the look of other cells, and its columns fit what is written", async () => {
    const { part, notes } = await edited([
      { op: "add_sheet", name: "Notes" },
      { op: "set", at: "Notes!A1", values: [["What was agreed", "When"]], like: "Sales!A2" },
      { op: "set", at: "Notes!B2", value: { date: "2026-03-31" } },
      { op: "set", at: "Sales!C3", value: 1e12 },
    ]);

    expect(part("xl/worksheets/sheet6.xml")).toMatch(/max="1" width="17".*max="2" width="12".*<c r="A1" s="1"/);
    expect(notes).toContain("Sales!C3 may show as ####");
  });

  test("names stay with their sheets as those are moved and removed", async () => {
    const { book, file, part } = await edited([
      { op: "move_sheet", sheet: "Summary" },
      { op: "remove_sheet", sheet: "Pivot" },
    ]);

    expect(book.sheets.map(({ name }) => name)).toEqual(["Summary", "Sales", COSTS, "Form"]);
    expect(book.names.flatMap(({ sheet }) => sheet ?? [])).toEqual(["Sales", "Summary"]);
    expect(part("xl/workbook.xml")).toContain('activeTab="1"');
    expect(file.entries().join()).not.toMatch(/sheet4|pivotTable1/);
  });
});

test.each([
  [{ op: "delete", at: "Sales!B" }, /#REF! in Sales!D3 \(=B3\*C3\), Sales!D4/],
  [{ op: "delete", at: "Summary!1" }, /#REF! in .*Firm's costs!D2/],
  [{ op: "delete", at: `${COSTS}!C` }, /Costs\[Net\] there would be #REF! in .*Summary!B3/],
  [{ op: "delete", at: `${COSTS}!1` }, /table Costs .* would lose its headings/],
  [{ op: "remove_sheet", sheet: "Sales" }, /#REF! in Summary!B4/],
  [{ op: "set", at: "Form!A1", value: 1 }, /Form!A1 is locked, and its sheet is protected/],
  [{ op: "insert", at: "Form!1" }, /protected, and lets no one insert rows/],
  [{ op: "set", at: "Sales!B1", value: 1 }, /merged cells A1:F1.*Set A1/],
  [{ op: "clear", at: "Summary!B9" }, /One array formula fills Summary!B8:B9/],
  [{ op: "insert", at: "Summary!9" }, /cuts into Summary!B8:B9/],
  [{ op: "set", at: "Pivot!B4", value: 1 }, /pivot table ByRegion/],
  [{ op: "copy_sheet", sheet: "Pivot", name: "Other" }, /has a pivot table/],
  [{ op: "set", at: `${COSTS}!B1`, value: "net" }, /two columns called "Net"/],
  [{ op: "set", at: "Sale!A1", value: 1 }, /no sheet "Sale".*"Sales", "Firm's costs"/],
  [{ op: "set", at: "Sales!A3:B4", values: [[1, 2]] }, /2 rows of 2, and the values are 1 row of 2/],
  [{ op: "set", at: "Sales!XFD3", values: [[1, 2]] }, /past the edge/],
  [{ op: "set", at: "Sales!A3", value: { date: "2026-02-30" } }, /not a date/],
  [{ op: "set", at: "Sales!H:H", value: 1 }, /at most 50,000/],
  [{ op: "formula", at: "Sales!H1", formula: "=SUM(A1" }, /cannot be read as a formula/],
  [{ op: "formula", at: "Sales!H1", formula: "=Profit*2" }, /no name or table for Profit.*Revenue/],
  [{ op: "formula", at: "Sales!H1", formula: "=SUM(Costs[Nett])" }, /no column "Nett".*Net/],
  [{ op: "formula", at: "Sales!H1", formula: "=UNIQUE(A3:A6)" }, /"array": true/],
  [{ op: "add_sheet", name: "SALES" }, /already a sheet "Sales"/],
  [{ op: "add_sheet", name: "a/b" }, /cannot be called/],
])("%j is refused with its cause", async (operation, cause) => {
  expect(await refusalOf([operation])).toMatch(cause);
});

test("an unlocked cell of a protected sheet can be set, and a protected structure is kept", async () => {
  const locked = salesWorkbook((markup) => markup.replace("<bookViews>", '<workbookProtection lockStructure="1"/>$&'));

  expect((await edited([{ op: "set", at: "Form!B1", value: "Bo" }], locked)).cell("Form!B1").value).toBe("Bo");
  expect(await refusalOf([{ op: "add_sheet", name: "New" }], locked)).toContain("structure is protected");
});

describe("dropping a change", () => {
  test("later changes keep to their cells when an insertion or a new name is dropped, or taken again", async () => {
    const { changes } = await editSheets(SALES, [
      { op: "insert", at: "Sales!4:5" },
      { op: "rename_sheet", sheet: "Sales", name: "Q3" },
      { op: "set", at: "Q3!B7", value: 31 },
      { op: "formula", at: "Summary!D1", formula: "=Q3!B7+SUM(Q3!B3:B8)" },
      { op: "set", at: "Q3!B5", value: 1 },
    ]);
    const without = await replaySheets(SALES, changes.slice(2, 4));
    const again = await replaySheets(SALES, [...changes.slice(0, 2), ...without.changes]);

    expect(changes.map(({ effect }) => effect.needs)).toEqual([[], [], [], [], ["c1"]]);
    expect(without.changes[0].effect).toMatchObject({ where: "Sales!B5", lead: "East", before: "30" });
    expect((await readerOf(without.bytes)).cell("Summary!D1")).toMatchObject({
      formula: "Sales!B5+SUM(Sales!B3:B6)",
      value: 132,
    });
    expect(again.changes[2].effect.where).toBe("Q3!B7");
  });

  test("a deletion needs the change that took away the formula which read its cells", async () => {
    const original = workbookOf({ Plan: [[1], [2], [formula("A1*2", 2)]] });
    const { effects } = await edited(
      [
        { op: "clear", at: "A3" },
        { op: "delete", at: "2" },
        { op: "delete", at: "1" },
      ],
      original,
    );
    expect(effects.map(({ needs }) => needs)).toEqual([[], [], ["c1"]]);
  });
});

describe("reading", () => {
  const linesOf = (pieces) => pieces.map(({ address, what, text }) => `${address} [${what}] ${text}`).join("\n");

  test("formulas are shown with their results as the changes leave them", async () => {
    const { draft } = await edited([{ op: "set", at: "Sales!C5", value: 10.4 }]);

    expect(linesOf(await draft.read("Sales!A5:D5"))).toBe(
      "Sales!5 [row] A: East | B: 30 | C: $10 (10.4) | D: =B5*C5 → $312\nSales!B5 [comment] Counted twice?",
    );
    expect(linesOf(await draft.find("312"))).toContain("Sales!D5 [cell (East, Revenue");
    expect(linesOf(await draft.read("Tax"))).toContain("Summary!B1");
    expect(linesOf(await draft.outline())).toMatch(
      /\[chart\].*\[table\] Costs: Item.*\[pivot table\].*\[protected sheet\].*Revenue \[name\]/s,
    );
  });

  test("a long sheet costs no more to look at than a short one", async () => {
    const draftWith = (count) =>
      draftOf(workbookOf({ Log: Array.from({ length: count }, (_, row) => ["entry", row]) }));
    const [short, long] = [await draftWith(60), await draftWith(5000)];

    expect((await long.outline()).length).toBe((await short.outline()).length);
    expect((await long.read("Log")).at(-1)).toMatchObject({ address: "Log!A201:B5000", what: "not shown" });
    expect(await long.find("entry")).toHaveLength(201);
  });
});

test("a file with prefixes, no addresses and text in CDATA is changed like any other", async () => {
  const cells =
    "<row><c><v>1</v></c><c t='str'><f><![CDATA[A1&\"<\"]]></f><v>1&lt;</v></c></row>\n <row><c><v>2</v></c></row>";
  const change = (markup, path) =>
    path === SHEET ? markup.replace(/<(\/?)(?=[a-z])/g, "<$1x:").replace("xmlns=", "xmlns:x=") : markup;
  const operations = [
    { op: "insert", at: "1" },
    { op: "set", at: "A2", value: "a" },
  ];
  const { cell } = await edited(operations, workbookOf({ Odd: { cells } }, { change }));

  expect([cell("Odd!B2").formula, cell("Odd!B2").value, cell("Odd!A3").value]).toEqual(['A2&"<"', "a<", 2]);
});

test("a sheet with a cell twice is refused as damaged", async () => {
  const original = workbookOf({ Bad: { cells: '<row r="1"><c r="A1"/><c r="A1"/></row>' } });
  expect(await refusalOf([{ op: "set", at: "B1", value: 1 }], original)).toMatch(/is damaged.*the cell A1 twice/);
});

test("text that no cell shows any more is erased from the file, and text that one shows stays", async () => {
  const strings = "xl/sharedStrings.xml";
  const count = (await readerOf(SALES)).part(strings).match(/<si>/g).length;
  const shared = (index) => `<c t="s"><v>${index}</v></c>`;
  const original = salesWorkbook((markup, part) => {
    if (part === strings) return markup.replace("</sst>", "<si><t>Secret</t></si><si><t>Twice</t></si></sst>");
    return part === SHEET
      ? markup.replace("</sheetData>", `<row r="90">${[0, 1, 1].map((nth) => shared(count + nth)).join("")}</row>$&`)
      : markup;
  });

  const { part, cell, bytes, changes } = await edited([{ op: "clear", at: "Sales!A90:B90" }], original);

  expect(part(strings)).not.toContain("Secret");
  expect(cell("Sales!C90").value).toBe("Twice");
  const tampered = opened(bytes);
  tampered.write(strings, new TextEncoder().encode(part(strings).replace("<t>Twice</t>", "<t/>")));
  expect(await straysOf(original, tampered.toBytes(), changes)).not.toEqual([]);
});
