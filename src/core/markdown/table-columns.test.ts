import { expect, test } from "vitest";
import { parseMarkdown } from "./parse.ts";
import { columnsOf } from "./table-columns.ts";

const columnsIn = (text) => columnsOf(parseMarkdown(text).children[0]);

test.each([
  ...["26 months", "EUR 1.4 million", "1.2 million units", "$4.2M", "40 m²", "12 km/h", "(1 234,50 €)", "26个月"].map(
    (cell) => [cell, "right"],
  ),
  ...["3 March", "12 Lantern Quay", "2 people have left", "2nd", "Low", "2024-01-15"].map((cell) => [cell, "left"]),
])("a column of cells like %s stands to the %s", (cell, side) => {
  expect(columnsIn(`| A | B |\n|-|-|\n| x | ${cell} |`)[1].side).toBe(side);
});

test("only words that follow figures are set off, and the author's choice holds", () => {
  expect(columnsIn("| A | B | C | D |\n|-|-|-|:-|\n| x | 5 | Low | 7 |")).toEqual([
    { side: "left", setOff: false },
    { side: "right", setOff: false },
    { side: "left", setOff: true },
    { side: "left", setOff: false },
  ]);
});
