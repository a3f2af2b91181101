import { describe, expect, test } from "vitest";
import { built, frontMatter, markdownOf, readBack, STALL, table } from "../../../../test/support/built-workbooks.ts";
import { edited, partsOf } from "../../../../test/support/decks.ts";
import { schemaErrorsOf } from "../../../../test/support/files.ts";
import { installed } from "../../../../test/support/installed.ts";
import { convertedByLibreOffice } from "../../../../test/support/libreoffice.ts";
import { inspectWorkbook } from "../../../evidence/workbook/inspect.ts";
import { calculate } from "../../../formats/calc/calculation.ts";
import { formatted } from "../../../formats/ooxml/number-format.ts";
import { EXAMPLE } from "../prompts.ts";
import { buildWorkbook } from "./build-workbook.ts";

const textOf = (bytes, part) => Buffer.from(partsOf(bytes)[part]).toString();
const single = (...rows) => table("Item | Name | Value | Formula | Unit", ...rows);
const ONE = "One | one | 1 | |";
const shown = (book, name) => book.cells(name).map(({ value, format }) => formatted(value, format).trim());

const QUOTE = markdownOf(
  frontMatter("title: Quote", "decimals: 2"),
  "## Quote\n",
  table(
    "Item ´item´ | Sort ´sort´ | Quantity ´qty´ | Price (£) ´price´ | Amount (£) ´amount = qty * price´ | So far (£) ´so_far = prev(so_far) + amount´",
    "Table | Furniture | 6 | 420 | |",
    "Lamp | Lighting | 8 | 64.99 | |",
    "Chair | Furniture | 24 | 89.50 | |",
    "**Subtotal** | | | | ´subtotal = SUM(amount)´ |",
    "Discount | | | | ´rebate = -subtotal * discount´ |",
  ),
  "## Sorts\n",
  table(
    'Sort ´group´ | Amount (£) ´spent = SUMIFS(amount, sort, group)´ | Share (%) ´share = spent / SUM(spent)´ | Again ´again = SUMPRODUCT((sort = group) * qty * price)´ | First ´example = XLOOKUP(group, sort, item, "none")´',
    "Furniture | | | |",
    "Lighting | | | |",
    "Labour | | | |",
  ),
  "```chart\ntype: pie\nseries: spent\n```\n",
  table("Terms | Name | Value", "Discount | ´discount´ | 10%"),
);

