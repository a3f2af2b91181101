import { paragraphsIn } from "../ooxml/drawing-text.ts";
import { attribute, child, children, descendants, type Element } from "../ooxml/xml.ts";
import { lineOf } from "../table.ts";

/** Points by their index, since an empty one is left out. */
type Points = Map<number, string>;
type Series = { name: string; categories: Points; values: Points };

/** A native chart of Word or PowerPoint as a `chart` block, from the values that it keeps for drawing. */
export function chartBlock(root: Element): string {
  const plotArea = child(root, "chart", "plotArea");
  const series = [...descendants(plotArea, "ser").map(seriesOf), ...descendants(plotArea, "series").map(newerSeries)];
  const indexes = [...new Set(series.flatMap(({ values }) => [...values.keys()]))].sort((one, other) => one - other);
  const rows = indexes.map((index) => [
    series.map(({ categories }) => categories.get(index)).find(Boolean),
    ...series.map(({ values }) => values.get(index)),
  ]);
  const axes = children(plotArea, "valAx");
  // With a second axis, it is not said here which series its unit is for.
  const unit = axes.length === 1 ? wordsOf(child(axes[0], "title")) : "";
  const settings = [`title: ${wordsOf(child(root, "chart", "title"))}`, `unit: ${unit}`];
  const lines = [...settings.map((line) => line.replaceAll("|", "/")), lineOf(["", ...series.map(({ name }) => name)])];
  return ["```chart", ...lines, ...rows.map(lineOf), "```"].join("\n");
}

function wordsOf(element: Element | undefined): string {
  const words = [...paragraphsIn(child(element, "tx")), ...descendants(element, "v").map((one) => one.textContent)];
  return words.join(" ").replace(/\s+/g, " ");
}

function seriesOf(series: Element): Series {
  const values = child(series, "val") ?? child(series, "yVal");
  const categories = child(series, "cat") ?? child(series, "xVal");
  const labelFormat = attribute(child(series, "dLbls", "numFmt"), "formatCode");
  return {
    name: wordsOf(child(series, "tx")),
    categories: pointsOf(descendants(categories, "lvl")[0] ?? categories),
    values: asShown(pointsOf(values), `${descendants(values, "formatCode")[0]?.textContent} ${labelFormat}`),
  };
}

/** Waterfalls and the like keep their data apart from their series. */
function newerSeries(series: Element): Series {
  const id = attribute(child(series, "dataId"), "val");
  const all = children(child(series.ownerDocument?.documentElement ?? undefined, "chartData"), "data");
  const data = all.find((each) => attribute(each, "id") === id);
  const values = child(data, "numDim", "lvl");
  return {
    name: wordsOf(child(series, "tx")),
    categories: pointsOf(child(data, "strDim", "lvl")),
    values: asShown(pointsOf(values), attribute(values, "formatCode") ?? ""),
  };
}

function pointsOf(element: Element | undefined): Points {
  return new Map(descendants(element, "pt").map((pt) => [Number(attribute(pt, "idx")), pt.textContent?.trim() ?? ""]));
}

/** A share is kept as 0.125 and shown as 12.5%. A percent sign in quotation marks is only a sign. */
function asShown(points: Points, format: string): Points {
  const isShare = format.replace(/"[^"]*"|\\./g, "").includes("%");
  const shown = (value: number) =>
    (isShare ? value * 100 : value).toLocaleString("en-US", { maximumSignificantDigits: 12 }) + (isShare ? "%" : "");
  const numbers = [...points].filter(([, text]) => text !== "" && Number.isFinite(Number(text)));
  return new Map(numbers.map(([index, text]) => [index, shown(Number(text))]));
}
