import { describe, expect, test, vi } from "vitest";
import { storedTables } from "../../../test/support/tables.ts";
import { ANALYSIS_LIMITS, analyseTables } from "./analyse.ts";

const tableOf = async (name, csv) => (await storedTables(`${name}.csv`, csv))[0];

const tables = [
  await tableOf(
    "sales",
    "Year,Shop,Day,Revenue,Staff,Returns\n2021,Store 12,2021-01-01,1000,2,5\n2022,Store 12,2022-04-01,1100,4,\n" +
      "2023,Harbour,2023-07-01,1210,6,7\n2024,Harbour,2024-12-31,1331,8,30",
  ),
  await tableOf("costs", "Item,Cost\nRent,500\nWages,700"),
];
const PRELUDE = "const rows = tables.sales; const xs = rows.map((row) => row.Revenue); const last = xs.at(-1);\n";
const analyse = (code, options) => analyseTables(PRELUDE + code, tables, options);

describe("honest analyses run", () => {
  test.each([
    ["return { Growth: round(100 * ((last / xs[0]) ** (1 / (xs.length - 1)) - 1), 1) }", [10]],
    ["return { Returns: rows.reduce((sum, row) => sum + (row.Returns ?? 0), 0) }", [42]],
    ["const years = 3; return { Growth: round(Math.pow(last / xs[0], 1 / years) - 1, 3) }", [0.1]],
    [
      "return { Median: ss.median(xs), p90: ss.quantile(xs, 0.9), '25th percentile': ss.quantile(xs, 0.25) }",
      [1155, expect.closeTo(1294.7), 1075],
    ],
    [
      "return [50, 75].map((p) => ({ Percentile: p + 'th', 'Revenue (£000)': ss.quantile(xs, p / 100) / 1000 }))",
      ["50th", 1.155],
    ],
    ["const [a, b] = [0.25, 0.75].map((p) => ss.quantile(xs, p)); return { Spread: b - a }", [165.25]],
    ["return { Correlation: round(ss.sampleCorrelation(rows.map((r) => r.Year), rows.map((r) => r.Staff)), 2) }", [1]],
    [
      "const line = ss.linearRegressionLine(ss.linearRegression(rows.map((r) => [r.Year, r.Staff])));" +
        "return [2025, 2026].map((year) => ({ Year: year, Staff: round(line(year)) }))",
      [2025, 10],
    ],
    [
      "const points = rows.map((r, i) => [i, r.Staff]); const line = ss.linearRegressionLine(ss.linearRegression(points));" +
        "return [1, 2, 3, 4].map((h) => ({ Period: 'Q' + h + ' 2025', Staff: line(rows.length - 1 + h), R2: ss.rSquared(points, line) }))",
      ["Q1 2025", 10, 1],
    ],
    [
      "const span = 3, out = []; for (let i = span - 1; i < xs.length; i++)" +
        "out.push({ Year: rows[i].Year, '3-year mean': +(ss.sum(xs.slice(i - span + 1, i + 1)) / span).toFixed(2) }); return out",
      [2023, 1103.33],
    ],
    [
      "const to = (x, d = 2) => Math.round(x * 10 ** d) / 10 ** d; return { Thousands: to(last / 1e3), Finer: to(last / 1e3, 3) }",
      [1.33, 1.331],
    ],
    [
      "const least = 1150; return { Large: xs.filter((x) => x > least).length, Share: xs.filter((x) => x >= 1300).length / xs.length * 100 }",
      [2, 25],
    ],
    [
      "return { Shop: 'Store 12', Revenue: rows.filter((r) => r.Shop === 'Store 12' && r.Day < '2021-06-30').reduce((sum, r) => sum + r.Revenue, 0) }",
      ["Store 12", 1000],
    ],
    ["return rows.slice(1, 3).map((r) => ({ Quarter: 'Q' + Math.ceil(Number(r.Day.slice(5, 7)) / 3) }))", ["Q2"]],
    [
      "return { Days: (new Date(rows[1].Day) - new Date(rows[0].Day)) / (1000 * 60 * 60 * 24), Month: new Date(rows[1].Day).getMonth() + 1 }",
      [455, 4],
    ],
    [
      "return Array.from({ length: 6 }, (_, i) => ({ Month: '2025-' + String(i + 1).padStart(2, '0'), Revenue: round(last / 12) }))",
      ["2025-01", 111],
    ],
    [
      "if (xs.length < 3) throw new Error('needs 3 rows'); console.log('step 5'); return { Margin: round(ss.probit(0.975) * xs.length) }",
      [8],
    ],
    ["return { Measure: 'Revenue', 2023: xs[2], 2024: xs[3], Rising: last > xs[0] }", ["Revenue", "yes", 1210, 1331]],
  ])("%s", async (code, firstRow) => {
    expect((await analyse(code)).rows[0]).toEqual(firstRow);
  });

  test("a forecast reads its assumption by name, and only the tables that were used count as read", async () => {
    const code =
      "const { costs } = tables; return { Forecast: round(last * (1 + assumptions['Yearly growth']) ** 2, 2) }";

    const { rows, read } = await analyse(code, { assumptions: [{ name: "Yearly growth", value: 0.05 }] });

    expect(rows).toEqual([[1467.43]]);
    expect(read.map(({ name }) => name)).toEqual(["sales"]);
  });

  test.each([
    "({ costs }) => [{ Items: costs.length }];",
    "// Counts\nfunction analyse(t) { return [{ Items: t.costs.length }] }",
  ])("a whole function is taken for a body: %s", async (code) => {
    expect((await analyseTables(code, tables)).rows).toEqual([[2]]);
  });

  test("dates are in UTC wherever the machine is", async ({ onTestFinished }) => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("TZ", "America/Los_Angeles");

    expect((await analyse("return { Year: new Date(rows[0].Day).getFullYear() }")).rows).toEqual([[2021]]);
  });
});

