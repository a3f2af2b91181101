import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shownAs, workbookOf } from "../../../test/support/workbooks.ts";
import { paragraphOf } from "../content/content.ts";
import { partsOf } from "../parts.ts";
import { parsedFileAsText, readFile } from "../read.ts";
import { parseRange } from "./range.ts";

const csv = (text) => readFile("a.csv", Buffer.from(text));
const sheet = (rows, merges = []) => readFile("a.xlsx", workbookOf({ Data: { rows, merges } }));
const prose = (rows) => partsOf({ divisions: [{ place: {}, blocks: [{ type: "grid", rows }] }], notes: [] }, {});
const namesOf = ({ tables }) => tables.map(({ columns }) => columns.map(({ name }) => name).join(", "));

describe("a merged cell", () => {
  test("names every row that it covers, but its number counts once", async () => {
    const { tables } = await sheet(
      [
        ["Year", "Region", "Shop", "Rent"],
        [2024, "North", "Quay", shownAs(2000, '0 "kr"')],
        [null, null, "Hill", null],
        [null, null, "Total", 2000],
      ],
      ["A2:A4", "B2:B4", "D2:D3"],
    );

    expect(tables[0].rows).toEqual([
      [2024, "North", "Quay", 2000],
      [2024, "North", "Hill", null],
    ]);
  });

  test("that holds a price leaves no cell that it covers looking blank, in a sheet or a document", async () => {
    const rows = (wide, tall) => [
      ["Visit", "Basic", "Plus", "Weekend"],
      ["First", wide, null, tall],
      ["Later", 42, null, null],
    ];
    const inSheet = await sheet(rows(58, 66), ["B2:C2", "D2:D3"]);
    const inDocument = prose(rows({ shown: "58", columnSpan: 2 }, { shown: "66", rowSpan: 2 }));

    for (const { parts, tables } of [inSheet, inDocument]) {
      expect(parts[0].text).toContain(
        "| First | 58 | [merged with left] | 66 |\n| Later | 42 |  | [merged with above] |",
      );
      expect(tables[0].rows.map((cells) => cells.at(-1))).toEqual([66, null]);
    }
  });

  test("that starts in a hidden column still heads the others", () => {
    const hidden = (shown) => ({ shown, hidden: true });
    const { tables } = prose([
      [{ shown: "Item", rowSpan: 2 }, { shown: "Cost", columnSpan: 3 }, null, null],
      [null, hidden("Draft"), "Plan", "Actual"],
      ["Meals", hidden("455"), 480, 512],
      ["Buses", hidden("301"), 326, 298],
    ]);

    expect(namesOf({ tables })).toEqual(["Item, Cost Plan, Cost Actual"]);
  });

  test("that is a title over two rows is read once, and heads no column", async () => {
    const { parts } = await sheet([["Sales"], [], ["Shop", "Units"], ["Quay", 1]], ["A1:B2"]);

    expect(parts[0].text).toBe("Sales\n\n| Shop | Units |\n| Quay | 1 |");
  });
});

describe("a header of several rows gives each column its whole name", () => {
  test.each([
    [
      "Region,Shop,2024,,2025,\n,,H1,H2,H1,H2\nNorth,Quay,1,2,3,4\nNorth,Hill,5,6,7,8",
      "Region, Shop, 2024 H1, 2024 H2, 2025 H1, 2025 H2",
    ],
    [
      ",2024,,2025,,\nShop,H1,H2,H1,H2,Total\nQuay,1,2,3,4,10\nHill,5,6,7,8,26",
      "Shop, 2024 H1, 2024 H2, 2025 H1, 2025 H2, Total",
    ],
    [
      "Shop,Sales,,Costs,\n,2024,2025,2024,2025\nQuay,1,2,3,4\nHill,5,6,7,8",
      "Shop, Sales 2024, Sales 2025, Costs 2024, Costs 2025",
    ],
    ["Shop,2024,2024,2025,2025\n,H1,H2,H1,H2\nQuay,1,2,3,4\nHill,5,6,7,8", "Shop, 2024 H1, 2024 H2, 2025 H1, 2025 H2"],
    [
      "Report\n,2024,,,\n,H1,,H2,\nShop,Plan,Real,Plan,Real\nQuay,1,2,3,4\nHill,5,6,7,8",
      "Shop, 2024 H1 Plan, 2024 H1 Real, 2024 H2 Plan, 2024 H2 Real",
    ],
  ])("without merged cells: %j", async (text, names) => {
    const file = await csv(text);

    expect(namesOf(file)).toEqual([names]);
    expect(file.tables[0].rows).toHaveLength(2);
    expect(file.parts[0].text).toContain(`| ${names.replaceAll(", ", " | ")} |`);
  });

  test("with merged cells", async () => {
    const rows = [
      ["Shop", 2024, null, null, "Staff"],
      [null, "Sales", null, "Costs"],
      [null, "H1", "H2"],
      ["Quay", 1, 2, 3, 4],
    ];

    expect(namesOf(await sheet(rows, ["A1:A3", "B1:D1", "B2:C2", "D2:D3", "E1:E3"]))).toEqual([
      "Shop, 2024 Sales H1, 2024 Sales H2, 2024 Costs, Staff",
    ]);
  });

  test("in a document's table too", () => {
    const { parts } = prose([
      [{ shown: "Name", columnSpan: 2 }, null, { shown: "City", rowSpan: 2 }],
      ["First", "Last", null],
      ["Ann", "Lee", "Oslo"],
    ]);

    expect(parts[0].text).toBe("| Name First | Name Last | City |\n| Ann | Lee | Oslo |");
  });

  test.each([
    "Client,Acme\nShop,Sales,Costs\nQuay,1,2\nHill,3,4",
    ",Period:,March\nShop,Sales,Costs\nQuay,1,2\nHill,3,4",
    "Sales report,,Confidential\nShop,Sales,Costs\nQuay,1,2\nHill,3,4",
    "Shop,Sales,Costs\nQuay,n/a,n/a\nHill,3,4",
  ])("but takes in no title and no data: %j", async (text) => {
    const file = await csv(text);

    expect(namesOf(file)).toEqual(["Shop, Sales, Costs"]);
    expect(file.tables[0].rows).toHaveLength(2);
  });
});

