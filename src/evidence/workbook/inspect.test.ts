import { describe, expect, test } from "vitest";
import { f, modelOf } from "../../../test/support/formulas.ts";
import { inspectWorkbook } from "./inspect.ts";

const inspect = (rows, more?) => inspectWorkbook("a.xlsx", modelOf({ Plan: rows }, more));
const problems = (findings) => findings.map(({ problem }) => problem);
const cells = (findings) => findings.map(({ at }) => at.cell.replace("Plan!", ""));
/** One formula for each column, with § for its letter and « for the one before. */
const across = (columns, formula) =>
  [...columns].map((column) =>
    f(formula.replaceAll("§", column).replaceAll("«", String.fromCharCode(column.charCodeAt(0) - 1))),
  );

describe("stored results", () => {
  test("one that differs is found where the difference starts", async () => {
    const { values } = await inspect([["Sales", 120, f("B1*2", 200), f("C1+1", 201), f("D1+1", 202)]]);

    expect(problems(values)).toEqual([
      "Plan!C1 (Sales) stores 200, but =B1*2 gives 240. It puts 2 more cells out of date.",
    ]);
  });

  test("one that was tampered with does not put the blame on the cells that read it", async () => {
    expect(cells((await inspect([[100, f("A1*2", 999), f("B1+1", 201)]])).values)).toEqual(["B1"]);
  });

  test("a cent in a million counts, and so does a small share of something large", async () => {
    const { values } = await inspect([[1e6, f("A1+0.01", 1e6), 1e14, f("C1/C1/4", 0.26), f("IF(C1>0,0.2,0.3)", 0.3)]]);

    expect(cells(values)).toEqual(["B1", "D1", "E1"]);
  });

  test("another program's last digits, and its way to store TRUE or an error, are no difference", async () => {
    const rows = [
      [f("1/3", 0.333333333333333), f("A1*3-1", 0), f("1=1", 1), f("SQRT(-1)", { error: "#VALUE!" })],
      [1e9 + 0.1, 0.2, -1e9 - 0.3, f("SUM(A2:C2)", 0), f("D2*1000", 0)],
      [f("3001/3", 1000.333333), f("A3-1000", 0.3333333333)],
    ];

    expect((await inspect(rows)).values).toEqual([]);
  });

  test("missing ones are one finding a sheet", async () => {
    expect(problems((await inspect([[1, f("A1+1"), f("B1+1"), f('""', "")]])).values)).toEqual([
      expect.stringContaining("No result is stored for Plan!B1 and Plan!C1."),
    ]);
  });

  test("one that depends on the computer's language is unknown where it differs, and good where it does not", async () => {
    const { values, errors, unknown } = await inspect([
      [45658, f('TEXT(A1,"mmmm")', "Januar"), f('TEXT(A1,"yyyy")', "2025"), "1,5 kg", "31.12.2025", f("E1+1", 46023)],
    ]);

    expect({ values, errors, unknown }).toMatchObject({ values: [], errors: [], unknown: { cells: 2 } });
  });

  test("what cannot be computed does not hide a difference elsewhere", async () => {
    const { values, unknown } = await inspect([[f("TODAY()", 45000), f("A1+1", 7), f("1+1", 3)]]);

    expect(cells(values)).toEqual(["C1"]);
    expect(unknown.reason).toBe("Plan!A1 uses TODAY, whose result can change at any time (2 cells in all).");
  });
});

describe("errors", () => {
  test("are reported once, at their root", async () => {
    const { errors } = await inspect([["Margin", f("D1+1"), f("B1*2"), f("1/E1"), 0]]);

    expect(problems(errors)).toEqual(["Plan!D1 (Margin) gives #DIV/0!: =1/E1. It spreads to Plan!B1 and Plan!C1."]);
  });

  test("one that is pasted as a value, or stored by a formula that cannot be computed, counts too", async () => {
    const name = { error: "#NAME?" };
    const rows = [
      [{ type: "e", value: undefined, xml: "<v>#N/A</v>" }, f("A1+1"), f("SUMM(1)", name), f("C1+1", name)],
    ];

    expect(cells((await inspect(rows)).errors).sort()).toEqual(["A1", "C1"]);
  });

  test("a gap that is left for a chart is none, unless a total stumbles over it", async () => {
    const gap = [0, f("IF(A1=0,NA(),A1)"), f("B1"), f("IFERROR(B1,0)")];

    expect((await inspect([gap])).errors).toEqual([]);
    expect(cells((await inspect([[...gap, f("SUM(A1:B1)")]])).errors)).toEqual(["B1"]);
  });

  test("a cycle is one finding, and none where the workbook iterates", async () => {
    const rows = [[f("B1+1", 0), f("A1/2", 0), f("B1", 0)]];

    expect(problems((await inspect(rows)).errors)).toEqual([expect.stringContaining("Plan!A1 depends on itself")]);
    expect(await inspect(rows, { settings: 'iterate="1"' })).toMatchObject({ errors: [], unknown: { cells: 3 } });
  });
});

