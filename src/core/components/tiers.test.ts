import { expect, test } from "vitest";
import { drawn, PAGE } from "../../../test/support/drawings.ts";

const listOf = (figures) => figures.map((figure, at) => `- **${figure}** ${"ABC"[at]}`).join("\n");
const sharesIn = ({ filled }) => {
  const widths = filled("accent").map(({ box }) => box.width);
  return widths.map((width) => Number((width / Math.max(...widths)).toFixed(3)));
};

test.each([
  [["2,400", "1,200", "240"]],
  [["2.400", "1.200", "240"]],
  [["2 400", "1 200", "240"]],
  [["£1.2m", "£600k", "£120,000"]],
  [["1,2 Mio. €", "600 Tsd. €", "120.000 €"]],
  [["1.2万人", "６，０００人", "1200人"]],
  [["100%", "~50%", "10%"]],
  [["1 million", "500 thousand", "100,000"]],
])("the bars of %j are as wide as their figures", async (figures) => {
  expect(sharesIn(await drawn("funnel", listOf(figures)))).toEqual([1, 0.5, 0.1]);
  expect(sharesIn(await drawn("pyramid", listOf(figures.toReversed()), PAGE))).toEqual([0.1, 0.5, 1]);
});

test("a figure may follow its name, even one that opens with a number", async () => {
  const funnel = await drawn("funnel", "- Leads: 900\n- 2nd call: 450\n- **Deals** 90");

  expect(sharesIn(funnel)).toEqual([1, 0.5, 0.1]);
  expect(funnel.texts).toEqual(["Leads", "900", "2nd call", "450", "Deals", "90"]);
});

test("a bar is not widened for its figure, which then stands beside it", async () => {
  const funnel = await drawn("funnel", listOf(["10,000", "100", "0"]));

  expect(sharesIn(funnel).slice(0, 2)).toEqual([1, 0.01]);
  expect([funnel.shapeOf("10,000").fill, funnel.shapeOf("100").fill]).toEqual(["accent", undefined]);
  expect(funnel.misfit).toBeNull();
});

test("without figures, tiers are equally tall and slope evenly", async () => {
  const levels = "highlight: Base\n- **Top** One\n- **Middle** Two\n  - And more\n- **Base** Three";
  const [pyramid, funnel] = [await drawn("pyramid", levels), await drawn("funnel", levels)];
  const widthsOf = ({ outlined }) => outlined("polygon").map(({ box }) => box.width);

  const [top, middle, base] = widthsOf(pyramid);
  expect([top / base, middle / base]).toEqual([expect.closeTo(1 / 3, 1), expect.closeTo(2 / 3, 1)]);
  expect(widthsOf(funnel)).toEqual(widthsOf(funnel).toSorted((one, other) => other - one));
  expect(pyramid.filled("accent")).toEqual([pyramid.shapeOf("3")]);
});

test.each([
  ["funnel", listOf(["2,400", "35%", "12"]), 'cannot draw "2,400" and "35%" to one scale'],
  ["funnel", listOf(["£900", "$500", "£12"]), 'cannot draw "£900" and "$500" to one scale'],
  ["funnel", listOf(["900", "400–500", "12"]), 'cannot draw "900" and "400–500" to one scale'],
  ["funnel", listOf(["900", "many", "12"]), 'has the figure "900", but none for "many"'],
  ["funnel", listOf(["900", "300", "450"]), 'widest at the top, and "450" does not fit'],
  ["funnel", listOf(["900", "300", "−4"]), 'widest at the top, and "−4" does not fit'],
  ["pyramid", listOf(["900", "300", "12"]), 'widest at the bottom, and "300" does not fit'],
])("a %s of %j would mislead, and is refused", async (name, text, problem) => {
  await expect(drawn(name, text)).rejects.toThrow(problem);
});

test("a mark at the end of a line goes with its figure, unless that has one", async () => {
  const { shapeOf } = await drawn("funnel", "- **9** A[^a]\n- **6**[^a] B[^b]\n- **3** C\n\n[^a]: One.\n[^b]: Two.");
  const marksOn = (words) => shapeOf(words).text.lines[0].words.flatMap(({ isMark, text }) => (isMark ? text : []));

  expect(["9", "A", "6", "B"].map(marksOn)).toEqual([["a"], [], ["a"], ["b"]]);
});