describe("a figure typed into the code is refused", () => {
  test.each([
    "return { Revenue: 4200000 }",
    "return { Revenue: 1000000 }",
    "return { Revenue: 1000 * 1000 }",
    "return { Revenue: last * 1.05 }",
    "return { Revenue: last * 2 }",
    "return { Revenue: last * 0.1 }",
    "return { Revenue: last * 2024 }",
    "return { Revenue: last + 500 }",
    "return { Revenue: last * (1 + 10 / 100) }",
    "return { Revenue: last * (1 + 1 + 1) }",
    "return { Revenue: last * Math.pow(1.05, xs.length) }",
    "return { Revenue: Math.max(last, 5000) }",
    "return { Revenue: round(4200.5, 1) }",
    "return { Revenue: last > 0 ? 42 : last }",
    "return { Revenue: rows[1].Returns ?? 42 }",
    "return { Revenue: ss.mean([last, 42]) }",
    "return { Revenue: xs.reduce((a, b) => a + b, 42) }",
    "return { Revenue: Number('4200') + last }",
    "return { Revenue: Number(42n) }",
    "return { Note: 'grew 42%', last }",
    "return { Note: `grew 42%`, last }",
    "return { Note: 'grew ' + 42 + '%', last }",
    "return { Note: 'four million', last }",
    "return { 'grew 42%': last }",
    "const growth = 0.05; return { Revenue: last * (1 + growth) }",
    "const percent = 10; return { Revenue: last * (1 + percent / 100) }",
    "const limit = 1150; return { limit, Large: xs.filter((x) => x > limit).length }",
    "const plan = { growth: 0.05 }; return { Revenue: last * plan.growth }",
    "const [growth] = [0.05]; return { Revenue: last * growth }",
    "let next = last; next *= 1.05; return { next }",
    "let next; next = 42; return { next }",
    "let next = 42; next += last; return { next }",
    "const grow = (x, by = 0.05) => x * by; return { Revenue: grow(last) }",
    "function grow(x, by) { return x * by } return { Revenue: grow(last, 1.05) }",
    "const rate = () => 0.05; return { Revenue: last * rate() }",
    "return [0.03, 0.05].map((rate) => ({ Revenue: last * rate }))",
    "for (const rate of [0.03]) return { Revenue: last * rate }",
    "for (let rate = 5 * last; ; ) return { rate }",
  ])("%s", async (code) => {
    await expect(analyse(code)).rejects.toMatchObject({
      code: "literal-in-analysis",
      fix: expect.stringContaining("under `assumptions`"),
    });
  });

  test("each such number is named with its line", async () => {
    await expect(analyse("const a = last * 1.05;\nreturn { a, b: last + 300 }")).rejects.toThrow(
      "`1.05` in line 2 and `300` in line 3 would put",
    );
  });

  test("so is a result that read no table", async () => {
    const assumptions = [{ name: "Price", value: 42 }];

    await expect(
      analyseTables("const { sales } = tables; return { Price: assumptions.Price }", tables, { assumptions }),
    ).rejects.toThrow("reads no table");
  });
});

