import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseAmount } from "../../core/amounts.ts";
import { readFile } from "../read.ts";
import { cellsAt } from "./range.ts";

const read = (text) => readFile("data.csv", Buffer.from(text));
const columnOf = async (...cells) => {
  const { tables, notes } = await read(`Name\tValue\n${cells.map((cell, row) => `Row ${row}\t${cell}`).join("\n")}`);
  return { values: tables[0].rows.map(([, value]) => value), notes };
};

describe("a table gives the same rows however it was saved", () => {
  test.each(
    Object.entries({
      plainly: "Region,Day,Revenue\nNorth,2024-01-15,1200.5\nSouth,2024-02-01,-900\n",
      "with semicolons and decimal commas":
        "Region;Day;Revenue\r\nNorth;15.01.2024;1.200,50\r\nSouth;01.02.2024;-900,00\r\n",
      "with Excel's hint and a byte-order mark":
        "\ufeffsep=|\nRegion|Day|Revenue\nNorth|1/15/2024|$1,200.50\nSouth|2/1/2024|($900)",
      "under a title":
        "Sales, by region\nExported,2024-03-01\n\nRegion,Day,Revenue\nNorth,15 Jan 2024,1200.5\nSouth,1 Feb 2024,−900",
      "with empty rows and columns":
        ",Region,Day,Revenue,\n,,,,\n,North,2024/1/15,1200.5,\n\n,South,2024/2/1,-900,\n,,,,\n",
      "with spaces and quotes":
        'Region, Day, Revenue\n"North", "Jan 15, 2024", "1,200.50"\n South , 2024-02-01T00:00:00, -900',
      "with a total and a remark":
        "Region,Day,Revenue\nNorth,2024-01-15,1200.5\nSouth,2024-02-01,-900\nTotal,,300.5\n\nPrepared in March",
      "with a spreadsheet's subtotals":
        "Region,Day,Revenue\nNorth,2024-01-15,1200.5\nNorth Total,,1200.5\nSouth,2024-02-01,-900\nSouth Total,,-900\nGrand Total,,300.5",
      "with its header repeated":
        "Region,Day,Revenue\nNorth,2024-01-15,1200.5\n\nRegion,Day,Revenue\nSouth,2024-02-01,-900",
    }),
  )("%s", async (_, text) => {
    expect((await read(text)).tables).toMatchObject([
      {
        columns: [
          { name: "Region", type: "text" },
          { name: "Day", type: "date" },
          { name: "Revenue", type: "number" },
        ],
        rows: [
          ["North", "2024-01-15", 1200.5],
          ["South", "2024-02-01", -900],
        ],
      },
    ]);
  });
});

test("a number is read back from the way that any of these countries writes it", () => {
  const locales = fc.constantFrom(
    ["en-US", "."],
    ["en-IN", "."],
    ["de-CH", "."],
    ["de-DE", ","],
    ["fr-FR", ","],
    ["sv-SE", ","],
  );
  fc.assert(
    fc.property(fc.integer(), locales, (cents, [locale, mark]) => {
      expect(parseAmount((cents / 100).toLocaleString(locale), mark)?.value).toBe(cents / 100);
    }),
    { seed: 1 },
  );
});

