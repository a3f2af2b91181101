import { expect, test } from "vitest";
import { missingFrom } from "./tally.ts";

test.each([
  ["two numbers that were joined", "It costs 40 25 euros.", "It costs 4025 euros.", ["40", "25"], []],
  ["an exponent that fell to the line", "10⁶ cells", "106 cells", ["10", "6"], []],
  ["one of two equal cells", "North 12 South 12", "North 12 South", ["12"], []],
  ["a decimal point", "1.5", "15", ["1.5"], []],
  ["a word", "Not for drinking", "for drinking", [], ["not"]],
  ["a Chinese letter", "价格为四十元", "价格为十元", [], ["四"]],
])("%s is missed", (_, expected, found, numbers, words) => {
  expect(missingFrom(expected, found)).toEqual({ numbers, words });
});

test("order, case, marks, ligatures and soft hyphens are no loss", () => {
  expect(missingFrom("The ﬁrst pro\u00adfit: 10 6 CO₂", "| PROFIT | ~~first~~ | the co 2 | 10⁶ |")).toEqual({
    numbers: [],
    words: [],
  });
});