describe("formulas over names", () => {
  test("fill every period alike, keep single values by name, and have their results stored", async () => {
    const book = await built(STALL);

    expect(book.formulas("revenue")).toEqual(["C6*price", "D6*price", "E6*price"]);
    expect(book.formulas("jars").slice(0, 2)).toEqual([
      "IF(C$5=1,first_jars,B6*(1+growth))",
      "IF(D$5=1,first_jars,C6*(1+growth))",
    ]);
    expect(book.values("revenue")).toEqual([9000, 9900, 10890]);
  });

  test("take one period's value as a condition, a fallback or a text", async () => {
    const book = await built(
      markdownOf(
        frontMatter("periods: { month: Nov 2026 to Feb 2027, year: 2026 to 2027 }"),
        table("Input | Name | 2026 | 2027", "Open | open | 0 | 1", "Rent | rent | 10 | 200"),
        table(
          "Line | Name | Formula by month",
          "Trades | trades | ´IF(open, 1, 0)´",
          "Cost | cost | ´IFERROR(rent, 0)´",
          "Digits | digits | ´LEN(rent)´",
        ),
      ),
    );

    expect(["trades", "cost", "digits"].map(book.values)).toEqual([
      [0, 0, 1, 1],
      [10, 10, 200, 200],
      [2, 2, 3, 3],
    ]);
  });

  test.each([
    ["SUMPRODUCT((all(year) <= year) * all(jars))", [2000, 4200, 6620]],
    ["SUMPRODUCT((all(year) <= year) * jars)", [2000, 4200, 6620]],
    ["SUMPRODUCT(ABS(all(jars) - jars))", [620, 420, 640]],
    ["MATCH(TRUE, INDEX(all(jars) >= jars, 0), 0)", [1, 2, 3]],
    ["-(period ^ 2) + -period ^ 2 * 2", [1, 4, 9]],
    ["(jars + period)% - (period - (1 - period))", [19.01, 19.02, 19.23]],
    ["2 ^ (period ^ 2) / (2 / period)", [1, 16, 768]],
    ['"say ""1,000"", " & period', ['say "1,000", 1', 'say "1,000", 2', 'say "1,000", 3']],
  ])("mean what %s says", async (formula, values) => {
    const book = await built(
      STALL.replace("`jars * price`", `\`${formula}\``).replace(/## Checks.*|```chart[^`]*```/gs, ""),
    );

    expect(book.values("revenue")).toEqual(values);
  });

  test("pass a test that is only a name if that is TRUE, and not if it is some number", async () => {
    const book = await built(
      markdownOf(
        single("Gap | gap | 5 | |", "Wide | wide | | ´gap > 1´ |"),
        table("Check | Name | Test", "One | one | ´gap´", "Two | two | ´wide´"),
      ),
    );

    expect(["one", "two"].flatMap(book.values)).toEqual(["FAIL", "OK"]);
  });

  test("roll months up to their years, and give a month its year's input", async () => {
    const book = await built(
      markdownOf(
        frontMatter("periods: { month: Nov 2026 to Feb 2027, year: 2026 to 2027 }"),
        table("Input | Name | 2026 | 2027", "Rent | rent | 100 | 200"),
        table(
          "Line | Name | Formula by month",
          "Cost | cost | ´MAX(0, rent) + period´",
          "Paid | paid | ´prev(paid, 1000) + cost´",
        ),
        table(
          "Line | Name | Formula by year",
          ...[
            "SUM(cost)",
            "AVERAGE(cost)",
            "MAX(cost)",
            "first(paid)",
            "last(paid)",
            "SUM(cost, cost)",
            "SUM(all(cost))",
          ].map((formula, at) => `Row | row_${at} | ´${formula}´`),
        ),
      ),
    );

    expect(book.values("cost")).toEqual([101, 102, 203, 204]);
    expect([0, 1, 2, 3, 4, 5, 6].map((at) => book.values(`row_${at}`))).toEqual([
      [203, 407],
      [101.5, 203.5],
      [102, 204],
      [1101, 1406],
      [1203, 1610],
      [406, 814],
      [610, 610],
    ]);
  });

  test("share periods without a calendar out in equal parts", async () => {
    const book = await built(
      markdownOf(
        frontMatter("periods: { quarter: Quarter 1 to Quarter 8, year: FY27 to FY28 }"),
        table(
          "Line | Name | Formula by quarter",
          "Count | tally | ´period´",
          "Late | late | ´IF(period > 3, INDEX(all(tally), period - 3), 0)´",
        ),
        table("Line | Name | Formula by year", "Sum | summed | ´SUM(tally)´"),
      ),
    );

    expect([book.values("summed"), book.values("late")]).toEqual([
      [10, 26],
      [0, 0, 0, 1, 2, 3, 4, 5],
    ]);
  });

  test("calculate a list's columns, its totals and a summary of it", async () => {
    const book = await built(QUOTE);

    expect(book.formulas("amount")).toEqual(["C5*D5", "C6*D6", "C7*D7"]);
    expect(book.values("so_far")).toEqual([2520, 3039.92, 5187.92]);
    expect([book.values("spent"), book.values("again")]).toEqual([
      [4668, 519.92, 0],
      [4668, 519.92, 0],
    ]);
    expect(book.values("example")).toEqual(["Table", "Lamp", "none"]);
    expect([...shown(book, "rebate"), ...shown(book, "share")]).toEqual(["(£518.79)", "90.0%", "10.0%", "0.0%"]);
  });

  test("follow the case that is chosen", async () => {
    const base = await built(EXAMPLE);
    const upside = await built(EXAMPLE.replace("cases:", "case: Upside\ncases:"));

    const switched = await calculate(base.book, new Map([[base.keyOf("case"), "Upside"]]));

    expect([base.values("growth"), upside.values("growth")]).toEqual([[0.02], [0.03]]);
    expect(switched.get(base.keyOf("annual_profit", 2)).value).toBeCloseTo(upside.values("annual_profit")[2]);
  });

  test.each([
    ["10 - (4 - one)", 7],
    ["24 / (2 * 3 * one)", 4],
    ["-(one ^ 2) * 4", -4],
    ["2 ^ (1 + one) * 50%", 2],
    ["= 5 - -one", 6],
    ['"a, b" & (1 + one)', "a, b2"],
    ["IFS(one > 2, 1, TRUE, 2)", 2],
  ])("keep the meaning of %s", async (formula, result) => {
    expect((await built(single(ONE, `Result | result | | ´${formula}´ |`))).values("result")).toEqual([result]);
  });
});

describe("the file", () => {
  test.each([
    ["the guide's example", EXAMPLE],
    ["a quote", QUOTE],
  ])("of %s is valid, and recomputes with no finding or hint", async (_, text) => {
    const { bytes } = await built(text);

    expect(await schemaErrorsOf("model.xlsx", bytes)).toEqual([]);
    expect(await inspectWorkbook("model.xlsx", bytes)).toMatchObject({
      ...{ values: [], errors: [], constants: [], patternBreaks: [], shortSums: [] },
      checkCells: { findings: [], unknown: [] },
    });
  });

  test.runIf(installed.office)("gives the same results when LibreOffice computes it", async () => {
    const book = await built(EXAMPLE + QUOTE.replace(/^---.*?---/s, "").replaceAll("price", "list_price"));
    const sheets = Object.keys(partsOf(book.bytes)).filter((part) => /sheet\d+\.xml$/.test(part));
    const bare = edited(
      book.bytes,
      Object.fromEntries(sheets.map((part) => [part, (xml) => xml.replace(/(?<=<\/f>)<v>.*?<\/v>/g, "")])),
    );

    const [saved] = await convertedByLibreOffice("model.xlsx", bare, "xlsx");

    const results = ({ all }) =>
      all
        .filter(({ formula }) => formula)
        .map(({ value }) => (typeof value === "number" ? value.toFixed(5) : (value ?? "")));
    expect(results(await readBack(saved))).toEqual(results(book));
  });

  test("is the same from the same Markdown, however that was saved", async () => {
    const { bytes } = await built(EXAMPLE);

    expect((await built(`\uFEFF\n${EXAMPLE}`.replaceAll("\n", "\r\n"))).bytes).toEqual(bytes);
  });

  test("shows a failed test, and fails the overall check with it", async () => {
    const book = await built(STALL.replace("SUM(jars) * price", "SUM(jars)"));

    expect([book.values("check_1"), book.values("checks")]).toEqual([["FAIL"], ["FAIL"]]);
    expect(book.all.filter(({ value }) => value === "A check has failed")).toHaveLength(3);
    expect((await inspectWorkbook("model.xlsx", book.bytes)).checkCells.findings).not.toEqual([]);
  });

  test("holds a test whose sides differ only by the dust of a sum", async () => {
    const book = await built(
      markdownOf(single(ONE), table("Check | Test", "Adds up | ´0.1 * one + 0.2 - 0.3 = 0´", 'Words | ´"a" = "a"´')),
    );

    expect(book.values("checks")).toEqual(["OK"]);
  });

  test("keeps text as text", async () => {
    const book = await built(
      markdownOf(
        "## A & B's: <plan>\n",
        single("=1+1 | words | =HYPERLINK(1) | |", "Code | code | 007 | |", "Both | both | | ´words & code´ |"),
      ),
    );

    expect(book.cells("words")).toMatchObject([{ value: "=HYPERLINK(1)" }]);
    expect(book.all.filter(({ formula }) => formula)).toMatchObject([{ value: "=HYPERLINK(1)007" }]);
  });

  test("sets each source beside its input, as a reader knows it", async () => {
    const text = STALL.replace("€4.50 | € a jar | Brief", "€4.50[^a] | € a jar | ").replace(
      "title:",
      "files: { till.csv: Till records }\ntitle:",
    );

    const book = await built(`${text}\n[^a]: [till.csv](attachment:till.csv#B2)\n`);

    const [{ sheet, row }] = book.cells("price");
    expect(book.all.filter((cell) => cell.sheet === sheet && cell.row === row).map(({ value }) => value)).toEqual([
      "Price",
      "€ a jar",
      4.5,
      "Till records, cell B2",
    ]);
  });

  test.each([
    ["€", "1234.5", "€1,235"],
    ["€ a jar", "-4.5", "(€4.50)"],
    ["€ thousand", "1234.5", "1,235"],
    ["%", "0.1234", "12.3%"],
    ["x", "2.46", "2.5x"],
    ["year", "2028", "2028"],
    ["date", "DATE(2027, 3, 31)", "2027-03-31"],
    ["people", "12", "12"],
  ])("shows a result in %s as such", async (unit, formula, text) => {
    expect(shown(await built(single(ONE, `Result | result | | ´${formula} * one´ | ${unit}`)), "result")).toEqual([
      text,
    ]);
  });

  test("reads decimal commas, and adds its own words in the workbook's language", async () => {
    const book = await built(
      markdownOf(
        frontMatter("lang: de"),
        single("Preis | preis | 4,50 € | |", "Menge | menge | 1.200 | |", "Umsatz | umsatz | | ´preis * menge´ | €"),
      ),
    );

    expect(book.values("umsatz")).toEqual([5400]);
    expect(book.all.map(({ value }) => value)).toEqual(expect.arrayContaining(["Wert", "Einheit"]));
  });

  test("keeps the title of each table that shares a header", async () => {
    const inputs = (title, row) => table(`${title} | Name | Value | Source`, `${row} | Assumed`);
    const { all } = await built(
      markdownOf(
        "## Inputs\n",
        inputs("Trading", "Price | ´price´ | 24"),
        inputs("Downside", "Churn | ´churn´ | 5%"),
        "## Result\n",
        single("Lost | ´lost´ | | ´price * churn´ | €"),
      ),
    );

    const labels = all.filter(({ column }) => column === 0).map(({ value }) => value);
    expect(labels.slice(labels.indexOf("Trading")).slice(0, 4)).toEqual(["Trading", "Price", "Downside", "Churn"]);
  });

  test("freezes a wide sheet's header and labels, and prints them on every page", async () => {
    const { bytes } = await built(EXAMPLE);

    expect(textOf(bytes, "xl/worksheets/sheet3.xml")).toMatch(/<pane xSplit="1" ySplit="4".*orientation="landscape"/);
    expect(textOf(bytes, "xl/workbook.xml")).toContain("Months!$A:$A,Months!$1:$4");
  });

  test("draws a chart from the cells, in the brand's colour, on a scale that follows them", async () => {
    const { bytes } = await built(STALL, { brand: { colours: ["#0B6E4F"], fonts: { body: "Georgia" } } });

    const chart = textOf(bytes, "xl/charts/chart1.xml");
    expect(chart.match(/(?<=<c:f>)[^<]+/g)).toEqual(["Plan!$A$7", "Plan!$C$4:$E$4", "Plan!$C$7:$E$7"]);
    expect(chart).toContain("0B6E4F");
    expect(chart).not.toMatch(/<c:max |<c:majorUnit |manualLayout/);
    expect(textOf(bytes, "xl/styles.xml")).toContain("Georgia");
  });
});

describe("Markdown that cannot be built", () => {
  const problemOf = (text) =>
    buildWorkbook({ path: "model.md", text }).then(
      () => "built",
      ({ problem, fix }) => `${problem} ${fix}`,
    );

  test.each([
    ["jars * price´", "jars * prize´", /Line 12: There is no name prize\. The names are .*price/],
    ["jars * price´", "C6 * price´", "C6 is an address of cells"],
    ["jars * price´", "jars price´", "An operator is missing"],
    ["jars * price´", "(jars * price´", "is no formula"],
    ["jars * price´", "jars / prev(jars)´", 'Line 12: "Revenue" in 2027 gives #DIV/0!'],
    ["jars * price´", "jars * price - revenue´", 'Line 12: "Revenue" in 2027 depends on itself'],
    ["jars * price´", "9000 * 1.1´", "uses no name, so its figure would have no source"],
    ["jars * price´", "MIN(jars, 12,500)´", "The comma in 12,500 would start a new argument"],
    ["jars * price´", "MAX(0,jars-1,000)´", "The comma in 1,000"],
    ["jars * price´", "IF(1 < period < 3, jars, 0)´", "does not chain comparisons"],
    ["jars * price´", "SUM(all(jars) * price)´", "all(jars) stands where Excel would take only one"],
    ["jars * price´", "MATCH(TRUE, all(jars) > price, 0)´", "all(jars) stands where"],
    ["jars * price´", "SUMPRODUCT(IF(all(jars) > price, 1, 0))´", "all(jars) stands where"],
    ["SUM(revenue) =", "SUM(revenue) -", "The test is no condition"],
    ["jars * price´", "TODAY()´", "TODAY can change"],
    ["jars * price´", "FILTER(jars, jars > 0)´", "FILTER cannot be used"],
    ["´jars * price´", "jars * price", "outside a formula's backticks"],
    ["Formula by year", "Formula", "mean nothing in a row without periods"],
    ["Formula by year", "Formula by month", "no periods called month. Use year."],
    ["SUM(revenue) =", "revenue =", "revenue has 3 values, where one is needed"],
    ["´growth´", "´price´", "The name price is also used on line 24"],
    ["´growth´", "´tax1´", "Excel would take the name tax1 for a cell"],
    ["2,000", "2k", '"2k" cannot be read as a number'],
    ["10%", "10", "no percent sign"],
    ["€4.50", "", '"Price" has no value or formula'],
    ["Value | Unit", "Value | Remark", "are not the periods or cases"],
    ["jars | Brief |", "jars | Brief | more |", "Column 6 of this table has no heading"],
    ["2027 to 2029", "2029 to 2027", "cannot be read"],
    ["2027 to 2029", "Day 1 to Day 99999999", "a row holds at most 240"],
    ["series: revenue", "series: revenue, price", "not of the same periods"],
    ["series: revenue", "series: revenue\n| Year | Revenue |", "has no table"],
    ["| ---|---|---|--- |", "", "This table cannot be read"],
  ])("with %s as %s is told why", async (from, to, expected) => {
    const [before, after] = [from, to].map((part) => part.replaceAll("´", "`"));

    expect(await problemOf(STALL.replace(before, after))).toMatch(expected);
  });

  test("is one in German whose only number may have a decimal point or not", async () => {
    const text = markdownOf(
      frontMatter("lang: de"),
      single("Miete | miete | 4.200 | |", "Jahr | jahr | | ´miete * 12´ |"),
    );

    expect(await problemOf(text)).toMatch('"4.200" cannot be read as a number');
  });

  test.each([
    ["Apr 2027 to Mar 2029", "2027 to 2028"],
    ["Month 1 to Month 12", "Year 1 to Year 3"],
  ])("is one that sums %s up by %s", async (months, years) => {
    const text = markdownOf(
      frontMatter(`periods: { month: ${months}, year: ${years} }`),
      table("Line | Name | Formula by month", "Sales | sales | ´period´"),
      table("Line | Name | Formula by year", "Sales | | ´SUM(sales)´"),
    );

    expect(await problemOf(text)).toMatch("do not cover the same time as year");
  });

  test.each([
    ['COUNTIF(sales, ">1")', 'COUNTIFS(sales, ">1", month_year, year)', [1, 2]],
    ["SUMPRODUCT(sales * rent)", "SUMPRODUCT((YEAR(month) = year) * sales * rent)", [30, 140]],
  ])("is one whose %s would take every month in each year", async (wrong, right, values) => {
    const text = (formula) =>
      markdownOf(
        frontMatter("periods: { month: Nov 2026 to Feb 2027, year: 2026 to 2027 }"),
        table("Input | Name | 2026 | 2027", "Rent | rent | 10 | 20"),
        table("Line | Name | Formula by month", "Sales | sales | ´period´"),
        table("Line | Name | Formula by year", `Result | result | ´${formula}´`),
      );

    expect(await problemOf(text(wrong))).toMatch("cannot take sales together by year");
    expect((await built(text(right))).values("result")).toEqual(values);
  });

  test("has all its faulty lines told at once", async () => {
    const problem = await problemOf(STALL.replace("jars * price", "jars * prize").replace("SUM(jars)", "SUM(jar)"));

    expect(problem.match(/^Line \d+/gm)).toEqual(["Line 12", "Line 31"]);
  });

  test("is one with no formula, a word among a column's numbers, or too much text", async () => {
    expect(await problemOf(table("Name | Age", "Ann | 30"))).toMatch("It calculates nothing");
    expect(await problemOf(QUOTE.replace("| 24 |", "| 24 or so |"))).toMatch('"24 or so" cannot be read as a number');
    expect(await problemOf(STALL + " ".repeat(300_000))).toMatch("at most 300,000");
  });
});