test("a remark beside a table does not take its header away", async () => {
  expect(namesOf(await csv("Shop,Sales,,\nQuay,1,,Rate\nHill,2,,5\nMill,3,,"))).toEqual(["Shop, Sales, column D"]);
});

test("years that head a second table are no figures of the first", async () => {
  const { tables } = await csv("Sales,2023,2024\nQuay,1,2\nHill,3,5\n\nCosts,2023,2024\nQuay,7,9\nHill,4,6");

  expect(tables.map(({ range }) => range)).toEqual(["A1:C3", "A5:C7"]);
});

test.each(["", ","])("the names of sections do not part an account from its years, after %j", async (margin) => {
  const lines = ["Acme", "", ",2024,2025", "Assets", "Current", "Cash,12,13", "Stock,6,7"];

  expect((await csv(lines.map((line) => margin + line).join("\n"))).tables).toMatchObject([
    { columns: [{ type: "text" }, { name: "2024" }, { name: "2025" }] },
  ]);
});

test("the same header under another title starts another table, and under the same title only a page", async () => {
  const stacked = (title) =>
    csv(`In $ millions\n\nRevenue\nRegion,Q1\nNorth,5\nSouth,3\n\n${title}\nRegion,Q1\nNorth,1`);
  const { tables, parts } = await stacked("Costs");

  expect(tables.map(({ title }) => title)).toEqual(["In $ millions\nRevenue", "In $ millions\nCosts"]);
  expect(parts[1].text).toBe("In $ millions\nCosts\n| Region | Q1 |\n| North | 1 |");
  expect((await stacked("Revenue")).tables).toHaveLength(1);
  expect((await stacked("Revenue (continued)")).tables).toHaveLength(1);
});

test("an invoice's particulars are no part of its table", async () => {
  const text = "Invoice,A-12,,Date,2025-01-01\nTo,Quay,,Due,2025-01-31\n\nItem,Qty,Price,VAT,Sum\nBolts,10,2,4,24";

  expect(namesOf(await csv(text)).at(-1)).toBe("Item, Qty, Price, VAT, Sum");
});

