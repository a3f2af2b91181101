import { ChartRun } from "docx/charts";
import type { Chart } from "../../core/chart.ts";
import { CHART_COLOURS } from "../../core/chart-svg/shapes.ts";
import { INK, QUIET } from "./docx-styles.ts";

/** More figures than this would be printed over one another. */
const MOST_LABELS = 16;

const FONT = { size: 9, color: INK };

/** One of Word's own charts, with its data, so that the reader can edit it. `width` is in pixels. */
export function chartRun(chart: Chart, width: number): ChartRun {
  const { type, categories, stacked, series, rows } = chart;
  const bars = categories.length * (stacked ? 1 : series.length);
  const frame = {
    categories,
    chartArea: { border: "none" as const },
    transformation: { width, height: type === "bar" ? Math.min(800, 50 + bars * 20 + categories.length * 10) : 250 },
    altText: { name: chart.title || "Chart", description: rows.map((row) => row.join(", ")).join("; ") },
  };
  if (type === "line") return new ChartRun({ ...frame, ...axesOf(chart), type, markers: categories.length <= 30 });
  if (type !== "pie") {
    const spacing = stacked ? ({ stacking: "stacked", overlap: 100 } as const) : { overlap: 0 };
    return new ChartRun({ ...frame, ...axesOf(chart), ...spacing, type, gapWidth: 60 });
  }
  return new ChartRun({
    ...frame,
    type,
    series: series.map((one) => ({ ...one, colors: CHART_COLOURS.slice(0, categories.length) })),
    dataLabels: { value: true, category: true, numberFormat: formatOf(chart), font: FONT, position: "outsideEnd" },
    legend: false,
  });
}

/** Bars that carry their figures need no scale beside them. */
function axesOf(chart: Chart) {
  const { type, stacked, series } = chart;
  const values = series.flatMap((one) => one.values);
  const labelled = !stacked && (type === "bar" || (type === "column" && values.length <= MOST_LABELS));
  const numberFormat = formatOf(chart);
  const fromZero = type !== "line" && values.every((value) => (value ?? 0) >= 0);
  return {
    series: series.map((one, index) => ({ ...one, color: CHART_COLOURS[index] })),
    legend: series.length > 1 && { position: "bottom" as const, font: FONT },
    categoryAxis: { font: FONT, reverseOrder: type === "bar" },
    valueAxis: {
      visible: !labelled,
      gridlines: !labelled,
      font: { ...FONT, color: QUIET },
      numberFormat,
      ...(fromZero && { minimum: 0 }),
    },
    ...(labelled && { dataLabels: { value: true, numberFormat, font: FONT, position: "outsideEnd" as const } }),
  };
}

/** Shows the figures as the table wrote them. */
function formatOf({ rows }: Chart): string {
  const figures = rows.slice(1).flatMap((row) => row.slice(1));
  const decimals = Math.max(0, ...figures.map((figure) => /\.(\d+)/.exec(figure)?.[1]?.length ?? 0));
  const percent = figures.some((figure) => figure.endsWith("%")) ? '"%"' : "";
  return `#,##0${decimals ? `.${"0".repeat(decimals)}` : ""}${percent}`;
}
