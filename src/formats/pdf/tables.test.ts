import fc from "fast-check";
import { expect, test } from "vitest";
import { drawnPdf, fill, lattice, lines, rule, table, text } from "../../../test/support/pdf.ts";
import { readFile } from "../read.ts";
import { boxesOverPassage, readLetters } from "./letters.ts";

const read = (...pages) => readFile("a.pdf", drawnPdf(pages));
const linesOf = (rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n");

const COLUMNS = [50, 130, { right: 330 }, { right: 420 }];
const HEADER = ["Date", "Entry", "Paid in", "Paid out"];
const ENTRIES = [
  ["3 May", "Grant", "12 500", ""],
  ["9 May", "Transfer", "", "320"],
  ["20 May", "Adjustment", "75", ""],
];
const STATEMENT = table(100, COLUMNS, [HEADER, ...ENTRIES]);

test.each([
  ["no rules", []],
  ["a full grid", lattice([45, 125, 250, 340, 430], [89, 103, 117, 131, 145])],
  ["upright rules, and level ones only at the header", lattice([45, 125, 250, 340, 430], [89, 103, 145])],
  ["level rules only", [89, 103, 117, 131, 145].map((y) => rule(45, y, 430, y))],
  ["a frame, and one rule after the first column", lattice([45, 125, 430], [89, 103, 145])],
  ["shaded rows", [fill(45, 103, 385, 14, 0.9), fill(45, 131, 385, 14, 0.9)]],
])("a table with %s keeps its blank cells", async (_, rules) => {
  const { parts, tables, notes } = await read([rules, STATEMENT]);

  expect(parts[0].text).toBe(linesOf([HEADER, ...ENTRIES]));
  expect(tables[0].rows.map((row) => row.slice(2))).toEqual([
    [12500, null],
    [null, 320],
    [75, null],
  ]);
  expect(notes).toEqual([]);
});

test("any table of labels and figures comes back cell for cell", async () => {
  const figure = fc.option(
    fc.integer({ min: -99_999, max: 999_999 }).map((value) => value.toLocaleString("en")),
    { nil: "" },
  );
  const row = fc.tuple(
    fc.constantFrom("Quay", "Hill top", "Mill by the old ford"),
    figure,
    figure,
    fc.nat(999).map(String),
  );
  const drawing = fc.record({
    body: fc.array(row, { minLength: 2, maxLength: 8 }),
    pitch: fc.integer({ min: 12, max: 26 }),
    ruled: fc.boolean(),
  });

  const property = fc.asyncProperty(drawing, async ({ body, pitch, ruled }) => {
    const rows = [["Shop", "In", "Out", "Left"], ...body];
    const heights = Array.from({ length: rows.length + 1 }, (_, index) => 103 + (index - 1) * pitch);
    const columns = [50, { right: 250 }, { right: 320 }, { right: 390 }];
    const { parts } = await read([
      table(100, columns, rows, { pitch }),
      ruled ? lattice([45, 185, 255, 325, 395], heights) : [],
    ]);
    expect(parts[0].text).toBe(linesOf(rows));
  });
  await fc.assert(property, { seed: 15, numRuns: 25 });
});

test("a financial statement keeps its sections, wrapped labels, signs and brackets", async () => {
  const columns = [50, 62, 260, { right: 330 }, 340, { right: 410 }];
  const rows = [
    ["", "", "", "2025", "", "2024"],
    ["Assets:"],
    ["", "Cash ..........................", "$", "1,200", "$", "900"],
    ["", "Vessels, net of their"],
    ["", "depreciation", "", "(340)", "", "55"],
  ];

  const { parts } = await read(table(100, columns, rows));

  expect(parts[0].text).toBe(
    linesOf([
      ["", "2025", "2024"],
      ["Assets:", "", ""],
      ["Cash", "$1,200", "$900"],
      ["Vessels, net of their depreciation", "(340)", "55"],
    ]),
  );
});

test("a wrapped cell is one cell", async () => {
  const { tables } = await read(
    table(100, COLUMNS, [HEADER, ENTRIES[0], ["", "Ref 88231"], ENTRIES[1]], { pitch: 12 }),
  );

  expect(tables[0].rows.map((row) => row[1])).toEqual(["Grant Ref 88231", "Transfer"]);
});

test.each([
  [
    "ruled",
    [
      lattice([45, 150, 290, 430], [89, 117, 131, 145]),
      rule(150, 103, 430, 103),
      rule(220, 103, 220, 145),
      rule(360, 103, 360, 145),
    ],
  ],
  ["unruled", []],
])("a %s heading over two columns names both", async (_, rules) => {
  const columns = [50, { right: 210 }, { right: 280 }, { right: 350 }, { right: 420 }];
  const rows = [
    ["Shop", "H1", "H2", "H1", "H2"],
    ["Quay", "10", "20", "", "40"],
    ["Hill", "5", "6", "7", "8"],
  ];

  const { tables } = await read([rules, text(215, 100, "2024"), text(355, 100, "2025"), table(114, columns, rows)]);

  expect(tables[0].columns.map(({ name }) => name)).toEqual(["Shop", "2024 H1", "2024 H2", "2025 H1", "2025 H2"]);
  expect(tables[0].rows[0]).toEqual(["Quay", 10, 20, null, 40]);
});

test("a spreadsheet's figure is parted from the text that starts right after it", async () => {
  const rows = [
    ["Shop", "Units", "Note"],
    ["Quay", "1,200", "late"],
    ["Hill", "75", "lost"],
  ];

  const { parts } = await read(table(100, [50, { right: 150 }, 152.5], rows));

  expect(parts[0].text).toBe(linesOf(rows));
});

test.each([
  ["repeats its header", [HEADER, ENTRIES[1], ENTRIES[1]], 5],
  ["has no header, and an empty column", [ENTRIES[1], ENTRIES[1]], 5],
  ["is one row", [ENTRIES[1]], 4],
])("a table whose rest on the next page %s is one table", async (_, rest, count) => {
  const { parts, tables } = await read(STATEMENT, table(100, COLUMNS, rest));

  expect(tables).toHaveLength(1);
  expect(tables[0].rows).toHaveLength(count);
  expect(tables[0].rows.at(-1).slice(2)).toEqual([null, 320]);
  expect(parts[1].text).toContain(linesOf([HEADER, ENTRIES[1]]));
});

test("tables with headers of their own stay apart, on one page or two", async () => {
  const other = (y) => table(y, COLUMNS, [["Day", "Shop", "Sold", "Lost"], ...ENTRIES]);

  const { tables } = await read([STATEMENT, other(175)], STATEMENT);

  expect(tables.map(({ columns }) => columns[0].name)).toEqual(["Date", "Day", "Date"]);
});

test("a table in one column of a paper is read in its place", async () => {
  const prose = Array.from({ length: 8 }, () => "the trams ran all through the winter and");
  const rows = [
    ["Line", "2024", "2025"],
    ["North", "4,200", "4,700"],
    ["South", "900", ""],
  ];

  const { parts } = await read([
    lines(50, 100, prose),
    table(100, [260, { right: 380 }, { right: 440 }], rows, { pitch: 12 }),
  ]);

  expect(parts[0].text).toBe(`${prose.join(" ")}\n\n${linesOf(rows)}`);
});

test.each([
  [
    "a contents list",
    table(
      100,
      [50, { right: 330 }],
      [
        ["Aims ..........", "1"],
        ["Methods ..........", "4"],
        ["Results ..........", "12"],
      ],
    ),
  ],
  [
    "a printed form",
    table(
      100,
      [50, 150],
      [
        ["Name:", "Ann Lee"],
        ["Amount:", "18,500"],
      ],
    ),
  ],
  [
    "an address beside an invoice's particulars",
    table(
      100,
      [50, 300],
      [
        ["Acme Ltd", "Number: 2291"],
        ["Leeds", "Due: 2 June"],
      ],
    ),
  ],
  ["a note in a frame", [lattice([40, 400], [80, 140]), lines(50, 100, ["Mind the gap.", "It is 12 cm wide."])]],
])("%s is no table", async (_, page) => {
  const { parts } = await read(page);

  expect(parts[0].text).not.toContain("|");
});

test("a figure under no heading puts its table in doubt, for the reader and for queries", async () => {
  const { tables, notes, doubts } = await read(
    [text(50, 300, "Cover")],
    [STATEMENT, table(156, [50, 130, { right: 362 }], [["21 May", "Fee", "40"]])],
  );

  expect(doubts).toEqual([2]);
  expect(notes).toEqual([
    "The rows and columns of a table on page 2 are uncertain: some figures line up with no heading.",
  ]);
  expect(tables[0].notes).toContain(notes[0]);
});

test("a cited row is found on its page, and one that the page lacks is not", async () => {
  const [letters] = await readLetters(drawnPdf([STATEMENT]), [1]);

  const [box, ...others] = boxesOverPassage(letters, "| 9 May | Transfer |  | 320 |");

  expect(others).toEqual([]);
  expect([box.left * 595, (box.left + box.width) * 595].map(Math.round)).toEqual([50, 420]);
  expect(boxesOverPassage(letters, "| 9 May | Transfer |  | 820 |")).toBeNull();
});

test("an entry whose amount stands on its last line is one row", async () => {
  const rows = [
    HEADER,
    ["3 May", "Card payment"],
    ["", "Leeds", "", "12"],
    ["", "Standing order"],
    ["", "Rent", "", "320"],
  ];

  const { tables } = await read(table(100, COLUMNS, [...rows, ENTRIES[2]], { pitch: 12 }));

  expect(tables[0].rows.map((row) => [row[1], row[3]])).toEqual([
    ["Card payment Leeds", 12],
    ["Standing order Rent", 320],
    ["Adjustment", null],
  ]);
});

const SALES = [
  ["Region", "Sales"],
  ["North", "1,200"],
  ["South", "900"],
  ["East", "450"],
];
const COSTS = [
  ["Item", "Cost"],
  ["Rent", "300"],
  ["Fuel", "75"],
];
const [AT_LEFT, AT_RIGHT] = [
  [50, { right: 150 }],
  [200, { right: 300 }],
];
const byRows = (left, right) =>
  table(
    100,
    [...AT_LEFT, ...AT_RIGHT],
    left.map((row, at) => [...row, ...(right[at] ?? [])]),
  );

test.each([
  ["are drawn in turn", [table(100, AT_LEFT, SALES), table(100, AT_RIGHT, COSTS)], COSTS],
  ["have rules of their own", [byRows(SALES, COSTS), rule(45, 103, 155, 103), rule(195, 103, 305, 103)], COSTS],
  ["have the same header", byRows(SALES, COSTS.with(0, SALES[0])), COSTS.with(0, SALES[0])],
])("two tables side by side stay apart if they %s", async (_, page, second) => {
  const { parts } = await read(page);

  expect(parts[0].text).toBe(`${linesOf(SALES)}\n\n${linesOf(second)}`);
});

test.each([
  ["rows", byRows(SALES, COSTS)],
  [
    "columns",
    [SALES, COSTS].flatMap((rows, side) =>
      [0, 1].map((at) =>
        table(
          100,
          [[AT_LEFT, AT_RIGHT][side][at]],
          rows.map((row) => [row[at]]),
        ),
      ),
    ),
  ],
])("a table with a second column of words is one table when it is drawn by %s", async (_, page) => {
  const { tables } = await read(page);

  expect(tables.map(({ columns }) => columns.length)).toEqual([4]);
});

test("a table goes on overleaf on a small page, right under the running head", async () => {
  // The page is cut from the top of a larger one.
  const page = (number, body) => [text(50, 70, "Tram trust"), body, text(50, 362, `Page ${number}`)];
  const pages = [page(1, STATEMENT), page(2, table(84, COLUMNS, ENTRIES))];

  const { parts, tables } = await readFile("a.pdf", drawnPdf(pages, { page: "/CropBox [0 422 595 842]" }));

  expect(parts[1].text).toBe(`Page header: Tram trust\n\n${linesOf([HEADER, ...ENTRIES])}\n\nPage footer: Page 2`);
  expect(tables.map(({ rows }) => rows.length)).toEqual([6]);
});

const NORTH = ["The north line has the lowest fares", "of all, and they stay as they are."];
const SOUTH = ["The south line costs more to ride", "since the new bridge was opened."];
const FARES = [
  ["Zone", "Day", "Night"],
  ["Inner", "2", "3"],
  ["Outer", "4", "5"],
];
const stopsFrom = (x) => [x, { right: x + 110 }, { right: x + 160 }];

test.each([0, 2])("each column of a page keeps its table, with %i more rows in the second", async (more) => {
  const longer = [...FARES, ...Array(more).fill(["Airport", "8", "9"])];
  const column = (x, name, prose, rows) => [text(x, 80, name), lines(x, 100, prose), table(130, stopsFrom(x), rows)];

  const { parts } = await read([column(50, "North", NORTH, FARES), column(240, "South", SOUTH, longer)]);

  expect(parts[0].text).toBe(
    ["North", NORTH.join(" "), linesOf(FARES), "South", SOUTH.join(" "), linesOf(longer)].join("\n\n"),
  );
});

test("a table across the page stays whole under two columns, though it has a gap where they part", async () => {
  const rows = FARES.map((row, at) => [...row, ...(at > 0 ? ["Tram", "6", "7"] : ["Kind", "Child", "Adult"])]);
  const wide = table(130, [...stopsFrom(50), ...stopsFrom(240)], rows);

  const { parts } = await read([lines(50, 100, NORTH), lines(240, 100, SOUTH), wide]);

  expect(parts[0].text).toBe([NORTH.join(" "), SOUTH.join(" "), linesOf(rows)].join("\n\n"));
});

test("a table goes on overleaf past its footnote", async () => {
  const { tables } = await read([STATEMENT, text(50, 300, "Cheques may take a week.")], table(100, COLUMNS, ENTRIES));

  expect(tables.map(({ rows }) => rows.length)).toEqual([6]);
});

test("a heading over three columns names them all, though their own headings wrap", async () => {
  const columns = [50, ...[200, 250, 300, 370, 420, 470].map((right) => ({ right }))];
  const rows = [
    ["Shop", "In", "Out", "Gain", "In", "Out", "Gain"],
    ["", "", "", "net", "", "", "net"],
    ["Quay", "10", "20", "30", "40", "50", "60"],
    ["Hill", "1", "2", "3", "4", "5", "6"],
  ];

  const { tables } = await read([text(229, 100, "2024"), text(399, 100, "2025"), table(114, columns, rows)]);

  expect(tables[0].columns.slice(1).map(({ name }) => name)).toEqual(
    ["2024", "2025"].flatMap((year) => [`${year} In`, `${year} Out`, `${year} Gain net`]),
  );
});

test("headings at the left keep their columns, with an empty one, and with words among figures", async () => {
  const page = [
    table(100, [50, 130, 230, 330], [["Name", "Paid in", "Paid out", "Left"]]),
    table(
      114,
      [50, { right: 320 }, { right: 420 }],
      [
        ["Ann", "4", "7"],
        ["Bo", "3"],
        ["Cy", "", "2"],
      ],
    ),
    text(330, 128, "unknown"),
  ];

  const { parts } = await read(page);

  expect(parts[0].text).toBe(
    linesOf([
      ["Name", "Paid in", "Paid out", "Left"],
      ["Ann", "", "4", "7"],
      ["Bo", "", "3", "unknown"],
      ["Cy", "", "", "2"],
    ]),
  );
});

const SHOPS = [
  ["Region", "Shop", "Sales"],
  ["", "Quay", "10"],
  ["", "Hill", "20"],
  ["", "Mill", "30"],
  ["South", "Ford", "40"],
];
const REGIONS = [50, 130, { right: 250 }];

test("a label holds for the rows whose rules stop short of it", async () => {
  const rules = [rule(45, 103, 255, 103), rule(125, 117, 255, 117), rule(125, 131, 255, 131), rule(45, 145, 255, 145)];

  const { tables, notes } = await read([rules, table(100, REGIONS, SHOPS), text(50, 128, "North")]);

  expect(tables[0].rows.map(([region]) => region)).toEqual(["North", "North", "North", "South"]);
  expect(notes).toEqual([]);
});

test.each([
  ["beside the second of its rows", SHOPS, 128],
  ["between its two rows", SHOPS.toSpliced(3, 1), 121],
])("a label that stands %s, with no rules, puts its table in doubt", async (_, rows, y) => {
  const { notes } = await read([table(100, REGIONS, rows), text(50, y, "North")]);

  expect(notes).toEqual([expect.stringContaining("a label may hold for the rows above and below it too")]);
});

test("lines of dashes are no part of a typed table's cells", async () => {
  const [header, ...body] = SALES;

  const { parts } = await read(
    table(100, [50, 150], [header, ["------", "------"], ...body, ["", "======"]], { pitch: 12 }),
  );

  expect(parts[0].text).toBe(linesOf(SALES));
});

test("a ruled table that lies on its side is read in its own direction", async () => {
  const cells = COSTS.flatMap((row, at) =>
    row.map((cell, column) => text(112 + at * 18, 395 - column * 60, cell, { angle: 90 })),
  );
  const page = [
    text(50, 100, "These are the costs of the year, as the board saw them."),
    cells,
    lattice([100, 118, 136, 154], [280, 340, 400]),
  ];

  const { parts } = await read(page);

  expect(parts[0].text).toContain(linesOf(COSTS));
});

test("headings that wrap are not spread over their neighbours, which stand halfway down", async () => {
  const header = [
    [text(200, 100, "Change on"), text(200, 112, "last year")],
    [text(260, 106, "Net"), text(300, 100, "Units"), text(300, 112, "sold")],
  ];
  const rows = [
    ["Quay", "1", "2", "3"],
    ["Hill", "4", "", "6"],
  ];

  const { parts, notes } = await read([header, table(128, [50, 200, 260, 300], rows)]);

  expect(parts[0].text).toBe(linesOf([["", "Change on last year", "Net", "Units sold"], ...rows]));
  expect(notes).toEqual([]);
});

test("a header that leaves two columns with one name puts its table in doubt", async () => {
  const columns = [50, ...[200, 260, 320, 380, 440].map((right) => ({ right }))];
  const rows = [
    ["Shop", "In", "Out", "In", "Out", "In"],
    ["Quay", "1", "2", "3", "4", "5"],
    ["Hill", "6", "7", "8", "9", "10"],
  ];

  const { notes } = await read([text(212, 100, "Spring"), table(114, columns, rows)]);

  expect(notes).toEqual([expect.stringContaining("a heading may stand over more columns")]);
});

test("a header and a last row without upright rules belong to their ruled table", async () => {
  const rules = [lattice([45, 430], [89, 103, 117, 131, 145]), [125, 250, 340].map((x) => rule(x, 103, x, 131))];

  const { parts } = await read([rules, STATEMENT]);

  expect(parts[0].text).toBe(linesOf([HEADER, ...ENTRIES]));
});

test("a long label in a narrow column is not taken for a column of prose", async () => {
  const label = [
    "Net income that is due to",
    "the owners of the parent",
    "company after its tax and",
    "all the other deductions",
  ];
  const columns = [50, { right: 250 }, { right: 320 }];
  const top = [
    ["Item", "In", "Out"],
    ["Cash", "10", "20"],
  ];

  const { parts } = await read([
    table(100, columns, top),
    lines(50, 128, label),
    table(128, columns, [["", "30", "40"]]),
  ]);

  expect(parts[0].text).toBe(linesOf([...top, [label.join(" "), "30", "40"]]));
});

const MINUTES = [50, 100, { right: 400 }];
const MINUTES_HEADER = ["Item", "Matter", "Cost"];
const [TAIL, LAST] = [
  ["", "before the autumn", ""],
  ["C", "Gates", "75"],
];

test.each([
  ["under a repeated header", [table(100, MINUTES, [MINUTES_HEADER, TAIL, LAST])]],
  ["in a grid", [lattice([45, 95, 300, 405], [89, 103, 117, 131]), table(100, MINUTES, [MINUTES_HEADER, TAIL, LAST])]],
  ["in a grid with no header", [lattice([45, 95, 300, 405], [89, 103, 117]), table(100, MINUTES, [TAIL, LAST])]],
])("a row that a page break cuts is one row to query, %s", async (_, overleaf) => {
  const first = table(700, MINUTES, [MINUTES_HEADER, ["A", "Drains", "120"], ["B", "Mend the north roof", "900"]]);

  const { parts, tables } = await read([first], overleaf);

  expect(parts[1].text).toBe(linesOf([MINUTES_HEADER, TAIL, LAST]));
  expect(tables.map(({ rows }) => rows)).toEqual([
    [
      ["A", "Drains", 120],
      ["B", "Mend the north roof before the autumn", 900],
      ["C", "Gates", 75],
    ],
  ]);
});

test("a row with no label and a figure of its own stays a row after a page break", async () => {
  const first = table(700, MINUTES, [MINUTES_HEADER, ["A", "Drains", "120"], ["B", "Roof", "900"]]);

  const { tables } = await read([first], [table(100, MINUTES, [MINUTES_HEADER, ["", "gutters", "40"], LAST])]);

  expect(tables[0].rows.map((row) => row[2])).toEqual([120, 900, 40, 75]);
});

test("a total's label stays whole where its last word lines up with a column", async () => {
  const columns = [50, { right: 292 }, 320, { right: 420 }];
  const items = [
    ["Item", "Price", "Rate", "Sum"],
    ["Shed", "450.00", "20%", "900.00"],
    ["Gate", "60.00", "20%", "120.00"],
  ];

  const { parts } = await read([
    table(100, columns, items),
    text(289.43, 142, "Tax at 20%"),
    table(142, columns, [["", "", "", "204.00"]]),
  ]);

  expect(parts[0].text.split("\n").at(-1)).toBe("|  | Tax at 20% |  | 204.00 |");
});

test("totals that are boxed under a grid each keep their label", async () => {
  const rows = [
    ["Purpose", "Other", "Total"],
    ["Hotel", "119", "119"],
    ["", "Claim", "136"],
    ["", "Advance", "50"],
  ];
  const rules = [lattice([45, 150, 250, 350], [89, 103, 117]), lattice([250, 350], [117, 131, 145])];

  const { parts } = await read([rules, table(100, [50, 155, 255], rows)]);

  expect(parts[0].text.split("\n").slice(2)).toEqual(["| Claim |  | 136 |", "| Advance |  | 50 |"]);
});

test("days in bold head a rota's columns, and raise no doubt", async () => {
  const columns = [50, 150, 190, 230];
  const days = ["Name", "1", "2", "3"].map((day, at) => text(columns[at], 100, day, { font: "B" }));
  const shifts = ["Ana", "Ben", "Cy", "Di"].map((name) => [name, "E", "L", "8"]);

  expect((await read([days, table(114, columns, shifts)])).notes).toEqual([]);
});

test("an amount that a narrow cell breaks is whole, and two amounts in a cell stay two", async () => {
  const rows = [
    ["Item", "Sum"],
    ["Licences", "1,234,567."],
    ["", "89"],
    ["Seats", "1,200"],
    ["", "45"],
  ];

  const { parts } = await read([lattice([45, 145, 205], [89, 103, 131, 159]), table(100, [50, 150], rows)]);

  expect(parts[0].text).toBe(linesOf([rows[0], ["Licences", "1,234,567.89"], ["Seats", "1,200 45"]]));
});

test("further columns overleaf get their rows' labels, with a note, but only if the rows are level", async () => {
  const first = table(
    100,
    [50, 150, 250],
    [
      ["Branch", "Jan", "Feb"],
      ["Leeds", "11", "18"],
      ["York", "111", "118"],
    ],
  );
  const further = (y) =>
    table(
      y,
      [50, 150],
      [
        ["Mar", "Apr"],
        ["60", "67"],
        ["160", "167"],
      ],
    );

  const { parts, notes } = await read([first], [further(100)]);

  expect(parts[1].text).toBe("| Branch | Mar | Apr |\n| Leeds | 60 | 67 |\n| York | 160 | 167 |");
  expect(notes).toEqual([expect.stringMatching(/page 2 are uncertain: its rows have no labels/)]);
  expect((await read([first], [further(120)])).parts[1].text).toMatch(/^\| Mar /);
});

test("the end of a minute, with initials beside it, does not head the next", async () => {
  const page = [
    text(50, 100, "The treasurer reported a surplus for the quarter, which was better than the"),
    table(
      112,
      [50, 450],
      [
        ["forecast made in January.", "BL"],
        ["The reserve will grow.", "AK"],
        ["The boiler is due.", "CD"],
      ],
      { pitch: 24 },
    ),
  ];

  const { parts } = await read([page]);

  expect(parts[0].text).toContain("better than the forecast made in January. BL\n\n| The reserve will grow. | AK |");
});

test.each([
  ["a raised number", [text(50, 150, "1", { size: 5 }), text(55, 153, "Provisional.", { size: 8 })], "¹ Provisional."],
  ["a star", text(50, 151, "* Provisional.", { size: 8 }), "* Provisional."],
  ["its source", text(50, 151, "Source: bank", { size: 8 }), "Source: bank"],
])("a note close under a table, with %s, is not part of its last row", async (_, note, expected) => {
  const { parts } = await read([STATEMENT, note]);

  expect(parts[0].text).toBe(`${linesOf([HEADER, ...ENTRIES])}\n\n${expected}`);
});

test("a label and its amount beneath two tables stay together", async () => {
  const pay = [
    ["Pay", "Hours", "EUR"],
    ["Basic", "160", "3,850"],
    ["Overtime", "12", "362"],
  ];
  const deductions = [
    ["Deduction", "Rate", "EUR"],
    ["Tax", "15", "612"],
    ["Pension", "9", "384"],
  ];
  const { parts } = await read([
    table(100, [50, { right: 200 }, { right: 270 }], pay),
    table(100, [310, { right: 450 }, { right: 520 }], deductions),
    table(148, [50, { right: 520 }], [["Net pay", "3,216"]]),
  ]);

  expect(parts[0].text).toBe(`${linesOf(pay)}\n\n${linesOf(deductions)}\n\nNet pay 3,216`);
});