describe("a sum of other rows", () => {
  const SHOPS = "Shop;Sales;Price\nQuay;10,5;2\nHill;20;4\n";

  test.each([
    [";30,5;", 2],
    ["All shops;30,5;3", 2],
    ["Total 2025;30,5;6", 2],
    ["合 计;30,5;6", 2],
    ["Ford;30,5;6", 3],
    ["Total Energies;31;7", 3],
    [";31;", 3],
  ])("is left out of queries where it ends a table: %j leaves %i rows", async (last, count) => {
    const { tables, notes } = await csv(SHOPS + last);

    expect(tables[0].rows).toHaveLength(count);
    expect(notes).toHaveLength(3 - count);
  });

  test("is kept and named within an account", async () => {
    const { tables, notes } = await csv(
      "Line,2025\nTea,12\nJam,6\nTotal sales,18\nCosts\nStaff,8\nRent,1\nTotal costs,9\nProfit,9",
    );

    expect(tables[0].rows).toContainEqual(["Total sales", 18]);
    expect(notes).toEqual([expect.stringContaining("Some rows (4 and 8) add up those above them")]);
  });

  test("is named without a label too", async () => {
    const { notes } = await csv("Line,2025\nPlant,120\nLand,300\n,420\nStock,20\nCash,30\n,50\nNet assets,470");

    expect(notes).toEqual([expect.stringContaining("Some rows (4 and 7)")]);
  });

  test("is left out as an average that stands apart, but not as a grade", async () => {
    expect((await csv("Pupil,Mark\nAnn,70\nMax,80\n\nAverage,75\nMax,80")).tables[0].rows).toHaveLength(2);
    expect((await csv("Grade,Pupils\nGood,7\nPoor,8\nAverage,9")).tables[0].rows).toHaveLength(3);
  });

  test("is noticed above its parts, as in a pivot table", async () => {
    const { notes } = await csv("Row Labels,Sales\nNorth,30\nQuay,10\nHill,20\nSouth,5\nFord,5\nGrand Total,35");

    expect(notes).toContainEqual(expect.stringContaining("add up to a multiple of their total"));
  });
});

test("one percentage does not make shares of a column's amounts", async () => {
  const { tables, notes } = await sheet([
    ["Line", "Result"],
    ["Sales", 1840],
    ["Margin", shownAs(0.51, "0%")],
  ]);

  expect(tables[0].columns[1]).toEqual({ name: "Result", type: "number" });
  expect(notes).toEqual([expect.stringContaining("mixes % and plain numbers")]);
});

test("nor does one that is typed, whereas a currency sign holds for its column", async () => {
  const { tables, notes } = await csv("Measure,2025,Cost\nRecommend,87%,$5\nDealers,138,7");

  expect(tables[0].columns.map(({ unit }) => unit)).toEqual([undefined, undefined, "$"]);
  expect(notes).toEqual([expect.stringContaining('"2025" mixes % and plain numbers')]);
});

test("what holds for several columns is said once", async () => {
  const { notes } = await csv("Line,North,South\nSales,1840,920\nMargin,51%,48%");

  expect(notes).toEqual([expect.stringContaining('Each of the columns "North" and "South" mixes % and plain numbers')]);
});

test("a list of names and dates has no header", async () => {
  expect((await csv("Start,2025-01-15\nReview,2025-02-20\nEnd,2025-04-28")).tables[0].rows).toHaveLength(3);
});

test("a key with a number above a table is a row that can be cited", async () => {
  const { parts, tables } = await csv(
    "Pump\nOrder number,77120\nNot for drinking\nPart,Unit,Size\nFlow,l/min,40\nHead,m,12",
  );

  expect(parts.find(({ locator }) => locator === "A2:B2").text).toMatch(/\| Order number \| 77120 \|$/);
  expect(tables).toMatchObject([{ range: "A4:C6" }]);
});

test("a sheet is written out with its titles once, and without empty headers", async () => {
  const file = await csv("Pump\nOrder number,77120\nNot for drinking\n1,Flow,l/min,40\n2,Head,m,12");

  expect(parsedFileAsText(file)).toBe(
    "[A2:B2]\nPump\n| Order number | 77120 |\n\n[A4:D5]\nNot for drinking\n| 1 | Flow | l/min | 40 |\n| 2 | Head | m | 12 |\n",
  );
});

test("a scale in the fourth line of a title is repeated above later rows", async () => {
  const rows = Array.from({ length: 50 }, (_, at) => `Shop ${at},${at + 1}`);
  const { parts } = await csv(["Acme", "Sales", "Unaudited", "EUR thousand", "Shop,Revenue", ...rows].join("\n"));

  expect(parts[1].text).toContain("EUR thousand\n| Shop | Revenue |");
});