test.each([
  ["return { a: last", /line 2.*Unexpected token/],
  [
    "\nreturn { a: rows[0].revenue }",
    /line 3, `return \{ a: rows\[0\].revenue \}`.*sales has no column "revenue", only "Year", "Shop"/,
  ],
  ["return { a: tables.Sales.length }", 'no table "Sales", only "sales", "costs"'],
  ["return { a: assumptions.growth }", 'no entry "growth"'],
  [
    "return rows.map((r) => ({ a: r.Returns / r.Staff }))",
    "a: r.Returns / r.Staff }))`: TypeError: it calculates with an empty cell",
  ],
  ["let a = 0; for (const r of rows) a += r.Returns; return { a }", "it calculates with an empty cell"],
  ["return { a: ss.median(rows.map((r) => r.Returns)) }", "ss.median was given an empty cell"],
  ["return { a: ss.mean([]) }", "at least one data point"],
  ["return rows.map((r, i) => ({ Change: r.Revenue - Number(xs[i - 1]) }))", '"Change" is NaN in row 1'],
  ["return { Fit: ss.extent(xs) }", '"Fit" is [1000,1331] in row 1'],
  ["rows.length", "returned undefined where a row was expected"],
  ["return xs", "returned 1000 where a row was expected"],
  ["throw 'no data'", "no data"],
  ["return { a: Math.random() }", "no randomness"],
  ["return { a: ss.sample(xs, 1)[0] }", "no randomness"],
  ["return { a: Date.now() }", "no clock"],
  ["return { a: new Date().getFullYear() }", "no clock"],
])("the slip in `%s` comes back with its cause", async (code, cause) => {
  await expect(analyse(code)).rejects.toThrow(cause);
});

test("an analysis has no way to files, the network or the process", async () => {
  const names = ["require", "process", "fetch", "XMLHttpRequest", "WebAssembly", "std", "os", "setTimeout"];
  const code = `const outer = rows.constructor.constructor("return this")();
    return ${JSON.stringify(names)}.map((name) => ({ name, found: name in outer }))`;

  expect((await analyse(code)).rows).toEqual(names.map((name) => [name, "no"]));
});

describe("a runaway analysis", () => {
  const within = (limits) => ({ limits: { ...ANALYSIS_LIMITS, seconds: 120, ...limits } });

  test("is stopped when its time is up", async () => {
    await expect(analyse("for (;;) {}", within({ seconds: 0.2 }))).rejects.toThrow("limit of 0.2 seconds");
  });

  test("is stopped with its task", async () => {
    await expect(analyse("for (;;) {}", { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  test.each(["new Float64Array(last * 1000)", "{ last }", "'x'.repeat(last * 1000)"])(
    "is stopped at its limit of memory, when it hoards %s",
    async (item) => {
      const code = `const all = []; for (;;) all.push(${item})`;
      await expect(analyse(code, within({ megabytes: 32 }))).rejects.toThrow("32 MB of memory");
    },
  );

  test("is stopped when it recurses without end", async () => {
    await expect(analyse("const f = (n) => f(n + 1) + 1; return { a: f(0) }")).rejects.toThrow("limit of nested calls");
  });

  test.each([
    ["return Array.from({ length: 201 }, () => ({ last }))", "200 rows, with 201"],
    ["return Object.fromEntries(Array.from({ length: 51 }, (_, i) => ['c' + i, last]))", "50 columns, with 51"],
    ["return { Text: 'x'.repeat(last * 1000) }", "1 MB for a result"],
  ])("is refused, not cut short, when its result is too large: %s", async (code, limit) => {
    await expect(analyse(code)).rejects.toThrow(limit);
  });
});
