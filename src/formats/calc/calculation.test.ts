import { describe, expect, test } from "vitest";
import { bookOf, f, tableOf } from "../../../test/support/formulas.ts";
import { MAIN } from "../../../test/support/workbooks.ts";
import { calculate } from "./calculation.ts";
import { CALC_LIMITS } from "./limits.ts";
import { valueOfOutcome } from "./outcome.ts";

/** Each result by its address on the sheet "S", or its state where it has none. */
async function resultsOf(rows, more?, others = {}) {
  const outcomes = await calculate(await bookOf({ S: rows, ...others }, more));
  return Object.fromEntries(
    [...outcomes].map(([key, outcome]) => [key.replace("S!", ""), valueOfOutcome(outcome) ?? outcome.state]),
  );
}

test("a workbook is recomputed with other inputs if they are given", async () => {
  const book = await bookOf({ "My plan": [[1, f("A1/3", 5), f("B1/0"), f("C1+1"), f("TODAY()"), f("F1")]] });

  expect(Object.fromEntries(await calculate(book, new Map([["My plan!A1", 2]])))).toMatchObject({
    "My plan!B1": { state: "value", value: 2 / 3 },
    "My plan!D1": { state: "error", error: "#DIV/0!", root: "My plan!C1" },
    "My plan!E1": { state: "unknown" },
    "My plan!F1": { state: "cycle" },
  });
});

describe("values", () => {
  test("numbers keep every digit", async () => {
    const numbers = [0.1 + 0.2, 1e-300, -1.7976931348623157e308, 123456789.12345679];

    expect(await resultsOf([numbers, [f("A1"), f("B1"), f("C1"), f("D1")]])).toEqual({
      A2: numbers[0],
      B2: numbers[1],
      C2: numbers[2],
      D2: numbers[3],
    });
  });

  test.each(["007", "=1+1", "TRUE", "#N/A", "1/2/2025", "5%", "'quoted", " spaced ", "two\nlines", "日本語"])(
    "the text %j stays text",
    async (text) => {
      expect(await resultsOf([[text, f("A1"), f("ISTEXT(B1)")]])).toEqual({ B1: text, C1: true });
    },
  );

  test("a shared string keeps its spaces and drops its readings", async () => {
    const strings = `<sst xmlns="${MAIN}"><si><r><t> a</t></r><r><t>b_x000A_</t></r><rPh><t>x</t></rPh></si></sst>`;
    const related = [["sharedStrings", "xl/sharedStrings.xml", strings]];

    expect(await resultsOf([[{ type: "s", xml: "<v>0</v>" }, f("A1")]], { related })).toEqual({ B1: " ab\n" });
  });

  test("a formula that reads an empty cell gives a zero, which others count", async () => {
    expect(await resultsOf([[null, f("A1"), f("COUNT(A1:B1)"), f("ISBLANK(B1)")]])).toEqual({
      B1: 0,
      C1: 1,
      D1: false,
    });
  });

  test("a date may be stored as text, and one counted from 1904 is not taken apart", async () => {
    const rows = [[{ type: "d", xml: "<v>2025-01-01T12:00:00</v>" }, f("A1+1"), f("YEAR(A1)")]];

    expect(await resultsOf(rows)).toEqual({ B1: 45659.5, C1: 2025 });
    expect(await resultsOf(rows, { properties: 'date1904="1"' })).toEqual({ B1: 44197.5, C1: "unknown" });
  });
});

describe("references", () => {
  test("a shared formula moves with its cell, but for what is anchored", async () => {
    const copy = { xml: '<f t="shared" si="0"/>' };
    const first = f("A1*$A$1", undefined, { attributes: 't="shared" si="0" ref="B1:B3"' });

    expect(
      await resultsOf([
        [2, first],
        [3, copy],
        [4, copy],
      ]),
    ).toEqual({ B1: 4, B2: 6, B3: 8 });
  });

  test.each(["It's Q1", "A1", "2025", "P&L (new)", "売上", "a!b"])("a sheet may be named %j", async (name) => {
    const rows = [[f(`'${name.replaceAll("'", "''")}'!A1+1`)]];

    expect(await resultsOf(rows, {}, { [name]: [[4]] })).toEqual({ A1: 5 });
  });

  test("a name may be a sheet's own, a formula, relative to its reader, or missing", async () => {
    const names = { rate: "0.1", "rate@0": "T!$A$1", above: "S!A1048576", gone: "#REF!", loop: "loop+1" };
    const rows = [[f("RATE*2")], [f("above+1"), f("gone"), f("typo"), f("loop")]];

    expect(await resultsOf(rows, { names }, { T: [[5, f("rate")]] })).toEqual({
      A1: 10,
      A2: 11,
      B2: { error: "#REF!" },
      C2: { error: "#NAME?" },
      D2: "unknown",
      "T!B1": 0.1,
    });
  });

  test("a table is known by its name, its columns and its row", async () => {
    const rows = [
      ["Units", "Net [€]", "Sum"],
      [2, 5, f("Sales[[#This Row],[Units]]*[@[Net '[€']]]"), f("SUM(Sales)"), f("SUM(Sales[Nope])")],
    ];
    const related = [tableOf("Sales", "A1:C2", ["Units", "Net [€]", "Sum"])];

    expect(await resultsOf({ rows, related })).toEqual({ C2: 10, D2: 17, E2: { error: "#REF!" } });
  });
});