describe("an empty column", () => {
  test("parts two tables, wherever each starts and ends", async () => {
    const { tables } = await csv("Shop,Sales,,,\nQuay,1,,Staff,\nHill,2,,Team,People\nMill,3,,Sales,4\n,,,Support,9");

    expect(tables).toMatchObject([
      { range: "A1:B4", rows: { length: 3 } },
      {
        range: "D3:E5",
        rows: [
          ["Sales", 4],
          ["Support", 9],
        ],
      },
    ]);
  });

  test("parts a shorter table of figures alone, which has a title and headings of its own", async () => {
    const namesWith = async (...headings) => {
      const rows = [
        ["Goods", null, null, null, "More"],
        ["Item", "Price", "Stock", null, ...headings],
        ["Sand", 8, 1, null, 50, 3],
        ["Lime", 11, 2, null, 200, 7],
        ["Slate", 40, 3],
      ];
      return namesOf(await sheet(rows, ["A1:C1", "E1:F1"]));
    };

    expect(await namesWith("From", "Discount")).toEqual(["Item, Price, Stock", "From, Discount"]);
    expect(await namesWith("Price", "Stock")).toHaveLength(1);
  });

  test("parts two tables that lie above a wide one", async () => {
    const text =
      "Shop,Sales,,Team,People\nQuay,1,,Sales,4\nHill,2,,Support,9\n\nItem,Price,Stock,Sold,Lost\nTea,1,2,3,4\nJam,5,6,7,8";

    expect(namesOf(await csv(text))).toEqual(["Shop, Sales", "Team, People", "Item, Price, Stock, Sold, Lost"]);
  });

  test("does not part figures from their labels", async () => {
    expect(namesOf(await csv("Shop,Q1,Q2,,Q3,Q4\nQuay,1,2,,3,4\nHill,5,6,,7,8"))).toEqual(["Shop, Q1, Q2, Q3, Q4"]);
    expect(namesOf(await csv(",Actual,,,Budget,\n,2024,2025,,2024,2025\nSales,1,2,,3,4\nCosts,5,6,,7,8"))).toEqual([
      "column A, Actual 2024, Actual 2025, Budget 2024, Budget 2025",
    ]);
  });
});

test("hours and minutes in any table can be summed", async () => {
  expect((await csv("Team,Worked,Start\nGarden,37:30,8:00\nKitchen,8:15,9:30")).tables[0].rows).toEqual([
    ["Garden", 37.5, "8:00"],
    ["Kitchen", 8.25, "9:30"],
  ]);
});

test("times that could be minutes and seconds are named", async () => {
  expect((await csv("Runner,Time\nAnn,25:10")).notes).toEqual([expect.stringContaining("25:10 is hours and minutes")]);
  expect((await csv("Team,Hours\nGarden,25:10")).notes).toEqual([]);
});

test("a table inside a cell stays in its row's line, and struck words stay out of queries", () => {
  const inner = {
    shown: [
      {
        type: "grid",
        rows: [
          ["Tea", 12],
          ["Jam", null, 500],
        ],
      },
      paragraphOf("a box"),
    ],
  };
  const inlines = [
    { type: "text", text: "40", struck: true },
    { type: "text", text: "25" },
  ];
  const { parts, tables } = prose([
    ["Goods", "Price"],
    [inner, { shown: [{ type: "paragraph", inlines }] }],
  ]);

  expect(parts[0].text).toBe("| Goods | Price |\n| [Tea, 12; Jam, –, 500] a box | ~~40~~25 |");
  expect(tables[0].rows[0][1]).toBe(25);
});

test("no cell of a sheet or a table is ever missing from the stored text, and a row's line is where its range says", () => {
  const kind = fc.constantFrom(null, null, "word", "word", "number", "number", "hidden", "wide", "tall");
  const row = fc.oneof(fc.constant([]), fc.array(kind, { maxLength: 2 }), fc.array(kind, { maxLength: 7 }));
  fc.assert(
    fc.property(fc.array(row, { maxLength: 60, size: "max" }), (kinds) => {
      const mark = (top, left) => 100_000 + top * 100 + left * 2;
      const cellAt = (kind, top, left) => {
        if (!kind || kinds[top][left - 1] === "wide" || kinds[top - 1]?.[left] === "tall") return null;
        const shown = `w${mark(top, left)}`;
        const spans = { hidden: { shown, hidden: true }, wide: { shown, columnSpan: 2 }, tall: { shown, rowSpan: 2 } };
        return { word: shown, number: mark(top, left), ...spans }[kind];
      };
      const rows = kinds.map((cells, top) => cells.map((kind, left) => cellAt(kind, top, left)));
      const { parts } = partsOf(
        { divisions: [{ place: { sheet: "S" }, blocks: [{ type: "grid", rows }] }], notes: [] },
        {},
      );
      const text = parts.map((part) => part.text).join("\n");
      const lines = parts.flatMap(({ locator, text }) =>
        text.split("\n").map((line, at, all) => ({ line, row: parseRange(locator).bottom - (all.length - 1 - at) })),
      );

      const inProse = prose(rows)
        .parts.map((part) => part.text)
        .join("\n");

      for (const [top, cells] of rows.entries()) {
        for (const [left, cell] of cells.entries()) {
          if (cell === null) continue;
          for (const written of [text, inProse]) expect(written).toContain(String(mark(top, left)));
          if (typeof cell !== "number") continue;
          const asRows = lines.filter(({ line }) => line.startsWith("|") && line.includes(cell));
          expect(asRows.filter(({ row }) => row !== top)).toEqual([]);
        }
      }
    }),
    { seed: 15, numRuns: 300 },
  );
});
