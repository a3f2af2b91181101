import { expect, test } from "vitest";
import { CHART_TYPES, parseChart } from "./chart.ts";
import { chartToSvg } from "./chart-svg.ts";

const chartOf = (settings, ...rows) => parseChart([settings, "| Name | Value |", "|---|--:|", ...rows].join("\n"));

test("a chart's figures are read as people write them", () => {
  const chart = chartOf(
    "Type: Line\nsource: [Sales](attachment:a.xlsx#Q3!A1:B4)",
    "| A | €1,200.5 |",
    "| B | – |",
    "C | −4%",
  );

  expect(chart).toMatchObject({
    type: "line",
    source: "attachment:a.xlsx#Q3!A1:B4",
    categories: ["A", "B", "C"],
    series: [{ name: "Value", values: [1200.5, null, -4] }],
  });
});

test.each([
  ["type: radar", "| A | 1 |", 'the type "radar"'],
  ["", "| A | 1,5 |", '"1,5" where a number belongs'],
  ["", "| A | 1 | 2 |", "more cells"],
  ["", "| A | |", "no figures"],
  ["type: pie", "| A | -1 |", "not shares of a whole"],
])("a chart that would mislead is refused: %s %s", (settings, row, cause) => {
  expect(() => chartOf(settings, row)).toThrow(cause);
});

test("columns stand on zero, so that twice the figure is twice as tall", () => {
  const svg = chartToSvg(chartOf("type: column", "| A | 500 |", "| B | 1,000 |"));
  const [half, whole] = [...svg.matchAll(/<rect[^>]* height="([\d.]+)"/g)].map(([, height]) => Number(height));

  expect(whole / half).toBeCloseTo(2, 2);
});

test.each(CHART_TYPES.filter((type) => type !== "scatter"))(
  "words in a %s chart stay words, and one lone figure can be drawn",
  (type) => {
    const svg = chartToSvg(chartOf(`type: ${type}\ntitle: "><script>`, "| <img onerror=x> | 7 |"));

    expect(svg).not.toMatch(/<script|<img|NaN|Infinity/);
    expect(svg).toContain(">7</text>");
  },
);
