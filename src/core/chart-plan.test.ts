import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chartText, EVERY_CHART } from "../../test/support/charts.ts";
import { seriesColoursOf } from "./chart/colours.ts";
import { parseChart } from "./chart.ts";
import { overlaps } from "./chart-plan/text.ts";
import { isLegible, planChart } from "./chart-plan.ts";
import { chartToSvg } from "./chart-svg.ts";

const ROOM = { width: 800, height: 340, size: 14, smallest: 10 };
const planOf = (text, room = {}) => planChart(parseChart(text), { ...ROOM, ...room });
const wordsOf = (texts) => texts.map(({ lines }) => lines.join(" "));
const rowsOf = (values) => ["Month;Value", ...values.map((value, at) => `M${at};${value}`)];

describe("an axis", () => {
  test.each([
    ["line", ["86%", "93%", "99%"], [85, 100]],
    ["column", Array.from({ length: 60 }, (_, at) => `${40 + at}%`), [0, 100]],
    ["line", [10, 95], [0, 100]],
    ["line", [-98, -90], [-98, -90]],
    ["line", [0, 0], [0, 1]],
  ])("of a %s chart fits its figures", (type, values, bounds) => {
    const { min, max } = planOf(chartText([`type: ${type}`], ...rowsOf(values))).axes.main;

    expect([min, max]).toEqual(bounds);
  });

  test("reaches the target, and gives way to figures on the bars only when all of them fit", () => {
    const [few, many] = [3, 40].map((length) =>
      planOf(chartText(["target: Plan 3,000"], ...rowsOf(Array(length).fill(1234)))),
    );

    expect(few).toMatchObject({ axes: { main: { max: 3000, shown: false } }, labels: { length: 3 } });
    expect(many).toMatchObject({ axes: { main: { max: 3000, shown: true } }, labels: [] });
  });
});

test("a highlighted bar has the accent, and the rest are grey", () => {
  expect(planOf(EVERY_CHART.column).marks.map(({ text, tone }) => [text, "accent" in tone])).toEqual([
    ["19", true],
    ["12", false],
    ["-4", false],
  ]);
});

test("a waterfall's steps run from one level to the next, also across zero", () => {
  expect(planOf(EVERY_CHART.waterfall).marks.map(({ from, to, text }) => [from, to, text])).toEqual([
    [0, 30, "€30.0m"],
    [30, -40.5, "-€70.5m"],
    [0, -40.5, "-€40.5m"],
    [-40.5, 39.5, "+€80.0m"],
    [0, 39.5, "€39.5m"],
  ]);
});

test("a waterfall whose totals dwarf its steps has them cut, and its falls never look like gains", () => {
  const bridge = (start) =>
    planOf(chartText(["type: waterfall", "highlight: M1"], ...rowsOf([start, 1493, 337, -300, ""])));
  const [cut, whole] = [14979, 900].map(bridge);

  expect(cut.marks[1].box.height).toBeGreaterThan(cut.plot.height / 3);
  expect(cut.marks[1].box.height / cut.marks[3].box.height).toBeCloseTo(1493 / 300);
  expect(cut.overlay.patches.map(({ kind }) => kind)).toEqual(["break", "break"]);
  expect(cut.marks.map(({ tone }) => Boolean(tone.falls))).toEqual([false, false, false, true, false]);
  expect([whole.axes.main.min, whole.overlay.patches]).toEqual([0, []]);
});

test("the latest year has the accent, and a highlighted row is shaded so that its bars still match the legend", () => {
  const plan = planOf(chartText(["highlight: UK"], "Region;2026;2024;2025", "DACH;3;1;2", "UK;3;1;2"));
  const [{ box: shade }] = plan.overlay.patches;

  expect(plan.tones[0]).toMatchObject({ accent: 0 });
  expect(plan.tones[1].grey).toBeLessThan(plan.tones[2].grey);
  for (const { series, category, tone, box } of plan.marks)
    expect([tone, overlaps(box, shade)]).toEqual([plan.legend.keys[series].tone, category === 1]);
});

test("stacks carry their totals or their shares", () => {
  expect(wordsOf(planOf(EVERY_CHART.bar).labels.filter(({ says }) => says === "total"))).toEqual(["730", "765", "800"]);
  expect(wordsOf(planOf(EVERY_CHART.shares).labels)).toEqual(["58%", "60%", "64%", "42%", "40%", "36%"]);
});

