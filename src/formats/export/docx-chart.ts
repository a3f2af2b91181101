import { ChartRun } from "docx/charts";
import type { Chart } from "../../core/chart.ts";
import { CHART_COLOURS } from "../../core/chart-svg/shapes.ts";
import { subtitleOf } from "../../core/chart-svg.ts";
import { INK, QUIET } from "./docx-styles.ts";

/** More figures than this would be printed over one another. */
const MOST_LABELS = 16;

/** One of Word's own charts, with its data, so that the reader can edit it. `width` is in pixels. */
export function chartRun(chart: Chart, width: number): ChartRun {
  const { type, categories, stacked, rows } = chart;
  const figures = rows.slice(1).flatMap((row) => row.slice(1));
  const decimals = Math.max(0, ...figures.map((figure) => /\.(\d+)/.exec(figure)?.[1]?.length ?? 0));
  const percent = figures.some((figure) => figure.endsWith("%")) ? '"%"' : "";
  const font = { size: 9, color: INK };
  const dataLabels = {
    value: true,
    numberFormat: `#,##0${decimals ? `.${"0".repeat(decimals)}` : ""}${percent}`,
    font,
  };
  const series = chart.series.map((one, index) => ({ ...one, color: CHART_COLOURS[index] }));
  const bars = categories.length * (stacked ? 1 : series.length);
  const common = {
    categories,
    chartArea: { border: false as const },
    transformation: { width, height: type === "bar" ? Math.min(800, 80 + bars * 20 + categories.length * 8) : 270 },
    altText: { name: chart.title || "Chart", description: rows.map((row) => row.join(", ")).join("; ") },
    ...(subtitleOf(chart) && { title: { text: subtitleOf(chart), font: { size: 9, color: QUIET, bold: false } } }),
  };
  if (type === "pie") {
    const slices = chart.series.map((one) => ({ ...one, colors: CHART_COLOURS.slice(0, categories.length) }));
    return new ChartRun({
      ...common,
      type,
      series: slices,
      dataLabels: { ...dataLabels, position: "outsideEnd" },
      legend: { position: "right", font },
    });
  }
  const labelled =
    !stacked && (type === "bar" || (figures.length <= MOST_LABELS && (type === "column" || series.length === 1)));
  const axes = {
    ...common,
    series,
    legend: series.length > 1 && { position: "bottom" as const, font },
    categoryAxis: { font, reverseOrder: type === "bar" },
    valueAxis: {
      font: { ...font, color: QUIET },
      numberFormat: decimals && !percent ? "General" : `#,##0${percent}`,
      ...(type !== "line" && figures.every((figure) => !/^[-−]/.test(figure)) && { minimum: 0 }),
    },
    ...(labelled && {
      dataLabels: { ...dataLabels, position: type === "line" ? ("above" as const) : ("outsideEnd" as const) },
    }),
  };
  if (type === "line") return new ChartRun({ ...axes, type, markers: categories.length <= 30 });
  return new ChartRun({
    ...axes,
    type,
    stacking: stacked ? "stacked" : "none",
    gapWidth: 60,
    overlap: stacked ? 100 : 0,
  });
}
