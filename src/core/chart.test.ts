import { describe, expect, test } from "vitest";
import { CHART_EXAMPLE, CHART_TYPES, parseChart } from "./chart.ts";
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
  ["type: area", "| A | 1 |\n| B | |", "an empty cell"],
  ["type: waterfall\ntotals: Net", "| A | 1 |", 'has no "Net"'],
])("a chart that would mislead is refused: %s %s", (settings, row, cause) => {
  expect(refusalOf(() => chartOf(settings, row))).toContain(cause);
});

test.each([
  ["stacked: percent", "| A | -1 |", "not shares of a whole"],
  ["type: line\nstacked: yes", "| A | 1 |", "cannot be stacked"],
  ["colour: red", "| A | 1 |", 'has "colour: red"'],
  ["format: 0%", "| A | 0.25 |", "Write 25% in the table"],
  ["type: line\nsort: descending", "| A | 1 |", "cannot be sorted"],
  ["sort: upwards", "| A | 1 |", "descending, ascending or none"],
  ["labels: some", "| A | 1 |", "auto, all, ends or none"],
  ["format: nicely", "| A | 1 |", "Write a pattern"],
  ["unit: EUR thousand\nformat: €0m", "| A | 1 |", "never scales"],
  ["target: High", "| A | 1 |", "a word or two and a number"],
  ["type: pie\ntarget: Plan 3", "| A | 1 |", "no axis for a target"],
  ["stacked: percent\ntarget: Plan 500", "| A | 1 |", "as a share"],
  ["line: Value", "| A | 1 |", "every series as a line"],
  ["note: A: Here", "| A | |\n| B | 1 |", "where it has no figure"],
  ["note: A: x\n".repeat(4), "| A | 1 |", "a call-out too many"],
  [
    "highlight: Nord",
    "| North | 1 |",
    'has no "Nord", which its `highlight:` names. It is drawn without that. The names are "North" and "Value"',
  ],
  ["note: Nord: Up", "| North | 1 |", 'The names are "North" and "Value"'],
])("a setting that cannot be followed leaves the figures as they are, with a remark: %s %s", (settings, row, cause) => {
  const { remarks, series, stacked, target } = chartOf(settings, row);

  expect(remarks).toEqual([expect.stringContaining(cause)]);
  expect([series, target]).toEqual([chartOf("", row).series, undefined]);
  expect(stacked).toBe(settings.includes("Plan 500") && "percent");
});

test("a note or a target that fits no figure keeps all its words", () => {
  const { notes } = chartOf("note: Source: our estimate\ntarget: As high as possible", "| A | 1 |");

  expect(notes).toEqual([{ text: "Source: our estimate" }, { text: "As high as possible" }]);
});

test("settings are understood in everyday words", () => {
  const chart = chartOf("labels: value\nsort: yes\nformat: percent\nnote: Rounded", "| A | 12 |", "| B | 30 |");

  expect(chart).toMatchObject({
    labels: "all",
    categories: ["B", "A"],
    series: [{ style: { suffix: "%" } }],
    remarks: [],
  });
});

function refusalOf(read) {
  try {
    return read();
  } catch ({ problem, fix }) {
    return `${problem} ${fix}`;
  }
}

test("settings name rows as people type them, also those with commas and colons", () => {
  const settings = 'Highlight: [paris, texas, "10:00"]\nnote: 10:00: Doors open: late\nnote: Provisional';
  const chart = chartOf(settings, "| Paris | 1 |", "| Paris, Texas | 2 |", "| 10:00 | 3 |");

  expect(chart.highlight).toEqual({ categories: [1, 2], series: [] });
  expect(chart.notes).toEqual([
    { text: "Doors open: late", point: { series: 0, category: 2 } },
    { text: "Provisional" },
  ]);
});

test("a sorted chart keeps its emphasis with its rows, and what is left over comes last", () => {
  const chart = chartOf("sort: descending\nhighlight: A", "| Other | 9 |", "| A | 1 |", "| B | 5 |");

  expect(chart).toMatchObject({
    categories: ["B", "A", "Other"],
    series: [{ values: [5, 1, 9] }],
    highlight: { categories: [1] },
  });
});

test.each([
  ["2026 target: 1,200", 1200],
  ["Target 95% by 2026", 95],
  ["Q4 floor −€2.5", -2.5],
  ["Plan 2000", 2000],
  ["目標300", 300],
])("the level of the target %s is %d", (words, value) => {
  expect(chartOf(`target: ${words}`, "| A | 1 |").target).toEqual({ text: words, value });
});

describe("a waterfall", () => {
  const bridge = (...figures) =>
    chartOf("type: waterfall\ntotals: R2", ...figures.map((figure, at) => `| R${at} | ${figure} |`));

  test("has its empty totals worked out", () => {
    expect(bridge("0.1", "0.2", "", "-0.5", "").series[0].values).toEqual([0.1, 0.2, 0.3, -0.5, -0.2]);
  });

  test("is refused when a total is not the sum of its steps, unless rounding explains it", () => {
    expect(() => bridge(100, 20, 120, -5, 116)).toThrow('gives "R4" as 116, but the steps before it come to 115');
    expect(() => bridge(100, 20, 125, -5, 120)).toThrow('gives "R2" as 125, but the steps before it come to 120');
    expect(() => bridge(1000, 200, 1200, -50, 1153)).toThrow("come to 1,150");
    expect(bridge(1000, 200, 1201, -50, 1151).totals).toEqual([0, 2, 4]);
  });
});

test("a line gets an axis of its own only in another unit, and series do not repeat the chart's", () => {
  const chart = parseChart(
    "unit: EUR\nline: Plan, Margin\n| Year | Sales (EUR) | Plan (EUR) | Margin |\n| 2024 | 9 | 8 | 5% |",
  );

  expect(chart.series.map(({ name, line }) => [name, line])).toEqual([
    ["Sales", undefined],
    ["Plan", "same-axis"],
    ["Margin", "own-axis"],
  ]);
});

test("the example that writers are shown can be drawn", () => {
  expect(parseChart(/```chart\n([^`]*)/.exec(CHART_EXAMPLE)[1]).highlight.categories).toEqual([0]);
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
