import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { parseChart } from "../src/core/chart.ts";
import { chartToSvg, planInDocument } from "../src/core/chart-svg.ts";
import { carryEdits } from "../src/formats/carry-edits.ts";
import { chartsOfDocx } from "../src/formats/docx/read.ts";
import { exportDocument } from "../src/formats/export/index.ts";
import { parseMarkdown } from "../src/formats/markdown.ts";
import { readFile } from "../src/formats/read.ts";
import { differencesOf } from "../src/formats/read-back/compare.ts";
import { expectedOf } from "../src/formats/read-back/expected.ts";
import { Folder } from "../src/store/folder.ts";
import { chartText, EVERY_CHART, fenced } from "./support/charts.ts";
import { temporaryFolder } from "./support/contexts.ts";
import { build, edited, partsOf, withCover } from "./support/decks.ts";
import { schemaErrorsOf } from "./support/files.ts";
import { retype, savedAfter } from "./support/office-edits.ts";

const sectionsOf = (charts) => charts.map((text) => `## A point\n\n${fenced(text)}`).join("\n\n");
const chartParts = (bytes) =>
  Object.entries(partsOf(bytes)).flatMap(([name, part]) => (/charts\/chart\d+\.xml$/.test(name) ? [part] : []));

async function inWord(markdown) {
  const folder = new Folder(temporaryFolder());
  await folder.write("a.md", markdown);
  return (await exportDocument("docx", { folder, path: "a.md" })).bytes;
}

const inDeck = async (markdown) => (await build(withCover(markdown))).bytes;

test("every chart is valid in PowerPoint, fits its slide, and reads back as it was written", async () => {
  const { bytes, differences, problems } = await build(withCover(sectionsOf(Object.values(EVERY_CHART))));

  expect([...differences, ...problems]).toEqual([]);
  expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
});

test("every chart is valid in Word, and is known for its type", async () => {
  const bytes = await inWord(sectionsOf(Object.values(EVERY_CHART)));

  expect(await schemaErrorsOf("a.docx", bytes)).toEqual([]);
  expect(chartsOfDocx("a.docx", bytes).map(String)).toEqual([
    "column",
    "bar",
    "column",
    "line",
    "area",
    "area",
    "pie",
    "doughnut",
    "scatter",
    "scatter",
    "waterfall",
    "waterfall",
    "column,line",
  ]);
});

test("a setting that cannot be followed is told with its line, and its words are kept", async () => {
  const markdown = sectionsOf([chartText(["highlight: Nord", "note: Basis: 12 shops"], "Region;Sales", "North;5")]);
  const folder = new Folder(temporaryFolder());
  await folder.write("a.md", markdown);

  const [word, deck] = [await exportDocument("docx", { folder, path: "a.md" }), await build(withCover(markdown))];

  expect(word.notes).toContainEqual(expect.stringContaining('Line 3: The chart has no "Nord"'));
  expect(deck.remarks).toContainEqual(expect.stringContaining('The chart has no "Nord"'));
  for (const { bytes } of [word, deck]) expect(Object.values(partsOf(bytes)).join()).toContain("<a:t>Basis: 12 shops<");
});

test("a reader finds the table's figures, and none of the series that only serve the drawing", async () => {
  const { parts } = await readFile(
    "a.docx",
    await inWord(sectionsOf([EVERY_CHART.waterfall, EVERY_CHART.bar, EVERY_CHART.scatter])),
  );
  const text = parts.map(({ text }) => text).join("\n");

  expect(text.match(/^\| Category .*/gm)).toEqual([
    "| Category | Cash |",
    "| Category | North | South |",
    "| Category | Price (EUR) | Rating |",
  ]);
  expect(text).toMatch(/\| Plant \| -€70\.5m \|.*\| Q1 \| 420 \| 310 \|.*\| Ours \| 42 \| 4\.6 \|/s);
});