describe("nothing is guessed in silence", () => {
  test("dates that could be day or month first stay as written", async () => {
    expect(await columnOf("01/02/2024", "03/04/2024")).toEqual({
      values: ["01/02/2024", "03/04/2024"],
      notes: [expect.stringContaining("01/02/2024 could be 2024-02-01 or 2024-01-02")],
    });
  });

  test("1.234 between semicolons stays as written, unless another number settles it", async () => {
    expect((await read("Item;Cost\nRent;1.234")).notes).toEqual([
      expect.stringContaining("1.234 could set off decimals or thousands"),
    ]);
    expect((await read("Item;Cost;Rate\nRent;1.234;0,5")).tables[0].rows).toEqual([["Rent", 1234, 0.5]]);
  });

  test("amounts in two currencies cannot be added", async () => {
    expect(await columnOf("$5", "€6")).toEqual({
      values: ["$5", "€6"],
      notes: [expect.stringContaining("mixes $ and €")],
    });
  });

  test("a remark among numbers is NULL, and is named", async () => {
    expect(await columnOf(1, 2, "n/a", 3, "pending")).toEqual({
      values: [1, 2, null, 3, null],
      notes: [expect.stringContaining('"pending"')],
    });
  });

  test("where 1.234 is taken for a fraction, that is said", async () => {
    expect(await columnOf("1.234")).toEqual({ values: [1.234], notes: [expect.stringContaining("1.234 is 1.234")] });
  });

  test("a row that an unquoted comma has shifted is named", async () => {
    expect((await read("Item,Cost\nTax,80\nRent,1,200")).notes).toEqual([
      expect.stringContaining("Row 3 has more cells"),
    ]);
  });

  test("day numbers under a heading of Date are dates", async () => {
    expect((await read("Date,Year to date\n45306,45306")).tables[0].rows).toEqual([["2024-01-15", 45306]]);
  });

  test("codes keep their leading zeros", async () => {
    expect((await columnOf("02134", 10001, 10002, 10003, 10004)).values[0]).toBe("02134");
  });
});

test("tables that are stacked on one sheet are queried apart", async () => {
  const { tables } = await read("Region,2023,2024\nNorth,5,6\nSouth,7,8\n\nStaff\nTeam,People\nSales,4\nSupport,9");

  expect(tables).toMatchObject([
    { range: "A1:C3", columns: [{ name: "Region" }, { name: "2023" }, { name: "2024" }] },
    {
      range: "A6:B8",
      rows: [
        ["Sales", 4],
        ["Support", 9],
      ],
    },
  ]);
});

test("a row of units belongs to the header", async () => {
  expect((await read("Item,Weight,Cost\n,kg,EUR\nSteel,5,20")).tables).toMatchObject([
    { columns: [{ name: "Item" }, { name: "Weight kg" }, { name: "Cost EUR" }], rows: [["Steel", 5, 20]] },
  ]);
});

test("a table without a header keeps its first row", async () => {
  expect((await read("North,12\nSouth,15")).tables[0].rows).toEqual([
    ["North", 12],
    ["South", 15],
  ]);
});

describe("a cited range", async () => {
  const rows = Array.from({ length: 100 }, (_, row) => `Shop ${row + 4},${row + 104},${row + 504}`);
  const { parts } = await read(`In thousands\n\nShop,Sales,Costs\n${rows.join("\n")}`);

  test.each([
    ["B5", 5],
    ["$b$90", 90],
  ])("%s lies in one part, which has its title and header", (cell, row) => {
    const { parts: holding, cells } = cellsAt(parts, cell);

    expect(cells).toMatchObject({ top: row - 1, left: 1 });
    expect(holding).toHaveLength(1);
    expect(holding[0].text).toMatch(new RegExp(`^In thousands\\n+\\| Shop \\| Sales \\| Costs \\|.*Shop ${row} `, "s"));
  });

  test("outside the table holds nothing", () => {
    expect(["B500", "F2", "Summary"].flatMap((fragment) => cellsAt(parts, fragment).parts)).toEqual([]);
  });
});

test("a total's label leaves the dates above it dates, and can still be read", async () => {
  const { tables, parts } = await read("Day,Revenue\n15/01/2024,5\n01/02/2024,7\nTotal,12");

  expect(tables[0].rows).toEqual([
    ["2024-01-15", 5],
    ["2024-02-01", 7],
  ]);
  expect(parts[0].text).toContain("| Total | 12 |");
});

test("a name that only ends in Total is a row like any other", async () => {
  expect((await read("Product,Units\nColgate Total,5\nCrest,7")).tables[0].rows).toHaveLength(2);
});

test("a dash in a row of units is no part of a column's name", async () => {
  const { tables } = await read("Region,Units,Revenue\n,-,EUR\nNorth,5,70");

  expect(tables[0].columns.map(({ name }) => name)).toEqual(["Region", "Units", "Revenue EUR"]);
});