test("lines are named at their ends, or in a legend where the names are too long", () => {
  const named = planOf(EVERY_CHART.line);
  const keyed = planOf(EVERY_CHART.line.replace("| North", "| The northern region with all of its islands"));

  expect([named.legend, wordsOf(named.labels)]).toEqual([undefined, ["305", "North 510", "South 290"]]);
  expect(keyed.legend.keys).toHaveLength(2);
});

test("a series keeps its colour from chart to chart, and no other in those charts takes it", () => {
  const charts = ["North;South", "South (EUR);West", "Cats;Dogs"].map((names) =>
    parseChart(chartText([], `Year;${names}`, "2024;1;2")),
  );
  const colours = seriesColoursOf(charts);

  expect(charts.map((chart) => planChart(chart, { ...ROOM, colours }).tones.map(({ accent }) => accent))).toEqual([
    [0, 1],
    [1, 2],
    [0, 1],
  ]);
});

test("a document's charts take its accents and its width", () => {
  const svg = chartToSvg(parseChart(EVERY_CHART.column), { accents: ["#aa0066"], width: 300 });

  expect(svg).toMatch(/viewBox="0 0 300 .*fill="#AA0066"/);
});

test("text shrinks for a small frame, and a chart whose names would be lost says so", () => {
  const bars = (count) => chartText(["type: bar"], "Team;Size", ...Array(count).fill("Operations;5"));
  const [tight, crowded] = [24, 60].map((count) => planOf(bars(count)));

  expect([tight.size, isLegible(tight), isLegible(crowded)]).toEqual([11, true, false]);
});

test("whatever the figures and the frame, a legible chart's words stay inside it and clear of each other", () => {
  const name = fc.constantFrom("A", "Jan 25", "Operations", "Rolling stock and depots", "中国・四国地方");
  const chart = fc
    .record({
      kind: fc.constantFrom(
        "column",
        "bar",
        "line",
        "area",
        "pie",
        "doughnut",
        "scatter",
        "waterfall",
        "column\nstacked: true",
        "bar\nstacked: true",
        "column\nstacked: percent",
        "column\nline: S1",
      ),
      rows: fc.array(fc.tuple(name, fc.array(fc.integer({ min: -300, max: 2000 }), { minLength: 3, maxLength: 3 })), {
        minLength: 2,
        maxLength: 20,
      }),
      series: fc.integer({ min: 1, max: 3 }),
      scale: fc.constantFrom(0.01, 1, 1000),
      settings: fc.subarray([
        "highlight: First",
        "note: First: A few words on it",
        "note: Last: 在庫がなくなり次第終了",
        "target: Plan 5",
        "labels: all",
      ]),
    })
    .map(({ kind, rows, series, scale, settings }) => {
      const isRound = /pie|dough/.test(kind);
      const count = isRound || kind === "waterfall" ? 1 : /scatter|S1/.test(kind) ? 2 : series;
      const figureOf = (value) =>
        ((/area|pie|dough|percent/.test(kind) ? Math.abs(value) + 1 : value) * scale).toFixed(scale < 1 ? 2 : 0);
      const body = rows.slice(0, isRound ? 8 : undefined).map(([label, values], at, { length }) => {
        const cells = kind === "waterfall" && at === length - 1 ? [""] : values.slice(0, count).map(figureOf);
        return [at === 0 ? "First" : at === length - 1 ? "Last" : label, ...cells].join(";");
      });
      const header = ["Name", "S0", "S1 (%)", "S2"].slice(0, count + 1).join(";");
      return chartText(
        [`type: ${kind}`, ...settings.filter((each) => !isRound || !each.startsWith("target"))],
        header,
        ...body,
      );
    });
  let legible = 0;

  fc.assert(
    fc.property(
      chart,
      fc.integer({ min: 260, max: 860 }),
      fc.integer({ min: 150, max: 400 }),
      (text, width, height) => {
        const plan = planOf(text, { width, height });
        expect(chartToSvg(plan.chart)).not.toMatch(/NaN|Infinity|undefined/);
        if (!isLegible(plan)) return;
        legible++;
        const texts = [...plan.labels, ...plan.overlay.texts, ...plan.furniture.texts].filter(({ turn }) => !turn);
        const outside = texts.filter(
          ({ box }) => box.x < -1 || box.y < -1 || box.x + box.width > width + 1 || box.y + box.height > height + 1,
        );
        const clashing = texts.filter((one) => texts.some((other) => other !== one && overlaps(one.box, other.box)));
        expect({ outside: wordsOf(outside), clashing: wordsOf(clashing) }).toEqual({ outside: [], clashing: [] });
      },
    ),
    { seed: 16, numRuns: 300 },
  );
  expect(legible).toBeGreaterThan(200);
});