test("OFFSET follows a distance that is typed, and is unknown with one that is calculated", async () => {
  const book = await bookOf({ S: [[1, f("A1"), 10, f("C1*2"), f("OFFSET(B1,0,A1)"), f("OFFSET(B1,0,B1)")]] });

  expect(Object.fromEntries(await calculate(book, new Map([["S!A1", 2]])))).toMatchObject({
    "S!E1": { value: 20 },
    "S!F1": { state: "unknown" },
  });
});

test("links and functions of an array are computed", async () => {
  const array = (formula, ref) => f(formula, undefined, { attributes: `t="array" ref="${ref}"` });
  const rows = [
    [1, array("AVERAGE(IF(A1:A4>1,A1:A4))", "B1")],
    [2, array("MEDIAN(IF(A1:A4>1,A1:A4))", "B2")],
    [3, array("COUNT(IF(A1:A4>1,A1:A4))", "B3")],
    [7, f('HYPERLINK("#S!A1","Top")')],
  ];

  expect(await resultsOf(rows)).toEqual({ B1: 4, B2: 3, B3: 3, B4: "Top" });
});

describe("arrays", () => {
  const dynamic = { change: (xml) => xml.replace('r="B1"', 'r="B1" cm="1"') };
  const filling = (formula, ref) => f(formula, undefined, { attributes: `t="array" ref="${ref}"` });

  test("an array formula fills its cells, whatever they store", async () => {
    expect(
      await resultsOf([
        [1, filling("A1:A2*2", "B1:B2"), f("B2+1")],
        [2, 99],
      ]),
    ).toEqual({ B1: 2, B2: 4, C1: 5 });
  });

  test("a dynamic one spills, and is read as a whole", async () => {
    const rows = [
      [3, filling("_xlfn._xlws.SORT(A1:A2)", "B1:B2"), f("SUM(_xlfn.ANCHORARRAY(B1))")],
      [2, 0],
    ];

    expect(await resultsOf(rows, dynamic)).toEqual({ B1: 2, B2: 3, C1: 5 });
  });

  test("one that outgrows its cells is unknown, and disturbs no other formula", async () => {
    const rows = [[3, filling("_xlfn.SEQUENCE(A1)", "B1:B2"), f("B3+1")]];

    expect(await resultsOf(rows, dynamic)).toEqual({ B1: "unknown", B2: "unknown", C1: 1 });
  });
});

describe("order", () => {
  const LENGTH = 3000;

  test("a long chain may run against the sheet's order", async () => {
    const rows = Array.from({ length: LENGTH }, (_, at) => [f(`INDEX(A${at + 2}:A${at + 2},1)+1`)]);

    expect((await resultsOf(rows)).A1).toBe(LENGTH);
  });

  test("a total may stand above its running balance", async () => {
    const rows = Array.from({ length: LENGTH }, (_, at) => [at === 0 ? 1 : f(`A${at}+1`)]);

    expect((await resultsOf([[f("SUM(T!A:A)")]], {}, { T: rows })).A1).toBe((LENGTH * (LENGTH + 1)) / 2);
  });

  test("a cycle takes in what reads it, and nothing else", async () => {
    expect(await resultsOf([[f("SUM(A1:A2)"), f("A1+1"), f("2+2")]])).toEqual({ A1: "cycle", B1: "cycle", C1: 4 });
  });

  test("a cell that names itself without reading itself is no cycle", async () => {
    expect(await resultsOf([[f("ROWS($A$1:A1)"), f("IF(A1=1,5,B1)"), f("INDEX(C:C,2)")]])).toEqual({
      A1: 1,
      B1: "unknown",
      C1: "unknown",
    });
  });
});

describe("what cannot be known", () => {
  test.each([
    "NOW()",
    "RAND()",
    'INDIRECT("C1")',
    "OFFSET(C1,LEN(C2),0)",
    "[1]Other!A1",
    "[1]!rate",
    "MyMacro(1)",
    "1+",
    "SUM(C1:C2 C1)",
  ])("%s is unknown, and so is all that depends on it", async (formula) => {
    expect(await resultsOf([[f(formula, 1), f("IFERROR(A1,0)", 1)]])).toEqual({ A1: "unknown", B1: "unknown" });
  });

  test("so is every result of a workbook that rounds as it shows", async () => {
    expect(await resultsOf([[f("1/3")]], { settings: 'fullPrecision="0"' })).toEqual({ A1: "unknown" });
  });

  test("a formula that is nested too deeply for the engine costs no other its result", async () => {
    const deep = `${"IF(1,".repeat(280)}1${",0)".repeat(280)}`;

    expect(
      await resultsOf([[f("1+1"), f(`${"(".repeat(9000)}1${")".repeat(9000)}`), f(deep), f("A1*2")]]),
    ).toMatchObject({ A1: 2, B1: "unknown", D1: 4 });
  });

  test("a workbook with too many formulas is refused", async () => {
    const huge = f("1", 1, { attributes: `t="array" ref="A1:A${CALC_LIMITS.formulas + 1}"` });

    await expect(resultsOf([[huge]])).rejects.toMatchObject({ code: "file-too-large" });
  });
});
