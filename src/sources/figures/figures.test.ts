import fc from "fast-check";
import { expect, test } from "vitest";
import { agrees } from "./agreement.ts";
import { figuresIn } from "./read.ts";

const claimsIn = (text) => figuresIn(text).filter(({ incidental }) => !incidental);
const supports = (source, claim) =>
  claimsIn(claim).every((figure) => figuresIn(source).some((stated) => agrees(figure, stated)));

test.each([
  ["1,234,567.5 and 1.234.567,5 and 1 234 567", [1234567.5, 1234567.5, 1234567]],
  ["$4.2bn, £3m and 12k", [4.2e9, 3e6, 12000]],
  ["Der Umsatz betrug 850.000 Euro, und a ratio", [850000]],
  ["The ratio is 1.250", [1.25]],
  ["10⁶ cells, 2.5 × 10⁻³ g, 10^4 more and 48² drivers", [1e6, 0.0025, 1e4, 48]],
  ["37:30 and 8:15 hours, then 1250:00 h", [37.5, 8.25, 1250]],
  ["two hundred and fifty thousand people, forty-one percent", [250000, 41]],
  ["1亿2000万元，三万五千人，百分之十二点五，４５％，三成五", [1.2e8, 35000, 12.5, 45, 35]],
  ["COVID-19, Q3, v2.1.0 and 5G on page 12, for two reasons", []],
  ["“十四五”期间，一些企业十分重视", []],
])("the figures in %j are %j", (text, values) => {
  expect(claimsIn(text).map(({ value }) => value)).toEqual(values);
});

test.each([
  ["4,213,900", "4.2 million"],
  ["41.3 per cent", "41%"],
  ["48%", "about 50%"],
  ["1,240", "more than 1,000"],
  ["48,213", "48,000"],
  ["12 to 15%", "12%"],
  ["$3–4 million", "$3 million"],
  ["twelve", "12"],
  ["10⁶ cells", "1 million cells"],
  ["37:30", "37.5 hours"],
  ["8:00", "8 hours"],
  ["3 percentage points", "3 points"],
  ["50 basis points", "0.5 percentage points"],
  ["12 may close", "12 shops"],
  ["one in five", "20%"],
  ["4826.3亿", "482.6 billion"],
  ["38.7%", "近四成"],
  ["4,2 Mio", "4.2 million"],
])("%j may be written as %j", (source, claim) => {
  expect(claimsIn(claim)).toHaveLength(1);
  expect(supports(source, claim)).toBe(true);
});

test.each([
  ["4.2 million", "4.2 billion"],
  ["48%", "50%"],
  ["10⁶ cells", "106 cells"],
  ["10⁶ cells", "10 cells"],
  ["10⁶ cells", "10³ cells"],
  ["37:30", "13:30 hours"],
  ["It opens at 8:00", "8 shops"],
  ["41.3%", "41.8%"],
  ["940", "more than 1,000"],
  ["1,400", "1,000"],
  ["12 people", "12%"],
  ["in 2019", "in 2020"],
  ["a net loss of $2.3 million", "a net profit of $2.3 million"],
  ["stieg um 12,5 %", "sank um 12,5 %"],
  ["340 staff", "340k staff"],
  ["on 23 may", "23 wins"],
  ["on June 7 and 9", "9 ships"],
  ["2,013", "in 2000"],
])("%j may not be written as %j", (source, claim) => {
  expect(supports(source, claim)).toBe(false);
});

test("a cell that looks like a year may be rounded as an amount, and a year in prose may not", () => {
  const [[claimed], [stated]] = [figuresIn("fewer than 2,000"), figuresIn("1958")];

  expect([agrees(claimed, { ...stated, tabular: true }), agrees(claimed, stated)]).toEqual([true, false]);
});

test("a number supports itself in any common spelling, and never its double", () => {
  const locale = fc.constantFrom("en-US", "en-IN", "de-CH", "fr-FR");
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2e9 }), locale, (number, locale) => {
      const source = `It sold ${number.toLocaleString(locale)} units.`;
      return supports(source, `${number} units`) && !supports(source, `${number * 2} units`);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("any text gives finite figures that lie within it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0159,. -%$万亿点分之成十二km:/"), maxLength: 30, size: "max" });
  const isSound = (text) =>
    figuresIn(text).every(({ value, start, end }) => Number.isFinite(value) && start < end && end <= text.length);
  fc.assert(fc.property(text, isSound), { seed: 1, numRuns: 2000 });
});
