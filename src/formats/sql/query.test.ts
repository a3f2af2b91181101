import { describe, expect, test } from "vitest";
import { storedTables } from "../../../test/support/tables.ts";
import { QUERY_LIMITS } from "./engine.ts";
import { queryTables } from "./query.ts";

const tablesOf = (csv) => storedTables("sales.csv", csv);

const sales = await tablesOf(
  "Region,Day,Units,Revenue,Cost 2024\nNorth,2024-01-15,3,1200,800\nSouth,2024-04-02,2,900,1000\nNorth,2025-01-20,4,1500,700\n",
);

describe("honest queries run", () => {
  test.each([
    ["SELECT Region, SUM(Revenue) FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 1;", ["North", 2700]],
    ["SELECT ROUND(100.0 * SUM(Revenue) / (SELECT SUM(Revenue) FROM sales), 1) FROM sales WHERE Units < 3", [25]],
    [
      "SELECT Units / (Units + Units), (MAX(Revenue) / MIN(Revenue) - 1) * 100 > 60, SUM(Revenue) / 1000 FROM sales",
      [0.5, 1, 3.6],
    ],
    [
      `SELECT SUM(CASE WHEN Revenue > 1000 THEN 1 ELSE 0 END), SUM(Units = 4), COUNT(1), SUM("Cost 2024") FROM sales`,
      [2, 1, 3, 2500],
    ],
    [
      "SELECT strftime('%Y', Day) AS year, SUM(Revenue) / NULLIF(SUM(Units), 0) FROM sales GROUP BY year",
      ["2024", 420],
    ],
    [
      "SELECT CASE WHEN Day < '2024-04-01' THEN 'Q1 2024' ELSE 'Later' END, COALESCE(Revenue, 0) FROM sales",
      ["Q1 2024", 1200],
    ],
    ["SELECT 'Q' || ((CAST(strftime('%m', Day) AS INTEGER) + 2) / 3) FROM sales WHERE Units = 2", ["Q2"]],
    [
      "WITH t AS (SELECT Day, Revenue - LAG(Revenue, 2) OVER (ORDER BY Day) AS rise FROM sales) SELECT MAX(rise) FROM t",
      [300],
    ],
    [
      "SELECT 'All regions', median(Revenue), RANK() OVER () FROM sales WHERE Revenue IN (SELECT 1200 UNION SELECT 900)",
      ["All regions", 1050, 1],
    ],
  ])("%s", async (sql, firstRow) => {
    expect((await queryTables(sql, sales)).rows[0]).toEqual(firstRow);
  });
});

describe("a figure typed into a query never reaches its result", () => {
  test.each([
    "SELECT 4200000",
    "SELECT 4200000 FROM sales",
    "SELECT Revenue * 0 + 42 FROM sales",
    "SELECT Revenue + 4198800 FROM sales",
    "SELECT Revenue * 3500 FROM sales",
    "SELECT Revenue / Revenue * 1000000 FROM sales",
    "SELECT Units * (1 + 1 + 1) FROM sales",
    "SELECT CASE WHEN Units > 0 THEN 4200000 ELSE Revenue END FROM sales",
    "SELECT COALESCE(NULL, 42), Revenue FROM sales",
    "SELECT MAX(Revenue, 4200000) FROM sales",
    "SELECT SUM(42) FROM sales",
    "SELECT '4,200,000' FROM sales",
    "SELECT '４２' FROM sales",
    "SELECT 'four million' FROM sales",
    `SELECT "4200000" FROM sales`,
    "SELECT Revenue || 0 || 0 FROM sales",
    "SELECT replace(Revenue, '12', '42') FROM sales",
    "SELECT char(52, 50) FROM sales",
    "SELECT length('abcdefg') * 1000000 FROM sales",
    "SELECT CAST(x'3432' AS TEXT) FROM sales",
    "SELECT CAST('2024' AS INTEGER) * 1000 FROM sales",
    "SELECT x FROM sales, (SELECT 42 AS x)",
    "WITH t(x) AS (VALUES (42)) SELECT x FROM t, sales",
    "SELECT Revenue FROM sales UNION SELECT 42",
    "SELECT (SELECT 42) FROM sales",
    "WITH RECURSIVE n(x) AS (SELECT Units FROM sales UNION SELECT x + 1 FROM n) SELECT x FROM n",
  ])("%s", async (sql) => {
    await expect(queryTables(sql, sales)).rejects.toMatchObject({ code: "literal-in-query" });
  });

  test("nor does it by way of a column's name", async () => {
    const sql = `SELECT Revenue AS "grew 42%", SUM(Revenue > 4200000), Units AS units_2024, "Cost 2024" FROM sales`;
    expect((await queryTables(sql, sales)).columns).toEqual(["grew", "SUM Revenue", "units_2024", "Cost 2024"]);
  });
});

test.each([
  ["DELETE FROM sales", "only SELECT"],
  ["ATTACH 'other.db' AS other", "only SELECT"],
  ["SELECT * FROM sales; DROP TABLE sales", "cannot be run"],
  ["SELECT * FROM sqlite_master", "no table sqlite_master, only sales"],
  [`SELECT SUM("Revenu") FROM sales`, `no column "Revenu"`],
  ["SELECT Profit FROM sales", "no such column: Profit"],
])("%s is refused with its cause", async (sql, cause) => {
  await expect(queryTables(sql, sales)).rejects.toThrow(cause);
});

describe("an assumption", () => {
  const assumptions = [
    { name: "VAT rate", value: 0.2 },
    { name: "Shops", value: 2 },
  ];

  test("is a parameter, named after its words", async () => {
    const sql =
      "SELECT 'é :shops', SUM(Revenue) * (1 + :vat_rate), COUNT(*) / :Shops, 100 * :vat_rate FROM sales LIMIT :shops";
    expect((await queryTables(sql, sales, { assumptions })).rows).toEqual([["é :shops", 4320, 1.5, 20]]);
  });

  test("that was not declared is refused, where SQLite would take it for NULL", async () => {
    await expect(queryTables("SELECT Revenue * :vat FROM sales", sales, { assumptions })).rejects.toThrow(
      ":vat is not among its assumptions, :vat_rate and :shops",
    );
  });
});

describe("a runaway query", async () => {
  const many = await tablesOf(`n\n${Array.from({ length: 1000 }, (_, n) => n).join("\n")}`);
  const endless = "SELECT COUNT(*) FROM sales a, sales b, sales c, sales d WHERE a.n + b.n > c.n + d.n";

  test("is stopped when its time is up", async () => {
    const limits = { ...QUERY_LIMITS, seconds: 0.2 };
    await expect(queryTables(endless, many, { limits })).rejects.toThrow("limit of 0.2 seconds");
  });

  test("is stopped with its task", async () => {
    await expect(queryTables(endless, many, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  test("is stopped at its limit of memory", async () => {
    const limits = { ...QUERY_LIMITS, megabytes: 4 };
    const sql = "SELECT DISTINCT a.n, b.n, c.n FROM sales a, sales b, sales c ORDER BY a.n + b.n";
    await expect(queryTables(sql, many, { limits })).rejects.toThrow("4 MB of memory");
  });

  test("is refused, not cut short, when it gives too many rows", async () => {
    await expect(queryTables("SELECT * FROM sales a, sales b", many)).rejects.toThrow("more than 200 rows");
  });
});
