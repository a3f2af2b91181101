import { expect, test } from "vitest";
import { readClaims } from "../../../evidence/citations/claims.ts";
import { agrees } from "../../../sources/figures/agreement.ts";
import { figuresIn } from "../../../sources/figures/read.ts";
import { withEdits } from "./edits.ts";
import { styleOf } from "./new-figures.ts";
import { restyle } from "./restyle.ts";

const traceIn = (text) => {
  const [claim] = readClaims(text).claims;
  return { claim, figure: claim.figures.findLast(({ role }) => role === "figure") };
};

function rewritten(words, was, is) {
  const text = `It was ${words} then.`;
  const trace = traceIn(text);
  return withEdits(text, [{ ...trace.figure.at, text: restyle(styleOf(trace, text), was, is).written }]);
}

const STYLES = [
  ["$4.2 million", 4_213_000, 5_170_000, "$5.2 million"],
  ["€1.234,50", 1234.5, 98765.4, "€98.765,40"],
  ["4,2 Mio", 4_200_000, 11_640_000, "11,6 Mio"],
  ["£3.1bn", 3.1e9, 4e7, "£0.04bn"],
  ["12.50%", 12.5, 7, "7.00%"],
  ["+3%", 3, -4.4, "−4%"],
  ["−$120", -120, 80, "$80"],
  ["about 48,000", 48_213, 51_700, "about 52,000"],
  ["over 300", 340, 487, "over 400"],
  ["more than 39", 39.5, 45, "more than 44"],
  ["under 5%", 4.6, 6.2, "under 7%"],
  ["nearly 20%", 19.7, 23.7, "nearly 24%"],
  ["950", 950, 2019, "2,019"],
  ["12 500", 12_500, 1_204_000, "1 204 000"],
  ["1,20,000", 120_000, 3_456_789, "34,56,789"],
  ["3.5万", 35_000, 41_200, "4.1万"],
];

test.each(STYLES)("%s keeps its style", (words, was, is, expected) => {
  expect(rewritten(words, was, is)).toBe(`It was ${expected} then.`);
});

test("a figure rewritten in any style agrees with its new value", () => {
  let seed = 20_261;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  for (let round = 0; round < 3000; round++) {
    const [words, was] = STYLES[round % STYLES.length];
    const sign = /^[+−$€£\d]/.test(words) && random() < 0.2 ? -1 : 1;
    const amount = Number((Math.abs(was) * 10 ** (random() * 5 - 2.5)).toPrecision(1 + Math.floor(random() * 6)));
    const digits = amount.toLocaleString("en-US", { maximumFractionDigits: 12, minimumFractionDigits: 1 });
    const [stated] = figuresIn(`${sign < 0 ? "−" : ""}${digits}${words.endsWith("%") ? "%" : ""}`);
    const text = rewritten(words, was, sign * amount);
    expect(agrees(traceIn(text).figure, stated), `${words} for ${sign * amount}: ${text}`).toBe(true);
  }
});
