import { expect, test } from "vitest";
import { frame, line, pptxOf } from "../../../test/support/slides.ts";
import { textOfBlocks } from "../content/text.ts";
import { graphicsIn } from "./graphics.ts";
import { openPackage } from "./open-package.ts";

function read(content, kind = "chart") {
  const file = openPackage(
    pptxOf([{ shapes: frame('<c:chart r:id="rId1"/>'), related: { [kind]: ["root", content] } }]),
    "a",
  );
  const { blocks, notes } = graphicsIn(file, "ppt/slide/slide1.xml", file.xml("ppt/slide/slide1.xml"));
  return { lines: textOfBlocks(blocks).split("\n"), notes };
}

const points = (values) =>
  values.map((value, at) => (value === null ? "" : `<pt idx="${at}"><v>${value}</v></pt>`)).join("");
const texts = (name, values) => `<${name}><strRef><f>A1</f><strCache>${points(values)}</strCache></strRef></${name}>`;
const numbers = (name, values, format = "General") =>
  `<${name}><numRef><f>B1</f><numCache><formatCode>${format}</formatCode>${points(values)}</numCache></numRef></${name}>`;
const series = (name, ...data) => `<ser>${texts("tx", [name])}${data.join("")}</ser>`;
const title = (words) => `<title><tx><rich>${line(words)}</rich></tx></title>`;
const chart = (plots, more = "") => `<chart>${more}<plotArea>${plots}</plotArea></chart>`;
const bars = (...all) => `<barChart>${all.join("")}<axId val="1"/><axId val="2"/></barChart>`;
const rowsOf = (content) => read(content).lines.slice(2);
const SHOPS = texts("cat", ["Quay", "Hill"]);

test("dates are dates, also in a chart that counts from 1904", () => {
  const dated = chart(bars(series("Trips", numbers("cat", [45658], "m/d/yyyy"), numbers("val", [5]))));

  expect(rowsOf(dated)).toEqual(["| 2025-01-01 | 5 |"]);
  expect(rowsOf(`<date1904 val="1"/>${dated}`)).toEqual(["| 2029-01-02 | 5 |"]);
});

test("an outer category holds for all that lie under it", () => {
  const levels = `<cat><lvl>${points(["H1", "H2", "H1"])}</lvl><lvl>${points(["2024", null, "2025"])}</lvl></cat>`;

  expect(rowsOf(chart(bars(series("A", levels, numbers("val", [1, 2, 3])))))).toEqual([
    "| 2024 H1 | 1 |",
    "| 2024 H2 | 2 |",
    "| 2025 H1 | 3 |",
  ]);
});

test("a missing point leaves a gap, and moves no other", () => {
  expect(rowsOf(chart(bars(series("A", SHOPS, numbers("val", [null, 7])))))).toEqual(["| Quay |  |", "| Hill | 7 |"]);
});

test("in a combined chart each series has its own axis's title, display unit and format", () => {
  const revenue = bars(series("Revenue", SHOPS, numbers("val", [1_200_000, 3_000_000])));
  const margin = `<lineChart>${series("Margin", SHOPS, numbers("val", [0.125, 0.3], "0.0%"))}<axId val="1"/><axId val="3"/></lineChart>`;
  const axes = `<catAx><axId val="1"/>${title("Shop")}</catAx><valAx><axId val="3"/></valAx>
    <valAx><axId val="2"/>${title("EUR")}<dispUnits><builtInUnit val="millions"/></dispUnits></valAx>`;

  expect(read(chart(revenue + margin + axes, title("2025"))).lines).toEqual([
    "Chart: 2025",
    "| Shop | Revenue (EUR, millions) | Margin |",
    "| Quay | 1.2 | 12.5% |",
    "| Hill | 3 | 30.0% |",
  ]);
});

test("each series of a bubble chart keeps its own places and sizes", () => {
  const bubble = (name, x, y, size) =>
    series(name, numbers("xVal", [x]), numbers("yVal", [y]), numbers("bubbleSize", [size]));

  expect(
    read(chart(`<bubbleChart>${bubble("A", 1, 2, 3)}${bubble("B", 4, 5, 6)}</bubbleChart>`)).lines.slice(1),
  ).toEqual(["| Category | A | A size | B | B size |", "| 1 | 2 | 3 |  |  |", "| 4 |  |  | 5 | 6 |"]);
});

test("a pie gives the shares that it shows, and labels that were typed", () => {
  const labels = `<dLbls><dLbl><idx val="1"/><tx><rich>${line("Estimate")}</rich></tx></dLbl><showPercent val="1"/></dLbls>`;

  expect(rowsOf(chart(`<pieChart>${series("Sales", labels, SHOPS, numbers("val", [10, 30]))}</pieChart>`))).toEqual([
    "| Quay | 10 | 25% |  |",
    "| Hill | 30 | 75% | Estimate |",
  ]);
});

test("a waterfall is read from its data", () => {
  const data = `<chartData><data id="0"><strDim><lvl><pt idx="0">Costs</pt></lvl></strDim><numDim><lvl formatCode="#,##0"><pt idx="0">-1200</pt></lvl></numDim></data></chartData>`;

  expect(
    read(data + chart('<plotAreaRegion><series><dataId val="0"/></series></plotAreaRegion>'), "chartEx").lines,
  ).toContain("| Costs | -1,200 |");
});

test("a chart that stores no values is named in a note, and a sound one in none", () => {
  expect(read(chart(bars(series("A", SHOPS, numbers("val", []))), title("Sales"))).notes).toEqual([
    expect.stringContaining('"Sales" has values that are not stored'),
  ]);
  expect(read(chart(bars(series("A", SHOPS, numbers("val", [1, 2]))))).notes).toEqual([]);
});

test("SmartArt is read in its own order and levels, however its points are stored", () => {
  const point = (id) => `<pt modelId="${id}"><t>${line(id)}</t></pt>`;
  const link = (from, to, order) => `<cxn srcId="${from}" destId="${to}" srcOrd="${order}"/>`;
  const model = `<ptLst>${["Ship", "Budget", "Plan"].map(point).join("")}<pt modelId="top" type="doc"/></ptLst>
    <cxnLst>${link("top", "Ship", 1)}${link("top", "Plan", 0)}${link("Plan", "Budget", 0)}${link("Budget", "Plan", 0)}</cxnLst>`;

  expect(read(model, "diagramData").lines).toEqual(["- Plan", "  - Budget", "- Ship"]);
});