describe("check cells", () => {
  test("are known by their label or their name, and fail by what they say", async () => {
    const rows = [
      [10, 12],
      ["Check: both agree", f("A1=B1"), f("A1=A1")],
      ["Balance check", f("ROUND(A1-B1,2)"), f("A1-A1")],
      ["Cash", f('IF(A1>B1,"OK","ERROR")')],
    ];
    const { checkCells } = await inspect(rows, { names: { check_cash: "Plan!$B$4" } });

    expect(cells(checkCells.findings)).toEqual(["B2", "B3", "B4"]);
    expect(checkCells.held).toBe(2);
  });

  test("a hotel's, a restaurant's and a bank's checks are none", async () => {
    const rows = [
      [10, 12],
      ["Check-in", f("B1-A1")],
      ["Check out", f("B1-A1")],
      ["Average check", f("B1/A1")],
      ["Checking account", f("B1-A1")],
      ["Check", f("IF(A1<B1,1,0)")],
    ];

    expect((await inspect(rows, { names: { checking: "Plan!$B$5" } })).checkCells).toEqual({
      held: 0,
      findings: [],
      unknown: [],
    });
  });
});

describe("hints", () => {
  const model = () => [
    ["Year", 2025, 2026, 2027, 2028, 2029, "Total"],
    ["Growth", 0.05, 0.05, 0.04, 0.04, 0.03],
    ["Revenue", 1000, ...across("CDEF", "«3*(1+§2)"), f("SUM(B3:F3)")],
    ["Rent", 100, 100, 110, 110, 120, f("SUM(B4:F4)")],
    ["Wages", ...across("BCDEF", "§3*$B$12"), f("SUM(B5:F5)")],
    ["Power", 20, 20, 20, 25, 25, f("SUM(B6:F6)")],
    ["Costs", ...across("BCDEFG", "SUM(§4:§6)")],
    ["Profit", ...across("BCDEFG", "§3-§7")],
    ["A month, in thousands", ...across("BCDEF", "ROUND(§8/12/1000,3)")],
    ["Cash", f("B8"), ...across("CDEF", "«10+§8")],
    ["Check", ...across("BCDEF", "ABS(§3-§7-§8)<0.005")],
    ["Share of wages", 0.4],
    ["Value", f("NPV(B2,B8:F8)"), f("IRR(B8:F8,0.15)"), f("EDATE(45658,6*B12)")],
  ];
  const hintsWith = async (changes) => {
    const rows = model();
    for (const [address, cell] of Object.entries(changes))
      rows[Number(address.slice(1)) - 1][address.charCodeAt(0) - 65] = cell;
    const { constants, patternBreaks, shortSums } = await inspect(rows);
    return { constants: cells(constants), patternBreaks: cells(patternBreaks), shortSums: cells(shortSums) };
  };

  test("a sound model draws none", async () => {
    expect(await hintsWith({})).toEqual({ constants: [], patternBreaks: [], shortSums: [] });
  });

  test("nor do months with their quarters, or a list with subtotals", async () => {
    const months = (row) => [
      1,
      2,
      3,
      f(`SUM(A${row}:C${row})`),
      4,
      5,
      6,
      f(`SUM(E${row}:G${row})`),
      f(`D${row}+H${row}`),
    ];
    const doubled = [
      ...across("ABC", "§2*§1"),
      f("SUM(A3:C3)"),
      ...across("EFG", "§2*§1"),
      f("SUM(E3:G3)"),
      f("D3+H3"),
    ];
    const list = [[5], [6], [f("SUM(A5:A6)")], [7], [8], [f("SUM(A8:A9)")], [f("A7+A10")]];

    expect(await inspect([months(1), months(2), doubled, [], ...list])).toMatchObject({
      patternBreaks: [],
      shortSums: [],
    });
  });

  test("an assumption in a formula is one hint for all its copies", async () => {
    expect((await hintsWith({ B5: f("B3*0.4"), C5: f("C3*0.4"), B13: f("NPV(8%,B8:F8)") })).constants).toEqual([
      "B5",
      "B13",
    ]);
  });

  test.each([
    ["IF(B3=1,4200,B3)", ["B13"]],
    ["MAX(B3,850)", ["B13"]],
    ["B3+1000", ["B13"]],
    ["IF(B3>50000,B3,0)", ["B13"]],
    ["B3/1000", []],
    ["IF(B3>=2027,1,MAX(0,B3))", []],
  ])("in %s the hints of a typed number are %j", async (formula, expected) => {
    expect((await hintsWith({ B13: f(formula) })).constants).toEqual(expected);
  });

  test.each([
    ["a value typed over a formula", "D8", 700],
    ["the same beside a row of inputs", "D5", 700],
    ["the same in the last year", "F5", 700],
    ["a reference that slipped", "D8", f("D3-C7")],
    ["an adjustment at the end of a row", "F10", f("E10+F8+B12")],
  ])("%s breaks the pattern", async (_, address, cell) => {
    expect((await hintsWith({ [address]: cell })).patternBreaks).toEqual([address]);
  });

  test("a table's column has a pattern too", async () => {
    const rows = [1, 2, 3, 4, 5].map((row) => [row, 2, row === 3 ? 7 : f(`A${row}*B${row}`)]);

    expect(cells((await inspect(rows)).patternBreaks)).toEqual(["C3"]);
  });

  test("a sum that stops short, at either end", async () => {
    const { shortSums } = await hintsWith({ B7: f("SUM(B4:B5)"), G4: f("SUM(C4:F4)"), G6: f("SUM(B6:E6)") });

    expect(shortSums).toEqual(["G4", "G6", "B7"]);
  });
});