test("a waterfall's workbook has its steps, and formulas that follow them", async () => {
  const bytes = await inDeck(sectionsOf([EVERY_CHART.waterfall]));
  const name = "ppt/embeddings/chartData1.xlsx";
  const [{ data }] = await readWorkbook(Buffer.from(unzipSync(bytes)[name]));

  expect(data[0].slice(0, 6)).toEqual(["Step", "Cash", "End", "Base", "Above zero", "Below zero"]);
  expect(data[2].slice(0, 6)).toEqual(["Plant", -70.5, -40.5, 0, 30, -40.5]);
  expect(partsOf(bytes)[name]).toContain("<f>C2+B3</f>");
  expect(await schemaErrorsOf("a.xlsx", unzipSync(bytes)[name])).toEqual([]);
});

test.each([
  ["PowerPoint", inDeck],
  ["Word", inWord],
])("in %s a series keeps its colour of the theme, and percentages end at 100", async (_, make) => {
  const rising = Array.from({ length: 14 }, (_, at) => `Week ${at + 1};${86 + at}%`);
  const charts = [
    chartText([], "Year;North;South", "2024;1;2"),
    chartText([], "Year;South;West", "2024;1;2"),
    chartText(["type: line"], "Week;On time", ...rising),
  ];
  const [first, second, line] = chartParts(await make(sectionsOf(charts)));
  const coloursIn = (part) =>
    [...part.matchAll(/<\/c:tx><c:spPr><a:solidFill><a:schemeClr val="(\w+)"/g)].map(([, name]) => name);

  expect([first, second].map(coloursIn)).toEqual([
    ["accent1", "accent2"],
    ["accent2", "accent3"],
  ]);
  expect(line).toContain('<c:max val="100"/><c:min val="85"/>');
});

test.each([
  ["docx", inWord],
  ["pptx", async (source) => (await build(source)).bytes],
])("an edit beside a chart with call-outs is carried from a %s to its Markdown", async (format, make) => {
  const source = withCover(`${sectionsOf([EVERY_CHART.column])}\n\nFares are flat.`);
  const built = await make(source);
  const saved = savedAfter(built, retype("Fares are {flat>rising}"));

  expect(await carryEdits({ path: `a.${format}`, built, edited: saved, source })).toEqual({
    left: [],
    source: source.replace("flat", "rising"),
  });
});

test("a chart's Hebrew words read from the right, and its figures from the left", async () => {
  const text = chartText(["note: צפון: זכייה במכרז!", "note: שינוי של -3%"], "אזור;רווח", "צפון;-5");
  const svg = chartToSvg(parseChart(text));

  expect(Object.values(partsOf(await inWord(fenced(text)))).join()).toContain('<a:pPr algn="ctr" rtl="1"/>');
  expect(svg).toMatch(/direction="rtl"[^>]*>זכייה במכרז!</);
  expect(svg).toContain("של \u200e-3%");
  expect(svg).not.toMatch(/direction="rtl"[^>]*>-5</);
});

test("a title on a slide does not break inside its unit", async () => {
  const [part] = chartParts(
    await inDeck(sectionsOf([chartText(["title: Sales", "unit: EUR thousand"], "A;B", "x;1")])),
  );

  expect(part).toContain("<a:t>Sales (EUR\u00a0thousand)</a:t>");
});

test.each([
  ["Plan 14", "Plan 41"],
  ["Won 2", "Won"],
])("an export whose chart no longer says %s differs from its source", async (written, changed) => {
  const markdown = sectionsOf([EVERY_CHART.column]);
  const expected = { passages: expectedOf(parseMarkdown(markdown), "docx"), mayAdd: "" };
  const bytes = await inWord(markdown);
  const damaged = edited(bytes, { "word/drawings/drawing1.xml": (part) => part.replace(written, changed) });

  expect(await differencesOf("a.docx", bytes, expected)).toEqual([]);
  expect(await differencesOf("a.docx", damaged, expected)).not.toEqual([]);
});

