import { expect, test } from "vitest";
import { columnChart, drawnPdf, fill, lattice, rule, table, text } from "../../../test/support/pdf.ts";
import { readFile } from "../read.ts";

const read = (...page) => readFile("a.pdf", drawnPdf([page]));
const NOTE = "The numbers of a drawn chart on page 1 could not be tied to their labels from the file alone.";
const LABELS = "Drawn chart: North · South · West\n\n42 · 71 · 33";
const ROWS = [
  ["Site", "Rooms", "Staff"],
  ["Quay", "30", "7"],
  ["Mill", "20", "9"],
  ["Ford", "10", "4"],
];
const rooms = (y, x = 100) => table(y, [x, { right: x + 80 }, { right: x + 130 }], ROWS);
const ROOMS = ROWS.map((row) => `| ${row.join(" | ")} |`).join("\n");

test("a chart's grid is no table, and its ticks are set apart", async () => {
  const { parts, tables, notes, doubts } = await read(columnChart());

  expect(parts[0].text).toBe(`${LABELS}\n\n[Axis ticks, not data: 0 · 20 · 40 · 60 · 80]`);
  expect({ tables, notes, doubts }).toEqual({ tables: [], notes: [NOTE], doubts: [1] });
});

test.each([
  ["columns", columnChart({ scale: false }), LABELS],
  [
    "bars",
    Object.entries({ North: 42, South: 71 }).map(([name, value], at) => [
      text(60, 110 + at * 20, name),
      fill(95, 100 + at * 20, value * 3, 14, 0.5),
      text(100 + value * 3, 110 + at * 20, `${value}`),
    ]),
    "Drawn chart: North · 42\n\nSouth · 71",
  ],
  [
    "a line",
    ["100 642 m 200 702 l 300 662 l S", text(95, 195, "12"), text(195, 135, "47"), text(295, 175, "23")],
    "Drawn chart: 12 · 47 · 23",
  ],
  [
    "slices",
    [
      "q 0.6 g 200 642 m 200 702 l 260 642 l f 0.8 g 200 642 m 260 642 l 200 582 l 140 642 l 200 702 l f Q",
      text(205, 185, "25%"),
      text(175, 220, "75%"),
    ],
    "Drawn chart: 75% · 25%",
  ],
])("%s with figures and no scale make a chart", async (_, drawing, expected) => {
  expect(await read(drawing)).toMatchObject({ parts: [{ text: expected }], tables: [], notes: [NOTE] });
});

test.each([
  ["beneath", rooms(492)],
  ["beside", rooms(290, 440)],
])("a table %s a chart stays whole", async (_, drawing) => {
  const { parts, tables } = await read(columnChart(), drawing);

  expect(parts[0].text).toContain(ROOMS);
  expect(parts[0].text).toContain(LABELS);
  expect(tables).toHaveLength(1);
});

test.each([
  ["rules", lattice([95, 145, 190, 240], [89, 103, 117, 131, 145])],
  ["level rules", [89, 103, 117, 131, 145].map((y) => rule(95, y, 240, y))],
  [
    "shaded cells, some merged",
    [
      fill(95, 89, 50, 14, 0.9),
      fill(145, 89, 95, 14, 0.9),
      [
        [95, 50],
        [145, 45],
        [190, 50],
      ].map(([x, width]) => fill(x, 117, width, 14, 0.9)),
    ],
  ],
  ["a bar in each row", [70, 90, 40].map((length, at) => fill(240, 105 + at * 14, length, 10, 0.5))],
])("a table with %s, and figures in even steps, is no chart", async (_, drawing) => {
  expect(await read(drawing, rooms(100))).toMatchObject({ parts: [{ text: ROOMS }], notes: [] });
});

test("numbered headings over two columns each are no scale", async () => {
  const { tables, notes } = await read(
    lattice([50, 100, 180, 260, 340], [89, 103, 117, 131, 145]),
    [140, 220, 300].map((x, at) => [text(x - 3, 100, `${at + 1}`), rule(x, 103, x, 145)]),
    table(
      114,
      [55, 105, 145, 185, 225, 265, 305],
      [
        ["Site", "In", "Out", "In", "Out", "In", "Out"],
        ["Quay", "4", "9", "2", "7", "5", "1"],
        ["Mill", "3", "8", "6", "2", "9", "4"],
      ],
    ),
  );

  expect(tables).toHaveLength(1);
  expect(notes).toEqual([]);
});