describe("the shapes within a native chart", () => {
  const BARS = chartText(["type: bar", "highlight: A", "note: A, 2026: Up"], "Region;2025;2026", "A;4;6", "B;3;4");

  /** Each by its name, with its edges in points. */
  async function shapesOf(text) {
    const parts = partsOf(await inWord(fenced(text)));
    const shapes = parts["word/drawings/drawing1.xml"]
      .split("<cdr:relSizeAnchor>")
      .slice(1)
      .map((markup) => {
        const [x, y, width] = /<a:off x="(\d+)" y="(\d+)"\/><a:ext cx="(\d+)"/
          .exec(markup)
          .slice(1)
          .map((emu) => emu / 12_700);
        return {
          markup,
          x,
          y,
          right: x + width,
          name: /name="([^"]*)"/.exec(markup)[1],
          words: /<a:t>(.*?)</.exec(markup)?.[1],
        };
      });
    const named = (name) => shapes.filter((shape) => shape.name === name);
    return { named, chart: parts["word/charts/chart1.xml"], plan: planInDocument(parseChart(text), {}) };
  }

  test("name bars in their order, each after a key of its colour", async () => {
    const { named, chart } = await shapesOf(BARS);
    const row = [...named("Key"), ...named("Label").filter(({ words }) => words !== "Up")].sort((a, b) => a.x - b.x);
    const fillIn = (markup) => /<a:solidFill>.*?<\/a:solidFill>/.exec(markup)[0];
    const [first, second] = chart.split("<c:ser>").slice(1).map(fillIn);

    expect(row.map(({ words, markup }) => words ?? fillIn(markup))).toEqual([first, "2025", second, "2026"]);
    expect(chart).not.toContain("<c:legend>");
  });

  test("leave a highlighted row's bars untinted, as the page does", async () => {
    const { named, plan } = await shapesOf(BARS);
    const [{ markup, y }] = named("Highlight");
    const holes = [...markup.matchAll(/<a:moveTo><a:pt x="\d+" y="(\d+)"/g)]
      .slice(1)
      .map(([, emu]) => y + emu / 12_700);

    expect(holes).toEqual(
      plan.marks.filter(({ category }) => category === 0).map(({ box }) => expect.closeTo(box.y, 1)),
    );
    expect(chartToSvg(parseChart(BARS))).toMatch(/<path d="(M[^Mz]+z){3}" fill-rule="evenodd"/);
  });

  test("keep a leader clear of its words", async () => {
    const { named, plan } = await shapesOf(BARS);

    expect(named("Label").find(({ words }) => words === "Up").x - named("Leader")[0].right).toBeCloseTo(
      plan.size / 2,
      1,
    );
  });

  test("join a waterfall's bars across their gaps alone", async () => {
    const { named, plan } = await shapesOf(EVERY_CHART.cut);
    const gaps = named("Connector").map(({ x, right }) => (right - x) / plan.plot.width);

    expect(gaps).toEqual(Array(3).fill(expect.closeTo(plan.gap / (1 + plan.gap) / 4, 3)));
  });
});

test("in right-to-left work a chart's title stands at the right", async () => {
  const text = chartText(["title: הכנסות"], "אזור;רווח", "צפון;5");
  const { bytes, differences } = await build(`---\ntitle: דוח\nlang: he\n---\n\n${sectionsOf([text])}`);
  const latin = parseChart(chartText(["title: Sales"], "A;B", "x;1"));

  expect([...differences, ...(await schemaErrorsOf("a.pptx", bytes))]).toEqual([]);
  expect(partsOf(bytes)["ppt/drawings/drawing1.xml"]).toMatch(/algn="r" rtl="1".*<a:t>הכנסות</);
  expect(chartParts(bytes)[0]).not.toContain("<c:title>");
  expect(chartToSvg(parseChart(text))).toMatch(/<text x="453"[^>]*"start" direction="rtl"[^>]*>הכנסות</);
  expect(chartToSvg(latin, { rightToLeft: true })).toMatch(/<text x="453"[^>]*"end"[^>]*>Sales</);
});
